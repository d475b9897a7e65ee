"""The names that the site supplies, in the reader's language."""

import pytest

from samegrid.domain.players.models import Player
from samegrid.domain.players.name_words import WORDS, names_in
from samegrid.domain.players.names import clean_name
from tests.support.translated import translate

__all__ = ["translate"]


@pytest.mark.parametrize("code", WORDS)
def test_every_generated_name_could_be_typed_and_there_are_many(code):
    names = names_in(code)
    assert [clean_name(name) for name in names] == names
    assert len(set(names)) == len(names) > 500


@pytest.mark.parametrize(("code", "words"), [("de", "de"), ("ja", "ja"), ("it", "en")])
def test_a_new_guest_is_named_in_their_language(db, client, translate, code, words):
    translate(code, {})
    made = client.post("/api/v1/players", {}, "application/json", headers={"Accept-Language": code})
    assert made.json()["name"] in names_in(words)


def test_each_reader_has_their_own_words_for_a_hidden_name_and_a_computer_rival(ada, translate):
    translate("de", {"Hidden name": "Verborgen", "(computer, level {level})": "(Stufe {level})"})
    code = ada.post("races", game="futoshiki", size=4)["code"]
    ada.post(f"races/{code}/pacers", level=3)
    Player.objects.filter(id=ada.id).update(name_hidden=True)

    def names_read_in(language):
        page = ada.http.get(f"/r/{code}", headers={"Accept-Language": language})
        return [racer["name"] for racer in page.context["race"]["players"]]

    assert names_read_in("de") == ["Verborgen", "Bolt (Stufe 3)"]
    assert names_read_in("en") == ["Hidden name", "Bolt (computer, level 3)"]
