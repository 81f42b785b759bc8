"""Starting, history and statistics at a pub with years of games behind it.

python -m tests.benchmarks.records [GAMES] [DIRECTORY]
"""

import asyncio
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median

from msgspec.structs import replace

from pubclient.link.connection import open_connection
from pubprotocol.messages.answers import History, Replay, Stats
from pubprotocol.messages.client import AskStats, Guest, Invite, ListGames, Move, Review
from pubprotocol.messages.server import View
from pubserver.games.match import replay
from pubserver.house.tables.results import lines_for
from pubserver.store.store import Store
from pubserver.store.table_record import Result, Seat, TableRecord
from tests.end_to_end.evening import PubProcess
from tests.server.house.pub import hello
from tests.server.records.stored import random_game

KINDS = [
    ("bridge", {"scoring": "chicago"}),
    ("45s", {"players": 4}),
    ("darts", {"variant": "501", "wobble": 20}),
    ("darts", {"variant": "501", "throw": "chalk"}),
]
REGULARS = [f"regular{number}" for number in range(200)]
SAMPLES = 40
# Keeps within the pub's limit on requests.
PAUSE = 0.06
COPY_JOURNAL = (
    "INSERT INTO journal SELECT ?, sequence, kind, seat, text, chances, move_id FROM journal"
    " WHERE table_id = ?"
)


async def fill(directory, count):
    """A hundred random games are stored over and over, with `ann` at every one."""
    directory.mkdir()
    store, random, now = Store(directory), Random(0), time.time()
    games = []
    for seed in range(100):
        stored, _, match = random_game(*KINDS[seed % len(KINDS)], seed, moves=300)
        *_, last = replay(match.game, match.options, stored.entries)
        # With everyone's own darts counted, and no stand-ins.
        people = tuple(player._replace(robot=False) for player in match.players)
        games.append((stored, replace(last, match=replace(match, players=people, seatings=()))))
    for table in range(1, count + 1):
        stored, last = games[(table - 1) % len(games)]
        names = ["ann", *random.sample(REGULARS, last.match.options.players - 1)]
        seats = tuple(Seat(name, name, "seated") for name in names)
        day, result = now - (count - table) * 15_768, Result(*last.match.outcome[1:])
        record = TableRecord(
            table, stored.game, 1, stored.settings, seats, "ann", day, day, "over", result=result
        )
        writes = [store.tables.save(table, None, [record], lines_for(record, last))]
        if table <= len(games):
            steps = replay(last.match.game, last.match.options, stored.entries)
            writes += [store.tables.save(table, step) for step in steps]
        else:
            original = (table - 1) % len(games) + 1
            writes.append(store.database.write([(COPY_JOURNAL, (table, original))]))
        if table % 200 == 0 or table == count:
            await asyncio.gather(*writes)
    [(entries,)] = await store.database.rows("SELECT count(*) FROM journal")
    await store.close()
    return entries


async def timed(awaitable):
    start = time.perf_counter()
    await awaitable
    return 1000 * (time.perf_counter() - start)


def report(what, times):
    print(f"{what:34} median {median(times):7.1f} ms, slowest {max(times):7.1f} ms", flush=True)


async def enter(pub, name):
    connection = await open_connection(pub.url)
    await connection.greet(hello(name))
    return connection


async def asking(connection, question, answer, times=SAMPLES):
    taken = []
    for _ in range(times):
        taken.append(await timed(connection.ask(question, answer)))
        await asyncio.sleep(PAUSE)
    return taken


async def passing(connection, view):
    """The time from each call to its view, and the last view."""
    taken = []
    for _ in range(3 * SAMPLES):
        seat, sequence, start = view.actors[0], view.sequence, time.perf_counter()
        move = Move(table=view.table, seat=seat, sequence=sequence, id=str(sequence), text="P")
        view = await connection.ask(move, View)
        taken.append(1000 * (time.perf_counter() - start))
        await asyncio.sleep(PAUSE / 3)
    return taken, view


async def measure(pub, count):
    ann, bob, cat = [await enter(pub, name) for name in ("ann", "bob", "cat")]
    report("history", await asking(ann, ListGames(), History))
    report("history, the oldest page", await asking(ann, ListGames(before=51), History))
    report("stats", await asking(ann, AskStats(), Stats))
    report("the board", await asking(ann, AskStats(everyone=True), Stats))
    report("a review", await asking(ann, Review(table=count // 2 + 1), Replay, 10))
    friends = [Guest(name=name, local=True) for name in "abc"]
    quiet, view = await passing(bob, await bob.ask(Invite(guests=friends), View))
    report("a move, in a quiet pub", quiet)
    questions = asyncio.gather(
        asking(ann, AskStats(), Stats, 10**6), asking(cat, AskStats(everyone=True), Stats, 10**6)
    )
    report("a move, while two ask for stats", (await passing(bob, view))[0])
    questions.cancel()
    with suppress(asyncio.CancelledError):
        await questions
    for connection in (ann, bob, cat):
        await connection.close()


async def main(count, directory):
    full, empty = (PubProcess(directory / name, no_tls=1) for name in ("full", "empty"))
    if not full.data.exists():
        print(f"{count} games, {await fill(full.data, count)} journal entries")
    starts = {full: [], empty: []}
    for _ in range(5):
        for pub, times in starts.items():
            times.append(await timed(pub.start()))
            await pub.stop()
    report("start, with no games", starts[empty])
    report(f"start, with {count}", starts[full])
    await full.start()
    try:
        await measure(full, count)
    finally:
        await full.stop()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        games = int(sys.argv[1]) if sys.argv[1:] else 20_000
        asyncio.run(main(games, Path(sys.argv[2] if sys.argv[2:] else scratch)))
