"""How long a person waits for an Expert, its pause included, in a quiet pub and a crowded one."""

import asyncio
from collections import defaultdict
from random import Random
from time import perf_counter

from pubprotocol.messages.client import Guest, Invite, Rematch
from pubprotocol.messages.codec import encode
from pubserver.house.guards.policy import Policy
from tests.benchmarks.speed.pubs import empty_pub, p90
from tests.load.party import a_move
from tests.load.regular import Regular

_BRIDGE_TABLES, _TABLES_BESIDE = 20, 3
_WARMING_SECONDS, _SECONDS = 10, 50
_OPTIONS = {
    "bridge": {"scoring": "duplicate", "boards": 16, "play_for_robot": False},
    "darts": {"players": 4, "variant": "x01", "legs": 9},
    "45s": {"players": 4},
}


async def _against_three_experts(url, game, number, waits):
    """The person moves at once, which leaves the robots no rest."""
    person, random = await Regular(f"{game}-{number}").enter(url), Random(number)
    shown_at = perf_counter()

    def choose(public, private):
        return "P" if public["phase"] == "auction" else a_move(game, public, private, random)

    def note(view, size):
        nonlocal shown_at
        before, person.view = person.view, view
        is_a_robots = before and before["actors"] and not view.get("move_id")
        if is_a_robots and (game != "bridge" or before["public"]["phase"] == "play"):
            waits[game].append(perf_counter() - shown_at)
        shown_at = perf_counter()
        if request := person.a_move(choose) if view["actors"] else encode(Rematch()):
            person.wire.post(request)

    person.on_view = note
    experts = [Guest(name="COMP", skill="expert")] * 3
    await person.ask(Invite(guests=experts, game=game, options=_OPTIONS[game]), "view")
    return person


async def _waits(directory, bridge_tables, released=False):
    waits = defaultdict(list)
    games = ["bridge"] * bridge_tables + ["darts", "45s"] * _TABLES_BESIDE
    async with empty_pub(directory, released, robot_pace=Policy().robot_pace) as pub:
        people = [await _against_three_experts(pub.url, g, n, waits) for n, g in enumerate(games)]
        await asyncio.sleep(_WARMING_SECONDS)
        waits.clear()
        await asyncio.sleep(_SECONDS)
        for person in people:
            person.leave()
    # Two seats may answer one claim at once, and the second be too late.
    assert not [c for person in people for c in person.complaints if c["code"] != "stale"]
    return {game: p90(seconds) for game, seconds in waits.items()}


async def measure(directory):
    quiet = await _waits(directory / "quiet", 1)
    crowded = await _waits(directory / "crowded", _BRIDGE_TABLES)
    released = await _waits(directory / "released", _BRIDGE_TABLES, released=True)
    return {
        "expert_card_p90_seconds": crowded["bridge"],
        "expert_darts_ratio": round(crowded["darts"] / quiet["darts"], 2),
        "expert_45s_ratio": round(crowded["45s"] / quiet["45s"], 2),
        "expert_p90_seconds": {"quiet": quiet, "crowded": crowded, "released": released},
    }
