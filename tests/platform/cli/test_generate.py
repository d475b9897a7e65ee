import os
import signal
import time

import psutil
import pypdfium2
import pytest

from samegrid import puzzles
from tests.platform.cli.running import on_terminal, records, samegrid, started

ENDLESS = ("generate", "futoshiki", "--size", 4, "--count", 10**9, "--jobs", 2)
REFUSING_ODD_SEEDS = """
from samegrid_solvers.budget import Refused
from samegrid_solvers.futoshiki.engine import ENGINE
real = ENGINE.generators[1]
def generate(size, seed):
    if seed % 2:
        raise Refused("it is odd")
    return real(size, seed)
ENGINE.generators[1] = generate
"""
NO_WAIT_FOR_THE_BAR = "from samegrid.cli import console; console._QUIET_S = 0"


def workers_of(process):
    children = psutil.Process(process.pid).children()
    return [child for child in children if "spawn_main" in " ".join(child.cmdline())]


def test_several_processes_write_the_same_charts_in_the_same_order():
    done = samegrid("generate", "sign-in", "--seed", 5, "--count", 25, "--jobs", 3, "--solutions")
    assert (done.returncode, done.stderr) == (0, "")
    assert records(done) == list(puzzles.generate_many("sign-in", 25, seed=5, solutions=True))
    assert [record["seed"] for record in records(done)] == list(range(5, 30))


def test_a_long_run_spreads_over_the_cores_unasked():
    with started("generate", "futoshiki", "--seed", 0, "--count", 10**9) as process:
        seed = 0
        while len(os.sched_getaffinity(0)) > 1 and (seed % 50 or not workers_of(process)):
            assert f'"seed":{seed},'.encode() in process.stdout.readline()
            seed += 1
        process.stdout.close()
        assert process.wait() == 0


@pytest.mark.parametrize(("game", "name"), [("futoshiki", "tatham"), ("compass", "puzzlink")])
def test_ids_and_addresses_solve_to_the_charts_solution(game, name):
    line = samegrid("generate", game, "--seed", 3, "--format", name).stdout.strip()
    solution = puzzles.generate(game, seed=3, solutions=True)["solution"]
    assert records(samegrid("solve", line))[0]["solution"] == solution


def test_a_refused_seed_is_reported_and_the_others_are_written():
    done = samegrid("generate", "futoshiki", "--seed", 1, "--count", 2, setup=REFUSING_ODD_SEEDS)
    assert (done.returncode, done.stderr) == (0, "samegrid: seed 1 was refused: it is odd\n")
    assert [record["seed"] for record in records(done)] == [2]


@pytest.mark.parametrize("name", ["json", "pdf"])
def test_a_run_that_makes_nothing_fails_and_keeps_the_old_file(tmp_path, name):
    path = tmp_path / "kept"
    path.write_text("old")
    arguments = ("generate", "futoshiki", "--seed", 1, "--format", name, "--output", path)
    assert samegrid(*arguments, setup=REFUSING_ODD_SEEDS).returncode == 1
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]


def test_output_replaces_a_links_target_and_keeps_its_mode(tmp_path):
    target, link = tmp_path / "target", tmp_path / "link"
    target.touch(0o600)
    link.symlink_to(target)
    assert samegrid("atlas", "futoshiki", "--output", link).stdout == ""
    assert len(target.read_text().splitlines()) == len(puzzles.atlas("futoshiki"))
    assert link.is_symlink()
    assert target.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_run_is_quiet_and_keeps_the_old_file(tmp_path, number):
    path = tmp_path / "kept"
    path.write_text("old")
    with started(*ENDLESS, "--output", path) as process:
        while not any(draft.stat().st_size for draft in tmp_path.glob(".*")):
            assert process.poll() is None
            time.sleep(0.02)
        (os.killpg if number == signal.SIGINT else os.kill)(process.pid, number)
        assert process.communicate() == (b"", b"")
        assert process.returncode == 128 + number
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("end", [lambda run: run.stdout.close(), lambda run: run.kill()])
def test_a_closed_pipe_or_a_killed_parent_ends_every_worker_quietly(end):
    with started(*ENDLESS) as process:
        process.stdout.readline()
        assert len(workers_of(process)) == 2
        end(process)
        # The workers share this pipe, so it ends only when they all have.
        assert process.stderr.read() == b""


@pytest.mark.slow
def test_workers_leave_ctrl_c_to_their_parent_even_in_a_sat_search():
    with started("generate", "compass", "--size", 4, "--count", 10**9, "--jobs", 2) as process:
        process.stdout.readline()
        process.stdout.readline()
        workers = workers_of(process)
        for _ in range(500):
            for worker in workers:
                worker.send_signal(signal.SIGINT)
            assert process.stdout.readline()
        process.stdout.close()
        assert (process.wait(), process.stderr.read()) == (0, b"")


def test_a_dead_worker_fails_the_run_rather_than_hanging_it():
    with started(*ENDLESS) as process:
        process.stdout.readline()
        workers_of(process)[0].kill()
        assert process.communicate()[1].decode().endswith(" died\n")
        assert process.returncode == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess"], "the games are futoshiki, "),
        (["futoshiki", "--size", 12], "sizes 4 to 7, not 12"),
        (["futoshiki", "--seed", 2**53 - 1, "--count", 2], "past the last seed"),
        (["chain", "--format", "tatham"], "Chain's formats are json, text, pdf, not"),
        (["futoshiki", "--format", "tatham", "--solutions"], "no place for --solutions"),
        (["futoshiki", "--format", "pdf", "--count", 1001], "1 to 1,000 puzzles"),
        (["futoshiki", "--format", "pdf", "--site-url", "example.org"], "must be like https://"),
        (["futoshiki", "--output", "no/such/folder"], "cannot write no/such/folder"),
        (["futoshiki", "--output", "."], "cannot write .: Is a directory"),
    ],
)
def test_a_bad_argument_gets_one_line_that_names_the_cause(tmp_path, arguments, cause):
    done = samegrid("generate", *arguments, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    (message,) = done.stderr.splitlines()
    assert cause in message


def test_a_terminal_gets_a_drawn_board_unless_json_is_asked_for_and_never_a_pdf():
    assert on_terminal("generate", "futoshiki", "--seed", 1).startswith("Futoshiki 5×5, seed 1")
    assert on_terminal("generate", "futoshiki", "--format", "json").startswith('{"game"')
    assert "name a file with --output" in on_terminal("generate", "futoshiki", "--format", "pdf")


def test_progress_is_shown_on_a_terminal_only(tmp_path):
    arguments = ("generate", "futoshiki", "--count", 5, "--output", tmp_path / "out")
    assert "5/5" in on_terminal(*arguments, setup=NO_WAIT_FOR_THE_BAR)
    assert samegrid(*arguments, setup=NO_WAIT_FOR_THE_BAR).stderr == ""


def test_a_pdf_follows_its_options_and_the_sites_address(tmp_path):
    path = tmp_path / "book.pdf"
    arguments = ("--seed", 7, "--count", 3, "--per-page", 2, "--paper", "Letter", "--output", path)
    environment = {**os.environ, "SAMEGRID_PUBLIC_URL": "https://example.org"}
    setup = "import sys; sys.modules['django'] = None"
    assert samegrid("generate", "sign-in", *arguments, env=environment, setup=setup).returncode == 0
    assert [page.get_size() for page in pypdfium2.PdfDocument(path)] == [(612, 792)] * 3
    assert b"https://example.org/play/sign-in?from=booklet&size=5&seed=9&v=1" in path.read_bytes()
