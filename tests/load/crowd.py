"""A real server with parties at its tables."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing

from pubserver.games.registry import GAMES
from pubserver.store.store import DATABASE_FILE
from tests.end_to_end.evening import PubProcess
from tests.load.party import ONE_ADDRESS, Party


@asynccontextmanager
async def busy_pub(directory, games=tuple(GAMES), tls=None, program=None, **settings):
    """Yields a real server, and a party seated at it for each of `games`."""
    usual = ONE_ADDRESS | ({} if tls else {"no_tls": 1})
    pub = PubProcess(directory, **usual | settings)
    pub.program = program or pub.program
    parties = [Party(number, game) for number, game in enumerate(games)]
    await pub.start()
    try:
        await seat(parties, pub.url, tls)
        yield pub, parties
    finally:
        for party in parties:
            party.leave()
        await pub.stop()


async def seat(parties, url, tls=None):
    for start in range(0, len(parties), 25):
        await asyncio.gather(*(party.sit_down(url, tls) for party in parties[start : start + 25]))


async def play_on(parties, moves):
    for party in parties:
        party.play(moves)
    for party in parties:
        await party.finish()


def stored_moves(directory):
    """The table, sequence number and id of each move that a person has made."""
    path = (directory / DATABASE_FILE).as_uri()
    with closing(sqlite3.connect(f"{path}?mode=ro", uri=True)) as database:
        query = "SELECT table_id, sequence, move_id FROM journal WHERE move_id != ''"
        return database.execute(query).fetchall()


def acknowledged(parties):
    return {move for party in parties for move in party.acknowledged}


def moves_made(parties):
    return sum(len(party.acknowledged) for party in parties)
