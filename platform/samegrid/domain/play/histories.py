"""Folds attempts' moves into histories, and remembers the recent ones.

Stored moves never change, so a remembered history is never wrong, only behind: whichever process
stored the later moves, `Attempt.seq` says how many to read.
"""

from collections import OrderedDict, defaultdict
from collections.abc import Collection
from itertools import islice
from threading import Lock
from time import monotonic
from typing import NamedTuple, TypeAlias

from django.db.models import Q

from samegrid.domain.charts.models import Chart
from samegrid.domain.play.in_play import AttemptInPlay
from samegrid.domain.play.models import Attempt, Move
from samegrid_games.game import Json
from samegrid_games.history import History

# In moves, with each attempt counting as a few more for its puzzle. A move takes under 1 KB.
# It must hold all that a process's players have in hand, or each move would read its whole log.
_CAPACITY = 400_000
_MOVES_PER_ATTEMPT = 10
_IDLE_S = 120  # Most attempts that have been still for this long are over.
_ATTEMPTS_PER_QUERY = 200  # SQLite limits the depth of an expression.

_Logged: TypeAlias = Attempt | AttemptInPlay


class Fold(NamedTuple):
    seq: int
    history: History


class _Recent:
    def __init__(self) -> None:
        self._folds: OrderedDict[str, tuple[Fold, float]] = OrderedDict()
        """Each with when it was kept, the oldest first."""
        self._weight = 0
        self._lock = Lock()

    def get(self, attempt_id: str) -> Fold | None:
        kept = self._folds.get(attempt_id)
        return kept[0] if kept else None

    def keep(self, attempt_id: str, fold: Fold) -> None:
        with self._lock:
            now = monotonic()
            if known := self.get(attempt_id):
                self._drop(attempt_id)
                fold = known if known.seq > fold.seq else fold
            self._folds[attempt_id] = fold, now
            self._weight += fold.seq + _MOVES_PER_ATTEMPT
            while self._folds:
                oldest, (_, kept_at) = next(iter(self._folds.items()))
                if self._weight <= _CAPACITY and now - kept_at <= _IDLE_S:
                    break
                self._drop(oldest)

    def _drop(self, attempt_id: str) -> None:
        self._weight -= self._folds.pop(attempt_id)[0].seq + _MOVES_PER_ATTEMPT


_recent = _Recent()
remember = _recent.keep
"""Only for moves that have been committed."""


def histories_of(attempts: Collection[_Logged]) -> dict[str, History]:
    """Each attempt's history after exactly `attempt.seq` moves, by id."""
    folds = _starting_points(attempts)
    missing = _moves_after(folds, attempts)
    histories = {}
    for attempt in attempts:
        fold = folds[attempt.id]
        if fold.seq < attempt.seq or not fold.seq:
            fold = Fold(attempt.seq, fold.history.replay(missing[attempt.id]))
            remember(attempt.id, fold)
        histories[attempt.id] = fold.history
    return histories


def history_of(attempt: Attempt) -> History:
    return histories_of([attempt])[attempt.id]


def _starting_points(attempts: Collection[_Logged]) -> dict[str, Fold]:
    folds = {}
    for attempt in attempts:
        if (fold := _recent.get(attempt.id)) and fold.seq <= attempt.seq:
            folds[attempt.id] = fold
    unknown = [attempt for attempt in attempts if attempt.id not in folds]
    charts = Chart.objects.in_bulk({attempt.chart_id for attempt in unknown}) if unknown else {}
    for attempt in unknown:
        chart = charts[attempt.chart_id]
        folds[attempt.id] = Fold(0, History.start(chart.rules, chart.parsed_puzzle))
    return folds


def _moves_after(folds: dict[str, Fold], attempts: Collection[_Logged]) -> dict[str, list[Json]]:
    ranges = (
        Q(attempt_id=attempt.id, seq__gt=folds[attempt.id].seq, seq__lte=attempt.seq)
        for attempt in attempts
        if folds[attempt.id].seq < attempt.seq
    )
    moves: dict[str, list[Json]] = defaultdict(list)
    while some := list(islice(ranges, _ATTEMPTS_PER_QUERY)):
        rows = Move.objects.filter(Q(*some, _connector=Q.OR)).order_by("seq")
        for attempt_id, data in rows.values_list("attempt_id", "data"):
            moves[attempt_id].append(data)
    return moves
