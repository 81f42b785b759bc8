"""Server CPU for a move and a key, against the floor and the first release, taking turns."""

import asyncio
import sys
from contextlib import asynccontextmanager
from functools import partial
from statistics import median

import psutil

from tests.benchmarks.speed import relay
from tests.compatibility.released import released_program
from tests.load.crowd import busy_pub, moves_made
from tests.load.party import Party
from tests.load.wire import dial

TABLES = 100
TURNS = 21
_TURN_SECONDS = 1
_SMALL_MESSAGE = b'{"type":"move","table":17,"seat":2,"sequence":41,"text":"SJ"}'


class RelayedTable:
    """Four connections that take turns, with one message in flight."""

    def __init__(self):
        self.sent = 0
        self.wires = []
        self._running = False

    async def sit_down(self, url):
        self.wires = [await dial(url, partial(self._hear, seat)) for seat in range(4)]

    def run(self):
        self._running = True
        self._hear(self.sent % 4)

    def stop(self):
        self._running = False

    def _hear(self, seat, frame=b""):
        if self._running and seat == self.sent % 4:
            self.sent += 1
            self.wires[seat].post(_SMALL_MESSAGE)


@asynccontextmanager
async def busy_relay():
    process = await asyncio.create_subprocess_exec(
        sys.executable, relay.__file__, stdout=asyncio.subprocess.PIPE
    )
    try:
        port = int(await process.stdout.readline())
        tables = [RelayedTable() for _ in range(TABLES)]
        for number, table in enumerate(tables):
            await table.sit_down(f"ws://127.0.0.1:{port}/{number}")
        yield process, tables
    finally:
        process.kill()
        await process.wait()


async def _turn(process, tables, start, count):
    """Microseconds of CPU a message, over all the server's threads."""

    def used():
        times = psutil.Process(process.pid).cpu_times()
        return times.user + times.system

    seconds, messages = used(), count()
    for table in tables:
        start(table)
    await asyncio.sleep(_TURN_SECONDS)
    for table in tables:
        table.stop()
    # What is in flight has been counted, so its cost must be too.
    await asyncio.sleep(0.2)
    return 1e6 * (used() - seconds) / (count() - messages)


async def measure(directory, tls=None, turns=TURNS):
    released = released_program("pubserver", directory / "source")
    async with (
        busy_relay() as (floor, relayed),
        busy_pub(directory, ["bridge"] * TABLES, tls) as (pub, parties),
        busy_pub(directory / "released", ["bridge"] * TABLES, tls, released) as (old_pub, old),
    ):
        kinds = {
            "floor": (floor, relayed, RelayedTable.run, lambda: sum(t.sent for t in relayed)),
            "move": (pub.process, parties, Party.play, lambda: moves_made(parties)),
            "released_move": (old_pub.process, old, Party.play, lambda: moves_made(old)),
            "chat": (pub.process, parties, Party.talk, lambda: sum(p.keys for p in parties)),
        }
        # The first round only warms both servers.
        _, *rounds = [
            {kind: await _turn(*arguments) for kind, arguments in kinds.items()}
            for _ in range(turns + 1)
        ]
        complaints = [complaint for party in parties for complaint in party.complaints]
        assert not complaints, complaints[:3]
    figures = {f"{kind}_cpu_us": round(median(r[kind] for r in rounds), 1) for kind in kinds}
    for kind in ("move", "released_move", "chat"):
        ratios = sorted(round(r[kind] / r["floor"], 2) for r in rounds)
        figures[f"{kind}_cpu_ratio"] = median(ratios)
        figures[f"{kind}_cpu_ratio_range"] = [ratios[0], ratios[-1]]
    return figures | {"moves_played": moves_made(parties)}
