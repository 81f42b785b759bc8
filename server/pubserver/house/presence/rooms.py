"""Visitors, and the rooms in which they hear one another. Talk is never stored."""

from collections import deque
from collections.abc import Collection
from typing import NamedTuple, Protocol

from pydantic_core import to_json

from pubprotocol.messages import NEW_ROWS
from pubprotocol.messages.client import ClientMessage, Move
from pubprotocol.messages.codec import MalformedMove, encode
from pubprotocol.messages.server import Backlog, Goodbye, Refused, Report, Said
from pubprotocol.refusal import Refusal
from pubprotocol.text import clean
from pubserver.store.manners import Manners

_BACKLOG_LINES = 50


class Line(Protocol):
    """The way to a client. Neither call waits, and neither fails."""

    def send(self, frame: bytes) -> None: ...

    def close(self) -> None: ...


class Visitor:
    """One connection, once it has said who it is."""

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
        "takes_new_rows",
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
        self.takes_new_rows = NEW_ROWS in games
        self.manners = manners
        self.instance = instance
        self.listening = False
        self.room: Room | None = None
        self.dismissed = False

    @property
    def display(self) -> str:
        return self.manners.display

    def send(self, message: Report) -> None:
        self.line.send(encode(message))

    def refuse(self, refusal: Refusal, request: ClientMessage | None = None) -> None:
        kind = request.type if request else ""
        move_id = request.id if isinstance(request, Move) else ""
        if isinstance(refusal, MalformedMove):
            kind, move_id = "move", refusal.move_id
        self.send(Refused(code=refusal.code, reason=refusal.reason, request=kind, move_id=move_id))

    def tell(self, text: str) -> None:
        """A notice for this connection alone."""
        self.send(Said(text=text))

    def dismiss(self, code: str, reason: str, reconnect: bool = False) -> None:
        """Say goodbye, and heed nothing more from this connection."""
        self.dismissed = True
        self.send(Goodbye(code=code, reason=reason, reconnect=reconnect))
        self.line.close()


class Remark(NamedTuple):
    name: str
    text: str
    # The name keys of those who may hear it; None for everyone.
    audience: frozenset[str] | None = None
    # The name key of whoever said it, unless the house did.
    speaker: str = ""
    display: str = ""

    @property
    def said(self) -> Said:
        return Said(name=self.name, text=self.text, display=self.display)

    def reaches(self, visitor: Visitor) -> bool:
        return _hears(visitor, self.speaker, self.audience)


class Room:
    def __init__(self) -> None:
        self.visitors: list[Visitor] = []
        self.backlog: deque[Remark] = deque(maxlen=_BACKLOG_LINES)
        self._drafts: dict[Visitor, str] = {}

    def admit(self, visitor: Visitor) -> None:
        """Bring a visitor here from wherever they were, and catch them up on the talk."""
        if visitor.room is not self:
            if visitor.room:
                visitor.room.release(visitor)
            visitor.room = self
            self.visitors.append(visitor)
        heard = [remark for remark in self.backlog if remark.reaches(visitor)]
        visitor.send(Backlog(lines=[line.said for line in heard]))
        for speaker, draft in self._drafts.items():
            if speaker is not visitor and _hears(visitor, speaker.person, self.audience(speaker)):
                visitor.line.send(_typing_frame(speaker, draft))

    def release(self, visitor: Visitor) -> None:
        if visitor in self._drafts:
            self.type(visitor, "")
        self.visitors.remove(visitor)
        visitor.room = None

    def audience(self, speaker: Visitor) -> frozenset[str] | None:
        """Who may hear this speaker; None for everyone."""
        return None

    def type(self, speaker: Visitor, draft: str) -> None:
        draft = clean(draft)
        if draft:
            self._drafts[speaker] = draft
        else:
            self._drafts.pop(speaker, None)
        audience, frame = self.audience(speaker), _typing_frame(speaker, draft)
        for visitor in self.visitors:
            # An erasure tells nothing, and must reach whoever saw the draft.
            if visitor is not speaker and (not draft or _hears(visitor, speaker.person, audience)):
                visitor.line.send(frame)

    def say(self, speaker: Visitor, text: str) -> None:
        text = clean(text).strip()
        if not text:
            self.type(speaker, "")
            return
        self._drafts.pop(speaker, None)
        self.remark(
            Remark(speaker.name, text, self.audience(speaker), speaker.person, speaker.display)
        )

    def notice(self, text: str) -> None:
        self.remark(Remark("", text))

    def remark(self, remark: Remark) -> None:
        self.backlog.append(remark)
        frame = encode(remark.said)
        for visitor in self.visitors:
            if remark.reaches(visitor):
                visitor.line.send(frame)


def _hears(visitor: Visitor, speaker: str, audience: frozenset[str] | None) -> bool:
    meant = audience is None or visitor.person in audience
    return meant and speaker not in visitor.manners.ignored


def _typing_frame(speaker: Visitor, draft: str) -> bytes:
    # One is sent for every key, so no model is built.
    typing = {"type": "typing", "name": speaker.name, "text": draft}
    return to_json(typing | {"display": speaker.display} if speaker.display else typing)
