"""What the bot counts, for Prometheus. No label names a person or a chat."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.reply_seconds = Histogram(
            "wordler_reply_seconds",
            "From storing an update to Telegram's accepting a reply to it",
            buckets=(0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 60),
            registry=registry,
        )
        self.backlog = Gauge("wordler_backlog", "Entries waiting", ["queue"], registry=registry)
        self.updates = Counter(
            "wordler_updates", "Updates, by what became of them", ["outcome"], registry=registry
        )
        self.errors = Counter("wordler_errors", "Failures", ["kind"], registry=registry)
        # A series that appears only with its first failure would show no increase.
        for outcome in ("accepted", "ignored", "duplicate", "flood", "unreadable"):
            self.updates.labels(outcome)
        for kind in ("handling", "telegram", "database", "dropped_reply"):
            self.errors.labels(kind)
