"""An event in memory: its state, and the room in which people wait for their tables."""

import asyncio
import time
from collections.abc import Iterator, Mapping

from pubprotocol.names import name_key
from pubprotocol.refusal import Refusal
from pubprotocol.text import clean
from pubserver.events.event import Event
from pubserver.events.registry import format_of
from pubserver.house.presence.rooms import Remark, Room, Visitor
from pubserver.house.tables.table import Table


class Hall(Room):
    """Change the event only under `lock`, through `Halls.record`."""

    def __init__(self, event: Event, tables: Mapping[int, Table]) -> None:
        super().__init__()
        self.number = event.number
        self.lock = asyncio.Lock()
        # Nobody is fetched from the lobby twice for one table, nor at all after leaving one.
        self.fetched: set[tuple[int, str]] = set()
        self.gone: set[str] = set()
        # For each table that was left waiting for its people, out of memory: how many rulings
        # there had been, and whom it waits for.
        self.idle: dict[int, tuple[int, list[str]]] = {}
        # The work of keeping it going, whether that has more to do, and when it next will.
        self.tending: asyncio.Task[None] | None = None
        self.is_stirred = False
        self.alarm: asyncio.TimerHandle | None = None
        # The version that its people were last told of.
        self.told = 0
        # How many rounds were over then, and its status.
        self.stage = (0, "")
        self._tables = tables
        self.adopt(event)

    def adopt(self, event: Event) -> None:
        self.event, self.form = event, format_of(event)
        entrants = range(len(event.entrants))
        self.people = {member.key for entrant in entrants for member in event.players(entrant)}

    @property
    def tables(self) -> list[Table]:
        """Those that are in memory."""
        return [table for table in self._tables.values() if table.record.event == self.number]

    @property
    def company(self) -> Iterator[Visitor]:
        for room in (self, *self.tables):
            yield from room.visitors

    def hold(self, table: Table) -> bool:
        """Stop a table for a pause or at time, or let it go. True if that needs announcing."""
        before = table.is_live
        table.paused = self.event.paused
        table.time_is_up = self.form.seconds_left(time.time()) == 0
        return table.is_live != before

    def is_between_games(self, visitor: Visitor) -> bool:
        table = visitor.room
        if isinstance(table, Table):
            return table.record.event == self.number and table.record.status == "over"
        return table is self

    def say(self, speaker: Visitor, text: str) -> None:
        """To all who are between games, wherever they sit, and to nobody who is still playing."""
        if speaker.room:
            speaker.room.type(speaker, "")
        rooms = [self, *(table for table in self.tables if table.record.status == "over")]
        if text := clean(text).strip():
            for room in rooms:
                room.remark(
                    Remark(
                        speaker.name, text, self.audience(speaker), speaker.person, speaker.display
                    )
                )

    def audience(self, speaker: Visitor) -> frozenset[str] | None:
        if not self.form.shares_deals or self.form.status != "playing":
            return None
        in_play = {
            person for t in self.tables if t.record.status != "over" for person in t.record.seated
        }
        return frozenset({visitor.person for visitor in self.company} - in_play)

    def tell_everyone(self, text: str) -> None:
        for room in (self, *self.tables):
            room.notice(text)

    def is_directed_by(self, visitor: Visitor) -> bool:
        return visitor.person == name_key(self.event.director)

    def require_director(self, visitor: Visitor) -> None:
        if not self.is_directed_by(visitor):
            raise Refusal("not_director", f"Only the director, {self.event.director}, can.")
