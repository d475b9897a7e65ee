"""Identifiers that cannot be guessed, and that give away nothing of what they name."""

import re
import secrets

ID_LENGTH = 20
CODE_LENGTH = 6
CHALLENGE_CODE_LENGTH = 10
# No letter or digit that looks like another, and no vowel, so that a code spells no word.
_CODE_ALPHABET = "23456789BCDFGHJKMNPQRSTVWXZ"
_ID = re.compile(f"[0-9a-f]{{{ID_LENGTH}}}")
_CODE = re.compile(f"[{_CODE_ALPHABET}]+")


def new_id() -> str:
    return secrets.token_hex(ID_LENGTH // 2)


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(_CODE_ALPHABET) for _ in range(length))


def new_challenge_code() -> str:
    return new_code(CHALLENGE_CODE_LENGTH)


def read_id(text: str) -> str:
    """`text` if it could be an id, else "", which names nothing and is safe to look up."""
    return text if _ID.fullmatch(text) else ""


def read_code(text: str, length: int = CODE_LENGTH) -> str:
    """Like `read_id`, and forgives case, spaces and dashes."""
    code = re.sub(r"[\s-]", "", text).upper()
    return code if len(code) == length and _CODE.fullmatch(code) else ""
