"""Adds up the metrics of a server's processes.

Prometheus's own way keeps them in files, which would fail just when the disk is full.
"""

import multiprocessing
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from time import monotonic

from prometheus_client import REGISTRY
from prometheus_client.core import Metric
from prometheus_client.registry import Collector

from samegrid.infra.processes.errands import Errands, NoAnswer
from samegrid.infra.processes.kept import Kept

_PATIENCE_S = 1

_siblings: list[Errands] = []


def _is_ours(metric: Metric) -> bool:
    return metric.name.startswith("samegrid_")


def _summed(metrics: Iterable[Metric]) -> list[Metric]:
    sums: dict[str, Metric] = {}
    values: dict[tuple[str, str, tuple[tuple[str, str], ...]], float] = {}
    for metric in metrics:
        sums.setdefault(metric.name, Metric(metric.name, metric.documentation, metric.type))
        for sample in metric.samples:
            key = metric.name, sample.name, tuple(sample.labels.items())
            values[key] = values.get(key, 0) + sample.value
    for (family, name, labels), value in values.items():
        sums[family].add_sample(name, dict(labels), value)
    return list(sums.values())


class _Readings(Kept):
    def __init__(self) -> None:
        self._latest: dict[int, list[Metric]] = {}
        self._of_the_dead: list[Metric] = []
        """Or a sum would fall, which Prometheus takes for a count that began again at 0."""

    def note(self, pid: int, metrics: list[Metric]) -> None:
        self._latest[pid] = metrics

    def total(self) -> list[Metric]:
        readings = [*self._latest.values(), self._of_the_dead]
        return _summed(metric for metrics in readings for metric in metrics)

    def forget(self, pid: int) -> None:
        last = self._latest.pop(pid, [])
        counts = [metric for metric in last if _is_ours(metric) and metric.type != "gauge"]
        self._of_the_dead = _summed(self._of_the_dead + counts)


def _report() -> None:
    """Memory, CPU time and the like stay apart, under the name of their process."""
    metrics, label = list(REGISTRY.collect()), {"process": multiprocessing.current_process().name}
    for metric in metrics:
        if not _is_ours(metric):
            metric.samples = [each._replace(labels=each.labels | label) for each in metric.samples]
    _Readings.ask(_Readings.note, os.getpid(), metrics)


def count_in(siblings: Iterable[Errands]) -> None:
    _siblings.extend(siblings)


class Totals(Collector):
    def collect(self) -> Iterator[Metric]:
        if not _siblings:
            yield from REGISTRY.collect()
            return
        _report()
        for sibling in _siblings:
            _ask_to_report(sibling)
        yield from _Readings.ask(_Readings.total)


def _ask_to_report(sibling: Errands) -> None:
    until = monotonic() + _PATIENCE_S
    with suppress(NoAnswer):  # Its last reading stands.
        sibling.ask(_report, give_up=lambda: monotonic() > until)
