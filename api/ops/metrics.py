"""Prometheus metrics. With several workers, each answers for all of them."""

import os
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.multiprocess import MultiProcessCollector

from domain.match.events import Reported
from ledger.application import Ledger
from ledger.mapper import Envelope

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
"""The variable that names the folder in which workers pool their figures."""

_COMMIT_SECONDS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics:
    def __init__(self, ledger: Ledger) -> None:
        own = self._registry = CollectorRegistry()
        requests = Counter("tuomari_requests", "Answers.", ["route", "status"], registry=own)
        # Looking a label up costs more than counting does, and there are few of them.
        self.requests = cache(requests.labels)
        self.refusals = Counter("tuomari_refusals", "By the rules.", ["rule"], registry=own)
        self.streams = Gauge(
            "tuomari_open_streams", "Event streams.", registry=own, multiprocess_mode="livesum"
        )
        self._reports = Counter("tuomari_reports", "Reports stored.", registry=own)
        self._commits = Histogram(
            "tuomari_commit_seconds", "Appending events.", registry=own, buckets=_COMMIT_SECONDS
        )
        ledger.committer.on_commit.append(self._count_commit)
        if os.environ.get(SHARED_FOLDER):
            self._registry = CollectorRegistry()
            MultiProcessCollector(self._registry)  # type: ignore[no-untyped-call]

    def text(self, follower_lag: int | None) -> bytes:
        """`follower_lag` is None when the store did not answer."""
        return generate_latest(_Scrape(self._registry, follower_lag))

    def _count_commit(self, saved: Sequence[Envelope], seconds: float) -> None:
        self._commits.observe(seconds)
        self._reports.inc(sum(type(envelope.event) is Reported for envelope in saved))


class _Scrape(NamedTuple):
    """The workers' figures, and two that were read just now and so belong to no worker."""

    workers: CollectorRegistry
    lag: int | None

    def collect(self) -> Iterator[Metric]:
        yield from self.workers.collect()
        yield GaugeMetricFamily("tuomari_store_up", "1 if it answered.", self.lag is not None)
        yield GaugeMetricFamily("tuomari_follower_lag", "Positions not yet projected.", self.lag)
