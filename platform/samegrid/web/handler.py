"""Django's ASGI handler, for a site whose middleware and views are all synchronous."""

from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from samegrid.web.shedding import may_be_shed, shed
from samegrid.web.turns import Turns


class ThreadedHandler(ASGIHandler):
    """A request stays in its thread. Django's own goes back to the sockets' loop, and waits its
    turn there, between the middleware and the view and around each `process_view`."""

    def __init__(self) -> None:
        super().__init__()
        self.turns = Turns()

    def load_middleware(self, is_async: bool = False) -> None:
        super().load_middleware(is_async=False)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        respond = sync_to_async(self.get_response)
        if not may_be_shed(request):
            return await respond(request)
        async with self.turns.turn() as has_turn:
            return await (respond if has_turn else sync_to_async(shed))(request)
