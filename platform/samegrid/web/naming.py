"""What lists call puzzles and players."""

from collections import Counter
from collections.abc import Iterable

from django.template.loader import render_to_string

from samegrid.base.difficulties import written_grade
from samegrid.domain.players.names import name_key
from samegrid.domain.players.serializers import PlayerJson
from samegrid.web.games import page_games
from samegrid_games.registry import game_named


class PuzzleNames:
    """Such as "Futoshiki 5×5". Each is worked out once, however many rows have it."""

    def __init__(self) -> None:
        self._games = page_games()
        self._names: dict[tuple[str, int], str] = {}

    def of(
        self, game: str, size: int, goal: str | None = None, difficulty: str | None = None
    ) -> str:
        rules = game_named(game)
        if (game, size) not in self._names:
            drawn = self._games.get(game)
            words = render_to_string(drawn["templates"]["size"], {"size": size}) if drawn else size
            self._names[game, size] = f"{rules.title} {words}"
        name = self._names[game, size]
        name += f", {written_grade(difficulty)}" if difficulty else ""
        return name if goal in (None, rules.goals[0]) else f"{name}, {goal}"


def namesakes(players: Iterable[PlayerJson]) -> set[str]:
    """The ids of those whose name reads the same as another's."""
    names = {player["id"]: name_key(player["name"]) for player in players}
    counts = Counter(names.values())
    return {player_id for player_id, name in names.items() if counts[name] > 1}


def tag_of(player_id: str) -> str:
    """Tells apart players of one name."""
    return f"#{player_id[:4]}"
