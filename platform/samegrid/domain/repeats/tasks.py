from samegrid.domain.repeats.actions import end_if_left_waiting, left_waiting
from samegrid.infra.isolation import for_each_alone
from samegrid.infra.workers.app import every


@every(seconds=600, from_the_start=False)
def end_weeks_left_waiting() -> None:
    for_each_alone(list(left_waiting().values_list("code", flat=True)), end_if_left_waiting)
