"""Every limit on HTTP requests. An address's share leaves room for a class of 40."""

from dataclasses import dataclass

DEEPEST_JSON = 32

# known_players.py explains these.
PLACES = 200
PLACE_MINUTES = 120
AGES_IN_DAYS = (1, 30)
NEWCOMERS_PART = 10


@dataclass(frozen=True)
class Limit:
    name: str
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
    """A player's requests under way in one process, for work that queues for a solver."""
    advice: str = ""
    """Ends a refusal."""


NEW_PLAYERS = Limit("new players", 10, per_address=500)
RACES = Limit("new races", 1, per_address=600, per_player=60)
TOURNAMENTS = Limit("tournaments made or started", 1, per_address=600, per_player=30, at_once=4)
ATTEMPTS = Limit("puzzles opened", 1, per_address=2400, per_player=200)
IMPORTS = Limit("imported puzzles", 1, per_address=2400, per_player=200, at_once=8)
HINTS = Limit("hints", 1, per_address=4800, per_player=200)
REPLAYS = Limit("replays", 1, per_address=2400, per_player=120, at_once=8)
REVIEWS = Limit("reviews", 1, per_address=2400, per_player=120, at_once=8)
LESSONS = Limit("puzzles to practise on", 1, per_address=600, per_player=30, at_once=2)
REPORTS = Limit("reports", 10, per_address=200, per_player=10)
BOOKLETS = Limit("booklets", 1, per_address=120, per_player=20, at_once=4)
CLUBS = Limit("new clubs", 10, per_address=200, per_player=30)
FRIEND_REQUESTS = Limit("friend requests", 10, per_address=2000, per_player=50)
INVITATIONS = Limit("invitations", 5, per_address=2000, per_player=64)
SENT_CHALLENGES = Limit("challenges sent", 5, per_address=2000, per_player=60)
REACTIONS = Limit("reactions", 1, per_address=800, per_player=12)
DOWNLOADS = Limit("downloads", 1, per_address=200, per_player=20)
CHANGES = Limit("changes", 1, per_address=12_000, per_player=600)
READS = Limit("reads", 1, per_address=6000, per_known_player=600)
PORTABLE_LINKS = Limit("challenge links", 1, per_address=600, per_known_player=30)
CARDS = Limit("cards", 1, per_address=600, per_known_player=30)
UNKNOWN_RACES = Limit("unknown race codes", 10, per_address=300, per_known_player=3)
UNKNOWN_CLUBS = Limit(
    "wrong club codes", 10, per_address=300, per_browser=10, advice="Or open the club's link."
)
UNKNOWN_CARDS = Limit(
    "wrong card codes", 10, per_address=400, per_browser=10, advice="Or scan your card."
)
NEW_PUPILS = Limit("lists of pupils", 10, per_address=200, per_player=20)
NEW_ACCOUNTS = Limit("tries at making an account", 10, per_address=300, per_player=30)
SIGN_INS = Limit("tries at a password", 5, per_address=400, per_account=10)
WRONG_PASSWORDS = Limit(
    "wrong passwords for one account",
    15,
    per_account=30,
    advice="Or use a device on which you have signed in before.",
)
PASSKEYS = Limit("tries at a passkey", 5, per_address=1200, per_player=60)
PASSKEY_SIGN_INS = Limit(
    "tries at signing in with a passkey", 1, per_address=600, per_known_player=30
)
RESETS = Limit("tries at a reset", 5, per_address=200, per_account=10)
RESET_MAILS = Limit("reset messages", 60, per_address=200, per_account=5)
