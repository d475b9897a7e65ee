"""Every route, and what it answers a stranger, a spectator, a rival and the owner."""

from samegrid.web.limits import table
from tests.security.routes import route_of
from tests.security.world import PASSWORD, SMALL

ANYONE = (200, 200, 200, 200)
PLAYERS = (401, 200, 200, 200)
PLAYERS_MAKE = (401, 201, 201, 201)
OWNER = (401, 404, 404, 200)
OWNER_MAKES = (401, 404, 404, 201)
HOST = (401, 403, 403, 200)
MEMBERS = (401, 404, 200, 200)
CLUB_OWNER = (401, 404, 403, 200)
ACCOUNT_HOLDER = (401, 409, 409, 200)

PUZZLE = {"puzzle": "4:0R,0,0,0L,1,0,0,0,0UR,0,0R,1,0U,0,0,0,"}
PORTABLE = "game=futoshiki&size=4&seed=1&score=500"
IN_AN_HOUR = {"closes_at": "$closes_at"}

_API = [
    ("POST players", (201, 201, 201, 201)),
    ("GET players/$owner", PLAYERS),
    ("GET me", PLAYERS),
    ("PATCH me", PLAYERS, {"name": "Renamed"}),
    ("GET tokens", PLAYERS),
    ("POST tokens", PLAYERS_MAKE),
    ("DELETE tokens/$token", OWNER),
    ("GET account", PLAYERS),
    ("POST account", (401, 201, 201, 409), {"username": "new", "password": PASSWORD}),
    ("PATCH account", ACCOUNT_HOLDER, {"password": PASSWORD, "email": ""}),
    ("PATCH account", (401, 409, 409, 403), {"password": "wrong", "email": ""}),
    ("POST account/recovery-code", ACCOUNT_HOLDER, {"password": PASSWORD}),
    ("POST account/recovery-code", (401, 409, 409, 403), {"password": "wrong"}),
    ("POST account/reset", (401,) * 4, {"username": "olive", "password": PASSWORD, "code": "x"}),
    ("POST account/reset-mail", (409,) * 4, {"username": "olive"}),
    ("POST account/merge", (401, 409, 409, 409)),
    ("GET account/data", PLAYERS),
    ("POST account/delete", PLAYERS, {"password": PASSWORD}),
    ("POST account/delete", (401, 200, 200, 403)),
    ("POST session", (401,) * 4, {"username": "olive", "password": "wrong"}),
    ("DELETE session", PLAYERS),
    ("POST session/guests", (201,) * 4),
    ("POST session/guests/$rival", (404, 404, 200, 404)),
    ("POST session/guests/$owner", (404,) * 4),
    ("GET games", ANYONE),
    ("GET openapi.json", ANYONE),
    ("GET ", (404,) * 4),
    ("POST attempts", PLAYERS_MAKE, {**SMALL, "seed": 3}),
    ("POST attempts", OWNER_MAKES, {"continue": "$finished"}),
    ("POST attempts", (401, 404, 201, 201), {"chart": "$chart"}),
    ("POST attempts", (401, 404, 201, 201), {"set_chart": "$task"}),
    ("POST attempts", PLAYERS_MAKE, {"challenge": "$challenge"}),
    ("POST attempts", PLAYERS_MAKE, {"ghost": "$finished"}),
    ("POST attempts", (401, 404, 404, 404), {"ghost": "$racing"}),
    ("POST attempts", OWNER_MAKES, {"replay": "$solo"}),
    ("GET attempts", PLAYERS),
    ("GET attempts/$solo", OWNER),
    ("GET attempts/$racing", OWNER),
    ("POST attempts/$solo/fill", OWNER),
    ("POST attempts/$solo/hint", OWNER),
    ("POST attempts/$solo/reveal", OWNER),
    ("POST attempts/$solo/key", OWNER),
    ("POST attempts/$racing/fill", (401, 404, 404, 409)),
    ("POST attempts/$racing/hint", (401, 404, 404, 409)),
    ("POST attempts/$racing/reveal", (401, 404, 404, 409)),
    ("POST attempts/$racing/key", (401, 404, 404, 409)),
    ("GET attempts/$solo/sheet", OWNER),
    ("GET attempts/$solo/replay", OWNER),
    ("GET attempts/$racing/replay", OWNER),
    ("GET attempts/$finished/replay", PLAYERS),
    ("GET attempts/$finished/ghost", (401, 409, 200, 200)),
    ("GET attempts/$finished/challenge", OWNER),
    ("GET attempts/$finished/comparison", OWNER),
    ("GET attempts/$finished/daily", OWNER),
    ("GET attempts/$finished/outlook", PLAYERS),
    ("GET attempts/$solo/outlook", (401, 404, 404, 404)),
    ("GET attempts/$racing/outlook", (401, 404, 404, 404)),
    ("POST texts", PLAYERS, {"file": "MSAy"}),
    ("POST solve", PLAYERS, PUZZLE),
    ("POST sheets", PLAYERS, PUZZLE),
    ("POST booklets", PLAYERS, {**SMALL, "count": 1}),
    ("POST races", PLAYERS_MAKE, SMALL),
    ("GET races/$lobby", PLAYERS),
    ("GET races/$running", PLAYERS),
    ("PATCH races/$lobby", HOST, {"locked": True}),
    ("POST races/$lobby/join", PLAYERS),
    ("POST races/$running/join", (401, 409, 200, 200)),
    ("POST races/$lobby/leave", PLAYERS),
    ("POST races/$lobby/start", HOST),
    ("POST races/$lobby/end", (401, 403, 403, 409)),
    ("POST races/$lobby/readmit", HOST, {"player": "$rival"}),
    ("POST races/$running/resign", (401, 403, 200, 200)),
    ("POST races/$over/rematch", (401, 403, 200, 200)),
    ("POST races/$lobby/remove", HOST, {"player": "$rival"}),
    ("POST races/$lobby/hide-name", HOST, {"player": "$rival"}),
    ("POST quick-match", PLAYERS, SMALL),
    ("DELETE quick-match", PLAYERS),
    ("POST challenges", OWNER_MAKES, {"attempt": "$finished"}),
    ("GET challenges", PLAYERS),
    ("GET challenges/$challenge", PLAYERS),
    ("POST challenges/$challenge/reply", (401, 409, 409, 409)),
    ("GET panels/leaderboard?chart=$chart", ANYONE),
    ("GET panels/leaderboard?club=$club", (404, 404, 200, 200)),
    ("GET panels/dailies", ANYONE),
    ("GET panels/challenges", ANYONE),
    ("GET panels/challenges/$challenge", ANYONE),
    ("GET panels/clubs/$club", MEMBERS),
    ("GET panels/rivals/$finished", OWNER),
    ("GET dailies", PLAYERS),
    ("GET dailies/futoshiki", PLAYERS),
    ("GET atlas/futoshiki", PLAYERS),
    ("GET charts/$chart/leaderboard", PLAYERS),
    ("GET charts/$chart/leaderboard?club=$club", MEMBERS),
    ("GET dailies/futoshiki/$day/leaderboard", PLAYERS),
    ("GET atlas/futoshiki/leaderboard", PLAYERS),
    ("GET ratings/futoshiki/leaderboard", PLAYERS),
    ("GET clubs", PLAYERS),
    ("POST clubs", PLAYERS_MAKE, {"name": "Another"}),
    ("POST clubs/join", PLAYERS, {"invite": "$invite"}),
    ("POST clubs/join", (401, 404, 404, 404), {"invite": "$club"}),
    ("GET clubs/$club", MEMBERS),
    ("PATCH clubs/$club", CLUB_OWNER, {"name": "Renamed"}),
    ("DELETE clubs/$club", CLUB_OWNER),
    ("POST clubs/$club/leave", MEMBERS),
    ("POST clubs/$club/invite", CLUB_OWNER),
    ("DELETE clubs/$club/members/$rival", CLUB_OWNER),
    ("POST clubs/$club/charts", (401, 404, 403, 201), {**SMALL, "seed": 2, **IN_AN_HOUR}),
    ("DELETE clubs/$club/charts/$task", CLUB_OWNER),
    ("GET clubs/$club/results.csv", CLUB_OWNER),
]

