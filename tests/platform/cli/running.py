"""Runs the command in a process of its own, as a person or a program would."""

import json
import os
import pty
import subprocess
import sys
from contextlib import suppress

UNIQUE_ID = "3:1,2,0,0,0,0L,0,0,0,"


def command_line(*arguments, setup=""):
    """`setup` is Python that runs first, to plant a fault or to watch."""
    code = f"{setup}\nfrom samegrid.cli.main import main\nmain(prog_name='samegrid')"
    return [sys.executable, "-c", code, *map(str, arguments)]


def samegrid(*arguments, setup="", **options):
    options = {"input": "", **options}
    line = command_line(*arguments, setup=setup)
    return subprocess.run(line, capture_output=True, encoding="utf-8", **options)


def started(*arguments):
    """In its own process group, as a shell starts a job."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    # A test run that was put in the background ignores Ctrl-C, and its children would too.
    setup = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    return subprocess.Popen(command_line(*arguments, setup=setup), process_group=0, **pipes)


def records(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def on_terminal(*arguments, setup=""):
    """All that a terminal is sent."""
    screen, terminal = pty.openpty()
    line = command_line(*arguments, setup=setup)
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    shown = b""
    with subprocess.Popen(line, env={**os.environ, "TERM": "xterm"}, **streams):
        os.close(terminal)
        with suppress(OSError):
            while chunk := os.read(screen, 4096):
                shown += chunk
    os.close(screen)
    return shown.decode()
