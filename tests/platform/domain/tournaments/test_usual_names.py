from samegrid.base.languages.choosing import speaking
from samegrid.domain.tournaments.models import Tournament
from samegrid.domain.tournaments.usual_names import written_team
from tests.support.translated import translate

__all__ = ["translate"]

GERMAN = {"Quick cup": "Blitzpokal", "Team {number}": "Gruppe {number}"}


def test_the_names_that_the_site_gives_are_worded_for_each_reader(ada, translate):
    german = translate("de", GERMAN)
    in_german = {"headers": {"Accept-Language": "de"}}
    asked = {"name": "Blitzpokal", "format": "rush", "teams": 2}
    made = ada.http.post("/api/v1/tournaments", asked, "application/json", **in_german).json()
    assert made["name"] == "Blitzpokal"
    assert ada.get(f"tournaments/{made['code']}")["name"] == "Quick cup"
    assert Tournament.objects.get().teams == ["Team 1", "Team 2"]
    with speaking(german):
        assert [written_team(name) for name in ("Team 2", "Team B")] == ["Gruppe 2", "Team B"]
