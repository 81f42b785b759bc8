"""A table's clock: it warns whoever is slow to move, and then has a robot stand in."""

import asyncio

from pubprotocol.messages.server import Countdown
from pubprotocol.refusal import Refusal
from pubprotocol.text import counted, listed
from pubserver.house.handlers.playing.attendance import stand_in
from pubserver.house.house import House
from pubserver.house.tables.table import Clock, Table

_LONGEST_WARNING_SECONDS = 10


def tend(house: House, table: Table) -> None:
    """After each step and each change of company: start, keep or stop the clock, and show it."""
    if not table.options.clock or house.background.closing:
        return
    asked, running = _people_asked(table), table.clock
    # One of several answering gives the others no more time.
    if running and asked and asked.items() <= running.asked.items():
        table.clock = running._replace(asked=asked)
    else:
        for timer in running.timers if running else ():
            timer.cancel()
        table.clock = _started(house, table, asked) if asked else None
    left = table.clock.deadline - asyncio.get_running_loop().time() if table.clock else 0
    for visitor in table.visitors:
        visitor.send(Countdown(table=table.id, seats=list(asked), seconds=round(max(left, 0), 1)))


def _people_asked(table: Table) -> dict[int, int]:
    if table.match is None or not table.is_live:
        return {}
    asked = table.match.asked.items()
    return {seat: since for seat, since in asked if not table.record.seats[seat].robot}


def _started(house: House, table: Table, asked: dict[int, int]) -> Clock:
    loop, seconds = asyncio.get_running_loop(), table.options.clock
    # The pause that a robot would make is for reading a trick or a result.
    deadline = loop.time() + seconds + house.policy.robot_pace * table.pause
    warning = min(_LONGEST_WARNING_SECONDS, -(-seconds // 2))
    timers = (
        loop.call_at(deadline - warning, _warn, table, warning),
        loop.call_at(deadline, _run_out, house, table, deadline),
    )
    return Clock(asked, deadline, timers)


def _warn(table: Table, seconds: int) -> None:
    names = [table.record.seats[seat].name for seat in _people_asked(table)]
    table.notice(f"The clock: {counted(seconds, 'second')} left for {listed(names)}.")


def _run_out(house: House, table: Table, deadline: float) -> None:
    async def put_robots_in() -> None:
        async with table.lock:
            if not table.clock or table.clock.deadline != deadline:
                return
            try:
                await stand_in(house, table, list(table.clock.asked))
            except Refusal:
                # It could not be stored, so the clock starts again.
                table.clock = None
                tend(house, table)

    if not house.background.closing:
        house.background.spawn(put_robots_in())
