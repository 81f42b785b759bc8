"""The database's layout, and bringing an older one up to date."""

import sqlite3

# Entry N takes the database from version N to N + 1. A released entry never changes.
MIGRATIONS: tuple[str, ...] = (
    """
    CREATE TABLE people (
        key TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        created REAL NOT NULL
    ) WITHOUT ROWID;

    CREATE TABLE devices (
        person TEXT NOT NULL,
        token_hash BLOB NOT NULL,
        PRIMARY KEY (person, token_hash)
    ) WITHOUT ROWID;

    CREATE TABLE tables (
        id INTEGER PRIMARY KEY,
        record TEXT NOT NULL
    );

    -- Finds a person's tables. It is derived from the records.
    CREATE TABLE seats (
        table_id INTEGER NOT NULL,
        person TEXT NOT NULL,
        status TEXT NOT NULL,
        PRIMARY KEY (table_id, person)
    ) WITHOUT ROWID;
    CREATE INDEX seats_by_person ON seats (person, status, table_id);

    CREATE TABLE journal (
        table_id INTEGER NOT NULL,
        sequence INTEGER NOT NULL,
        kind TEXT NOT NULL,
        seat INTEGER,
        text TEXT NOT NULL,
        chances TEXT NOT NULL,
        move_id TEXT NOT NULL,
        PRIMARY KEY (table_id, sequence)
    ) WITHOUT ROWID;
    """,
)


class UnusableDatabase(Exception):
    """The server must not start on this data directory. The message says why."""


def check_version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise UnusableDatabase(
            f"The database is of version {version}, and this pubserver knows only up to "
            f"{len(MIGRATIONS)}. Upgrade pubgames."
        )
    return version


def migrate(connection: sqlite3.Connection) -> None:
    """Each step is one transaction, so a crash leaves a whole version."""
    for version in range(check_version(connection), len(MIGRATIONS)):
        connection.executescript(
            f"BEGIN; {MIGRATIONS[version]}; PRAGMA user_version = {version + 1}; COMMIT;"
        )
