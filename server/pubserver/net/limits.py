"""Holding connections to their limits: how many, and how fast they come."""

import sys
from asyncio import Transport
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from pubprotocol.refusal import Refusal
from pubserver.house.guards.limits import Limits
from pubserver.house.guards.rate_limiter import Allowances

# For the database, the workers' pipes, discovery and the log.
_FILES_KEPT_BACK = 100
_MOST_STRANGERS = 1000


class Doorway:
    """Counts sockets. One is a stranger from its arrival until it has a place."""

    def __init__(self, limits: Limits, open_files: int) -> None:
        self.limits = limits
        sockets = max(2, open_files - _FILES_KEPT_BACK)
        self._most_strangers = min(_MOST_STRANGERS, sockets // 4 + 1)
        self.capacity = min(limits.max_connections, sockets - self._most_strangers)
        # The longest-waiting first.
        self._strangers: dict[Transport, str] = {}
        self._strangers_from: Counter[str] = Counter()
        self._placed = 0
        self._placed_from: Counter[str] = Counter()
        self._arrivals = Allowances(limits.max_arrivals_per_minute, 60)

    def arrive(self, transport: Transport, peer: str) -> None:
        """Makes room by dropping whoever has been silent longest, so silence keeps nobody out."""
        strangers = self._strangers
        if self._strangers_from[peer] >= self.limits.max_connections_per_address:
            self._drop(next(other for other in strangers if strangers[other] == peer))
        elif len(strangers) >= self._most_strangers:
            self._drop(next(iter(strangers)))
        strangers[transport] = peer
        self._strangers_from[peer] += 1

    def forget(self, transport: Transport) -> None:
        if transport in self._strangers:
            _count_down(self._strangers_from, self._strangers.pop(transport))

    def drop_strangers(self) -> None:
        for transport in list(self._strangers):
            self._drop(transport)

    @contextmanager
    def place(self, transport: Transport, address: str) -> Iterator[None]:
        if self._placed_from[address] >= self.limits.max_connections_per_address:
            raise Refusal(
                "too_many_connections", "Too many connections are open from your address."
            )
        if not self._arrivals.spend(address):
            raise Refusal("too_many_arrivals", "Your address is connecting too often. Wait a bit.")
        if self._placed >= self.capacity:
            raise Refusal("pub_full", "The pub is full. Try again later.")
        self.forget(transport)
        self._placed += 1
        self._placed_from[address] += 1
        try:
            yield
        finally:
            self._placed -= 1
            _count_down(self._placed_from, address)

    def _drop(self, transport: Transport) -> None:
        self.forget(transport)
        transport.abort()


def raise_open_file_limit(limits: Limits) -> int:
    """Ask the system for enough open files. Returns how many this process may have."""
    wanted = limits.max_connections + _MOST_STRANGERS + _FILES_KEPT_BACK
    if sys.platform == "win32":
        return wanted
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return wanted
    # macOS may refuse less than its hard limit.
    with suppress(ValueError, OSError):
        raised = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (raised, hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]


def _count_down(counts: Counter[str], key: str) -> None:
    counts[key] -= 1
    if not counts[key]:
        del counts[key]
