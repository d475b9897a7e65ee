"""The HTTP API, gathered from each app's routes."""

from ninja import NinjaAPI

from samegrid.web.api.accounts import router as accounts
from samegrid.web.api.authentication import AUTHENTICATION
from samegrid.web.api.bodies import BodyParser
from samegrid.web.api.challenges import router as challenges
from samegrid.web.api.charts import router as charts
from samegrid.web.api.clubs import router as clubs
from samegrid.web.api.dailies import router as dailies
from samegrid.web.api.leaderboards import router as leaderboards
from samegrid.web.api.matching import router as matching
from samegrid.web.api.play import router as play
from samegrid.web.api.players import router as players
from samegrid.web.api.printing import router as paper
from samegrid.web.api.profiles import router as profiles
from samegrid.web.api.races import router as races
from samegrid.web.api.replays import router as replays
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
