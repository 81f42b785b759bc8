"""Memory, latency and staying power with thousands seated."""

import asyncio
import gc
from random import Random
from statistics import quantiles
from time import monotonic

import psutil
from websockets.protocol import State

from tests.load.crowd import busy_pub, play_on, seat
from tests.load.party import Party

_WARMING_TABLES = 10
# Into the sixth trick or so, with the play-by-play at its full length.
_MOVES_TO_MID_PLAY = 36
_SECONDS_BETWEEN_MOVES = 10


async def memory(directory, tls=None, connections=2000):
    """KiB of resident memory that each further connection adds to a warmed server."""
    async with busy_pub(directory, ["bridge"] * _WARMING_TABLES, tls) as (pub, parties):
        server = psutil.Process(pub.process.pid)
        await play_on(parties, 200)
        warmed = server.memory_info().rss
        newcomers = [Party(_WARMING_TABLES + number) for number in range(connections // 4)]
        parties += newcomers
        await seat(newcomers, pub.url, tls)
        await play_on(newcomers, _MOVES_TO_MID_PLAY)
        assert not any(party.complaints for party in parties)
        return round((server.memory_info().rss - warmed) / 1024 / connections, 1)


async def hold(directory, connections, tls=None, seconds=60):
    """Each table moves every ten seconds, at its own moment. It outlasts two keepalive rounds."""
    async with busy_pub(directory, ["bridge"] * (connections // 4), tls) as (pub, parties):
        server, loop, random = (
            psutil.Process(pub.process.pid),
            asyncio.get_running_loop(),
            Random(0),
        )
        rounds = seconds // _SECONDS_BETWEEN_MOVES
        # This process's own collections would be counted as the server's latency.
        gc.disable()
        try:
            cpu, began = sum(server.cpu_times()[:2]), monotonic()
            for party in parties:
                offset = random.uniform(0, _SECONDS_BETWEEN_MOVES)
                for turn in range(rounds):
                    loop.call_later(offset + turn * _SECONDS_BETWEEN_MOVES, party.play, 1)
            await asyncio.sleep(seconds + 2)
            share = (sum(server.cpu_times()[:2]) - cpu) / (monotonic() - began)
        finally:
            gc.enable()
        sound = [p for p in parties if len(p.acknowledged) == rounds and not p.complaints]
        cuts = quantiles([latency for party in parties for latency in party.latencies], n=100)
        return {
            "held": sum(m.wire.state is State.OPEN for party in sound for m in party.members),
            "p50_ms": round(1000 * cuts[49], 1),
            "p99_ms": round(1000 * cuts[98], 1),
            "server_core_percent": round(100 * share, 1),
            "server_mib": server.memory_info().rss >> 20,
        }
