"""Robots' moves: thought out in a worker, then validated and stored like anyone's."""

import asyncio
import logging

from pubprotocol.refusal import Refusal
from pubserver.games.match import Match, Progress
from pubserver.house.handlers.playing.thinking import think
from pubserver.house.house import House
from pubserver.house.tables.table import Table
from pubserver.robots import jobs
from pubserver.robots.registry import robot_for, seat_view

log = logging.getLogger(__name__)

_RETRY_SECONDS = 2.0


def wake(house: House, table: Table) -> None:
    if _next_robot(table) is None or house.background.closing:
        return
    if table.robots is None or table.robots.done():
        table.robots = house.background.spawn(_play(house, table))


def _next_robot(table: Table) -> int | None:
    """Robots play only to an audience of players, and answer only after the people who must."""
    match = table.match
    if match is None or table.record.status != "playing":
        return None
    for seat in match.asked:
        if not match.players[seat].robot:
            return None
    return min(match.asked, default=None) if table.is_live else None


async def _play(house: House, table: Table) -> None:
    while (seat := _next_robot(table)) is not None:
        seen = table.require_match()
        pause = asyncio.sleep(house.policy.robot_pace * table.pause if table.visitors else 0)
        choice, _ = await asyncio.gather(_choice(house, seen, seat, bool(table.visitors)), pause)
        try:
            async with table.lock:
                match = table.require_match()
                if _next_robot(table) == seat and not match.is_stale(seat, seen.sequence):
                    await house.tables.commit(table, _validated(house, table, seat, choice))
        except Refusal as refusal:
            if refusal.code != "storage":
                raise
            await asyncio.sleep(_RETRY_SECONDS)


async def _choice(house: House, match: Match, seat: int, awaited: bool) -> str | None:
    try:
        return await think(house, jobs.choose, match, seat, match.players[seat].skill, awaited)
    except Exception as error:
        log.warning(
            "A %s robot did not finish thinking: %s.", match.game.name, type(error).__name__
        )
        return None


def _validated(house: House, table: Table, seat: int, choice: str | None) -> Progress:
    match, chance = table.require_match(), house.tables.chance(table.record)
    if choice is not None:
        try:
            return match.play(seat, choice, chance)
        except Refusal as refusal:
            log.error("A %s robot's move was refused: %s.", match.game.name, refusal.code)
    try:
        quick = robot_for(match.game.name).quick_move(seat_view(match, seat))
        return match.play(seat, quick, chance)
    except Exception as error:
        log.error("A %s robot has no rule of thumb: %s.", match.game.name, type(error).__name__)
        return match.play(seat, match.game.legal(match.state, seat)[0], chance)
