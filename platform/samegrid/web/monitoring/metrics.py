"""/metrics: this server's counts, and the whole site's from the database."""

from collections.abc import Iterator
from ipaddress import ip_address

from django.conf import settings
from django.db import DatabaseError, InterfaceError
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from samegrid.domain.charts.models import Chart
from samegrid.domain.races.models import Race, State
from samegrid.infra.announcements.models import Delivery
from samegrid.infra.monitoring.backups import last_backup_times
from samegrid.infra.monitoring.models import ProofFailure
from samegrid.infra.monitoring.totals import Totals
from samegrid_games.registry import GAME_NAMES

_PROXY_HEADERS = ("forwarded", "via", "x-real-ip", "x-forwarded-")


class _Stored(Collector):
    def collect(self) -> Iterator[Metric]:
        try:
            counted = [
                _gauge_by("samegrid_pool_depth", "Charts ready.", "game", _pool_depths()),
                _gauge_by("samegrid_races", "Races that are not over.", "state", _races()),
                _gauge_by(
                    "samegrid_last_backup_timestamp_seconds",
                    "When a scheduled backup last ended so, or 0.",
                    "outcome",
                    last_backup_times(),
                ),
                GaugeMetricFamily(
                    "samegrid_failing_listeners",
                    "Consequences, such as a race's ratings, that failed and wait to be retried.",
                    Delivery.objects.filter(failures__gt=0).count(),
                ),
                CounterMetricFamily(
                    "samegrid_proof_failures",
                    "Times that the two solvers disagreed.",
                    ProofFailure.objects.count(),
                ),
            ]
        except (DatabaseError, InterfaceError):
            counted = []
        yield from counted
        yield GaugeMetricFamily("samegrid_database_up", "1 while it answers.", int(bool(counted)))


def _pool_depths() -> dict[str, int]:
    pooled = Chart.objects.in_pool().values_list("game").annotate(Count("id"))
    return dict.fromkeys(GAME_NAMES, 0) | dict(pooled)


def _races() -> dict[str, int]:
    live = Race.objects.exclude(state=State.FINISHED).values_list("state").annotate(Count("code"))
    return {state: 0 for state in State.values if state != State.FINISHED} | dict(live)


def _gauge_by(name: str, meaning: str, label: str, counts: dict[str, int]) -> Metric:
    gauge = GaugeMetricFamily(name, meaning, labels=[label])
    for key, count in counts.items():
        gauge.add_metric([key], count)
    return gauge


def _is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ip_address(host or "").is_loopback
    except ValueError:
        return False


def _may_read(request: HttpRequest) -> bool:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if settings.METRICS_TOKEN and scheme.lower() == "bearer":
        return constant_time_compare(token.strip(), settings.METRICS_TOKEN)
    return (
        _is_loopback(request.META.get("REMOTE_ADDR"))
        and _is_loopback(split_domain_port(request.headers.get("Host", ""))[0].strip("[]"))
        and not any(name.lower().startswith(_PROXY_HEADERS) for name in request.headers)
    )


@require_safe
@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    if not _may_read(request):
        refusal = "Send the metrics token, or ask from the server's own machine.\n"
        return HttpResponse(refusal, content_type="text/plain", status=403)
    text = generate_latest(Totals()) + generate_latest(_Stored())
    return HttpResponse(text, content_type=CONTENT_TYPE_PLAIN_0_0_4)
