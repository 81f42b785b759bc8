"""What every request handler works on."""

from collections import Counter
from collections.abc import Callable

from pubserver.house.background import Background
from pubserver.house.events.halls import Halls
from pubserver.house.guards.locks import KeyedLocks
from pubserver.house.guards.pairing import PairingCodes
from pubserver.house.guards.policy import Policy
from pubserver.house.guards.quotas import Quotas
from pubserver.house.guards.uploads import Uploads
from pubserver.house.lobby.ringing import Ringer
from pubserver.house.lobby.room import LobbyRoom
from pubserver.house.presence.directory import Directory
from pubserver.house.presence.rooms import Visitor
from pubserver.house.tables.loaded import Tables
from pubserver.store.store import Store
from pubserver.workers import Workers


class House:
    """Build one with `opening.open_house`, which connects the parts."""

    def __init__(self, store: Store, workers: Workers, policy: Policy, highest_table: int) -> None:
        self.store = store
        self.workers = workers
        self.policy = policy
        self.background = Background()
        self.quotas = Quotas(policy.limits, store.tables, policy.invitation_life)
        self.tables = Tables(store.tables, highest_table)
        self.events = Halls(store.events, self.tables.loaded)
        self.visitors = Directory()
        # Held while a name comes in, so that a ban or a reset cannot miss a connection.
        self.name_locks = KeyedLocks()
        self.pairing_codes = PairingCodes()
        # Held for everyone that an invitation names, so that crossed invitations meet.
        self.invitation_locks = KeyedLocks()
        # How many answers each connection is waiting for, by the type of request.
        self.questions: Counter[tuple[Visitor, str]] = Counter()
        self.lobby = LobbyRoom(
            self.visitors, self.tables.loaded, self.events, store.tables, policy.lobby_pause
        )
        self.ringer = Ringer(self.visitors, store.people, self.background, policy.ring_interval)
        self.uploads = Uploads()
        # Where a browser finds the pub just now, if it can.
        self.web_address: Callable[[], str] | None = None

    def person_changed(self, person: str) -> None:
        """They may have come, gone, moved to another room or changed their manners."""
        self.ringer.person_changed(person)
        self.events.person_changed(person)
        self.lobby.stir()

    async def close(self) -> None:
        for visitor in self.visitors:
            visitor.dismiss("shutdown", "The pub is shutting down. Your game is safe.", True)
        await self.background.stop()
