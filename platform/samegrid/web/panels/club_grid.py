"""A page of a club's members against a page of its set puzzles, for its owners."""

from collections.abc import Callable, Mapping, Sequence

from typing_extensions import TypedDict

from samegrid.base.durations import time_writer
from samegrid.base.paging import PagesJson, paged
from samegrid.base.saying import Text, say
from samegrid.domain.clubs.models import SetChart
from samegrid.domain.clubs.results import Outcome, Status
from samegrid.domain.disputes.queries import Calls, calls_on
from samegrid.web.panels.people import ListedPlayerJson

_COLUMNS = 6

STATUS_WORDS: dict[Status, Text] = {
    "finished": Text("player has::Finished"),
    "late": Text("Finished late"),
    "practice": Text("Finished as practice"),
    "pending": Text("Finished, being checked"),
    "held": Text("Finished, waiting for a check"),
    "in_progress": Text("player has::Started"),
    "not_started": Text("player has::Not started"),
}


class GridCellJson(TypedDict):
    status: Status
    status_in_words: str
    evidence_url: str | None
    call: str | None
    """Such as "Asks for a look"."""
    time: str | None
    score: int | None


class GridRowJson(TypedDict):
    player: ListedPlayerJson
    cells: list[GridCellJson]


class GridJson(TypedDict):
    columns: list[str]
    """The ids of set puzzles, the last to open first."""
    pages: PagesJson
    rows: list[GridRowJson]


def grid_json(
    tasks: Sequence[SetChart],
    members: Sequence[ListedPlayerJson],
    outcomes: Mapping[str, Mapping[str, Outcome]],
    page: int,
) -> GridJson:
    opened = sorted((task for task in tasks if task.has_opened), key=lambda task: -task.opened_at)
    columns, pages = paged(opened, page, _COLUMNS)
    rows = [[outcomes[task.id][member["id"]] for task in columns] for member in members]
    calls = calls_on([cell.attempt for row in rows for cell in row if cell.attempt])
    writers = [time_writer(cell.time_ms for cell in column) for column in zip(*rows, strict=True)]

    def cell_json(cell: Outcome, write: Callable[[int], str]) -> GridCellJson:
        return {
            "status": cell.status,
            "status_in_words": say(STATUS_WORDS[cell.status]),
            "evidence_url": cell.attempt and f"/replay/{cell.attempt}#fair-play",
            "call": _call_in_words(calls.get(cell.attempt or "", Calls()), cell.status),
            "time": None if cell.time_ms is None else write(cell.time_ms),
            "score": cell.score,
        }

    return {
        "columns": [task.id for task in columns],
        "pages": pages,
        "rows": [
            {"player": member, "cells": list(map(cell_json, row, writers))}
            for member, row in zip(members, rows, strict=True)
        ],
    }


def _call_in_words(calls: Calls, status: Status) -> str | None:
    if status == "held":
        return say("Asks for a look") if calls.asked else None
    return say("Reported") if calls.reports else None
