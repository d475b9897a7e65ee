import json
import re

import pytest

pytestmark = pytest.mark.django_db


def kept_by(client):
    return json.loads(re.search("self.kept = (.*);", client.get("/service-worker.js").text)[1])


def test_all_that_a_worker_keeps_is_the_same_for_a_player_and_all_its_files_are_there(client):
    kept = kept_by(client)
    page = client.get(kept["page"]).text
    client.post("/api/v1/players", {"name": "Ada"}, content_type="application/json")
    assert "data-player" in client.get("/").text
    assert kept_by(client) == kept
    assert client.get(kept["page"]).text == page
    assert sum("/games/" in address for address in kept["files"]) >= 4
    assert {client.get(address).status_code for address in kept["files"]} == {200}


def test_a_developers_worker_keeps_nothing(client, settings):
    settings.DEBUG = True
    assert "offline" not in client.get("/service-worker.js").text
