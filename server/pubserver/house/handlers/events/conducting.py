"""Keeping an event going: whatever has changed, compare what is with what should be, and mend it.

Results are read off the tables' journals and pairings follow from results, so after a crash the
same work picks up where it was, and does nothing twice.
"""

import asyncio
import logging
import math
import time
from contextlib import suppress
from dataclasses import replace

from pubprotocol.events.orders import AddTime
from pubprotocol.messages import EVENTS
from pubprotocol.messages.codec import encode
from pubprotocol.names import name_key
from pubprotocol.refusal import Refusal
from pubserver.events.acts import Closed
from pubserver.events.event import Fixture, Sitting
from pubserver.house.events import reports
from pubserver.house.events.hall import Hall
from pubserver.house.handlers.events import ushering
from pubserver.house.handlers.playing import attendance
from pubserver.house.house import House
from pubserver.house.presence.rooms import Visitor
from pubserver.house.tables.table import Table

log = logging.getLogger(__name__)

_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 2.0, 30.0
# Long enough for a client to come back by itself.
_GRACE_SECONDS = 10.0
# In robots' beats: for reading the result of one match, or leaving, before the next.
_REST_BETWEEN_MATCHES = 20
_MOST_TABLES_OF_ROBOTS = 4


def stir(house: House, hall: Hall) -> None:
    hall.is_stirred = True
    if not house.background.closing and (hall.tending is None or hall.tending.done()):
        hall.tending = house.background.spawn(_tend_while_stirred(house, hall))


async def resume_all(house: House) -> None:
    """As the pub opens. One whose events cannot be read can still host games, and keeps trying."""

    async def attempt() -> None:
        with suppress(Refusal):
            await house.events.load()
        for hall in list(house.events.loaded.values()):
            if hall.number not in resumed:
                resumed.add(hall.number)
                await resume(house, hall)

    async def keep_trying() -> None:
        wait = _RETRY_SECONDS
        while not house.events.are_all_read:
            await asyncio.sleep(wait)
            await attempt()
            wait = min(2 * wait, _LONGEST_RETRY_SECONDS)

    resumed: set[int] = set()
    await attempt()
    house.background.spawn(keep_trying())


async def resume(house: House, hall: Hall) -> None:
    """After a restart, which must not cost anyone a board."""
    left, least = hall.form.seconds_left(time.time()), hall.event.options.minutes_per_board
    if left is not None and left < 60 * least:
        with suppress(Refusal):
            await house.events.record(hall, "", AddTime(minutes=least))
    stir(house, hall)


async def _tend_while_stirred(house: House, hall: Hall) -> None:
    while hall.is_stirred:
        hall.is_stirred = False
        try:
            async with hall.lock:
                wait = await tend(house, hall)
        except Refusal as refusal:
            log.warning("Event %d cannot go on just now: %s.", hall.number, refusal.code)
            hall.is_stirred, wait = False, _RETRY_SECONDS
        if hall.alarm:
            hall.alarm.cancel()
        if wait < math.inf:
            hall.alarm = asyncio.get_running_loop().call_later(wait, stir, house, hall)


async def tend(house: House, hall: Hall, is_the_start: bool = False) -> float:
    """At a locked hall. Returns the seconds until there may be more to do."""
    waits = [hall.form.seconds_left(time.time()) or math.inf]
    for sitting in hall.event.open_sittings:
        waits.append(await _follow(house, hall, sitting))
    if hall.form.status == "playing" and not hall.event.paused:
        due, wait = _due(house, hall, is_the_start)
        openings = (ushering.open_table(house, hall, *one) for one in due)
        for outcome in await asyncio.gather(*openings, return_exceptions=True):
            if isinstance(outcome, BaseException):
                raise outcome
        waits.append(wait)
    _publish(house, hall)
    return math.inf if hall.event.paused else min(waits)


async def _follow(house: House, hall: Hall, sitting: Sitting) -> float:
    fixture = next(
        (
            f
            for f, room in hall.form.wanted
            if (f.number, f.sides, room) == (sitting.match, sitting.sides, sitting.room)
        ),
        None,
    )
    if fixture and hall.form.status == "playing" and _is_still_idle(house, hall, sitting.table):
        return math.inf
    try:
        async with house.tables.locked(sitting.table) as table:
            if table.record.status != "over" and fixture and hall.form.status == "playing":
                await _keep_up(house, hall, table, fixture, sitting.room)
            elif table.record.status != "over":
                await house.tables.commit(table, table.require_match().end())
                table.notice("The director has settled this match.")
                fixture = None
            if table.record.status != "over":
                return await _mind_the_absent(house, hall, table)
            table.plays_by_itself = False
            result = hall.form.result_of(sitting, table.require_match())
            if fixture and not _is_as_entered(hall, sitting, table):
                result = result.model_copy(update={"by_others": True})
    except Refusal as refusal:
        if refusal.code not in ("no_such_table", "unreadable_game"):
            raise
        result = Closed(table=sitting.table)
    # A game that was cut short counts for nothing, but for the boards that it finished.
    await house.events.record(
        hall, "", result if fixture else Closed(table=sitting.table, boards=result.boards)
    )
    return math.inf


def _is_as_entered(hall: Hall, sitting: Sitting, table: Table) -> bool:
    entered = {member.key for side in sitting.sides for member in hall.event.entrants[side].members}
    return all(name_key(s.name) in entered and not s.robot for s in table.record.seats_ever)


