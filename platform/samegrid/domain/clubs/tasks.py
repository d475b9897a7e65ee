from samegrid.domain.clubs.actions import announce_opening
from samegrid.domain.clubs.models import SetChart
from samegrid.infra.isolation import for_each_alone
from samegrid.infra.workers.app import every


@every(seconds=10, from_the_start=False)
def announce_openings() -> None:
    for_each_alone(SetChart.objects.opened().filter(is_announced=False), announce_opening)
