"""Storing events' journals."""

from collections.abc import Awaitable
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from pubserver.events.acts import Happening
from pubserver.store.database import Database, Statement


class EventLine(NamedTuple):
    event: int
    happening: Happening
    # With it, the event still has something to do.
    is_live: bool = True

    @property
    def statements(self) -> list[Statement]:
        text = self.happening.model_dump_json()
        return [
            ("INSERT OR REPLACE INTO events VALUES (?, ?)", (self.event, self.is_live)),
            ("INSERT INTO event_journal (event_id, line) VALUES (?, ?)", (self.event, text)),
        ]


class EventStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def append(self, line: EventLine) -> Awaitable[None]:
        return self._database.write(line.statements)

    async def numbers(self, latest: int) -> list[int]:
        """Of the live events, and so many of the latest whether live or not."""
        rows = await self._database.rows(
            "SELECT id FROM events WHERE live OR id > (SELECT max(id) FROM events) - ?", latest
        )
        return sorted(number for (number,) in rows)

    async def journal(self, event: int) -> list[str]:
        rows = await self._database.rows(
            "SELECT line FROM event_journal WHERE event_id = ? ORDER BY id", event
        )
        return [line for (line,) in rows]

    async def journals(self) -> dict[int, list[str]]:
        rows = await self._database.rows(
            "SELECT event_id, line FROM event_journal ORDER BY event_id, id"
        )
        return {event: [line for _, line in own] for event, own in groupby(rows, itemgetter(0))}