_PAGES = [
    ("/", ANYONE),
    ("/play/futoshiki", ANYONE),
    ("/atlas/futoshiki", ANYONE),
    ("/import", ANYONE),
    ("/booklet/futoshiki", ANYONE),
    ("/daily", ANYONE),
    ("/daily/futoshiki", ANYONE),
    ("/leaderboards", ANYONE),
    ("/c/$challenge", ANYONE),
    ("/c/$challenge/card.png", ANYONE),
    (f"/challenge?{PORTABLE}", ANYONE),
    (f"/challenge/card.png?{PORTABLE}", ANYONE),
    ("/challenges", ANYONE),
    ("/help", (302,) * 4),
    ("/help/futoshiki", ANYONE),
    ("/help/futoshiki/mistake", ANYONE),
    ("/r?code=$lobby", (302,) * 4),
    ("/r/$lobby", ANYONE),
    ("/r/$running", ANYONE),
    ("/r/$running/screen", ANYONE),
    ("/r/$running/card.png", ANYONE),
    ("/r/$over/replay", ANYONE),
    ("/replay/$finished", ANYONE),
    ("/replay/$racing", (404, 404, 404, 200)),
    ("/quick", ANYONE),
    ("/account", ANYONE),
    ("/account/players", ANYONE),
    ("/account/reset", ANYONE),
    ("/players/$owner", ANYONE),
    ("/clubs", ANYONE),
    ("/clubs/join/$invite", (200, 200, 302, 302)),
    ("/clubs/$club", (404, 404, 200, 200)),
    ("/healthz", ANYONE),
    ("/readyz", ANYONE),
    ("/metrics", (403,) * 4),
    ("/admin/login/", ANYONE),
]
"""The rest of /admin/ is tried address by address, since nobody here may see any of it."""

