"""The HTTP API, gathered from the routes of each noun."""

from ninja import NinjaAPI

from samegrid.web.api import (
    accounts,
    challenges,
    charts,
    clubs,
    dailies,
    disputes,
    leaderboards,
    matching,
    panels,
    passkeys,
    play,
    players,
    printing,
    profiles,
    races,
    replays,
)
from samegrid.web.api.authentication import AUTHENTICATION
from samegrid.web.api.bodies import BodyParser
from samegrid.web.api.failures import answer_failures
from samegrid.web.limits.decorators import limit_by_default

# No docs page: django-ninja's would load scripts from another site.
api = NinjaAPI(
    title="Samegrid", version="1", auth=AUTHENTICATION, parser=BodyParser(), docs_url=None
)
answer_failures(api)
api.add_decorator(limit_by_default, mode="view")
MODULES = (
    players,
    accounts,
    passkeys,
    profiles,
    charts,
    panels,
    play,
    printing,
    races,
    matching,
    replays,
    challenges,
    dailies,
    clubs,
    disputes,
    leaderboards,
)
for routes in MODULES:
    api.add_router("", routes.router)
