"""Storing who owns which name. A device is known by the hash of its token."""

import asyncio
import json
import sqlite3
from collections.abc import Collection
from typing import NamedTuple

from pubprotocol import names
from pubserver.store.database import Database

_SHARING_A_LIKENESS = "FROM likenesses WHERE likeness IN (SELECT value FROM json_each(?1))"


class Person(NamedTuple):
    key: str
    name: str
    # Empty after the landlord has reset the name.
    devices: frozenset[bytes]
    banned: bool
    created: float


class PeopleStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._indexing = asyncio.Lock()
        self._indexed = False

    async def find(self, key: str) -> Person | None:
        return next(iter(await self._where("key = ?", key)), None)

    async def everyone(self) -> list[Person]:
        return await self._where("1")

    async def using(self, device: bytes) -> list[Person]:
        return await self._where("key IN (SELECT person FROM devices WHERE token_hash = ?)", device)

    async def resembling(self, likenesses: Collection[str]) -> list[Person]:
        condition = f"key IN (SELECT person {_SHARING_A_LIKENESS})"
        return await self._where(condition, json.dumps(list(likenesses)))

    async def register(
        self, key: str, name: str, likenesses: Collection[str], device: bytes, now: float
    ) -> None:
        """Give the name to this device, unless it or one like it is taken."""
        await self._refresh_likenesses()
        alike = json.dumps(list(likenesses))
        # Each statement acts only if the one before it changed something.
        await self._database.write(
            [
                (
                    "INSERT OR IGNORE INTO people (key, name, created) SELECT ?2, ?3, ?4"
                    f" WHERE NOT EXISTS (SELECT 1 {_SHARING_A_LIKENESS})",
                    (alike, key, name, now),
                ),
                ("INSERT INTO devices SELECT ?, ? WHERE changes()", (key, device)),
                (
                    "INSERT INTO likenesses SELECT value, ?2 FROM json_each(?1) WHERE changes()",
                    (alike, key),
                ),
            ]
        )

    async def reserve(self, key: str, likenesses: Collection[str]) -> Person | None:
        """Keep these for the person, unless someone else has one: then that person is returned."""
        await self._refresh_likenesses()
        taking = (
            "INSERT OR IGNORE INTO likenesses SELECT value, ?2 FROM json_each(?1)"
            f" WHERE NOT EXISTS (SELECT 1 {_SHARING_A_LIKENESS} AND person != ?2)"
        )
        await self._database.write([(taking, (json.dumps(list(likenesses)), key))])
        return next((p for p in await self.resembling(likenesses) if p.key != key), None)

    async def release(self, key: str, likenesses: Collection[str]) -> None:
        freeing = f"DELETE {_SHARING_A_LIKENESS} AND person = ?2"
        await self._database.write([(freeing, (json.dumps(list(likenesses)), key))])

    async def add_device(self, key: str, device: bytes) -> None:
        await self._database.write([("INSERT OR IGNORE INTO devices VALUES (?, ?)", (key, device))])

    async def drop_devices(self, key: str) -> None:
        await self._database.write([("DELETE FROM devices WHERE person = ?", (key,))])

    async def set_banned(self, key: str, banned: bool) -> None:
        await self._database.write([("UPDATE people SET banned = ? WHERE key = ?", (banned, key))])

    async def _refresh_likenesses(self) -> None:
        """Once a run, because they change with disarm's version and with Python's Unicode."""
        async with self._indexing:
            if not self._indexed and (rows := await self._database.read(_changed_likenesses)):
                adding = [("INSERT INTO likenesses VALUES (?, ?)", row) for row in rows.items()]
                await self._database.write([("DELETE FROM likenesses", ()), *adding])
            self._indexed = True

    async def _where(self, condition: str, *parameters: str | bytes) -> list[Person]:
        rows = await self._database.rows(
            "SELECT key, name, group_concat(hex(token_hash), ' '), banned, created"
            f" FROM people LEFT JOIN devices ON person = key WHERE {condition}"
            " GROUP BY key ORDER BY key",
            *parameters,
        )
        return [
            Person(key, name, frozenset(map(bytes.fromhex, hashes.split())), bool(banned), created)
            for key, name, hashes, banned, created in rows
        ]


def _changed_likenesses(reader: sqlite3.Connection) -> dict[str, str]:
    """Whose each likeness is, or nothing if that is what is stored.

    If two names have come to look alike both stay, and the likeness is the older one's.
    """
    people = reader.execute("SELECT key, name FROM people ORDER BY created DESC").fetchall()
    displays = reader.execute(
        "SELECT person, json_extract(manners, '$.display') AS display FROM manners"
        " WHERE json_valid(manners) AND display != ''"
    )
    owners = {alike: key for key, shown in displays for alike in names.display_likenesses(shown)}
    owners |= {likeness: key for key, name in people for likeness in names.likenesses(name)}
    stored = dict(reader.execute("SELECT likeness, person FROM likenesses"))
    return {} if owners == stored else owners
