"""The HTTP API, gathered from the routes of each noun."""

from http import HTTPStatus
from typing import Any

from django.views.decorators.cache import never_cache
from ninja import NinjaAPI
from ninja.openapi.schema import OpenAPISchema

from samegrid.web.api import (
    accounts,
    challenges,
    charts,
    classes,
    club_tournaments,
    clubs,
    dailies,
    disputes,
    friends,
    inbox,
    leaderboards,
    matching,
    panels,
    passkeys,
    play,
    players,
    printing,
    profiles,
    push,
    races,
    replays,
    rushes,
    tournaments,
)
from samegrid.web.api.authentication import AUTHENTICATION
from samegrid.web.api.bodies import BodyParser
from samegrid.web.api.failures import answer_failures
from samegrid.web.limits.decorators import limit_by_default

_REFUSALS = (401, 403, 404, 409, 413, 422, 429, 503)


class _Api(NinjaAPI):
    def get_openapi_schema(self, **options: Any) -> OpenAPISchema:
        """Routes declare one refusal, since a model for each of eight would slow every start."""
        schema = super().get_openapi_schema(**options)
        for path in schema["paths"].values():
            for answers in (operation["responses"] for operation in path.values()):
                if error := answers.pop(422, None):
                    for status in _REFUSALS:
                        answers[status] = error | {"description": HTTPStatus(status).phrase}
        return schema


# No docs page: django-ninja's would load scripts from another site.
api = _Api(title="Samegrid", version="1", auth=AUTHENTICATION, parser=BodyParser(), docs_url=None)
answer_failures(api)
api.add_decorator(limit_by_default, mode="view")
api.add_decorator(never_cache, mode="view")  # The next person at a device could read a cache.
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
    tournaments,
    rushes,
    matching,
    replays,
    challenges,
    dailies,
    clubs,
    club_tournaments,
    friends,
    inbox,
    push,
    classes,
    disputes,
    leaderboards,
)
for routes in MODULES:
    api.add_router("", routes.router)
