"""The base of the overlays that ask the pub for what they show."""

from collections.abc import Sequence

from pubclient.shell.canvas import Canvas
from pubclient.shell.screen import Command, Prompt, Screen
from pubclient.shell.session import Session
from pubprotocol.messages.client import AskStats, ListGames, Review
from pubprotocol.messages.server import Refused, Report, Welcome

Question = AskStats | ListGames | Review

FETCHING = "Fetching…"


class FetchingScreen(Screen):
    """One question is out at a time, so that holding a key down cannot swamp the pub."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.asked: Question | None = None
        self._answered = False

    def ask(self, question: Question) -> None:
        if self.asked is None:
            self.session.send(question)
            self.asked = question

    def take(self, message: Report) -> bool:
        """Adopt the message if it answers `asked`, and say whether it did."""
        return False

    def follow_up(self) -> None:
        """An answer has been taken, so another question may be asked."""

    def receive(self, message: Report) -> None:
        if self.asked is None:
            return
        if isinstance(message, Welcome):
            self.session.link.send(self.asked)
        elif isinstance(message, Refused) and message.request == self.asked.type:
            self.asked = None
            if not self._answered:
                self.close()
        elif self.take(message):
            self.asked, self._answered = None, True
            self.follow_up()

    def close(self) -> None:
        if self in self.session.overlays:
            self.session.overlays.remove(self)

    def commands(self) -> Sequence[Command]:
        return [Command("close", "Put this away.", lambda _: self.close())]

    def prompt_of(self, label: str, keys: str) -> Prompt:
        awaited = self.session.screen.wants_me
        return Prompt(label, f"{keys}{' · your turn' * awaited} · ESC closes", awaited)

    def framed(self, canvas: Canvas) -> Canvas:
        """Draw a border with the title, and return the inside, less a margin."""
        inside = canvas.box(self.title, "class:dim")
        edge = canvas.area(0, 0, canvas.width - 2, 1)
        edge.right(0, " ESC closes ", "class:key", self.close)
        if not self._answered:
            inside.centred(inside.height // 2, FETCHING, "class:dim")
        return inside.area(1, 0, inside.width - 2, inside.height)


def scrolled(chosen: int, count: int, rows: int) -> range:
    """The part of a list to show, with the chosen row near the middle."""
    first = max(0, min(chosen - rows // 2, count - rows))
    return range(first, min(count, first + rows))
