import os
import subprocess
import sys

from tests.support.checkout import CHECKOUT
from tests.support.client import Client

EXAMPLE = CHECKOUT / "docs" / "examples" / "racer.py"


def test_the_example_client_is_short_and_wins_a_race(site):
    assert len(EXAMPLE.read_text().splitlines()) < 60
    host = Client(site)
    code = host.post("races", game="futoshiki", size=4)["code"]
    command = [sys.executable, EXAMPLE, site.url, code]
    with (
        subprocess.Popen(
            command, stdout=subprocess.PIPE, env=os.environ | {"no_proxy": "*"}
        ) as bot,
        host.socket(race=code) as socket,
    ):
        socket.race(lambda race: len(race["players"]) == 2)
        host.post(f"races/{code}/start")
        host.post(f"races/{code}/resign")
        assert bot.stdout.read().decode().splitlines() == ["1 Example bot", "2 Ada"]
    assert not host.get(f"races/{code}")["players"][1]["result"]["held"]
