"""What every request handler works on."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Coroutine
from typing import Any

from pubprotocol.refusal import Refusal
from pubserver.house.guessing import Guesses
from pubserver.house.lobby import LobbyRoom
from pubserver.house.locks import KeyedLocks
from pubserver.house.pairing import PairingCodes
from pubserver.house.policy import Policy
from pubserver.house.quotas import Quotas
from pubserver.house.ringing import Ringer
from pubserver.house.table import Table
from pubserver.house.tables import Tables
from pubserver.house.uploads import Uploads
from pubserver.house.visitor import Visitor
from pubserver.store.store import Store
from pubserver.workers import Workers

log = logging.getLogger(__name__)


class House:
    """Build one with `routes.open_house`, which connects the parts."""

    def __init__(
        self,
        store: Store,
        workers: Workers,
        policy: Policy,
        highest_table: int,
        on_departure: Callable[["House", Table, Visitor], None],
    ) -> None:
        self.store = store
        self.workers = workers
        self.policy = policy
        self.quotas = Quotas(policy.limits, store.tables, policy.invitation_life)
        self.tables = Tables(
            store.tables, highest_table, lambda table, visitor: on_departure(self, table, visitor)
        )
        # Every connection, by its person's name key.
        self.visitors: dict[str, list[Visitor]] = {}
        # Held while a name comes in, so that a ban or a reset cannot miss a connection.
        self.name_locks = KeyedLocks()
        self.pairing_codes = PairingCodes()
        self.guesses = Guesses()
        # Held for everyone that an invitation names, so that crossed invitations meet.
        self.invitation_locks = KeyedLocks()
        # How many answers each connection is waiting for, by the type of request.
        self.questions: Counter[tuple[Visitor, str]] = Counter()
        self.lobby = LobbyRoom(self)
        self.ringer = Ringer(self)
        self.uploads = Uploads()
        self.closing = False
        self._tasks: set[asyncio.Task[None]] = set()

    def person_changed(self, person: str) -> None:
        """They may have come, gone, moved to another room or changed their manners."""
        self.ringer.person_changed(person)
        self.lobby.stir()

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run something in the background until it ends or the house closes."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._forget)
        return task

    async def close(self) -> None:
        self.closing = True
        for connections in list(self.visitors.values()):
            for visitor in list(connections):
                visitor.dismiss("shutdown", "The pub is shutting down. Your game is safe.", True)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _forget(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, Refusal):
            log.warning("Background work was refused: %s.", error.code)
        elif error:
            log.error("Background work failed.", exc_info=error)
