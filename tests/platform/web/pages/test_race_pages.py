import re

import pytest


def test_a_code_typed_in_full_width_characters_leads_to_the_race(client):
    assert client.get("/r", {"code": "ａＢ２　ＣＤ３"}).headers["location"] == "/r/AB2CD3"


@pytest.mark.django_db
@pytest.mark.parametrize(("asked", "chosen"), [("6", "6"), ("99", None), ("", None)])
def test_quick_match_offers_every_size_and_starts_from_the_one_asked_for(client, asked, chosen):
    page = client.get("/quick", {"game": "sign-in", "size": asked}).text
    for game in client.get("/api/v1/games").json()["games"]:
        radios = re.findall(rf'name="size-{game["name"]}" value="(\d+)"([^>]*)', page)
        assert [int(size) for size, _ in radios] == game["sizes"]
        wanted = chosen if game["name"] == "sign-in" and chosen else str(game["sizes"][0])
        assert [size for size, rest in radios if "checked" in rest] == [wanted]