async def _keep_up(house: House, hall: Hall, table: Table, fixture: Fixture, room: int) -> None:
    before = table.is_live
    table.plays_by_itself = ushering.plays_by_itself(hall, table)
    hall.hold(table)
    await ushering.reseat(house, hall, table, hall.form.seating(fixture, room))
    if table.time_is_up and not (table.hand_begun or table.paused):
        table.notice("Time is up: a board that has not begun scores 50/50.")
        await house.tables.commit(table, table.require_match().end())
    elif table.is_live != before:
        house.tables.announce(table)


async def _mind_the_absent(house: House, hall: Hall, table: Table) -> float:
    """Fetch those who can come, and put a robot in for whoever has been gone too long."""
    absent = [person for person in table.record.seated if person not in table.present]
    found = {person: _fetchable(house, hall, table.id, person) for person in absent}
    if table.options.is_scored() or not (hall.form.is_one_evening or all(found.values())):
        hall.idle[table.id] = len(hall.event.rulings), table.record.seated
        return math.inf
    waits = [math.inf]
    for person, visitor in found.items():
        seats = table.record.seats_of(person)
        wait = min(house.policy.patience, _GRACE_SECONDS) - table.seconds_away(person)
        if visitor:
            hall.fetched.add((table.id, person))
            record = table.record.with_seat(
                seats[0], replace(table.record.seats[seats[0]], robot=False)
            )
            if record != table.record:
                await house.tables.rearrange(table, record)
            attendance.bring(house, table, visitor)
        elif not (table.record.seats[seats[0]].robot or hall.event.paused):
            if wait > 0:
                waits.append(wait)
            else:
                await attendance.stand_in(house, table, seats)
    return min(waits)


def _is_still_idle(house: House, hall: Hall, table: int) -> bool:
    """Whether to look in would only replay its journal, and put it away again."""
    if table in house.tables.loaded or table not in hall.idle:
        return False
    rulings, people = hall.idle[table]
    can_be_fetched = not hall.event.table_options.is_scored() and all(
        _fetchable(house, hall, table, person) for person in people
    )
    return rulings == len(hall.event.rulings) and not can_be_fetched


def _fetchable(house: House, hall: Hall, table: int, person: str) -> Visitor | None:
    return ushering.free_connection(house, hall, person, (table, person) not in hall.fetched)


def _due(house: House, hall: Hall, is_the_start: bool) -> tuple[list[tuple[Fixture, int]], float]:
    """The tables to open now, and the seconds until another may be."""
    event, form = hall.event, hall.form
    running = {(sitting.match, sitting.room) for sitting in event.open_sittings}
    unopened = [(f, room) for f, room in form.wanted if (f.number, room) not in running]
    if form.shares_deals:
        return unopened, math.inf
    rested_at = {
        side: s.closed_at + house.policy.robot_pace * _REST_BETWEEN_MATCHES
        for s in event.sittings.values()
        for side in s.sides
    }
    robots_at_play = sum(not table.record.seated and table.is_live for table in hall.tables)
    is_scored, now = event.table_options.is_scored(), time.time()
    due: list[tuple[Fixture, int]] = []
    wait, taken = math.inf, set[int]()
    for fixture, room in unopened:
        sides = {
            side: [m.key for m in event.players(side) if not m.is_robot] for side in fixture.sides
        }
        with_people = [side for side, own in sides.items() if own]
        if not with_people and robots_at_play < _MOST_TABLES_OF_ROBOTS:
            robots_at_play += 1
            due.append((fixture, room))
        elif with_people and not is_scored and taken.isdisjoint(with_people):
            rest = max(rested_at.get(side, 0) for side in with_people) - now
            if rest > 0:
                wait = min(wait, rest)
            elif _can_begin(house, hall, [p for own in sides.values() for p in own], is_the_start):
                taken.update(with_people)
                due.append((fixture, room))
    return due, wait


def _can_begin(house: House, hall: Hall, people: list[str], is_the_start: bool) -> bool:
    """A knock-out goes on while any of its people are here. A league's match needs its own."""
    if hall.form.is_one_evening:
        here = any(
            visitor.person in hall.people or hall.is_directed_by(visitor)
            for visitor in hall.company
        )
        return here or any(ushering.free_connection(house, hall, person) for person in people)
    found = [ushering.free_connection(house, hall, person) for person in people]
    return all(found) and (is_the_start or any(v and hall.is_between_games(v) for v in found))


def _publish(house: House, hall: Hall) -> None:
    event, form, company = hall.event, hall.form, list(hall.company)
    if hall.told == event.version:
        return
    hall.told, news = event.version, encode(reports.news(hall))
    rounds_over = form.round - 1 if form.round else event.options.rounds
    if (rounds_over, form.status) != hall.stage and event.started:
        stands = reports.how_it_stands(form)
        for visitor in company:
            entrant = event.entrant_of(visitor.person)
            if entrant is not None and (said := stands.get(event.entrants[entrant].name)):
                visitor.tell(said)
        if form.status == "over":
            hall.tell_everyone(reports.the_end(form))
    hall.stage = rounds_over, form.status
    for visitor in company:
        if EVENTS in visitor.games:
            visitor.line.send(news)
    house.lobby.stir()
