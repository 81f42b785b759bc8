"""People come and go: sitting down, watching, leaving, and robots standing in."""

import math
import time
from collections.abc import Sequence
from dataclasses import replace

from pubprotocol.messages import EVENTS
from pubprotocol.messages.client import Substitute
from pubprotocol.messages.lobby_requests import Join, Leave, Return, Watch
from pubprotocol.messages.server import Departed
from pubprotocol.options import GameOptions
from pubprotocol.refusal import Refusal
from pubprotocol.text import counted, listed
from pubserver.house.events import reports
from pubserver.house.handlers import seals
from pubserver.house.handlers.playing import face_up
from pubserver.house.house import House
from pubserver.house.presence.rooms import Visitor
from pubserver.house.tables import frames, seating
from pubserver.house.tables.loaded import no_such_table, passing_over_unreadable
from pubserver.house.tables.table import Table, table_of
from pubserver.store.table_record import BEGUN


async def join(house: House, visitor: Visitor, request: Join) -> None:
    await take_seat(house, visitor, request.table, request.resume, request.key)


async def go_back(house: House, visitor: Visitor, request: Return) -> None:
    fresh_since = time.time() - house.policy.invitation_life
    for record in await house.store.tables.unfinished(visitor.person):
        gathering = record.id in house.tables.loaded or record.updated > fresh_since
        live = record.status == "playing" or (record.status == "waiting" and gathering)
        wanted = record.game in visitor.games and request.game in (None, record.game)
        if live and wanted and record.seats_of(visitor.person):
            with passing_over_unreadable(visitor):
                await take_seat(house, visitor, record.id)
                return
    raise Refusal("no_seat", "No game is waiting for you.")


async def take_seat(
    house: House, visitor: Visitor, table_id: int, resume: bool = False, key: str = ""
) -> None:
    async with house.tables.locked(table_id) as table:
        before = table.record
        if resume:
            if any(
                v.person == visitor.person and v.instance != visitor.instance
                for v in table.visitors
            ):
                _dismiss_as_replaced(visitor)
                return
            if before.status == "adjourned" or not table.seats_of(visitor):
                raise Refusal("seat_gone", "That table broke up while you were away.")
        has_link, now = before.is_opened_by(key), time.time()
        if before.status == "over":
            record = before if before.seats_of(visitor.person) else None
        elif has_link and before.status == "playing":
            seatings = len(table.require_match().seatings)
            seated = seating.in_a_robots_seat(before, visitor, now, seatings)
            record = seating.sat_down(seated, visitor, now)
        else:
            record = seating.sat_down(before, visitor, now, has_link)
        if record is None:
            raise _no_seat(table, visitor, has_link)
        require_drawable(visitor, table.options)
        if before.event:
            # Nobody plays on at a table whose event cannot be read.
            await house.events.find(before.event)
        if not before.was_played_by(visitor.person):
            await seals.check_may_play(house, visitor, before)
        if record.status == "adjourned":
            record = replace(record, status="playing")
        if record != before:
            # Whoever takes a seat has not agreed to the watchers' seeing it.
            if table.hands_shown:
                face_up.hide(table)
            await house.tables.rearrange(table, record)
        is_first_back = not (resume or table.present or before.event) and before.status in BEGUN
        bring(house, table, visitor)
        if is_first_back:
            needed = {seat.owner for seat in record.seats if not seat.robot} - {visitor.person}
            summon(house, table, visitor, [person for person in record.seated if person in needed])


async def watch(house: House, visitor: Visitor, request: Watch) -> None:
    async with house.tables.locked(request.table) as table:
        if table.record.keeps_seat_for(visitor.person, time.time()):
            raise Refusal("seated", "You have a seat at that table, so you cannot watch it.")
        is_open = table.record.open or table.record.is_opened_by(request.key)
        if not is_open or table.record.status == "adjourned":
            raise no_such_table(request.table)
        require_drawable(visitor, table.options)
        await seals.check_may_see(house, visitor, table.record)
        if table.hands_shown:
            await face_up.note_seen(house, table, {visitor.person: table.record.every_seat})
        bring(house, table, visitor)


async def leave(house: House, visitor: Visitor, request: Leave) -> None:
    table_id = table_of(visitor).id if request.table is None else request.table
    async with house.tables.locked(table_id) as table:
        if visitor.room is not table and not table.seats_of(visitor):
            raise no_such_table(table_id)
        if table.record.event and table.seats_of(visitor):
            await _leave_for_now(house, table, visitor)
            return
        ends_it = table.record.status == "playing" and table.record.seated == [visitor.person]
        outcome = ", which ends the game" if ends_it else ""
        if table.seats_of(visitor):
            await vacate(house, table, visitor.person, f"{visitor.name} has left the table.")
        for own in [other for other in table.visitors if other.person == visitor.person]:
            send_away(table, own, "left", f"You have left the table{outcome}.")
        if not (table.record.seated or table.record.event):
            clear(table, "closed", "The players have all left.")


