"""Puzzles that our generators did not make: Tatham's, and those in a folder."""

import shutil
import subprocess
from typing import Any, NamedTuple

from samegrid_games.reading import Found, read_all

TATHAM_SIZES = (5, 6, 7)
TATHAM_LEVELS = "kxr"
"""Tricky, Extreme and Recursive."""
TATHAM_COUNT = 10


class Named(NamedTuple):
    name: str
    puzzle: Any


def from_tatham():
    """Futoshiki, from fixed seeds. Empty without Debian's sgt-puzzles."""
    program = shutil.which("sgt-unequal") or shutil.which("/usr/games/sgt-unequal")
    named = []
    for kind in [f"{size}d{level}" for size in TATHAM_SIZES for level in TATHAM_LEVELS if program]:
        command = [program, "--generate", str(TATHAM_COUNT), f"{kind}#1"]
        ids = subprocess.run(command, check=True, capture_output=True, text=True).stdout
        named += [Named(f"Unequal {kind}, no. {each.line}", each.puzzle) for each in read_all(ids)]
    return named


def from_folder(folder, game):
    """Each different puzzle of that game in the folder's `.jsonl` files."""
    names = {}
    for path in sorted(folder.glob("*.jsonl")) if folder else ():
        for each in read_all(path.read_text("utf-8")):
            if not isinstance(each, Found):
                raise ValueError(f"{path.name}, {each}")
            if each.game.name == game:
                names.setdefault(each.puzzle, each.name or f"{path.name}, line {each.line}")
    return [Named(name, puzzle) for puzzle, name in names.items()]
