"""Looking for damage in every page of the database, not only those that happen to be read."""

import asyncio
import logging
import sqlite3
from pathlib import Path
from time import monotonic

from pubserver.store.opening import connect_read_only

log = logging.getLogger(__name__)

# A large file is read through seldom, however often anyone asks.
_REST_FOR_EACH_SECOND = 50
_LONGEST_WAIT_SECONDS = 2


class Soundness:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._sound = True
        self._due = 0.0
        self._stopping = False
        self._check: asyncio.Task[None] | None = None

    async def is_sound(self) -> bool:
        """By a fresh check if one is due and quick, and otherwise by the last."""
        if self._check is None or (self._check.done() and monotonic() >= self._due):
            self._check = asyncio.create_task(self._look())
        await asyncio.wait([self._check], timeout=_LONGEST_WAIT_SECONDS)
        return self._sound

    async def close(self) -> None:
        self._stopping = True
        if self._check:
            await self._check

    async def _look(self) -> None:
        began = monotonic()
        sound = await asyncio.to_thread(self._reads_whole)
        self._due = monotonic() + _REST_FOR_EACH_SECOND * (monotonic() - began)
        if self._sound and not sound and not self._stopping:
            log.error("The database %s is damaged. Stop the pub and restore a backup.", self._path)
        self._sound = sound

    def _reads_whole(self) -> bool:
        try:
            # A connection of its own has no page cached from before the damage.
            with connect_read_only(self._path) as reader:
                reader.set_progress_handler(lambda: self._stopping, 100_000)
                is_a_pub = reader.execute("PRAGMA user_version").fetchone() != (0,)
                return is_a_pub and reader.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]
        except sqlite3.Error:
            return False
