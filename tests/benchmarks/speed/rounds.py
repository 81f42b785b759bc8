"""From the last card of a round to every seat's next board, beside the same with two tables."""

import asyncio
from time import perf_counter

from pubprotocol.messages.event_requests import EnterEvent, NewEvent, StartEvent
from pubprotocol.messages.lobby_requests import Attend
from tests.benchmarks.speed.pubs import empty_pub
from tests.load.long_games import bridge_move
from tests.load.regular import Regular

_BOARDS_A_ROUND = 2


async def _changes(directory, pairs, rounds):
    """Every table plays flat out, so that all of them finish at once."""
    moved_at, seated_at = {}, {}
    tables = {}

    def playing(person):
        def note(view, size):
            seen = tables.setdefault(person, [])
            if view["table"] not in seen:
                seen.append(view["table"])
                seated_at.setdefault(len(seen), []).append(perf_counter())
            person.view = view
            if view["actors"] and str(view["actors"][0]) in view["private"]:
                person.wire.post(person.a_move(bridge_move))
                moved_at[len(seen)] = perf_counter()

        return note

    async with empty_pub(directory) as pub:
        dee = await Regular("dee").enter(pub.url)
        options = {"rounds": rounds, "boards_per_round": _BOARDS_A_ROUND}
        event = (await dee.ask(NewEvent(format="pairs", options=options), "event"))["event"]
        entrants = [f"north{number}+south{number}" for number in range(pairs)]
        await dee.ask(EnterEvent(event=event, entrants=entrants), "event")
        people = [await Regular(n).enter(pub.url) for pair in entrants for n in pair.split("+")]
        for person in people:
            person.on_view = playing(person)
            await person.ask(Attend(event=event), "event")
        await dee.ask(StartEvent(event=event), "event")
        async with asyncio.timeout(300):
            while len(seated_at.get(rounds, ())) < len(people):
                assert not any(person.complaints for person in people)
                await asyncio.sleep(0.1)
    return [max(seated_at[ended + 1]) - moved_at[ended] for ended in range(1, rounds)]


async def measure(directory):
    few, many = await _changes(directory / "few", 4, 3), await _changes(directory / "many", 40, 13)
    return {
        "round_change_seconds": round(max(many), 2),
        "round_change_with_four_pairs_seconds": round(max(few), 2),
    }
