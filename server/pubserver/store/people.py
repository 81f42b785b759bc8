"""Storing who owns which name."""

from typing import NamedTuple

from pubserver.store.database import Database


class Person(NamedTuple):
    key: str
    name: str
    token_hashes: frozenset[bytes]


class PeopleStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(self, key: str) -> Person | None:
        rows = await self._database.rows(
            "SELECT name, token_hash FROM people JOIN devices ON person = key WHERE key = ?", key
        )
        return Person(key, rows[0][0], frozenset(row[1] for row in rows)) if rows else None

    async def register(self, key: str, name: str, token_hash: bytes, now: float) -> None:
        """Give the name to this token, unless another already has it."""
        await self._database.write(
            [
                ("INSERT OR IGNORE INTO people VALUES (?, ?, ?)", (key, name, now)),
                (
                    "INSERT INTO devices SELECT ?1, ?2"
                    " WHERE NOT EXISTS (SELECT 1 FROM devices WHERE person = ?1)",
                    (key, token_hash),
                ),
            ]
        )
