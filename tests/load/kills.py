"""SIGKILL at random moments under play, in every game at once."""

import asyncio
from collections import Counter
from random import Random

from pubserver.games.registry import GAMES
from tests.load.crowd import acknowledged, busy_pub, moves_made, stored_moves
from tests.server.house.pub import until


async def kill_repeatedly(directory, rounds, tables_a_game):
    random, tally, lost = Random(0), Counter(), set()
    async with busy_pub(directory, [*GAMES] * tables_a_game) as (pub, parties):
        for _ in range(rounds):
            made = moves_made(parties)
            for party in parties:
                party.play()
            await until(lambda made=made: moves_made(parties) > made)
            await asyncio.sleep(random.uniform(0, 0.2))
            await pub.kill()
            tally["kills"] += 1
            members = [member for party in parties for member in party.members]
            await asyncio.gather(*(member.wire.wait_closed() for member in members))
            tally["moves_in_flight"] += sum(bool(member.unanswered) for member in members)

            # The server recovers the database before anything else looks at it.
            await pub.start()
            lost |= acknowledged(parties) - set(stored_moves(directory))
            for party in parties:
                seen = party.furthest
                tally["games_set_back"] += await party.come_back(pub.url) < seen
        ids = [move_id for *_, move_id in stored_moves(directory)]
        return dict(tally) | {
            "moves_acknowledged": len(acknowledged(parties)),
            "moves_lost": len(lost),
            "moves_doubled": len(ids) - len(set(ids)),
            "moves_refused": sum(len(party.complaints) for party in parties),
        }
