"""The events in memory: all that are live, and the latest of those that are over."""

import logging
import time
from collections.abc import Awaitable, Callable, Iterator, Mapping

from pubprotocol.events.views import EventListing
from pubprotocol.refusal import Refusal
from pubserver.events.acts import Act, Happening, SetUp
from pubserver.events.event import Event, replay
from pubserver.events.registry import format_of
from pubserver.house.events.hall import Hall
from pubserver.house.presence.rooms import Visitor
from pubserver.house.tables.table import Table
from pubserver.store.events import EventLine, EventStore

log = logging.getLogger(__name__)

_LATEST_LISTED = 5
_MOST_LISTED = 50
_MOST_KEPT_WHEN_OVER = 50


class Halls:
    def __init__(self, store: EventStore, tables: Mapping[int, Table]) -> None:
        self.loaded: dict[int, Hall] = {}
        # Called when an event may have something to do.
        self.on_stir: Callable[[Hall], None] = lambda hall: None
        # Until then, neither the next event's number nor every sealed board is known.
        self.are_all_read = False
        self._store = store
        self._tables = tables
        self._highest = 0

    async def load(self) -> None:
        """May be tried again, until all are read."""
        unread = 0
        for number in await self._store.numbers(_LATEST_LISTED):
            self._highest = number
            try:
                await self.find(number)
            except Refusal as refusal:
                if refusal.code == "storage":
                    unread += 1
                else:
                    log.error("Event %d cannot be replayed.", number)
        self.are_all_read = not unread

    async def find(self, number: int) -> Hall:
        if number not in self.loaded:
            journal = await self._store.journal(number)
            if not journal:
                raise Refusal("no_such_event", f"There is no event {number}.")
            try:
                hall = Hall(replay(number, journal), self._tables)
                hall.form.standings()
            except (ValueError, LookupError):
                raise Refusal("unreadable_game", f"Event {number} cannot be read.") from None
            self._keep(hall)
        return self.loaded[number]

    async def create(self, director: str, set_up: SetUp) -> Hall:
        self._require_all_read()
        self._highest += 1
        number, happening = self._highest, Happening(at=time.time(), by=director, act=set_up)
        await self._store.append(EventLine(number, happening))
        # Not read back: a read that failed would refuse an event that exists.
        return self._keep(Hall(replay(number, [happening.model_dump_json()]), self._tables))

    async def record(
        self,
        hall: Hall,
        by: str,
        act: Act,
        sides: tuple[int, int] | None = None,
        commit: Callable[[EventLine], Awaitable[None]] | None = None,
    ) -> None:
        """Store an act at a locked hall, and only then adopt it. `commit` stores more with it."""
        happening = Happening(at=time.time(), by=by, act=act, sides=sides)
        after = hall.event.after(happening)
        await (commit or self._store.append)(EventLine(hall.number, happening, _is_live(after)))
        hall.adopt(after)
        self.on_stir(hall)

    def of(self, visitor: Visitor) -> Hall | None:
        """That of the room or the table where the visitor is."""
        room = visitor.room
        if isinstance(room, Table):
            return self.loaded.get(room.record.event)
        return room if isinstance(room, Hall) else None

    def table_changed(self, table: Table) -> None:
        hall = self.loaded.get(table.record.event)
        # Looking in on an empty table loads and unloads it, which is no reason to look again.
        if hall and (table.id in self._tables or not hall.lock.locked()):
            hall.idle.pop(table.id, None)
            self.on_stir(hall)

    def table_moved_on(self, table: Table) -> None:
        if table.record.event and (table.record.status == "over" or table.is_held):
            self.table_changed(table)

    def person_changed(self, person: str) -> None:
        for hall in self.loaded.values():
            if person in hall.people and hall.form.status == "playing":
                self.on_stir(hall)

    def sealed_deals(self) -> Iterator[str]:
        self._require_all_read()
        for hall in self.loaded.values():
            yield from hall.form.sealed_deals()

    def listings(self) -> list[EventListing]:
        latest_first = sorted(self.loaded.values(), key=lambda hall: -hall.number)
        listings: list[EventListing] = [
            {
                "event": hall.number,
                "title": hall.event.set_up.title,
                "kind": hall.event.set_up.format,
                "game": hall.event.set_up.game,
                "status": hall.form.status,
                "director": hall.event.director,
                "entrants": sum(entrant.ranked for entrant in hall.event.entrants),
            }
            for hall in latest_first
            if hall.form.status != "over" or hall.number > self._highest - _LATEST_LISTED
        ]
        return listings[:_MOST_LISTED]

    def _require_all_read(self) -> None:
        if not self.are_all_read:
            raise Refusal("storage", "The pub cannot read its events just now. Try again.")

    def _keep(self, hall: Hall) -> Hall:
        self._make_room()
        return self.loaded.setdefault(hall.number, hall)

    def _make_room(self) -> None:
        idle = [
            hall
            for hall in self.loaded.values()
            if hall.form.status == "over"
            and hall.number <= self._highest - _LATEST_LISTED
            and not (hall.event.open_sittings or hall.lock.locked() or any(hall.company))
        ]
        for hall in idle[:-_MOST_KEPT_WHEN_OVER]:
            del self.loaded[hall.number]


def _is_live(event: Event) -> bool:
    return bool(event.open_sittings) or format_of(event).status != "over"
