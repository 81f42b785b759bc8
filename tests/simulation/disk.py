"""The real schema in memory, under connections that fail when they are told to."""

import sqlite3
from itertools import count

from pubserver.store.schema import migrate

_numbers = count()


class _Flaky(sqlite3.Connection):
    # The statement that fails, counted from the next.
    fails_at = None

    def execute(self, *arguments):
        if self.fails_at is not None:
            self.fails_at -= 1
            if self.fails_at < 0 or arguments[0] == "COMMIT":
                error = sqlite3.OperationalError("disk I/O error")
                error.sqlite_errorcode = sqlite3.SQLITE_IOERR
                raise error
        return super().execute(*arguments)


class Disk:
    """It outlives the pub's restarts."""

    def __init__(self):
        self._name = f"file:disk{next(_numbers)}?mode=memory&cache=shared"
        self._mounted = []
        self.inspector = self._connect()
        migrate(self.inspector)

    def mount(self, path):
        self._mounted.append(self._connect())
        return self._mounted[-1]

    def unmount(self):
        while self._mounted:
            self._mounted.pop().close()

    def doing(self, job, fails_at):
        for connection in self._mounted:
            connection.fails_at = fails_at
        try:
            return job()
        finally:
            for connection in self._mounted:
                connection.fails_at = None

    def _connect(self):
        return sqlite3.connect(self._name, uri=True, isolation_level=None, factory=_Flaky)
