"""What the landlord can do to a running pub. Each command returns the text to print."""

import logging
import time
from collections.abc import Sequence
from dataclasses import replace

from pubprotocol.messages import LONGEST_TALK
from pubprotocol.names import name_key
from pubprotocol.refusal import Refusal
from pubprotocol.text import clean, counted, quoted
from pubserver.house.handlers.login import BARRED
from pubserver.house.handlers.playing import attendance, proposals
from pubserver.house.house import House
from pubserver.house.tables.table import Table
from pubserver.store.people import Person
from pubserver.store.table_record import UNFINISHED, Seat, TableRecord

log = logging.getLogger(__name__)

_RESET_HOURS = 24


async def people(house: House, _: str) -> str:
    rows = [
        (person.name, _standing(house, person), str(len(person.devices)), _day(person.created))
        for person in await house.store.people.everyone()
    ]
    return _columns(("NAME", "NOW", "DEVICES", "SINCE"), rows) or "Nobody has been here yet."


async def tables(house: House, _: str) -> str:
    rows = [
        (str(record.id), record.game, record.status, _day(record.updated), _company(house, record))
        for record in await house.store.tables.all_unfinished()
    ]
    headings = ("TABLE", "GAME", "STATUS", "CHANGED", "SEATS")
    return _columns(headings, rows) or "No table has a game unfinished."


async def close(house: House, number: str) -> str:
    known = {str(record.id): record for record in await house.store.tables.all_unfinished()}
    if number not in known:
        raise Refusal("no_such_table", f"There is no unfinished table {quoted(number)}.")
    record = known[number]
    try:
        async with house.tables.locked(record.id) as table:
            if table.record.status in UNFINISHED:
                await house.tables.rearrange(table, replace(table.record, status="closed"))
            attendance.clear(table, "closed", "The landlord has closed this table.")
    except Refusal as refusal:
        if refusal.code != "unreadable_game":
            raise
        # Nobody can be at it, and closing it is the only way to be rid of it.
        await house.store.tables.save(record.id, None, [replace(record, status="closed")])
    log.info("The landlord closed table %s.", number)
    return f"Table {number} is closed."


async def ban(house: House, name: str) -> str:
    async with house.name_locks.holding(name_key(name)):
        person = await _named(house, name)
        await house.store.people.set_banned(person.key, True)
        _show_out(house, person, "banned", BARRED)
    await _unseat(house, person)
    log.info("The landlord banned %s.", person.name)
    return f"{person.name} is banned."


async def unban(house: House, name: str) -> str:
    person = await _named(house, name)
    if not person.banned:
        return f"{person.name} was not banned."
    await house.store.people.set_banned(person.key, False)
    log.info("The landlord lifted the ban on %s.", person.name)
    return f"{person.name} may come in again."


async def reset(house: House, name: str) -> str:
    """The name is not simply freed: whoever came first would get its seats and its history."""
    async with house.name_locks.holding(name_key(name)):
        person = await _named(house, name)
        await house.store.people.drop_devices(person.key)
        _show_out(house, person, "reset", f"The landlord has reset the name {person.name}.")
        code = house.pairing_codes.issue(person.key, _RESET_HOURS * 60 * 60)
    log.info("The landlord reset the name %s.", person.name)
    return (
        f"No device can play as {person.name} now. To take the name back, within {_RESET_HOURS} "
        f"hours {person.name} types:\n  pubclient pair {code}"
    )


async def notice(house: House, text: str) -> str:
    text = clean(text).strip()
    if not 0 < len(text) <= LONGEST_TALK:
        raise Refusal("bad_notice", f"A notice is 1 to {LONGEST_TALK} characters long.")
    for visitor in house.visitors:
        visitor.tell(f"The landlord says: {text}")
    return f"Told {counted(house.visitors.head_count, 'player')}."


async def obey(house: House, command: str, argument: str) -> str:
    for known in (people, tables, close, ban, unban, reset, notice):
        if known.__name__ == command:
            return await known(house, argument)
    raise Refusal("unknown_command", f"The running pub has no command {quoted(command)}.")


async def _named(house: House, name: str) -> Person:
    person = await house.store.people.find(name_key(clean(name)))
    if person is None:
        raise Refusal("no_such_person", f"Nobody here is called {quoted(name)}.")
    return person


def _show_out(house: House, person: Person, code: str, reason: str) -> None:
    house.pairing_codes.withdraw(person.key)
    for visitor in house.visitors.of(person.key):
        visitor.dismiss(code, reason)


async def _unseat(house: House, person: Person) -> None:
    """Nobody should wait for someone who cannot come back. A game against robots is kept."""
    for record in await house.store.tables.unfinished(person.key):
        try:
            async with house.tables.locked(record.id) as table:
                if person.key in table.record.seated and len(table.record.seated) > 1:
                    notice = f"The landlord has put {person.name} out."
                    await attendance.vacate(house, table, person.key, notice)
                    await proposals.settle(house, table)
        except Refusal as refusal:
            if refusal.code not in ("no_such_table", "unreadable_game"):
                raise


def _standing(house: House, person: Person) -> str:
    if person.banned:
        return "banned"
    rooms = [visitor.room for visitor in house.visitors.of(person.key)]
    places = [f"table {room.id}" for room in rooms if isinstance(room, Table)]
    return ", ".join(places) or ("here" if rooms else "away")


def _company(house: House, record: TableRecord) -> str:
    table = house.tables.loaded.get(record.id)
    return ", ".join(_occupant(seat, table.present if table else []) for seat in record.seats)


def _occupant(seat: Seat, present: Sequence[str]) -> str:
    if not seat.owner or (seat.tenure == "seated" and seat.owner in present):
        return seat.name or "(empty)"
    return f"{seat.name} ({'away' if seat.tenure == 'seated' else seat.tenure})"


def _day(moment: float) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(moment))


def _columns(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """Empty if there are no rows."""
    if not rows:
        return ""
    widths = [max(map(len, column)) for column in zip(headings, *rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in (headings, *rows))
