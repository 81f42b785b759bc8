"""Prints each part's figures as it goes, and all of them last, as one line of JSON."""

import argparse
import asyncio
import json
import os
import sys
import tempfile
from pathlib import Path

import uvloop

from pubserver.house.guards.limits import Limits
from pubserver.net.limits import raise_open_file_limit
from tests.benchmarks.speed import cpu, crowds, experts, first_screen, long_games, rounds
from tests.load.kills import kill_repeatedly
from tests.load.wire import trusting_anyone
from tests.simulation.season import season

AT_MOST = {
    "expert_card_p90_seconds": 2,
    "expert_darts_ratio": 1.2,
    "expert_45s_ratio": 1.2,
    "wait_beside_a_return_ms": 50,
    "long_review_ratio": 2,
    "last_view_bytes": 3000,
    "view_growth_ratio": 1.1,
    "first_screen_ratio": 0.7,
    "round_change_seconds": 0.5,
    "move_cpu_ratio": 2.5,
    "chat_cpu_ratio": 1.5,
    "kib_per_connection": 40,
    "seeds_failed": 0,
    **dict.fromkeys(("moves_lost", "moves_doubled", "moves_refused", "games_set_back"), 0),
}
AT_LEAST = {"connections_held": 10_000, "kills": 200}


async def memory(directory):
    return {"kib_per_connection": await crowds.memory(directory)}


async def thousand(directory):
    return {"at_1000": await crowds.hold(directory, 1000)}


async def ten_thousand(directory):
    figures = await crowds.hold(directory, 10_000)
    return {"connections_held": figures["held"], "at_10000": figures}


async def tls(directory):
    context = trusting_anyone()
    figures = await crowds.hold(directory / "hold", 1000, context)
    figures["kib_per_connection"] = await crowds.memory(directory / "memory", context, 1000)
    return {"tls_at_1000": figures, "tls_cpu": await cpu.measure(directory / "cpu", context, 7)}


async def kills(directory):
    return await kill_repeatedly(directory, AT_LEAST["kills"], tables_a_game=3)


async def simulation(directory):
    figures = await asyncio.to_thread(season, 10_000)
    return {"seeds_failed": len(figures["failed_seeds"]), "simulation": figures}


PARTS = {
    "cpu": cpu.measure,
    "screen": first_screen.measure,
    "experts": experts.measure,
    "round": rounds.measure,
    "return": long_games.coming_back,
    "review": long_games.review,
    "view": long_games.view,
} | {part.__name__: part for part in (memory, thousand, ten_thousand, tls, kills, simulation)}


def main():
    parser = argparse.ArgumentParser(prog="make bench")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parts = parser.parse_args().only
    raise_open_file_limit(Limits())
    figures = {"load_average": {}}
    for part in parts:
        # Not the system's temporary directory, which may be in memory and make commits free.
        with tempfile.TemporaryDirectory(prefix=".bench-", dir=".") as directory:
            found = uvloop.run(PARTS[part](Path(directory).absolute()))
        print(f"{part}: {found}", flush=True)
        figures |= found
        figures["load_average"][part] = round(os.getloadavg()[0], 1)
    missed = [key for key, most in AT_MOST.items() if figures.get(key, most) > most]
    missed += [key for key, least in AT_LEAST.items() if figures.get(key, least) < least]
    if figures.get("move_cpu_ratio", 0) > figures.get("released_move_cpu_ratio", 0):
        missed.append("released_move_cpu_ratio")
    print(json.dumps(figures | {"targets_missed": missed}))
    return bool(missed)


sys.exit(main())