LIMITED = {
    table.NEW_PLAYERS: ["POST players", "POST session/guests"],
    table.RACES: ["POST races", "POST races/*/rematch"],
    table.ATTEMPTS: ["POST attempts", "PATCH races/*", "POST clubs/*/charts"],
    table.IMPORTS: ["POST solve", "POST sheets", "POST texts"],
    table.HINTS: ["POST attempts/*/hint", "POST attempts/*/fill"],
    table.REPLAYS: ["GET attempts/*/replay"],
    table.BOOKLETS: ["POST booklets"],
    table.CLUBS: ["POST clubs"],
    table.DOWNLOADS: ["GET account/data", "GET clubs/*/results.csv"],
    table.PORTABLE_LINKS: ["GET /challenge"],
    table.CARDS: ["GET /challenge/card.png", "GET /c/*/card.png", "GET /r/*/card.png"],
    table.NEW_ACCOUNTS: ["POST account"],
    table.SIGN_INS: [
        "POST session",
        "PATCH account",
        "POST account/recovery-code",
        "POST account/delete",
    ],
    table.RESETS: ["POST account/reset"],
    table.RESET_MAILS: ["POST account/reset-mail"],
}
"""Any other write counts against CHANGES, and any other read against nothing."""


def _api_row(request, statuses, body=None):
    return request.replace(" ", " /api/v1/"), statuses, body


API = [_api_row(*row) for row in _API]
PAGES = [(f"GET {path}", statuses, None) for path, statuses in _PAGES]
ONE_OF_EACH = list({route_of(row[0]): row for row in reversed(API + PAGES)}.values())
"""Each route's first row."""
