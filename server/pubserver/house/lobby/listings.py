"""What the lobby says of a person or a table. A private table is listed only to its own people."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from pubprotocol.messages.server import PersonListing, TableListing
from pubprotocol.refusal import Refusal
from pubserver.games.registry import find_game
from pubserver.house.presence.rooms import Visitor
from pubserver.house.tables.table import Table
from pubserver.store.table_record import UNFINISHED, TableRecord


def most_engaged(connections: Sequence[Visitor]) -> Visitor | None:
    """The connection that says what its person is doing; None if they are only looking in."""
    around = [visitor for visitor in connections if visitor.room or visitor.listening]
    return max(around, key=lambda v: (isinstance(v.room, Table), bool(v.room)), default=None)


def of_person(visitor: Visitor) -> PersonListing:
    room, manners = visitor.room, visitor.manners
    doing = "lobby" if room else "listening"
    if isinstance(room, Table):
        doing = "waiting" if room.record.status == "waiting" else room.record.game
        doing = doing if room.seats_of(visitor) else "watching"
    return PersonListing(
        name=visitor.name,
        doing=doing,
        display=visitor.display,
        do_not_disturb=manners.do_not_disturb,
        machine=next(iter(manners.machines), ""),
    )


def of_open_tables(tables: Iterable[Table], now: float) -> Iterator[TableListing]:
    for table in tables:
        if table.record.open and table.record.status in ("waiting", "playing") and table.present:
            yield _of_table(table.record, table, "", now)


def of_own_tables(
    visitor: Visitor, records: Iterable[TableRecord], loaded: Mapping[int, Table], now: float
) -> list[TableListing]:
    """Invitations first, and then the latest changed."""
    listings = []
    for record in sorted(records, key=lambda record: -record.updated):
        if standing := _standing(visitor, record, now):
            try:
                listings.append(
                    _of_table(record, loaded.get(record.id), standing, now, visitor.person)
                )
            except Refusal:
                # One unreadable game must not hide the others.
                continue
    return sorted(listings, key=lambda listing: listing.standing != "invited")


def _standing(visitor: Visitor, record: TableRecord, now: float) -> str:
    if record.status not in UNFINISHED or not record.keeps_seat_for(visitor.person, now):
        return ""
    if not record.seats_of(visitor.person):
        return "invited" if visitor.manners.ignored.isdisjoint(record.seated) else ""
    alone = record.seated == [visitor.person] and record.status != "waiting"
    return "alone" if alone else "seated"


def _of_table(
    record: TableRecord, table: Table | None, standing: str, now: float, reader: str = ""
) -> TableListing:
    options = table.options if table else find_game(record.game).options_type.read(record.settings)
    free = sum(seat.is_free(now) for seat in record.seats) if record.status == "waiting" else 0
    return TableListing(
        table=record.id,
        game=record.game,
        summary=options.summary(),
        status=record.status,
        host=record.name_of(table.host if table else record.host),
        players=[seat.name for seat in record.seats if seat.is_filled],
        free=free,
        watchers=len(table.watchers) if table else 0,
        standing=standing,
        updated=record.updated,
        caller=record.name_of(table.caller_of(reader)) if table and standing == "invited" else "",
    )
