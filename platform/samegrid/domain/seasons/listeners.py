from samegrid.domain.seasons.actions import write_scoresheet
from samegrid.domain.tournaments.announcements import table_corrected, tournament_finished


@tournament_finished.listener("write a scoresheet")
def write_first_scoresheet(code: str) -> None:
    write_scoresheet(code)


@table_corrected.listener("correct a scoresheet")
def correct_scoresheet(code: str) -> None:
    write_scoresheet(code)
