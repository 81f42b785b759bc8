"""A database whose delays, failures and deaths follow from a seed, so a run can be repeated."""

import asyncio
import sqlite3
from collections import deque

from pubprotocol.refusal import Refusal
from pubserver.store.database import Database
from pubserver.store.schema import migrate


class FlakyDisk(Database):
    """The real schema and SQL, in memory and on the event loop's own thread."""

    def __init__(self, random):
        self.random = random
        self.connection = sqlite3.connect(":memory:", isolation_level=None)
        migrate(self.connection)
        self.failure_rate = 0
        # What is asked of a dead disk is never answered, though a write may have gone through.
        self.dead = False
        self._jobs = deque()

    def write(self, statements):
        return self._queue(lambda: self._commit_all(statements))

    async def read(self, query):
        return await self._queue(lambda: query(self.connection))

    async def close(self):
        self._jobs.clear()

    def _commit_all(self, statements):
        if statements and self.random.random() < self.failure_rate:
            raise Refusal("storage", "The disk is full.")
        with self.connection:
            self.connection.execute("BEGIN")
            for sql, parameters in statements:
                self.connection.execute(sql, parameters)

    def _queue(self, job):
        loop = asyncio.get_running_loop()
        done = loop.create_future()
        self._jobs.append((job, done))
        loop.call_soon(self._work)
        return done

    def _work(self):
        if not self._jobs:
            return
        if self.random.random() < 0.6:
            asyncio.get_running_loop().call_soon(self._work)
            return
        job, done = self._jobs.popleft()
        heard = not (self.dead or done.cancelled())
        try:
            result = job()
        except Exception as error:
            if heard:
                done.set_exception(error)
        else:
            if heard:
                done.set_result(result)
