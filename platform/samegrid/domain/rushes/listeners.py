from samegrid.domain.play.announcements import racer_judged
from samegrid.domain.play.contests import register_contests
from samegrid.domain.play.models import Attempt
from samegrid.domain.rushes.contests import open_rungs
from samegrid.domain.rushes.models import Run
from samegrid.domain.rushes.results import record_result
from samegrid.domain.tournaments.announcements import tournament_finished

register_contests(open_rungs)


@tournament_finished.listener("record a run's result")
def record_ended_run(code: str) -> None:
    record_result(code)


@racer_judged.listener("correct a run's result")
def correct_run(attempt_id: str) -> None:
    scoreboard = Attempt.objects.filter(id=attempt_id).values("scoreboard")
    for run in Run.objects.filter(tournament__in=scoreboard):
        record_result(run.code)
