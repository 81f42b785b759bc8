"""Opening the database's file. One that cannot be trusted is refused, and left as it is."""

import sqlite3
from contextlib import closing
from pathlib import Path

from pubserver.store.schema import UnusableDatabase, check_version, migrate


def open_for_writing(path: Path) -> sqlite3.Connection:
    has_log = Path(f"{path}-wal").exists()
    if not path.exists() and not has_log:
        _create(path)
    # SQLite would take a lost file for a new one, and delete the log of its latest moves.
    elif not path.exists() or not path.stat().st_size or not _version(path, has_log):
        raise UnusableDatabase(
            f"{path} is empty, missing or not a pub's: its games and names are not there. "
            f"Restore a backup. To start a new pub instead, remove {path.name}* from there."
        )
    return _migrated(path)


def connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, isolation_level=None, check_same_thread=False)


def connect_read_only(path: Path, mode: str = "mode=ro") -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.absolute().as_uri()}?{mode}", uri=True))


def _version(path: Path, has_log: bool) -> int:
    # Closing a writable connection would rewrite a database that is about to be refused.
    with connect_read_only(path, "mode=ro" if has_log else "immutable=1") as glance:
        return check_version(glance)


def _create(path: Path) -> None:
    """Under another name, so that a crash cannot leave what looks like a damaged pub."""
    draft = path.with_name(f"new-{path.name}")
    for leftover in path.parent.glob(f"{draft.name}*"):
        leftover.unlink()
    # It will hold every hand in play.
    draft.touch(mode=0o600)
    _migrated(draft).close()
    draft.replace(path)


def _migrated(path: Path) -> sqlite3.Connection:
    connection = connect(path)
    try:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        # On macOS a plain fsync leaves the data in the drive's cache.
        connection.execute("PRAGMA fullfsync = ON")
        migrate(connection)
    except BaseException:
        connection.close()
        raise
    return connection
