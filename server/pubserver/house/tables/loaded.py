"""The tables in memory. One is loaded when someone comes, and dropped when the last has gone."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import replace
from random import Random, SystemRandom

from pubprotocol.refusal import Refusal
from pubserver.games.chance import Chance, fresh_chance
from pubserver.games.match import Entry, Match, Progress, replay
from pubserver.house.guards.locks import KeyedLocks
from pubserver.house.presence.rooms import Visitor
from pubserver.house.tables import frames
from pubserver.house.tables.match_and_record import following, players_of
from pubserver.house.tables.results import lines_for
from pubserver.house.tables.table import Table
from pubserver.robots.registry import robot_for
from pubserver.store.events import EventLine
from pubserver.store.table_record import TableRecord
from pubserver.store.tables import TableStore

log = logging.getLogger(__name__)

# A move at another table takes some seven turns of the loop, and waits for a slice at each.
_ENTRIES_A_TURN = 12
# An event loop that never blocks keeps the GIL from the thread that commits. The loop's own
# timers cannot rest for less than a millisecond, which is as long as a turn's work.
_REST_SECONDS = 0.00005


class Tables:
    def __init__(self, store: TableStore, highest_id: int) -> None:
        self.loaded: dict[int, Table] = {}
        # Called after a table's record or company has changed, and after each stored step.
        self.on_change: list[Callable[[Table], None]] = []
        self.on_step: list[Callable[[Table], None]] = []
        self.on_departure: Callable[[Table, Visitor], None] = lambda table, visitor: None
        # For cutting for partners.
        self.shuffler: Random = SystemRandom()
        self._store = store
        self._highest_id = highest_id
        self._loading = KeyedLocks()
        self._replaying = asyncio.Lock()

    def new_id(self) -> int:
        self._highest_id += 1
        return self._highest_id

    def chance(self, record: TableRecord) -> Chance:
        return fresh_chance(record.deals)

    @asynccontextmanager
    async def locked(self, table_id: int, new: TableRecord | None = None) -> AsyncIterator[Table]:
        """The table, with its lock held. A `new` one exists only once it is committed."""
        while True:
            table = self._add(new) if new else await self._find(table_id)
            async with table.lock:
                if self.loaded.get(table_id) is not table:
                    continue
                try:
                    yield table
                finally:
                    if not (table.visitors or table.plays_by_itself):
                        del self.loaded[table_id]
                        # A draft that was refused, or joined another table, must invite nobody.
                        if table.record is not new:
                            self.announce(table)
                return

    async def commit(self, table: Table, progress: Progress) -> None:
        """Store a step of the match, and only then adopt and show it."""
        record = following(table.record, progress.match)
        if progress.step.closes_hand:
            seen = table.seen_by_watchers() if table.hands_shown else {}
            record = record if seen == record.seen else replace(record, seen=seen)
        if record is table.record:
            # First, so that a step which cannot be shown is never stored.
            views = frames.views_after(table, progress)
            await self._store.save(table.id, progress)
            self._show(table, progress, views)
        else:
            await self._save(table, record, progress)

    async def commit_together(
        self, table: Table, steps: Sequence[Progress], line: EventLine
    ) -> None:
        """All of them and the line, or none. Only the last is shown."""
        *earlier, last = steps
        await self._save(table, following(table.record, last.match), last, (), line, earlier)

    async def rearrange(
        self,
        table: Table,
        record: TableRecord,
        closing: Sequence[TableRecord] = (),
        opening: EventLine | None = None,
    ) -> None:
        """Store a new record, with whatever it means for the match, and close other tables."""
        progress, match = None, table.match
        if record.status == "waiting" and all(seat.is_filled for seat in record.seats):
            options = table.game.options_type.read(record.settings)
            progress = Match.start(table.game, options, players_of(record), self.chance(record))
        elif match and not match.over and record.status != "closed":
            if not (record.seated or record.event):
                progress = match.end()
            elif (players := players_of(record)) != match.players:
                progress = match.reseat(players)
        if progress:
            record = following(record, progress.match)
        await self._save(table, record, progress, closing, opening)
        if progress and progress.entry.kind == "start":
            skills = {player.skill for player in progress.match.players if player.robot}
            for skill in skills:
                if limitation := robot_for(record.game).limitation(skill):
                    table.notice(limitation)

    def announce(self, table: Table) -> None:
        """Tell everyone at the table how it stands."""
        frames.send_table(table, table.visitors)
        for observer in self.on_change:
            observer(table)

    async def _save(
        self,
        table: Table,
        record: TableRecord,
        progress: Progress | None,
        closing: Sequence[TableRecord] = (),
        opening: EventLine | None = None,
        earlier: Sequence[Progress] = (),
    ) -> None:
        record = replace(record, updated=time.time())
        closed = [replace(other, status="closed") for other in closing]
        lines = lines_for(record, progress) if progress else None
        views = frames.views_after(table, progress) if progress else None
        await self._store.save(table.id, progress, [record, *closed], lines, opening, earlier)
        for step in earlier:
            table.adopt_progress(step)
        if record.status != table.record.status:
            table.ballot = None
            table.ready.clear()
            table.cutting = False
        table.adopt_record(record)
        self.announce(table)
        if progress and views:
            self._show(table, progress, views)

    def _show(self, table: Table, progress: Progress, views: frames.Views) -> None:
        table.adopt_progress(progress)
        frames.send_step(table, views, progress)
        if progress.is_aside:
            return
        if table.ballot and table.ballot.motion == "undo":
            # Play has gone on, so it is no longer the same request.
            table.ballot = None
            table.notice("Play has gone on, so the move is not taken back.")
            self.announce(table)
        for observer in self.on_step:
            observer(table)

    def _add(self, record: TableRecord) -> Table:
        table = self.loaded[record.id] = Table(record, self.on_departure)
        return table

    async def _find(self, table_id: int) -> Table:
        async with self._loading.holding(table_id):
            if table_id not in self.loaded:
                self.loaded[table_id] = await self._load(table_id)
            return self.loaded[table_id]

    async def _load(self, table_id: int) -> Table:
        try:
            record = await self._store.record(table_id)
            if record and record.status != "closed":
                table = Table(record, self.on_departure)
                await self._replay(table, await self._store.journal(table_id))
                if record.status != "waiting":
                    table.require_match()
                return table
        except Exception as error:
            if isinstance(error, Refusal) and error.code == "storage":
                raise
            # Not the message, which may quote a hand.
            log.error("Table %d cannot be replayed: %s.", table_id, type(error).__name__)
            raise unreadable(table_id) from None
        raise no_such_table(table_id)

    async def _replay(self, table: Table, entries: Sequence[Entry]) -> None:
        """A few entries to each turn of the event loop, however many tables are being loaded."""
        for first in range(0, len(entries), _ENTRIES_A_TURN):
            few = entries[first : first + _ENTRIES_A_TURN]
            async with self._replaying:
                for progress in replay(table.game, table.options, few, table.match):
                    table.adopt_progress(progress)
                if len(few) == _ENTRIES_A_TURN:
                    time.sleep(_REST_SECONDS)
                await asyncio.sleep(0)


@contextmanager
def passing_over_unreadable(visitor: Visitor) -> Iterator[None]:
    """For a game that was not asked for by number, and so must not stand in the way."""
    try:
        yield
    except Refusal as refusal:
        if refusal.code != "unreadable_game":
            raise
        visitor.tell(refusal.reason)


def unreadable(table_id: int) -> Refusal:
    reason = f"The stored game at table {table_id} cannot be read. Tell the landlord."
    return Refusal("unreadable_game", reason)


def no_such_table(table_id: int) -> Refusal:
    """Also the answer for a private table, which is nobody else's business."""
    return Refusal("no_such_table", f"There is no table {table_id} that is open to you.")