async def _leave_for_now(house: House, table: Table, visitor: Visitor) -> None:
    """A seat in an event stays its player's, until the director gives it to another."""
    (await house.events.find(table.record.event)).gone.add(visitor.person)
    if table.record.status == "playing" and not table.options.is_scored():
        await stand_in(house, table, table.seats_of(visitor))
    for own in [other for other in table.visitors if other.person == visitor.person]:
        send_away(table, own, "left", "You have left the table. Your seat in the event is kept.")


async def vacate(house: House, table: Table, person: str, notice: str) -> None:
    """Take away a person's seats at a locked table, and tell the others."""
    table.summoned.pop(person, None)
    in_play = table.record.status == "playing"
    record = seating.vacated(table.record, person)
    if table.hides_cards:
        record = replace(record, seen={person: table.record.seats_of(person), **record.seen})
    await house.tables.rearrange(table, record)
    table.ready.discard(person)
    table.notice(notice + (" A robot takes the seat." if in_play and table.record.seated else ""))


async def substitute(house: House, visitor: Visitor, request: Substitute) -> None:
    async with house.tables.locked(table_of(visitor).id) as table:
        table.require_player(visitor)
        match, seats = table.require_match(), table.record.seats
        if match.over or request.seat >= len(seats) or seats[request.seat].robot:
            raise Refusal("no_substitute", "That seat needs no robot.")
        seat = seats[request.seat]
        waited = table.seconds_away(seat.owner)
        if request.seat in match.actors:
            waited = max(waited, time.monotonic() - table.moved_at)
        elif seat.owner in table.present and seat.owner != visitor.person:
            raise Refusal("too_soon", f"{seat.name} is here, and is holding nobody up.")
        if seat.owner != visitor.person and waited < house.policy.patience:
            left = counted(math.ceil(house.policy.patience - waited), "more second")
            raise Refusal("too_soon", f"Give {seat.name} {left}.")
        await stand_in(house, table, [request.seat])


async def stand_in(house: House, table: Table, seats: Sequence[int]) -> None:
    """Put robots in at a locked table, for people who keep their seats."""
    record = table.record
    for number in seats:
        record = record.with_seat(number, replace(record.seats[number], robot=True))
    await house.tables.rearrange(table, record)
    for name in (record.seats[number].name for number in seats):
        table.notice(f"A robot stands in for {name}, who can take the seat back at any time.")


def bring(house: House, table: Table, visitor: Visitor, quietly: bool = False) -> None:
    """Put a connection at a locked table, and show it everything that it may see."""
    if visitor.dismissed:
        return
    rivals = [v for v in table.visitors if v.person == visitor.person and v is not visitor]
    arriving = visitor.room is not table and not rivals
    returning = visitor.person in table.away_since
    if arriving and table.visitors and not quietly:
        doing = "is back" if returning else "sits down"
        table.notice(f"{visitor.name} {doing if table.seats_of(visitor) else 'is watching'}.")
    table.admit(visitor)
    table.summoned.pop(visitor.person, None)
    if table.record.deals and not table.record.event:
        visitor.tell("The deals at this table are prepared: they come from the host's file.")
    for rival in rivals:
        displace(table, rival)
    if returning:
        # Coming back is a sign of life: the idle clock starts again.
        table.moved_at = max(table.moved_at, time.monotonic() - house.policy.patience / 2)
    # A table that has just been loaded or opened knows of no pause.
    if hall := house.events.of(visitor):
        hall.hold(table)
    house.tables.announce(table)
    frames.send_whole_view(table, visitor)
    if hall and EVENTS in visitor.games:
        visitor.send(reports.news(hall))


def summon(house: House, table: Table, caller: Visitor, people: Sequence[str]) -> None:
    """Ring players who have seats at a locked table, and are not at it."""
    if people:
        table.callers |= dict.fromkeys(people, caller.person)
        table.summoned |= dict.fromkeys(people, time.time() + house.policy.invitation_life)
        table.notice(f"Ringing {listed(table.names(people))}.")
        house.tables.announce(table)


def displace(table: Table, visitor: Visitor) -> None:
    _dismiss_as_replaced(visitor)
    table.release(visitor)


def send_away(table: Table, visitor: Visitor, code: str, reason: str) -> None:
    table.release(visitor)
    visitor.send(Departed(table=table.id, code=code, reason=reason))


def clear(table: Table, code: str, reason: str) -> None:
    for visitor in list(table.visitors):
        send_away(table, visitor, code, reason)


def require_drawable(visitor: Visitor, options: GameOptions) -> None:
    if options.edition() not in visitor.games:
        what = f"that game of {options.game}" if options.game in visitor.games else options.game
        raise Refusal("cannot_draw", f"Your client cannot show {what}. Upgrade pubgames.")


def _dismiss_as_replaced(visitor: Visitor) -> None:
    visitor.dismiss(
        "taken_over", "You have sat down from another terminal, so this one is closing."
    )


def _no_seat(table: Table, visitor: Visitor, has_link: bool) -> Refusal:
    record = table.record
    if visitor.person in record.invited:
        return Refusal("expired", "That invitation has expired.")
    if record.open or has_link:
        return Refusal("table_full", f"Table {table.id} has no seat free, but you may watch.")
    return no_such_table(table.id)
