from samegrid.charts.models import Chart
from samegrid.errors import NotFound
from samegrid.ids import read_id


def chart_with_id(chart_id: str) -> Chart:
    if chart := Chart.objects.filter(id=read_id(chart_id)).first():
        return chart
    raise NotFound("There is no such chart.")
