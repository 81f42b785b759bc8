"""What a long game costs: to come back to, to review, and in each view."""

import asyncio
from statistics import median

from pubclient.commands.files import in_pieces
from pubprotocol.messages import NEW_ROWS
from pubprotocol.messages.client import Guest, Invite, Review
from pubprotocol.messages.lobby_requests import Join
from tests.benchmarks.speed.pubs import beside_the_release, empty_pub
from tests.load.long_games import bridge_move, file_with_results
from tests.load.regular import Regular

_DARTS, _LEGS, _SHORT_MATCH_LEGS = 10_000, 489, 3
_BOARDS = 128
_RETURNS, _REVIEWS = 3, 7
_LONG_MATCH = {"variant": "x01", "legs": 99, "sets": 99, "wobble": 12}


def _at_the_hint(public, private):
    return f"{(public['hint'] or ['T20'])[0]} 0 16"


async def _darts_for_two(url, name, until):
    person = await Regular(name).enter(url)
    guests = [Guest(name="friend", local=True)]
    await person.ask(Invite(guests=guests, game="darts", options=_LONG_MATCH), "view")
    while not until(person.view["public"]):
        await person.play(_at_the_hint)
    return person


async def _coming_back(directory, released):
    """The longest that a move at another table takes meanwhile, at worst of a few returns."""
    async with empty_pub(directory, released) as pub:
        ann = await _darts_for_two(pub.url, "ann", lambda public: public["thrown"] == _DARTS)
        bob = await _darts_for_two(pub.url, "bob", lambda public: True)
        waits, returns = [], []
        for _ in range(_RETURNS):
            ann.leave()
            await asyncio.sleep(0.5)
            await ann.enter(pub.url)
            back = asyncio.create_task(ann.timed(Join(table=ann.view["table"]), "view"))
            while not back.done():
                waits.append(await bob.play(_at_the_hint))
                await asyncio.sleep(0.005)
            returns.append(await back)
    return {
        "wait_beside_a_return_ms": round(1000 * max(waits), 1),
        "return_seconds": round(median(returns), 2),
    }


async def _reviewing(directory, released):
    """Of a different leg each time, after a restart, so that nothing is remembered."""
    async with empty_pub(directory, released) as pub:
        matches = {
            legs: await _darts_for_two(pub.url, name, lambda public, n=legs: public["leg"] > n)
            for name, legs in (("ann", _SHORT_MATCH_LEGS), ("bob", _LEGS))
        }
        await pub.stop()
        await pub.start()
        ann, bob = [await person.enter(pub.url) for person in matches.values()]
        # The first starts a worker.
        await ann.ask(Review(table=ann.view["table"]), "replay")
        times = {ann: [], bob: []}
        for turn in range(_REVIEWS):
            for legs, person in matches.items():
                leg = legs - turn * (legs - 1) // (_REVIEWS - 1)
                request = Review(table=person.view["table"], hand=leg)
                times[person].append(await person.timed(request, "replay"))
    short, long = (median(times[person]) for person in (ann, bob))
    return {
        "long_review_ratio": round(long / short, 2),
        "review_ms": {"short": round(1000 * short, 1), "long": round(1000 * long, 1)},
    }


async def _views(directory, released):
    """The largest view of each board. One keyboard has all four seats, and is sent every hand."""
    sizes = {}

    def note(view, size):
        sizes[view["public"]["deal"]] = max(size, sizes.get(view["public"]["deal"], 0))

    async with empty_pub(directory, released) as pub:
        ann = await Regular("ann").enter(pub.url, games=["bridge", NEW_ROWS])
        ann.on_view = note
        for piece in in_pieces(file_with_results(_BOARDS).encode()):
            await ann.ask(piece, "uploaded")
        guests = [Guest(name=name, local=True) for name in "abc"]
        await ann.ask(Invite(guests=guests, game="bridge", prepared=True), "view")
        while ann.view["actors"]:
            await ann.play(bridge_move)
    return {
        "last_view_bytes": sizes[_BOARDS],
        "view_growth_ratio": round(sizes[_BOARDS - 1] / sizes[2], 2),
    }


async def coming_back(directory):
    return await beside_the_release(_coming_back, directory)


async def review(directory):
    return await beside_the_release(_reviewing, directory)


async def view(directory):
    return await beside_the_release(_views, directory)
