"""Showing the watchers every hand. Whoever has seen them is not heard until the hand is over."""

from collections.abc import Iterable
from dataclasses import replace

from pubserver.house.house import House
from pubserver.house.presence.rooms import Visitor
from pubserver.house.tables import frames
from pubserver.house.tables.table import Table


async def show(house: House, table: Table) -> None:
    await note_witnesses(house, table, table.watchers)
    _turn(table, True, "Watchers see every hand, and their talk stays among themselves.")


def hide(table: Table) -> None:
    _turn(table, False, "Watchers no longer see the hands.")


async def note_witnesses(house: House, table: Table, watchers: Iterable[Visitor]) -> None:
    """Stored before they are shown a card, so that a restart does not forget what they know."""
    witnesses = tuple(sorted({*table.record.witnesses, *(watcher.person for watcher in watchers)}))
    if witnesses != table.record.witnesses:
        await house.tables.rearrange(table, replace(table.record, witnesses=witnesses))


def _turn(table: Table, shown: bool, notice: str) -> None:
    table.hands_shown = shown
    table.notice(notice)
    for watcher in table.watchers:
        frames.send_whole_view(table, watcher)
