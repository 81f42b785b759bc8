"""What follows when a connection goes from a table."""

from pubserver.house.handlers.playing import proposals
from pubserver.house.house import House
from pubserver.house.presence.rooms import Visitor
from pubserver.house.tables.table import Table


def tidy_up(house: House, table: Table, visitor: Visitor) -> None:
    if not house.background.closing:
        house.background.spawn(_tidy_up(house, table, visitor))


async def _tidy_up(house: House, table: Table, visitor: Visitor) -> None:
    # Whoever held the lock may have dropped the table from memory already.
    if house.tables.loaded.get(table.id) is not table:
        return
    async with house.tables.locked(table.id) as current:
        gone = visitor.person not in current.present
        if gone and current.seats_of(visitor) and current.record.status != "over":
            current.notice(f"{visitor.name} has stepped away. The seat is kept.")
        await proposals.settle(house, current)
