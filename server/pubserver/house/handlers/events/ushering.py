"""Opening an event's tables, and getting the right people into their seats."""

import time
from dataclasses import replace

from pubprotocol.names import name_key
from pubserver.events.acts import Happening, Member, Opened
from pubserver.events.event import Fixture
from pubserver.house.events.hall import Hall
from pubserver.house.handlers.playing import attendance
from pubserver.house.house import House
from pubserver.house.presence.rooms import Visitor
from pubserver.house.tables import seating
from pubserver.house.tables.table import Table
from pubserver.robots.registry import robot_for
from pubserver.store.events import EventLine
from pubserver.store.table_record import FormerSeat, Seat, TableRecord


def free_connection(
    house: House, hall: Hall, person: str, from_lobby: bool = True
) -> Visitor | None:
    """One that can be taken to a table without interrupting anything."""
    edition, director = hall.event.table_options.edition(), name_key(hall.event.director)
    able = [v for v in house.visitors.of(person) if edition in v.games and not v.dismissed]
    # A director may enter anyone, but cannot drag off someone who has shut the door.
    willing = (
        visitor
        for visitor in able
        if from_lobby
        and visitor.room is house.lobby
        and person not in hall.gone
        and not visitor.manners.do_not_disturb
        and director not in visitor.manners.ignored
    )
    return next(filter(hall.is_between_games, able), None) or next(willing, None)


async def open_table(
    house: House, hall: Hall, fixture: Fixture, room: int, scorer: Visitor | None = None
) -> None:
    """At a locked hall. A robot stands in for whoever cannot be fetched."""
    event, members, now = hall.event, hall.form.seating(fixture, room), time.time()
    settings, deals = hall.form.table_for(fixture)
    record = TableRecord(
        id=house.tables.new_id(),
        game=event.set_up.game,
        rules_version=event.set_up.rules_version,
        settings=dict(settings),
        seats=(),
        host=name_key(event.director),
        created=now,
        updated=now,
        open=not hall.form.shares_deals,
        event=hall.number,
        deals=deals,
    )
    people = [] if scorer else [member.key for member in members if not member.is_robot]
    found = {person: free_connection(house, hall, person) for person in people}
    seats = [_seat(hall, record, member, scorer) for member in members]
    seats = [
        replace(seat, robot=not found[seat.owner]) if seat.owner in found else seat
        for seat in seats
    ]
    record = replace(record, seats=tuple(seats))
    opened = Opened(table=record.id, match=fixture.number, room=room, sides=fixture.sides)
    happening = Happening(at=now, by="", act=opened)
    async with house.tables.locked(record.id, record) as table:
        await house.tables.rearrange(table, record, opening=EventLine(hall.number, happening))
        hall.adopt(hall.event.after(happening))
        table.plays_by_itself = plays_by_itself(hall, table)
        rounds = f" of {event.options.rounds}" if hall.form.round else ""
        first, second = hall.form.names(fixture)
        table.notice(
            f"Round {fixture.round}{rounds}, match {fixture.number}: {first} against {second}."
        )
        for visitor in filter(None, (scorer, *found.values())):
            hall.fetched.add((table.id, visitor.person))
            attendance.bring(house, table, visitor, quietly=True)
        table.summoned |= {p: now + house.policy.invitation_life for p in found if not found[p]}
        house.tables.announce(table)


def plays_by_itself(hall: Hall, table: Table) -> bool:
    """A league's match waits for its people, and a real board for its scorer."""
    waits = not hall.form.is_one_evening or table.options.is_scored()
    return not (waits and table.record.seated)


async def reseat(
    house: House, hall: Hall, table: Table, members: list[Member], scorer: Visitor | None = None
) -> None:
    """At a locked table: put in the substitutes, or a new scorer, and send away whoever is out."""
    record, seatings = table.record, len(table.require_match().seatings)
    for number, (old, member) in enumerate(zip(record.seats, members, strict=True)):
        if name_key(old.name) == member.key and not (scorer and old.owner):
            continue
        new = _seat(hall, record, member, scorer)
        hall.fetched.discard((table.id, member.key))
        if table.options.is_scored() and not (scorer or member.is_robot):
            new = seating.scored_seat(record, member.name, record.name_of(table.host))
        elif not scorer:
            new = replace(new, robot=True, since=seatings)
        if old.has_played and name_key(old.name) != member.key:
            left = FormerSeat(number, replace(old, tenure="left", robot=True), seatings)
            record = replace(record, former=(*record.former, left))
        record = record.with_seat(number, new)
    if record != table.record:
        unseated = [
            v for v in table.visitors if table.seats_of(v) and not record.seats_of(v.person)
        ]
        await house.tables.rearrange(table, record)
        for visitor in unseated:
            attendance.send_away(table, visitor, "left", "Your seat has been given to another.")


def _seat(hall: Hall, record: TableRecord, member: Member, scorer: Visitor | None) -> Seat:
    if not member.is_robot:
        return (
            seating.scored_seat(record, member.name, scorer.name)
            if scorer
            else Seat(member.name, member.key, "seated")
        )
    # The pub's best partner a person. A whole field of them would keep everyone waiting.
    entrant = hall.event.entrant_of(member.key)
    partners = hall.event.players(entrant) if entrant is not None else ()
    is_partner = any(not other.is_robot for other in partners)
    usual = robot_for(record.game).default_skill() if is_partner else "intermediate"
    return Seat(member.name, robot=True, skill=member.skill or usual, style=member.style)
