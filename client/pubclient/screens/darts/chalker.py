"""Entering real darts: visits, the questions at a finish, and corrections."""

from collections import deque
from collections.abc import Mapping
from functools import partial

from pubclient.screens.darts import words
from pubclient.screens.game import GameScreen
from pubclient.shell.canvas import Action
from pubclient.shell.screen import Prompt
from pubprotocol.darts import notation
from pubprotocol.darts.moves import DARTS_IN_A_VISIT, Chalk, Chalking, Fix, Total, Undo
from pubprotocol.darts.options import DartsOptions
from pubprotocol.darts.views import DartsPrivate, DartsPublic, VisitLine
from pubprotocol.refusal import Refusal
from pubprotocol.text import counted, listed

# The preference for being asked about darts at a double after a visit that does not finish.
ASK_DOUBLES = "ask_doubles"


class Chalker:
    def __init__(self, screen: GameScreen[DartsOptions, DartsPublic, DartsPrivate]) -> None:
        self._screen = screen
        self._by_visits = screen.options.entry == "visits"
        self._picked = 0
        # A total that waits for an answer: how many darts, or else how many at a double.
        self._asked: Total | None = None
        self._asks_darts = False
        # Lines typed while the one before was on its way.
        self._ahead = deque[str]()
        # A visit typed before the player's turn. Enter chalks it up when that comes.
        self._early = ""

    @property
    def visits(self) -> list[VisitLine]:
        return [VisitLine._make(row) for row in self._screen.public.get("visits", ())]

    @property
    def picked(self) -> VisitLine | None:
        return next((visit for visit in self.visits if visit.number == self._picked), None)

    @property
    def question(self) -> tuple[str, range] | None:
        """With the answers that are possible."""
        if self._asked is None:
            return None
        fewest, asked = self._screen.public.get("fewest_darts", 1), self._asked
        if self._asks_darts:
            return "Darts used?", range(fewest, DARTS_IN_A_VISIT + 1)
        return "At a double?", range(int(self._finishes(asked)), asked.darts - fewest + 2)

    def read(self, text: str) -> Chalking:
        return notation.read_chalking(_without_commas(text), self._by_visits)

    def submit(self, text: str) -> None:
        screen = self._screen
        if screen.pending:
            self._ahead.append(text)
        elif self.question:
            self.answer(text)
        elif correction := notation.read_correction(_without_commas(text), self._by_visits):
            self.send(correction)
        elif self._picked:
            if text:
                self.send(Fix(visit=self._picked, to=self.read(text)))
            self._picked = 0
        elif screen.public["phase"] == "play" and screen.table.mine:
            self._enter(text or self._early)
        else:
            screen.play(text)

    def answer(self, text: str) -> None:
        asked, question = self._asked, self.question
        if not (asked and question):
            return
        if text.lower() in ("u", "undo"):
            self._asked = None
        elif text and text not in map(str, question[1]):
            choices = listed(list(map(str, question[1])), "or")
            raise Refusal("unanswered", f"{question[0]} Type {choices}, or u to go back.")
        elif self._asks_darts:
            self._ask(Total(score=asked.score, darts=int(text or DARTS_IN_A_VISIT)), False)
        else:
            self._asked = None
            self._screen.play(asked.model_copy(update={"at_double": int(text) if text else None}))

    def send(self, correction: Undo | Fix) -> None:
        screen = self._screen
        if screen.seat is None:
            raise Refusal("not_seated", "Only the players can do that.")
        screen.send_move(screen.seat, correction)
        self._picked, self._asked, self._early = 0, None, ""

    def pick(self, number: int) -> None:
        self._picked = 0 if number == self._picked else number

    def table_moved(self) -> None:
        """A question, or a visit picked, belonged to the table as it was."""
        self._asked = None
        if not self.picked:
            self._picked = 0

    def take_typed_ahead(self) -> None:
        try:
            while self._ahead and not self._screen.pending:
                self.submit(self._ahead.popleft())
        except Refusal as refusal:
            raise Refusal(refusal.code, refusal.reason + self.drop_typed_ahead()) from None

    def drop_typed_ahead(self) -> str:
        """After a refusal they would go to the wrong player. Returns what to say of it."""
        dropped = listed([line for line in self._ahead if line])
        self._ahead.clear()
        return f" Not chalked up: {dropped}." if dropped else ""

    def keys(self) -> Mapping[str, Action]:
        if self.question or not self._screen.table.mine:
            return {}
        return {"up": partial(self._step, -1), "down": partial(self._step, 1)}

    def asking(self) -> Prompt | None:
        """The prompt while a question or a correction is open."""
        if question := self.question:
            usual = DARTS_IN_A_VISIT if self._asks_darts else "not known"
            choices = listed(list(map(str, question[1])), "or")
            return Prompt(question[0], f"{choices} · Enter = {usual} · u goes back", True)
        if visit := self.picked:
            was = f"{self._screen.name_of(visit.seat)}'s {words.entered(visit)}"
            return Prompt(f"Correct {was} to", "↑ ↓ another · Enter alone leaves it", True)
        return None

    def prompt(self, draft: str, how: str) -> Prompt:
        try:
            move = self.read(draft or self._early)
        except Refusal:
            return Prompt("Chalk", f"{how} · u undoes", True)
        return Prompt("Chalk", f"Enter = {self._meaning(move)}", True)

    def _meaning(self, move: Chalking) -> str:
        if isinstance(move, Chalk):
            return f"{counted(len(move.darts), 'dart')}: {words.beds(str(move))}"
        if isinstance(move, Total) and move.score < self._left:
            return f"{move.score}, leaving {self._left - move.score}"
        return "game shot" if isinstance(move, Total) and self._finishes(move) else "bust"

    def _enter(self, text: str) -> None:
        screen = self._screen
        try:
            move = self.read(text)
        except Refusal as refusal:
            if text.isdecimal() and screen.options.variant == "x01" and not self._by_visits:
                advice = f"For a visit's total, type ={text[:3]}."
                raise Refusal(refusal.code, f"That is no bed. {advice}") from None
            raise refusal
        screen.result_waits = False
        if screen.acting_seat is None:
            self._early = text
            raise Refusal(
                "not_your_turn", f"It is not your turn. Enter chalks up {text} when it is."
            )
        self._early = ""
        if isinstance(move, Total) and move.at_double is None and screen.public.get("fewest_darts"):
            self._ask(move, self._finishes(move) and "/" not in text)
        else:
            screen.play(move)

    def _ask(self, total: Total, about_darts: bool) -> None:
        """Only where there is a choice."""
        screen = self._screen
        self._asked, self._asks_darts = total, about_darts
        has_choice = self.question and len(self.question[1]) > 1
        if about_darts and not has_choice:
            self._ask(total, False)
            return
        wanted = self._finishes(total) or screen.session.preferences.flag(ASK_DOUBLES, False)
        if not (has_choice and (about_darts or (wanted and screen.options.double_out))):
            self._asked = None
            screen.play(total)

    @property
    def _left(self) -> int:
        public = self._screen.public
        return public["scores"][self._screen.options.side_of(public["turn"] or 0)]

    def _finishes(self, total: Total) -> bool:
        return total.score == self._left

    def _step(self, by: int) -> None:
        numbers = [*(visit.number for visit in self.visits if visit.real), 0]
        at = numbers.index(self._picked if self._picked in numbers else 0)
        self._picked = numbers[max(0, min(at + by, len(numbers) - 1))]


def _without_commas(text: str) -> str:
    """People put them between darts. A point is clicked, and never typed."""
    return text.replace(",", " ")
