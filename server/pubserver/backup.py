"""`pubserver backup`. The copy is a data directory in its own right."""

import os
import shlex
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from pubprotocol.refusal import Refusal
from pubserver.net.tls import OWN_CERTIFICATE_FILE
from pubserver.store.opening import connect_read_only
from pubserver.store.store import DATABASE_FILE


def back_up(data: Path, destination: Path) -> str:
    """Returns what to tell the landlord. A backup that fails leaves no file behind."""
    database, certificate = data / DATABASE_FILE, data / OWN_CERTIFICATE_FILE
    draft, certificate_copy = destination / "unfinished", destination / OWN_CERTIFICATE_FILE
    written: list[Path] = []
    try:
        if not database.is_file():
            raise Refusal("no_backup", f"{data} holds no pub. Name the right one with --data.")
        if destination.exists() and (destination.is_file() or any(destination.iterdir())):
            raise Refusal("no_backup", f"{destination} is in use. Name a new or empty directory.")
        destination.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Clients have pinned it, and would take a pub restored without it for an impostor.
        certified = certificate.exists()
        for path in (draft, certificate_copy) if certified else (draft,):
            path.touch(mode=0o600, exist_ok=False)
            written.append(path)
        if certified:
            _copy_file(certificate, certificate_copy)
        _copy_database(database, draft)
        draft.replace(destination / DATABASE_FILE)
    except (OSError, sqlite3.Error) as error:
        for path in written:
            with suppress(OSError):
                path.unlink()
        raise Refusal("no_backup", f"Cannot copy {data} to {destination}: {error}.") from None
    what = "the games and the certificate" if certified else "the games"
    return (
        f"Copied {what} to {destination}\n"
        f"To open the pub from this copy:  pubserver --data {shlex.quote(str(destination))}"
    )


def _copy_file(source: Path, copy: Path) -> None:
    with copy.open("wb") as file:
        file.write(source.read_bytes())
        file.flush()
        os.fsync(file.fileno())


def _copy_database(source: Path, copy: Path) -> None:
    with (
        connect_read_only(source) as live,
        closing(sqlite3.connect(copy)) as target,
    ):
        target.execute("PRAGMA fullfsync = ON")
        # In one step, which reads one moment's state and holds up no move.
        live.backup(target)
        is_a_pub = target.execute("PRAGMA user_version").fetchone() != (0,)
        if not is_a_pub or target.execute("PRAGMA quick_check").fetchall() != [("ok",)]:
            raise sqlite3.DatabaseError("the database is damaged")
