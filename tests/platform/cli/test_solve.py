import json
import os
import signal

import pytest

from samegrid import puzzles
from tests.platform.cli.running import UNIQUE_ID, on_terminal, records, samegrid, started
from tests.support.pasted import LINK, REFUSED, SOLVED

LOADED = """
import atexit, sys
atexit.register(lambda: print(*sys.modules, file=sys.stderr))
"""
INTERRUPTED_SAT_SEARCH = """
import os, signal, subprocess
from pysat.examples.genhard import PHP
from pysat.solvers import Gluecard4
from samegrid_solvers.futoshiki.engine import ENGINE
def search_for_ever(puzzle, steps):
    solver = Gluecard4(PHP(20).clauses)
    # Only the search itself puts in a handler, so until then these signals are ignored.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    presses = f"while kill -INT {os.getpid()}; do sleep 0.2; done"
    keyboard = subprocess.Popen(presses, shell=True)
    try:
        solver.solve_limited()
    finally:
        keyboard.kill()
        keyboard.wait()
object.__setattr__(ENGINE.second, "run", search_for_ever)
"""
WRONG_SECOND_SOLVER = """
from samegrid_solvers.futoshiki.engine import ENGINE
from samegrid_solvers.verdict import Status, Verdict
object.__setattr__(ENGINE.second, "run", lambda puzzle, steps: Verdict(Status.NONE, 1))
"""


def test_files_standard_input_and_ids_are_solved_in_order(tmp_path):
    path = tmp_path / "book.json"
    path.write_text(json.dumps([{"name": "open", "game": "futoshiki", "size": 3}]), "utf-16")
    done = samegrid("solve", path, "-", UNIQUE_ID, input="3:1,1,0,0,0,0,0,0,0")
    assert (done.returncode, done.stderr) == (0, "")
    first, second, third = records(done)
    assert (first["name"], first["status"]) == ("open", "multiple")
    assert first["solution"] != first["other_solution"]
    assert second == {"game": "futoshiki", "status": "none", "solution": None}
    assert (third["status"], third["solution"]) == ("unique", [[1, 2, 3], [3, 1, 2], [2, 3, 1]])


def test_broken_inputs_are_named_and_the_rest_is_solved(tmp_path):
    (tmp_path / "ids.txt").write_text(f"Title\n3:0,0\n{UNIQUE_ID}\n")
    (tmp_path / "empty.txt").touch()
    done = samegrid("solve", "ids.txt", "lost.txt", "empty.txt", ".", UNIQUE_ID, cwd=tmp_path)
    assert done.returncode == 2
    assert len(records(done)) == 2
    cut, lost, empty, folder = done.stderr.splitlines()
    assert "ids.txt, line 2: the ID is cut off" in cut
    assert "lost.txt: there is no such file" in lost
    assert "empty.txt, line 1: no puzzle" in empty
    assert "directory" in folder


def test_what_people_paste_is_solved_rightly_or_refused_with_its_cause(tmp_path):
    names = []
    for number, (text, _) in enumerate([*SOLVED, *REFUSED]):
        names.append(f"{number}.txt")
        (tmp_path / names[-1]).write_text(text, "utf-8")
    done = samegrid("solve", f"{LINK}.", *names, cwd=tmp_path)
    solutions = [record["solution"] for record in records(done)]
    rows = ["/".join("".join(map(str, row)) for row in solution) for solution in solutions]
    assert rows == ["0000/0020/1122/1111", *(solution for _, solution in SOLVED)]
    for name, (_, cause) in zip(names[len(SOLVED) :], REFUSED, strict=True):
        assert cause in done.stderr.partition(f" {name}, ")[2].partition("\n")[0]


def test_a_name_keeps_its_joiners_in_json_and_in_text():
    name = "نیم\u200cفاصله 👩\u200d👧"
    text = json.dumps({"name": name, "game": "futoshiki", "size": 3}, ensure_ascii=False)
    (puzzle,) = puzzles.read(text.encode())
    assert puzzles.solve(puzzle)["name"] == name
    assert name in puzzles.write(puzzle)


def test_the_game_option_serves_a_board_with_no_heading():
    done = samegrid("solve", "--game", "Sign In", input="1 + . + .\n. . .\n. . .")
    assert records(done)[0]["game"] == "sign-in"
    assert samegrid("solve", "--game", "chess", UNIQUE_ID).returncode == 2


@pytest.mark.parametrize("game", puzzles.GAMES)
@pytest.mark.slow
def test_drawn_boards_with_solutions_read_back(game):
    text = samegrid("atlas", game, "--format", "text", "--solutions").stdout
    charts = puzzles.atlas(game)
    assert list(puzzles.read(text)) == list(puzzles.read(json.dumps(charts)))
    first_chart = puzzles.write(puzzles.atlas(game, solutions=True)[0])
    assert text.startswith(first_chart)
    assert records(samegrid("solve", "-", input=first_chart)) == [puzzles.solve(charts[0])]


def test_a_terminal_gets_a_board_and_a_name_cannot_send_it_codes():
    shown = on_terminal("solve", '{"game": "futoshiki", "size": 3, "name": "a\\u001b[2J"}')
    assert "Futoshiki 3×3 (a [2J): more than one solution" in shown
    assert "Another solution" in shown
    assert "\x1b" not in shown


def test_ctrl_c_in_the_middle_of_a_sat_search_is_quiet():
    done = samegrid("solve", "--proofs", UNIQUE_ID, setup=INTERRUPTED_SAT_SEARCH)
    assert (done.returncode, done.stderr) == (128 + signal.SIGINT, "")


def test_closed_standard_streams_are_taken_for_empty_ones():
    done = samegrid("solve", UNIQUE_ID, "-", preexec_fn=lambda: os.closerange(0, 2))
    assert done.returncode == 2
    assert done.stderr.startswith("samegrid: standard input, line 1: no puzzle found")


def test_solvers_that_disagree_give_no_verdict():
    done = samegrid("solve", "--proofs", UNIQUE_ID, setup=WRONG_SECOND_SOLVER)
    assert (done.returncode, done.stdout) == (1, "")
    assert "the solvers disagree" in done.stderr


def test_each_answer_comes_before_the_next_puzzle_is_sent_and_ctrl_c_is_quiet():
    with started("solve", "-") as process:
        for _ in range(2):
            process.stdin.write(f"{UNIQUE_ID}\n".encode())
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["game"] == "futoshiki"
        process.send_signal(signal.SIGINT)
        assert process.wait() == -signal.SIGINT
        assert process.stderr.read() == b""


@pytest.mark.parametrize(
    "arguments", [("solve", UNIQUE_ID), ("generate", "futoshiki"), ("atlas", "chain"), ("--help",)]
)
def test_the_puzzle_commands_load_no_django_and_nothing_else_that_is_slow(arguments):
    done = samegrid(*arguments, setup=LOADED)
    loaded = set(done.stderr.split())
    assert done.returncode == 0
    assert "click" in loaded
    assert not loaded & {"django", "celery", "rich", "reportlab", "segno"}
