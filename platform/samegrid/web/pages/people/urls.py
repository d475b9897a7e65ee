from django.urls import path

from samegrid.web.pages.people import account, clubs, profile

urlpatterns = [
    path("account", account.account),
    path("account/players", account.players),
    path("account/reset", account.reset),
    path("players/<player_id>", profile.profile),
    path("clubs", clubs.clubs),
    path("clubs/join/<invite>", clubs.invitation),
    path("clubs/<club_id>", clubs.club),
]
