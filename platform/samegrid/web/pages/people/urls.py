from django.urls import path

from samegrid.web.pages.people import account, clubs, guest_links, profile, statistics

urlpatterns = [
    path("account", account.account),
    path("account/players", account.players),
    path("account/reset", account.reset),
    path("account/link", guest_links.own_link),
    path("guest/<key>", guest_links.arrival),
    path("players/<player_id>", profile.profile),
    path("statistics", statistics.of_latest_game),
    path("statistics/<name>", statistics.of_game),
    path("clubs", clubs.clubs),
    path("clubs/join/<invite>", clubs.invitation),
    path("clubs/<club_id>", clubs.club),
]
