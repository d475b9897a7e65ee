"""What each server process counts. The names are public: see docs/monitoring.md."""

from prometheus_client import Counter, Gauge, Histogram, disable_created_metrics

disable_created_metrics()  # type: ignore[no-untyped-call]

_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

sockets = Gauge("samegrid_sockets", "Open sockets.")
move_latency = Histogram(
    "samegrid_move_latency_seconds",
    "From a move's arrival to its acknowledgement.",
    buckets=_SECONDS,
)
moves_refused = Counter(
    "samegrid_moves_refused", "Moves that the writer answered with an error.", ["code"]
)
request_duration = Histogram(
    "samegrid_request_seconds", "Time to answer an HTTP request.", ["status"], buckets=_SECONDS
)
pages_shed = Counter("samegrid_pages_shed", "Pages refused because the server was behind.")
