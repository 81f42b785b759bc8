"""The room for those who are at no table, with its lists kept up to date."""

import asyncio
import time
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import NamedTuple

from pydantic_core import to_json

from pubserver.house.events.halls import Halls
from pubserver.house.lobby import listings
from pubserver.house.presence.directory import Directory
from pubserver.house.presence.rooms import Room, Visitor
from pubserver.house.tables.table import Table
from pubserver.store.table_record import TableRecord
from pubserver.store.tables import TableStore

_MOST_PEOPLE = 200
_MOST_TABLES = 100


class _Common(NamedTuple):
    """What is the same for everyone, serialised once."""

    people: bytes
    head_count: int
    tables: dict[int, bytes]
    events: bytes


class LobbyRoom(Room):
    def __init__(
        self,
        directory: Directory,
        tables: Mapping[int, Table],
        events: Halls,
        store: TableStore,
        pause: float,
    ) -> None:
        super().__init__()
        self._directory = directory
        self._tables = tables
        self._events = events
        self._store = store
        self._pause = pause
        # The tables that concern each visitor, by number.
        self._own: dict[Visitor, dict[int, TableRecord]] = {}
        self._last_sent: dict[Visitor, int] = {}
        self._refresh: asyncio.TimerHandle | None = None

    async def enter(self, visitor: Visitor) -> None:
        try:
            # Again, if they were in the lobby already and have been fetched away meanwhile.
            while True:
                # Listed before the store is read, so that no change in the meantime is missed.
                own = self._own.setdefault(visitor, {})
                for record in await self._store.unfinished(visitor.person):
                    own.setdefault(record.id, record)
                if visitor in self._own:
                    break
            if not visitor.dismissed:
                self.admit(visitor)
                visitor.line.send(self._frame(visitor, own.values(), self._common(), entered=True))
        finally:
            if visitor.room is not self:
                self._own.pop(visitor, None)

    async def show_once(self, visitor: Visitor) -> None:
        own = await self._store.unfinished(visitor.person)
        visitor.line.send(self._frame(visitor, own, self._common()))

    def release(self, visitor: Visitor) -> None:
        super().release(visitor)
        self._own.pop(visitor, None)
        self._last_sent.pop(visitor, None)

    def table_changed(self, table: Table) -> None:
        concerned = {seat.owner for seat in table.record.seats}
        for visitor, own in self._own.items():
            if visitor.person in concerned:
                own[table.id] = table.record
            elif table.id in own:
                del own[table.id]
        self.stir()

    def stir(self) -> None:
        """The lists may have changed. A burst of changes makes one message."""
        if self.visitors and not self._refresh:
            self._refresh = asyncio.get_running_loop().call_later(self._pause, self._send_lists)

    def _send_lists(self) -> None:
        self._refresh = None
        common = self._common()
        for visitor in self.visitors:
            frame = self._frame(visitor, self._own[visitor].values(), common)
            if self._last_sent.get(visitor) != hash(frame):
                self._last_sent[visitor] = hash(frame)
                visitor.line.send(frame)

    def _common(self) -> _Common:
        around = list(filter(None, map(listings.most_engaged, self._directory.by_person.values())))
        # If the list must be cut, those who are free to play stay on it.
        around.sort(key=lambda visitor: (isinstance(visitor.room, Table), visitor.person))
        people = [listings.of_person(visitor) for visitor in around[:_MOST_PEOPLE]]
        tables = sorted(self._tables.values(), key=lambda t: t.record.status != "waiting")
        listed = islice(listings.of_open_tables(tables, time.time()), _MOST_TABLES)
        events = to_json(self._events.listings())
        return _Common(to_json(people), len(around), {t.table: to_json(t) for t in listed}, events)

    def _frame(
        self, visitor: Visitor, own: Iterable[TableRecord], common: _Common, entered: bool = False
    ) -> bytes:
        """A `Lobby` message."""
        mine = listings.of_own_tables(visitor, own, self._tables, time.time())
        tables = {listing.table: to_json(listing) for listing in mine[:_MOST_TABLES]}
        for number, listing in common.tables.items():
            tables.setdefault(number, listing)
        frame = (
            b'{"type":"lobby","people":%b,"head_count":%d,"tables":[%b],"events":%b,"entered":%b}'
        )
        return frame % (
            common.people,
            common.head_count,
            b",".join(tables.values()),
            common.events,
            to_json(entered),
        )
