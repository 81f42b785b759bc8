"""Showing the watchers every hand. Whoever has seen them is not heard until the hand is over."""

from collections.abc import Mapping
from dataclasses import replace

from pubserver.house.house import House
from pubserver.house.tables import frames
from pubserver.house.tables.table import Table


async def show(house: House, table: Table) -> None:
    await note_seen(house, table, table.seen_by_watchers())
    _turn(table, True, "Watchers see every hand, and their talk stays among themselves.")


def hide(table: Table) -> None:
    _turn(table, False, "Watchers no longer see the hands.")


async def note_seen(house: House, table: Table, seen: Mapping[str, tuple[int, ...]]) -> None:
    """Stored before they are shown a card, so that a restart does not forget what they know."""
    if not seen.items() <= table.record.seen.items():
        await house.tables.rearrange(
            table, replace(table.record, seen={**table.record.seen, **seen})
        )


def _turn(table: Table, shown: bool, notice: str) -> None:
    table.hands_shown = shown
    table.notice(notice)
    for watcher in table.watchers:
        frames.send_whole_view(table, watcher)
