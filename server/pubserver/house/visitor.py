"""One connection, once it has said who it is."""

from collections.abc import Collection
from typing import TYPE_CHECKING, Protocol

from pubprotocol.messages.codec import encode
from pubprotocol.messages.server import Goodbye, Said, ServerMessage
from pubserver.store.manners import Manners

if TYPE_CHECKING:
    from pubserver.house.room import Room


class Line(Protocol):
    """The way to a client. Neither call waits, and neither fails."""

    def send(self, frame: bytes) -> None: ...

    def close(self) -> None: ...


class Visitor:
    __slots__ = (
        "dismissed",
        "games",
        "instance",
        "line",
        "listening",
        "manners",
        "name",
        "person",
        "room",
    )

    def __init__(
        self,
        line: Line,
        person: str,
        name: str,
        games: Collection[str],
        manners: Manners,
        instance: str,
    ) -> None:
        self.line = line
        # The name key, which is the same for all of a person's connections.
        self.person = person
        self.name = name
        self.games = games
        self.manners = manners
        self.instance = instance
        self.listening = False
        self.room: Room | None = None
        self.dismissed = False

    def send(self, message: ServerMessage) -> None:
        self.line.send(encode(message))

    def tell(self, text: str) -> None:
        """A notice for this connection alone."""
        self.send(Said(text=text))

    def dismiss(self, code: str, reason: str, reconnect: bool = False) -> None:
        """Say goodbye, and heed nothing more from this connection."""
        self.dismissed = True
        self.send(Goodbye(code=code, reason=reason, reconnect=reconnect))
        self.line.close()
