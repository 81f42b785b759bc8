"""Keeping a board from those who may yet have to play it, whichever table it is seen at."""

from collections.abc import Iterable, Iterator

from pubprotocol.refusal import Refusal
from pubserver.games.registry import find_game
from pubserver.house.house import House
from pubserver.house.presence.rooms import Visitor
from pubserver.store.table_record import TableRecord


async def check_may_play(house: House, visitor: Visitor | None, record: TableRecord) -> None:
    """Not a board of an event, nor one that is waiting at another table of the visitor's."""
    if record.deals:
        own = await house.store.tables.unfinished(visitor.person) if visitor else []
        others = [
            r for r in own if r.id != record.id and visitor and r.was_played_by(visitor.person)
        ]
        _check(record, house.events.sealed_deals())
        _check(record, _still_to_play(house, others))


async def check_may_see(house: House, visitor: Visitor, record: TableRecord) -> None:
    """For someone who did not play there. Any name may be a second name of a player elsewhere."""
    if record.deals and not record.was_played_by(visitor.person):
        await check_may_play(house, visitor, record)
        others = (t.record for t in house.tables.loaded.values() if t.id != record.id)
        _check(record, _still_to_play(house, others))


def _still_to_play(house: House, records: Iterable[TableRecord]) -> Iterator[str]:
    for record in records:
        if record.status != "over" and not record.event:
            table = house.tables.loaded.get(record.id)
            yield from record.deals[table.match.draws - 1 if table and table.match else 0 :]


def _check(record: TableRecord, sealed: Iterable[str]) -> None:
    cards_of = find_game(record.game).cards_of
    if not set(map(cards_of, record.deals)).isdisjoint(map(cards_of, sealed)):
        raise Refusal("sealed", "Those boards are still to be played at another table.")
