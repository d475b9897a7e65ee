"""The manual's examples of the command and of its input."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from samegrid import puzzles
from tests.support.checkout import CHECKOUT

DOCS = CHECKOUT / "docs"


def blocks(page, language):
    found = re.findall(f"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)
    assert found
    return found


@pytest.mark.parametrize("block", blocks("command.md", "console"), ids=lambda text: text[:40])
def test_each_command_prints_what_the_manual_shows(block, tmp_path):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    assert block.startswith("$ ")
    for example in block.split("$ ")[1:]:
        command, _, expected = example.partition("\n")
        done = subprocess.run(
            command,
            shell=True,
            cwd=tmp_path,
            env={**os.environ, "PATH": path},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        assert done.stdout.strip() == expected.strip()


def test_the_mixed_example_holds_one_puzzle_of_each_game():
    (text,) = blocks("formats.md", "text")
    assert sorted(puzzle["game"] for puzzle in puzzles.read(text)) == sorted(puzzles.GAMES)


@pytest.mark.parametrize("game", puzzles.GAMES)
def test_the_examples_on_a_games_page_are_one_puzzle(game):
    page = f"games/{game}.md"
    (written,) = map(json.loads, blocks(page, "json"))
    for text in blocks(page, "text"):
        assert list(puzzles.read(text)) == list(puzzles.read(json.dumps(written)))
