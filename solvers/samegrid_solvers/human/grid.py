"""How a person goes about any game in which each cell of a grid has one right value."""

from collections.abc import Iterator
from functools import cached_property

from samegrid_solvers.human import effort
from samegrid_solvers.human.grid_play import played
from samegrid_solvers.human.grid_reading import GridReader
from samegrid_solvers.human.mind import Act, Entry, Log, Mind
from samegrid_solvers.human.sheet import Sheet
from samegrid_solvers.human.skill import Skill
from samegrid_solvers.human.workings import way_on
from samegrid_solvers.rng import Rng


class GridMind(Mind):
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet

    @property
    def typical_ms(self) -> int:
        return self._easiest_way[0]

    @property
    def deductions(self) -> int:
        return self.sheet.givens.count(None)

    def techniques(self) -> dict[str, bool]:
        return dict(self._easiest_way[1])

    def play(self, skill: Skill, rng: Rng) -> list[Act]:
        return played(self.sheet, skill, rng)

    def read(self, log: Log) -> Iterator[Entry]:
        return GridReader(self.sheet).read(log)

    @cached_property
    def _easiest_way(self) -> tuple[int, dict[str, bool]]:
        """Its time and its techniques. All that is open is entered before anything is ruled out."""
        sheet, cells = self.sheet, len(self.sheet.answers)
        workings = sheet.workings()
        blanks = {cell for cell, value in enumerate(sheet.givens) if value is None}
        time_ms = effort.WRITE_MS
        techniques: dict[str, bool] = {}
        while blanks:
            sweeps, openings = way_on(workings)
            if openings:
                time_ms += effort.sweeps_ms(cells, sweeps)
                time_ms += sum(effort.entry_ms(cells, left + 1) for left in range(len(openings)))
                ranks = [openings[0].rank, *(sweep.rank for sweep in sweeps)]
                techniques = {rank.name: False for rank in ranks} | techniques
                techniques[max(ranks).name] = True
            else:
                time_ms += effort.trial_ms(cells)
            for cell in [opening.cell for opening in openings] or [min(blanks)]:
                workings.write(cell, sheet.answers[cell])
                blanks.remove(cell)
        return round(time_ms, -2), techniques
