"""The HTTP API, gathered from each app's routes."""

from ninja import NinjaAPI

from samegrid.accounts.api import router as accounts
from samegrid.challenges.api import router as challenges
from samegrid.charts.api import router as charts
from samegrid.clubs.api import router as clubs
from samegrid.dailies.api import router as dailies
from samegrid.leaderboards.api import router as leaderboards
from samegrid.matching.api import router as matching
from samegrid.paper.api import router as paper
from samegrid.play.api import router as play
from samegrid.players.api import router as players
from samegrid.players.authentication import AUTHENTICATION
from samegrid.profiles.api import router as profiles
from samegrid.races.api import router as races
from samegrid.replays.api import router as replays
from samegrid.web.bodies import BodyParser
from samegrid.web.failures import answer_failures

# No docs page: django-ninja's would load scripts from another site.
api = NinjaAPI(
    title="Samegrid", version="1", auth=AUTHENTICATION, parser=BodyParser(), docs_url=None
)
answer_failures(api)
for router in (
    players,
    accounts,
    profiles,
    charts,
    play,
    paper,
    races,
    matching,
    replays,
    challenges,
    dailies,
    clubs,
    leaderboards,
):
    api.add_router("", router)
