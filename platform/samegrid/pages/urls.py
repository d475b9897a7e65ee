from django.urls import include, path

from samegrid.pages import (
    atlas,
    booklet,
    challenges,
    dailies,
    helping,
    home,
    importing,
    leaderboards,
    play,
    race,
)

urlpatterns = [
    path("", home.home),
    path("play/<name>", play.play),
    path("atlas/<name>", atlas.atlas),
    path("import", importing.import_page),
    path("booklet/<name>", booklet.booklet),
    path("daily", dailies.today),
    path("daily/<name>", dailies.archive),
    path("leaderboards", leaderboards.leaderboards),
    path("c/<code>", challenges.verified),
    path("challenge", challenges.claimed),
    path("challenges", challenges.listed),
    path("help", helping.first_help),
    path("help/<name>", helping.game_help),
    path("r", race.find_race),
    path("r/<code>", race.race),
    path("", include("samegrid.pages.people.urls")),
]
