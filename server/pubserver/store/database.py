"""One writer thread that commits in groups, and a reader beside it."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Any, NamedTuple, TypeVar

from pubprotocol.refusal import Refusal
from pubserver.store.schema import UnusableDatabase, check_version, migrate

log = logging.getLogger(__name__)

Statement = tuple[str, Sequence[Any]]
T = TypeVar("T")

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


class _Write(NamedTuple):
    statements: Sequence[Statement]
    done: asyncio.Future[None]


class Database:
    def __init__(self, path: Path) -> None:
        try:
            self._writer = _open_for_writing(path)
            self._reader = _connect(path)
            self._reader.execute("PRAGMA query_only = ON")
        except sqlite3.Error as error:
            raise UnusableDatabase(f"Cannot open {path}: {error}.") from error
        # One damaged row must not fail a query that also finds sound ones.
        self._reader.text_factory = lambda text: text.decode(errors="replace")
        self._reading = ThreadPoolExecutor(1, "reader")
        # The disk refused the latest commit.
        self.failing = False
        self._loop = asyncio.get_running_loop()
        self._queue: SimpleQueue[_Write | None] = SimpleQueue()
        self._thread = Thread(target=self._write_until_closed, name="writer", daemon=True)
        self._thread.start()

    def write(self, statements: Sequence[Statement]) -> asyncio.Future[None]:
        """Done when all of them are on disk; or none is, and it raises a Refusal."""
        done = self._loop.create_future()
        self._queue.put(_Write(statements, done))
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
        self._queue.put(None)
        await asyncio.to_thread(self._thread.join)
        self._reading.shutdown()
        self._reader.close()
        self._writer.close()

    def _write_until_closed(self) -> None:
        while True:
            waiting = [self._queue.get()]
            while not self._queue.empty():
                waiting.append(self._queue.get())
            group = [write for write in waiting if write]
            if group:
                self._commit(group)
            if len(group) < len(waiting):
                return

    def _commit(self, group: list[_Write]) -> None:
        try:
            self._writer.execute("BEGIN IMMEDIATE")
            for write in group:
                for sql, parameters in write.statements:
                    self._writer.execute(sql, parameters)
            self._writer.execute("COMMIT")
        except Exception as error:
            with suppress(sqlite3.Error):
                self._writer.rollback()
            self._failed(group, error)
        else:
            if self.failing:
                self.failing = False
                log.info("The database can be written again.")
            self._loop.call_soon_threadsafe(_report, group, None)

    def _failed(self, group: list[_Write], error: Exception) -> None:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DISK_TROUBLE:
            if not self.failing:
                self.failing = True
                log.error("The database cannot be written, so moves are refused: %s.", error)
        elif len(group) > 1:
            # One bad write must not take the rest of its group with it.
            for write in group:
                self._commit([write])
            return
        else:
            log.error("A commit failed: %s.", error)
        self._loop.call_soon_threadsafe(_report, group, str(error))


def _open_for_writing(path: Path) -> sqlite3.Connection:
    if path.exists():
        # Closing a writable connection would rewrite a database that is about to be refused.
        mode = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?{mode}", uri=True)) as glance:
            check_version(glance)
    else:
        # It holds every hand in play.
        path.touch(mode=0o600)
    connection = _connect(path)
    try:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        migrate(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, isolation_level=None, check_same_thread=False)


def _report(group: list[_Write], failure: str | None) -> None:
    for write in group:
        if write.done.cancelled():
            continue
        if failure is None:
            write.done.set_result(None)
        else:
            reason = f"The pub could not store that ({failure}). Nothing has changed: try again."
            write.done.set_exception(Refusal("storage", reason))
