"""Storing tables and their journals."""

import json
import logging
from collections.abc import Awaitable, Iterator, Sequence

from pydantic import TypeAdapter, ValidationError

from pubserver.games.match import Entry, Progress
from pubserver.store import bookmarks
from pubserver.store.database import Database, Statement
from pubserver.store.events import EventLine
from pubserver.store.history import Line, entering
from pubserver.store.table_record import UNFINISHED, TableRecord

log = logging.getLogger(__name__)

_RECORDS = TypeAdapter(TableRecord)
_ENTRIES_A_PAGE = 400


class TableStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def save(
        self,
        table: int,
        progress: Progress | None,
        records: Sequence[TableRecord] = (),
        lines: Sequence[Line] | None = None,
        opening: EventLine | None = None,
        earlier: Sequence[Progress] = (),
    ) -> Awaitable[None]:
        """Append to a table's journal and replace any tables' records, all or nothing.

        With `lines` the table's own record comes first, and they replace its statistics.
        """
        statements: list[Statement] = []
        for record in records:
            statements += _replacing(record)
        if lines is not None:
            statements += entering(records[0], lines)
        if opening:
            statements += opening.statements
        for made in (*earlier, progress) if progress else ():
            entry = made.entry
            if made.step.closes_hand or made.step.reopens:
                statements += bookmarks.keeping_up(table, made)
            chances = json.dumps(entry.chances) if entry.chances else ""
            row = (
                table,
                entry.sequence,
                entry.kind,
                entry.seat,
                entry.text,
                chances,
                entry.move_id,
            )
            statements.append(("INSERT INTO journal VALUES (?, ?, ?, ?, ?, ?, ?)", row))
        return self._database.write(statements)

    async def highest_id(self) -> int:
        [(highest,)] = await self._database.rows("SELECT max(id) FROM tables")
        return highest or 0

    async def record(self, table: int) -> TableRecord | None:
        """Raises a ValueError if what is stored cannot be read."""
        rows = await self._database.rows("SELECT record FROM tables WHERE id = ?", table)
        return _RECORDS.validate_json(rows[0][0]) if rows else None

    async def journal(self, table: int, after: int = 0, until: int = 2**53) -> list[Entry]:
        """A page at a time, so that other reads and other tables get their turn."""
        entries: list[Entry] = []
        while True:
            rows = await self._database.rows(
                "SELECT sequence, kind, seat, text, chances, move_id FROM journal"
                " WHERE table_id = ? AND sequence > ? AND sequence <= ? ORDER BY sequence LIMIT ?",
                *(table, after, until, _ENTRIES_A_PAGE),
            )
            entries += (
                Entry(sequence, kind, seat, text, tuple(json.loads(chances or "[]")), move_id)
                for sequence, kind, seat, text, chances, move_id in rows
            )
            if len(rows) < _ENTRIES_A_PAGE:
                return entries
            after = entries[-1].sequence

    async def unfinished(self, person: str) -> list[TableRecord]:
        """The tables at which the person sits or was invited, the latest changed first."""
        rows = await self._database.rows(
            "SELECT id, record FROM seats JOIN tables ON id = table_id"
            " WHERE person = ? AND status IN (?, ?, ?)",
            person,
            *UNFINISHED,
        )
        return sorted(_readable(rows), key=lambda record: record.updated, reverse=True)

    async def begun(self, person: str, before: int, most: int) -> tuple[list[TableRecord], int]:
        """A page of the games that concern the person, newest first, and where the next starts.

        That is 0 after the last page.
        """
        rows = await self._database.rows(
            "SELECT id, record FROM tables WHERE id IN ("
            " SELECT table_id FROM seats WHERE person = ?1 AND table_id < ?2"
            " AND status IN ('playing', 'adjourned', 'over') ORDER BY table_id DESC LIMIT ?3"
            ") OR id IN ("
            " SELECT DISTINCT table_id FROM results WHERE player = ?1 AND table_id < ?2"
            " ORDER BY table_id DESC LIMIT ?3"
            ") ORDER BY id DESC LIMIT ?3",
            person,
            before,
            most + 1,
        )
        return list(_readable(rows[:most])), rows[most - 1][0] if len(rows) > most else 0

    async def finished_in_the_open(self) -> list[str]:
        """The records, as they are stored, of the games that are over at open tables."""
        rows = await self._database.rows(
            "SELECT json_remove(record, '$.deals') FROM tables"
            " WHERE id IN (SELECT table_id FROM results WHERE viewers = '[\"\"]')"
        )
        return [record for (record,) in rows]

    async def all_unfinished(self) -> list[TableRecord]:
        """Everyone's, by table number."""
        rows = await self._database.rows(
            "SELECT id, record FROM tables"
            " WHERE id IN (SELECT table_id FROM seats WHERE status IN (?, ?, ?)) ORDER BY id",
            *UNFINISHED,
        )
        return list(_readable(rows))


def read_record(text: str) -> TableRecord:
    return _RECORDS.validate_json(text)


def _readable(rows: list[tuple[int, str]]) -> Iterator[TableRecord]:
    for table, text in rows:
        try:
            yield _RECORDS.validate_json(text)
        except ValidationError:
            log.error("The record of table %d cannot be read.", table)


def _replacing(record: TableRecord) -> Iterator[Statement]:
    text = _RECORDS.dump_json(record).decode()
    yield "INSERT OR REPLACE INTO tables VALUES (?, ?)", (record.id, text)
    yield "DELETE FROM seats WHERE table_id = ?", (record.id,)
    for person in {seat.owner for seat in record.seats_ever if seat.owner}:
        yield "INSERT INTO seats VALUES (?, ?, ?)", (record.id, person, record.status)
