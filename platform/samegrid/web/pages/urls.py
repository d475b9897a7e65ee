from django.urls import include, path

from samegrid.web.pages import (
    atlas,
    booklet,
    cards,
    challenges,
    dailies,
    helping,
    home,
    importing,
    leaderboards,
    play,
    race,
    replays,
)
from samegrid.web.pages.people import urls as people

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
    path("c/<code>/card.png", cards.challenge),
    path("challenge", challenges.claimed),
    path("challenge/card.png", cards.claim),
    path("challenges", challenges.listed),
    path("help", helping.first_help),
    path("help/<name>", helping.game_help),
    path("help/<name>/<technique>", helping.technique_help),
    path("r", race.find_race),
    path("r/<code>", race.race),
    path("r/<code>/card.png", cards.race),
    path("r/<code>/replay", replays.of_race),
    path("replay/<attempt_id>", replays.of_attempt),
    path("r/<code>/screen", race.big_screen),
    path("quick", race.quick_match),
    path("", include(people)),
]
