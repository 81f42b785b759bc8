"""One writer thread that commits in groups, and a reader beside it."""

import asyncio
import logging
import re
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import chain, groupby, islice
from operator import itemgetter
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct

from pubprotocol.refusal import Refusal
from pubserver.store.opening import connect, open_for_writing
from pubserver.store.schema import UnusableDatabase

log = logging.getLogger(__name__)

Statement = tuple[str, Sequence[Any]]
T = TypeVar("T")

_PLAIN_INSERT = re.compile(r"INSERT INTO (\w+) VALUES (\([?, ]+\))")
# Each length is a statement to prepare, and sqlite3 keeps 128 of those.
_ROWS_A_STATEMENT = 100
# After a group of so many, the next gathers for a moment longer: each commit has a fixed cost.
_BUSY_GROUP, _GATHERING_SECONDS = 5, 0.003

# Failures that are no fault of what was being written.
_DISK_TROUBLE = frozenset(
    {
        sqlite3.SQLITE_BUSY,
        sqlite3.SQLITE_CANTOPEN,
        sqlite3.SQLITE_FULL,
        sqlite3.SQLITE_IOERR,
        sqlite3.SQLITE_READONLY,
    }
)


class _Write(Struct):
    statements: Sequence[Statement]
    done: asyncio.Future[None]


class Database:
    def __init__(self, path: Path) -> None:
        try:
            self._writer = open_for_writing(path)
            self._reader = connect(path)
            self._reader.execute("PRAGMA query_only = ON")
        except sqlite3.Error as error:
            raise UnusableDatabase(f"Cannot open {path}: {error}.") from error
        # One damaged row must not fail a query that also finds sound ones.
        self._reader.text_factory = lambda text: text.decode(errors="replace")
        self._reading = ThreadPoolExecutor(1, "reader")
        # The disk refused the latest commit.
        self.failing = False
        self._loop = asyncio.get_running_loop()
        self._writing = ThreadPoolExecutor(1, "writer")
        self._waiting: list[_Write] = []
        self._committer: asyncio.Task[None] | None = None

    def write(self, statements: Sequence[Statement]) -> asyncio.Future[None]:
        """Done when all of them are on disk; or none is, and it raises a Refusal."""
        done = self._loop.create_future()
        self._waiting.append(_Write(statements, done))
        if self._committer is None:
            self._committer = self._loop.create_task(self._commit_while_any_wait())
        return done

    async def can_write(self) -> bool:
        """After a failure it tries for itself: no player may come to a pub that is called sick."""
        if self.failing:
            with suppress(Refusal):
                await self.write([("REPLACE INTO trial VALUES (1, randomblob(65536))", ())])
        return not self.failing

    async def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        try:
            return await self._loop.run_in_executor(self._reading, query, self._reader)
        except sqlite3.Error as error:
            log.error("A read failed: %s", error)
            raise Refusal("storage", f"The pub cannot read its records ({error}).") from None

    async def rows(self, sql: str, *parameters: Any) -> list[Any]:
        return await self.read(lambda reader: reader.execute(sql, parameters).fetchall())

    async def close(self) -> None:
        if self._committer:
            await self._committer
        self._writing.shutdown()
        self._reading.shutdown()
        self._reader.close()
        self._writer.close()

    async def _commit_while_any_wait(self) -> None:
        """The thread is woken once a group. The next group gathers while it waits on the disk."""
        try:
            while self._waiting:
                group, self._waiting = self._waiting, []
                await self._settle(group)
                if len(group) >= _BUSY_GROUP:
                    await asyncio.sleep(_GATHERING_SECONDS)
        finally:
            self._committer = None

    async def _settle(self, group: list[_Write]) -> None:
        statements = [statement for write in group for statement in write.statements]
        try:
            await self._loop.run_in_executor(self._writing, self._commit, _merged(statements))
        except Exception as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DISK_TROUBLE:
                if not self.failing:
                    log.error("The database cannot be written, so moves are refused: %s.", error)
                self.failing = True
            elif len(group) > 1:
                # One bad write must not take the rest of its group with it.
                for write in group:
                    await self._settle([write])
                return
            else:
                log.error("A commit failed: %s.", error)
            _report(group, str(error))
        else:
            if self.failing and statements:
                log.info("The database can be written again.")
                self.failing = False
            _report(group, None)

    def _commit(self, statements: list[Statement]) -> None:
        # One statement is a transaction by itself.
        if len(statements) > 1:
            statements = [("BEGIN IMMEDIATE", ()), *statements, ("COMMIT", ())]
        try:
            for sql, parameters in statements:
                self._writer.execute(sql, parameters)
        finally:
            self._writer.rollback()


def _merged(statements: list[Statement]) -> list[Statement]:
    """A run of rows for one table goes in at once: each statement makes the threads change over."""
    merged: list[Statement] = []
    for sql, run in groupby(statements, key=itemgetter(0)):
        if plain := _PLAIN_INSERT.fullmatch(sql):
            # Without ROLLBACK, SQLite copies each page aside, to be able to undo this part alone.
            opening = f"INSERT OR ROLLBACK INTO {plain[1]} VALUES "
            while rows := [row for _, row in islice(run, _ROWS_A_STATEMENT)]:
                merged.append((opening + ", ".join([plain[2]] * len(rows)), [*chain(*rows)]))
        else:
            merged += run
    return merged


def _report(group: list[_Write], failure: str | None) -> None:
    for write in group:
        if write.done.cancelled():
            continue
        if failure is None:
            write.done.set_result(None)
        else:
            reason = f"The pub could not store that ({failure}). Nothing has changed: try again."
            write.done.set_exception(Refusal("storage", reason))
