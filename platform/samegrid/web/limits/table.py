"""Every limit on HTTP requests. An address's share leaves room for a class of 40."""

from dataclasses import dataclass

from samegrid.base.saying import Text

DEEPEST_JSON = 32

# known_players.py explains these.
PLACES = 200
PLACE_MINUTES = 120
AGES_IN_DAYS = (1, 30)
NEWCOMERS_PART = 10


@dataclass(frozen=True)
class Limit:
    things: Text
    """Follows "Too many" in a refusal."""
    minutes: int
    per_address: int | None = None
    per_player: int | None = None
    per_known_player: int | None = None
    """Where there is no `per_player`: a known player's own, once their address's is spent."""
    per_account: int | None = None
    """For the user name that a request gives, whether or not anyone has it."""
    per_browser: int | None = None
    """Keeps one child at one tablet from spending the share of a whole class."""
    at_once: int | None = None
    """A player's requests under way on one server, for work that queues for a solver."""
    advice: Text | None = None
    """Ends a refusal."""

    @property
    def name(self) -> str:
        return self.things.english


NEW_PLAYERS = Limit(Text("too many::new players"), 10, per_address=500)
RACES = Limit(Text("too many::new races"), 1, per_address=600, per_player=60)
TOURNAMENTS = Limit(
    Text("too many::tournaments made or started"), 1, per_address=600, per_player=30, at_once=4
)
ATTEMPTS = Limit(Text("too many::puzzles opened"), 1, per_address=2400, per_player=200)
IMPORTS = Limit(Text("too many::imported puzzles"), 1, per_address=2400, per_player=200, at_once=8)
HINTS = Limit(Text("too many::hints"), 1, per_address=4800, per_player=200)
REPLAYS = Limit(Text("too many::replays"), 1, per_address=2400, per_player=120, at_once=8)
REVIEWS = Limit(Text("too many::reviews"), 1, per_address=2400, per_player=120, at_once=8)
LESSONS = Limit(
    Text("too many::puzzles to practise on"), 1, per_address=600, per_player=30, at_once=2
)
REPORTS = Limit(Text("too many::reports"), 10, per_address=200, per_player=10)
BOOKLETS = Limit(Text("too many::booklets"), 1, per_address=120, per_player=20, at_once=4)
STOCKS = Limit(Text("too many::downloads of practice puzzles"), 10, per_address=200)
CLUBS = Limit(Text("too many::new clubs"), 10, per_address=200, per_player=30)
FRIEND_REQUESTS = Limit(Text("too many::friend requests"), 10, per_address=2000, per_player=50)
INVITATIONS = Limit(Text("too many::invitations"), 5, per_address=2000, per_player=64)
SENT_CHALLENGES = Limit(Text("too many::challenges sent"), 5, per_address=2000, per_player=60)
REACTIONS = Limit(Text("too many::reactions"), 1, per_address=800, per_player=12)
DOWNLOADS = Limit(Text("too many::downloads"), 1, per_address=200, per_player=20)
CHANGES = Limit(Text("too many::changes"), 1, per_address=12_000, per_player=600)
READS = Limit(Text("too many::reads"), 1, per_address=6000, per_known_player=600)
PORTABLE_LINKS = Limit(Text("too many::challenge links"), 1, per_address=600, per_known_player=30)
CARDS = Limit(Text("too many::cards"), 1, per_address=600, per_known_player=30)
UNKNOWN_RACES = Limit(Text("too many::unknown race codes"), 10, per_address=300, per_known_player=3)
UNKNOWN_CLUBS = Limit(
    Text("too many::wrong club codes"),
    10,
    per_address=300,
    per_browser=10,
    advice=Text("Or open the club's link."),
)
UNKNOWN_CARDS = Limit(
    Text("too many::wrong card codes"),
    10,
    per_address=400,
    per_browser=10,
    advice=Text("Or scan your card."),
)
NEW_PUPILS = Limit(Text("too many::lists of pupils"), 10, per_address=200, per_player=20)
NEW_ACCOUNTS = Limit(
    Text("too many::tries at making an account"), 10, per_address=300, per_player=30
)
SIGN_INS = Limit(Text("too many::tries at a password"), 5, per_address=400, per_account=10)
WRONG_PASSWORDS = Limit(
    Text("too many::wrong passwords for one account"),
    15,
    per_account=30,
    advice=Text("Or use a device on which you have signed in before."),
)
PASSKEYS = Limit(Text("too many::tries at a passkey"), 5, per_address=1200, per_player=60)
PASSKEY_SIGN_INS = Limit(
    Text("too many::tries at signing in with a passkey"), 1, per_address=600, per_known_player=30
)
RESETS = Limit(Text("too many::tries at a reset"), 5, per_address=200, per_account=10)
RESET_MAILS = Limit(Text("too many::reset messages"), 60, per_address=200, per_account=5)
