"""Stepping back and forth through a game's finished hands."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from pubclient.screens.catalogue import GAMES
from pubclient.screens.records.extras import records_for
from pubclient.screens.records.fetching import FETCHING, FetchingScreen
from pubclient.screens.records.hand import ReviewedHand
from pubclient.shell.canvas import Action, Canvas
from pubclient.shell.commands import read_number
from pubclient.shell.screen import ByLine, Command, OnScreen, Prompt
from pubclient.shell.session import Session
from pubprotocol.messages.answers import Replay
from pubprotocol.messages.client import Review
from pubprotocol.messages.server import Report
from pubprotocol.refusal import Refusal
from pubprotocol.text import counted


class ReviewScreen(FetchingScreen):
    def __init__(self, session: Session, table: int, hand: int | None = None) -> None:
        """With no hand named, it opens at the last that was finished."""
        super().__init__(session)
        self._table = table
        self._hand: ReviewedHand | None = None
        self.ask(Review(table=table, hand=hand))

    @property
    def title(self) -> str:
        return f"Review of game {self._table}"

    def take(self, message: Report) -> bool:
        asked = self.asked
        if not (isinstance(message, Replay) and isinstance(asked, Review)):
            return False
        wanted = (asked.table, asked.hand or message.hands, asked.part)
        if (message.table, message.hand, message.part) != wanted:
            return False
        if message.game not in GAMES:
            self.session.tell("This pubclient cannot draw that game. Upgrade it.", is_error=True)
            self.close()
        elif self._hand and message.part > 1:
            self._hand.add(message)
        else:
            self._hand = records_for(message.game).hand_type(self.session, message)
        return True

    def follow_up(self) -> None:
        if self._hand and not self._hand.is_whole:
            replay = self._hand.replay
            self.ask(Review(table=self._table, hand=replay.hand, part=replay.part + 1))

    def receive(self, message: Report) -> None:
        super().receive(message)
        if self._hand:
            self._hand.receive(message)

    def draw(self, canvas: Canvas) -> None:
        if self._hand is None:
            self.framed(canvas)
            return
        self._hand.screen().draw(canvas)
        # These cover whatever the game's screen offers to click.
        canvas.on_click(self._go_on)
        canvas.area(0, 0, canvas.width // 3, canvas.height).on_click(partial(self._step, -1))

    def describe(self) -> list[str]:
        if self._hand is None:
            return [FETCHING]
        return [
            self.title,
            " ".join([f"{self._place().capitalize()}.", *self._hand.events()]),
            *self._hand.screen().describe(),
            "Enter steps on. Type a step's number, /previous, /hand NUMBER or /close.",
        ]

    def banner(self) -> str:
        return self._hand.remark() if self._hand else ""

    def prompt(self, draft: str) -> Prompt:
        if self._hand is None:
            return Prompt("Review", FETCHING)
        return self.prompt_of(self._place().capitalize(), f"← → step, PgUp PgDn {self._hand.noun}")

    def submit(self, text: str) -> None:
        if text:
            self._shown().go_to(read_number(text, "a step. /close leaves the review") - 1)
        else:
            self._go_on()

    def keys(self) -> Mapping[str, Action]:
        return {
            **dict.fromkeys(("left", "up", "backspace"), partial(self._step, -1)),
            **dict.fromkeys(("right", "down"), partial(self._step, 1)),
            " ": self._go_on,
            "home": lambda: self._shown().go_to(0),
            "end": lambda: self._step(len(self._shown().views)),
            "pageup": lambda: self._open(self._shown().replay.hand - 1),
            "pagedown": lambda: self._open(self._shown().replay.hand + 1),
        }

    def commands(self) -> Sequence[Command]:
        def as_key(key: str) -> Callable[[str], None]:
            return lambda _: self.keys()[key]()

        return [
            Command("next", "The next step.", as_key(" ")),
            Command("previous", "The step before.", as_key("left")),
            Command("first", "The start of this hand or leg.", as_key("home")),
            Command("last", "Its end.", as_key("end")),
            Command("hand", "Another hand or leg.", self._open_typed, "NUMBER"),
            Command("sheet", "The score sheet at this step.", self._open_sheet, key="f3"),
            *(self._hand.commands() if self._hand else ()),
            *(command._replace(key="f4") for command in super().commands()),
        ]

    def help(self) -> list[str]:
        return [
            "# Review",
            OnScreen(
                "The arrows step through a finished hand, and Home and End go to its ends. Enter, "
                "Space or a click steps on, into the next hand too; a click at the left steps "
                "back. PageUp and PageDown change the hand. Type a number to go to that step."
            ),
            ByLine(
                "Enter steps on through a finished hand, and into the next. Type a number to go to "
                "that step."
            ),
            *(self._hand.help() if self._hand else ()),
        ]

    def _shown(self) -> ReviewedHand:
        if self._hand is None:
            raise Refusal("pending", "The game is still on its way.")
        return self._hand

    def _place(self) -> str:
        hand = self._shown()
        steps = f"{hand.step + 1}/{len(hand.views)}"
        return f"{hand.noun} {hand.replay.hand}/{hand.replay.hands}, step {steps}"

    def _step(self, by: int) -> None:
        hand = self._shown()
        hand.go_to(hand.step + by)
        # A part may have been refused while the pub was busy.
        self.follow_up()

    def _go_on(self) -> None:
        hand = self._shown()
        if hand.at_end:
            self._open(hand.replay.hand + 1)
        else:
            self._step(1)

    def _open_typed(self, text: str) -> None:
        self._open(read_number(text, f"a {self._shown().noun}"))

    def _open(self, number: int) -> None:
        hand = self._shown()
        if not 1 <= number <= hand.replay.hands:
            finished = counted(hand.replay.hands, f"finished {hand.noun}")
            raise Refusal("no_such_hand", f"This game has {finished}.")
        self.ask(Review(table=self._table, hand=number))

    def _open_sheet(self, _: str) -> None:
        self._shown().screen().open_sheet()


def open_review(session: Session, table: int, hand: int | None = None) -> None:
    """In place of any other, which would take the same answers."""
    review = ReviewScreen(session, table, hand)
    others = [screen for screen in session.overlays if not isinstance(screen, ReviewScreen)]
    session.overlays[:] = [*others, review]
