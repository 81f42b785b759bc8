"""A disk and workers that take no time, for tests that build a pub for every example."""

import asyncio
import sqlite3

from pubserver.store.database import Database
from pubserver.store.schema import migrate
from tests.server.house.pub import InlinePool


class DatabaseInMemory(Database):
    """The real schema and SQL, on the event loop's own thread."""

    def __init__(self):
        self.connection = sqlite3.connect(":memory:", isolation_level=None)
        migrate(self.connection)

    def write(self, statements):
        return asyncio.ensure_future(self._commit_all(statements))

    async def read(self, query):
        return await asyncio.ensure_future(self._query(query))

    async def close(self):
        await self.write([])

    async def _query(self, query):
        return query(self.connection)

    async def _commit_all(self, statements):
        with self.connection:
            self.connection.execute("BEGIN")
            for sql, parameters in statements:
                self.connection.execute(sql, parameters)


class BeginnersOnly(InlinePool):
    def __init__(self):
        self.quick = self.deep = self.records = self

    async def run(self, seconds, function, *arguments, **keywords):
        arguments = ("beginner" if a in ("intermediate", "expert") else a for a in arguments)
        return await super().run(seconds, function, *arguments, **keywords)
