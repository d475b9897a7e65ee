"""How a request chooses the chart of an attempt. Each noun has its ways in a `sources.py`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from django.db import transaction
from pydantic import BaseModel, ConfigDict, Field, create_model

from samegrid.base.errors import BadInput
from samegrid.base.saying import Verbatim
from samegrid.domain.charts.catalogue import checked_goal
from samegrid.domain.charts.models import Chart
from samegrid.domain.play.actions.opening import open_attempt
from samegrid.domain.play.models import Attempt, PracticeReason
from samegrid.domain.players.models import Player


class Part(BaseModel, ABC):
    """Some of a request's fields. A request that sets the field `key` has this part."""

    model_config = ConfigDict(strict=True)
    key: ClassVar[str]


class Extra(Part):
    """Something more that is said of an attempt on a `ChartSource`."""

    def check(self, source: "Source") -> None:
        """Raises BadInput if it makes no sense with that source."""

    @abstractmethod
    def apply(self, attempt: Attempt) -> None:
        """In the transaction that opened the attempt."""


class Source(Part):
    """One way to choose a chart. It can go with another by having that one's key as a field."""

    @abstractmethod
    def open(self, player: Player, extras: Sequence[Extra]) -> Attempt:
        """May wait for a solver: call it outside a transaction."""

    def ran_out(self, attempt: Attempt) -> bool:
        """Whether the attempt that it opened repeats a chart for want of a new one."""
        return False


class ChartSource(Source):
    """It gives only the chart, and leaves the goal to the player."""

    goal: str | None = None
    restored: bool = Field(False, description="The moves will come from a browser's save.")

    @abstractmethod
    def find_chart(self, player: Player) -> Chart: ...

    def open(self, player: Player, extras: Sequence[Extra]) -> Attempt:
        chart = self.find_chart(player)
        reason = PracticeReason.RESTORED if self.restored else ""
        with transaction.atomic():
            attempt = open_attempt(player, chart, checked_goal(chart.rules, self.goal), reason)
            for extra in extras:
                extra.apply(attempt)
        return attempt


class Opened(NamedTuple):
    attempt: Attempt
    ran_out: bool


@dataclass(frozen=True)
class SourceRegistry:
    default: type[Source]
    """For a request that names no source."""
    sources: Sequence[type[Source]]
    extras: Sequence[type[Extra]]

    def request_model(self, name: str) -> type[BaseModel]:
        """Every part's fields, all optional. The first part to have a field describes it."""
        fields: dict[str, Any] = {}
        for part in (self.default, *self.sources, *self.extras):
            for field_name, field in part.model_fields.items():
                kind: Any = field.rebuild_annotation()
                kind, default = (
                    (kind | None, None) if field.is_required() else (kind, field.default)
                )
                described = Field(default, alias=field.alias, description=field.description)
                fields.setdefault(field_name, (kind, described))
        return create_model(name, __config__=Part.model_config, **fields)

    def open(self, player: Player, request: BaseModel) -> Opened:
        values = request.model_dump(by_alias=True)
        given = {key: value for key, value in values.items() if _is_given(value)}
        source = self._named_in(given).model_validate(given)
        extras = [extra.model_validate(given) for extra in self.extras if extra.key in given]
        for extra in extras:
            extra.check(source)
        if "difficulty" in given and "difficulty" not in _keys_of(type(source)):
            raise BadInput(
                Verbatim(
                    f"A chart chosen by {source.key} has its own difficulty, so leave that out."
                )
            )
        attempt = source.open(player, extras)
        return Opened(attempt, source.ran_out(attempt))

    def _named_in(self, given: Mapping[str, object]) -> type[Source]:
        named = {source.key: source for source in self.sources if source.key in given}
        for source in named.values():
            if named.keys() <= _keys_of(source):
                return source
        if named:
            raise BadInput(
                Verbatim(f"Choose the chart by one of {' and '.join(named)}, not by several.")
            )
        return self.default


def _is_given(value: object) -> bool:
    return value is not None and value is not False  # Seed 0 is a seed.


def _keys_of(part: type[Part]) -> set[str]:
    return {field.alias or name for name, field in part.model_fields.items()}
