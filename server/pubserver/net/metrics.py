"""Prometheus metrics, on a port of their own. They hold counts, and no names."""

from collections.abc import Iterator
from contextlib import contextmanager

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    ProcessCollector,
    start_http_server,
)

from pubserver.games.registry import GAMES
from pubserver.house.house import House


@contextmanager
def serving_metrics(house: House, host: str, port: int) -> Iterator[int]:
    """Yields the port. Raises an OSError if it cannot be had."""
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    # These are read on the scraper's thread, so each takes a copy before it loops.
    gauges = {
        "pub_connections": (
            "Connections that have said hello.",
            lambda: sum(map(len, list(house.visitors.by_person.values()))),
        ),
        "pub_people": ("People connected.", lambda: house.visitors.head_count),
        "pub_tables": ("Tables with someone at them.", lambda: len(house.tables.loaded)),
        "pub_storage_failing": (
            "1 if the latest commit failed.",
            lambda: house.store.database.failing,
        ),
    }
    for name, (about, read) in gauges.items():
        Gauge(name, about, registry=registry).set_function(read)
    steps = Counter("pub_moves", "Moves stored.", ["game"], registry=registry)
    by_game = {game: steps.labels(game) for game in GAMES}
    house.tables.on_step.append(lambda table: by_game[table.record.game].inc())

    server, thread = start_http_server(port, host, registry)
    try:
        yield server.server_port
    finally:
        server.shutdown()
        server.server_close()
        thread.join()
