"""The lines around puzzles: comments, rulers, labels and headings that name a game."""

import re

from samegrid_games.registry import GAME_NAMES

SOLUTION_LABEL = "Solution"
"""Heads a drawn answer, which the reader passes over."""

_COMMENT = re.compile(r"#|//|;|%|-- [^\W\d_]{2}")
_RULER = re.compile(r"([-=*_~#])\1{2,}|```\w*")
_LABEL = re.compile(rf"(?:\w+ )?{SOLUTION_LABEL}:?", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]{3}")
_NAMES = "|".join(name.replace("-", r"[\s_-]?") for name in GAME_NAMES)
_MENTION = re.compile(rf"(?<![^\W_])(?:{_NAMES})(?![^\W\d_])", re.IGNORECASE)
_HEADING = re.compile(
    rf"\W*+(?:game\W++)?({_NAMES})(?![^\W\d_])\s*+(?:$|[\W\d]|puzzle|board|size|seed|no\b)",
    re.IGNORECASE,
)


def is_comment(text: str) -> bool:
    return bool(_COMMENT.match(text))


def is_ruler(text: str) -> bool:
    return bool(_RULER.fullmatch(text))


def has_words(text: str) -> bool:
    return bool(_WORD.search(text))


def is_solution_label(text: str) -> bool:
    return bool(_LABEL.fullmatch(text))


def game_headed(text: str) -> str | None:
    """The game of a line such as "Sign In 5×5", but not of "Sign in to see more"."""
    match = _HEADING.match(text)
    return match[1] if match else None


def game_mentioned(text: str) -> str | None:
    """The only game named anywhere in a title."""
    names = {name.casefold() for name in _MENTION.findall(text)}
    return names.pop() if len(names) == 1 else None
