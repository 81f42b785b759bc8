"""The offer to go on with an unfinished game against robots."""

from pubclient.screens.listing import state_of
from pubclient.shell.canvas import Canvas
from pubclient.shell.screen import Prompt, Screen
from pubclient.shell.session import Session
from pubclient.shell.wording import with_game
from pubprotocol.messages.client import Invite
from pubprotocol.messages.lobby_requests import Join, Leave
from pubprotocol.messages.server import Refused, Report, TableInfo, TableListing
from pubprotocol.refusal import Refusal


class ResumeScreen(Screen):
    def __init__(self, session: Session, unfinished: TableListing, fresh: Invite) -> None:
        self.session = session
        self._unfinished = unfinished
        self._fresh = fresh
        self._starting_afresh = False

    def draw(self, canvas: Canvas) -> None:
        top = canvas.height // 2 - 3
        for y, line in enumerate(self._offer(), top):
            canvas.centred(y, line, "class:heading" if y == top else "")
        middle = canvas.width // 2
        canvas.text(middle - 22, top + 4, "[ Enter: resume it ]", "class:button", self._resume)
        canvas.text(middle + 2, top + 4, "[ End it, and start anew ]", "class:button", self._afresh)

    def describe(self) -> list[str]:
        return [*self._offer(), "Enter resumes it. N ends it and starts a new game."]

    def prompt(self, draft: str) -> Prompt:
        anew = draft.lower().startswith("n")
        return Prompt(
            "Resume?", "Enter = new game" if anew else "Enter = resume · N Enter = new", True
        )

    def submit(self, text: str) -> None:
        if text.lower() in ("", "y", "yes", "r", "resume"):
            self._resume()
        elif text.lower() in ("n", "no", "new"):
            self._afresh()
        else:
            raise Refusal("unreadable", "Press Enter to resume, or type N for a new game.")

    def receive(self, message: Report) -> None:
        # The old game is given up only once the new one is certain.
        if self._starting_afresh and isinstance(message, TableInfo):
            self.session.link.send(Leave(table=self._unfinished.table))
        if isinstance(message, TableInfo | Refused):
            self._starting_afresh = False

    def _offer(self) -> list[str]:
        table = self._unfinished
        return [
            f"You have an unfinished game of {with_game(table.game, table.summary)}.",
            f"{', '.join(table.players)} ({state_of(table)})",
        ]

    def _resume(self) -> None:
        if not self._starting_afresh:
            self.session.send(Join(table=self._unfinished.table))

    def _afresh(self) -> None:
        if not self._starting_afresh:
            self.session.send(self._fresh)
            self._starting_afresh = True
