"""What lists call puzzles and players."""

from collections import Counter
from collections.abc import Iterable

from samegrid.base.difficulties import written_grade
from samegrid.base.games import written_game, written_goal
from samegrid.domain.players.names import name_key
from samegrid.domain.players.serializers import PlayerJson
from samegrid.web.games import page_games, puzzle_name
from samegrid_games.registry import game_named


class PuzzleNames:
    """Such as "Futoshiki 5×5". Each is worded once, so keep one for one request alone."""

    def __init__(self) -> None:
        self._games = page_games()
        self._names: dict[tuple[str, int], str] = {}

    def of(
        self, game: str, size: int, goal: str | None = None, difficulty: str | None = None
    ) -> str:
        if (game, size) not in self._names:
            drawn = self._games.get(game)
            name = puzzle_name(drawn, size) if drawn else f"{written_game(game)} {size}"
            self._names[game, size] = name
        labels = [self._names[game, size]]
        if difficulty:
            labels.append(written_grade(difficulty))
        if goal and goal != game_named(game).goals[0]:
            labels.append(written_goal(goal))
        return " · ".join(labels)


def namesakes(players: Iterable[PlayerJson]) -> set[str]:
    """The ids of those whose name reads the same as another's."""
    names = {player["id"]: name_key(player["name"]) for player in players}
    counts = Counter(names.values())
    return {player_id for player_id, name in names.items() if counts[name] > 1}


def tag_of(player_id: str) -> str:
    """Tells apart players of one name."""
    return f"#{player_id[:4]}"
