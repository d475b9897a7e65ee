"""Players' names: any script, kept as text."""

import re
import secrets
import unicodedata

from samegrid.base.errors import BadInput
from samegrid.base.languages.choosing import spoken
from samegrid.base.saying import Text
from samegrid.domain.players.name_words import names_in

MAX_NAME_LENGTH = 24

# These would reorder the text around a name. Right-to-left scripts need none of them.
_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069\ufeff]")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
# Unicode's Default_Ignorable_Code_Point, which `unicodedata` does not offer.
_UNSEEN = re.compile(
    "[\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    "\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3"
    "\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
_BRAILLE_BLANK = "\u2800"


def generated_name() -> str:
    """In the language that is being spoken."""
    return secrets.choice(names_in(spoken().code))


def clean_name(typed: str, longest: int = MAX_NAME_LENGTH) -> str:
    name = unicodedata.normalize("NFC", " ".join(_DIRECTION_CONTROLS.sub("", typed).split()))
    kinds = [unicodedata.category(char) for char in name if char not in _BLANK_LETTERS]
    if "Cc" in kinds or "Cs" in kinds:
        raise BadInput(Text("A name cannot hold control characters."), "bad_name")
    if all(kind == "Cf" or kind[0] in "MZ" for kind in kinds):
        raise BadInput(Text("A name needs at least one visible character."), "bad_name")
    if len(name) > longest:
        raise BadInput(
            Text(
                "A name can have up to {most} characters; that one has {length}.",
                most=longest,
                length=len(name),
            ),
            "bad_name",
        )
    return name


def name_key(name: str) -> str:
    """The same for names that differ only in case, width, spacing or what cannot be seen."""
    seen = _UNSEEN.sub("", name).replace(_BRAILLE_BLANK, " ")
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", seen).casefold())
    return " ".join(folded.split())
