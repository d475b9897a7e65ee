from django.urls import path

from samegrid.web.pages.people import (
    account,
    classes,
    clubs,
    friends,
    guest_links,
    notifications,
    profile,
    seasons,
    statistics,
)

urlpatterns = [
    path("account", account.account),
    path("account/players", account.players),
    path("account/reset", account.reset),
    path("account/link", guest_links.own_link),
    path("guest/<key>", guest_links.arrival),
    path("players/<player_id>", profile.profile),
    path("statistics", statistics.of_latest_game),
    path("statistics/<name>", statistics.of_game),
    path("friends", friends.friends),
    path("friends/add/<invite>", friends.friend_link),
    path("inbox", friends.inbox),
    path("notifications", notifications.notifications),
    path("clubs", clubs.clubs),
    path("clubs/join/<invite>", clubs.invitation),
    path("clubs/<club_id>", clubs.club),
    path("clubs/<club_id>/leaderboards", clubs.leaderboards),
    path("clubs/<club_id>/seasons/<season_id>", seasons.season),
    path("clubs/<club_id>/pupils", classes.pupils),
    path("clubs/<club_id>/pupils/<player_id>", classes.pupil),
    path("clubs/<club_id>/cards", classes.cards),
    path("card", classes.sign_in),
]
