"""What every game's screen shares: turns, sending moves, results, and a shared keyboard."""

import re
import time
from collections import deque
from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from secrets import token_urlsafe
from typing import ClassVar, Generic, TypeVar, cast

from pubclient.screens import table_commands
from pubclient.screens.catalogue import options_of, rules_of
from pubclient.shell.canvas import Action
from pubclient.shell.screen import Command, Prompt, Screen
from pubclient.shell.session import Session
from pubclient.shell.wording import as_clock
from pubprotocol.catalogue import AnyMove
from pubprotocol.messages.answers import Advice, Explanation
from pubprotocol.messages.client import Hint, Move
from pubprotocol.messages.server import Countdown, Refused, Report, TableInfo, View, Welcome
from pubprotocol.options import GameOptions
from pubprotocol.refusal import Refusal
from pubprotocol.text import listed

OptionsT = TypeVar("OptionsT", bound=GameOptions)
PublicT = TypeVar("PublicT")
PrivateT = TypeVar("PrivateT")

_EVENTS_KEPT = 200
_EVENTS_ON_ARRIVAL = 4
_ANSWERS = {"y": True, "yes": True, "n": False, "no": False}
_SEAT = re.compile(r"\{(\d+)\}")


class GameScreen(Screen, Generic[OptionsT, PublicT, PrivateT]):
    """A game adds `draw`, `describe`, `read` and `turn_prompt`, and any other hooks."""

    # People who share a keyboard see only the hand whose turn it is, after a key press.
    hides_hands: ClassVar[bool] = False
    # The seat at the bottom, for someone who holds none.
    vantage = 0
    # Handed in, since a review is itself drawn by a game's screen.
    record_commands: Sequence[Command] = ()

    def __init__(self, session: Session, table: TableInfo, view: View) -> None:
        self.session = session
        self.table = table
        self.view = view
        self.options = cast(OptionsT, options_of(table))
        # The play-by-play, with names filled in.
        self.events = deque(map(self._named, view.events), _EVENTS_KEPT)
        # Those of them that came with the latest view, and had not come before.
        self._fresh_events = list(self.events)[-_EVENTS_ON_ARRIVAL:]
        # Set this in `changed`. No move is sent until Space has cleared it.
        self.result_waits = False
        # Sent, and not yet acknowledged or refused.
        self.pending: Move | None = None
        self._revealed: int | None = None
        # When the table's clock runs out, by the monotonic clock.
        self._deadline: float | None = None

    def read(self, text: str) -> AnyMove:
        """The move that typed text spells. Raises a Refusal."""
        raise NotImplementedError

    def turn_prompt(self, draft: str) -> Prompt:
        """The prompt while `may_move`."""
        return Prompt("Move", active=True)

    def in_signs(self, text: str) -> str:
        """The pub's words, with the notation in them as this game draws it."""
        return text

    def changed(self, before: View) -> None:
        """`self.view` has just replaced `before`."""

    def advised(self, move: str) -> None:
        """The answer to `ask_hint`, if the turn has not moved on."""
        self.session.tell(f"A robot would choose {self.shown(move)}.")

    def sheet(self) -> Screen | None:
        """The overlay for F3."""
        return None

    @property
    def public(self) -> PublicT:
        # Each view was checked against its game's types as it arrived.
        return cast(PublicT, self.view.public)

    @property
    def acting_seat(self) -> int | None:
        """The seat at this keyboard whose move is awaited."""
        seats = self.table.seats
        return next(
            (s for s in self.view.actors if s in self.table.mine and not seats[s].robot), None
        )

    @property
    def seat(self) -> int | None:
        """The seat whose eyes we see through: None for a watcher, or while hands are hidden."""
        mine, acting = self.table.mine, self.acting_seat
        if len(mine) < 2:
            return mine[0] if mine else None
        if not self.hides_hands:
            return mine[0] if acting is None else acting
        return acting if acting == self._revealed else None

    @property
    def private(self) -> PrivateT | None:
        """That seat's own part of the view; or every hand, if they are face up."""
        part = self.view.face_up if self.seat is None else self.view.private.get(self.seat)
        return cast(PrivateT | None, part)

    @property
    def curtained(self) -> bool:
        """The keyboard is changing hands: draw whose turn it is, and no cards."""
        return self.acting_seat is not None and self.seat is None

    @property
    def over(self) -> bool:
        return not self.view.actors

    @property
    def held(self) -> bool:
        """Nothing goes on until Space is pressed."""
        return (self.result_waits or self.curtained) and not self.over

    @property
    def may_move(self) -> bool:
        return self.acting_seat is not None and not (self.pending or self.held)

    def shown(self, text: str) -> str:
        """Never for a name or for talk. A screen reader keeps the letters, as they are typed."""
        return text if self.session.line_by_line else self.in_signs(text)

    def name_of(self, seat: int) -> str:
        """`bob`, for `ann/bob` on Ann's own screen."""
        info = self.table.seats[seat]
        return info.display or (
            info.name.rpartition("/")[2] if seat in self.table.mine else info.name
        )

    def remark_on(self, seat: int) -> str:
        """`away`, or `robot` for a stand-in; otherwise nothing."""
        info = self.table.seats[seat]
        if info.robot:
            return "" if info.presence == "robot" else "robot"
        return "away" if info.presence == "away" else ""

    def play(self, move: AnyMove | str) -> None:
        """Send the acting seat's move, or raise a Refusal that says why not now."""
        seat = self.acting_seat
        self._refuse_while_held()
        if seat is None:
            raise Refusal("not_your_turn", self._why_not())
        self.send_move(seat, self.read(move) if isinstance(move, str) else move)

    def send_move(self, seat: int, move: AnyMove) -> None:
        """With no check of the turn: for a move that the rules allow at any time."""
        if self.pending:
            raise Refusal("pending", "Your last move is still on its way.")
        table, sequence = self.table.table, self.view.sequence
        self.pending = Move(
            table=table, seat=seat, sequence=sequence, id=token_urlsafe(9), action=move
        )
        self.session.link.send(self.pending)

    def ask_hint(self) -> None:
        self._refuse_while_held()
        if self.acting_seat is None:
            raise Refusal("not_your_turn", "A hint is for your own turn.")
        self.session.send(Hint(seat=self.acting_seat))

    def go_on(self) -> None:
        """Put the result away, or show the next player's hand."""
        if self.result_waits:
            self.result_waits = False
        else:
            self._revealed = self.acting_seat

    def show(self, view: View) -> None:
        before, self.view = self.view, view
        events = [self._named(event) for event in view.events]
        self._fresh_events = _beyond(list(self.events), events) if view.whole else events
        if view.whole:
            self.events.clear()
        self.events.extend(events)
        if self.pending and self.pending.id == view.move_id:
            self.pending = None
        if self.acting_seat != self._revealed:
            self._revealed = None
        self.changed(before)

    @property
    def title(self) -> str:
        return f"{self.options.title} - pubgames"

    @property
    def wants_me(self) -> bool:
        return self.acting_seat is not None

    @property
    def countdown(self) -> str:
        return "" if self._deadline is None else as_clock(self._deadline - time.monotonic())

    @property
    def round_clock(self) -> str:
        return self.session.event_clock if self.table.event else ""

    def prompt(self, draft: str) -> Prompt:
        if self.over and self.table.event:
            score = "/score = next match · " if self.options.is_scored() else ""
            return Prompt("Finished", f"{score}F5 = the event")
        if self.over:
            cut = " · /cut" if table_commands.has_partners(self.table) else ""
            again = f"F5 plays again{cut} · /new · /lobby" if self.table.mine else "/lobby"
            return Prompt("Game over", again)
        if self.result_waits:
            return Prompt("Result", "Space = go on", active=self.wants_me)
        if self.acting_seat is not None and self.curtained:
            return Prompt(self.name_of(self.acting_seat), "Space = show my hand", active=True)
        if self.may_move:
            return self.turn_prompt(draft)
        return Prompt("Wait" if self.table.mine else "Watching", self._awaited())

    def news(self, message: Report) -> list[str]:
        return self._fresh_events if message is self.view else []

    @property
    def worth_describing(self) -> bool:
        return self.over or self.result_waits or (self.wants_me and not self.pending)

    def banner(self) -> str:
        return table_commands.banner(self.table, self.session.name)

    def submit(self, text: str) -> None:
        proposal, answer = self.table.proposal, _ANSWERS.get(text.lower())
        asked = proposal is not None and self.session.name in proposal.awaiting
        try:
            self.play(text)
        except Refusal as refusal:
            if asked and answer is not None:
                table_commands.vote(self.session, self.table, answer)
            elif refusal.code == "unreadable" and " " in text:
                raise Refusal(refusal.code, f"{refusal.reason} ESC talks.") from None
            else:
                raise

    def keys(self) -> Mapping[str, Action]:
        return {" ": self.go_on} if self.held else {}

    def commands(self) -> Sequence[Command]:
        own = [
            Command("sheet", "The score sheet.", lambda _: self.open_sheet(), key="f3"),
            *self.record_commands,
        ]
        if self.table.mine:
            own.append(Command("hint", "What a robot would do.", lambda _: self.ask_hint()))
        return [*own, *table_commands.in_play(self.session, self.table)]

    def help(self) -> list[str]:
        return list(rules_of(self.table.game))

    def receive(self, message: Report) -> None:
        if isinstance(message, View):
            if message is not self.view and message.table == self.table.table:
                self.show(message)
        elif isinstance(message, TableInfo) and message.table == self.table.table:
            self.table = message
        elif isinstance(message, Refused) and self.pending and self.pending.id == message.move_id:
            self.pending = None
            # What is to be typed stays in letters.
            if message.code == "illegal" and "type" not in message.reason.lower():
                self.session.tell(self.shown(message.reason), is_error=True)
        elif isinstance(message, Welcome) and self.pending:
            # Under the same id, so that it is applied once whether or not it had arrived.
            self.session.link.send(self.pending)
        elif isinstance(message, Countdown) and message.table == self.table.table:
            self._deadline = time.monotonic() + message.seconds if message.seats else None
        elif isinstance(message, Advice):
            if (message.table, message.sequence) == (self.table.table, self.view.sequence):
                self.advised(message.move)
        elif isinstance(message, Explanation):
            self.session.tell(self.shown(message.text))

    def parting_words(self) -> str:
        return table_commands.parting_words(self.table)

    def open_sheet(self) -> None:
        sheet = self.sheet()
        if sheet is None:
            raise Refusal("no_sheet", "The whole score is on the screen.")
        self.session.toggle_overlay(sheet)

    def _refuse_while_held(self) -> None:
        if self.held:
            raise Refusal("held", "Press Space first.")

    def _awaited(self) -> str:
        if self.pending:
            return "sending…"
        return f"waiting for {listed([self.name_of(seat) for seat in self.view.actors])}"

    def _why_not(self) -> str:
        if not self.table.mine:
            return "You are watching. ESC talks, and /lobby leaves."
        if self.over:
            return (
                f"The game is over. F5 {'shows the event' if self.table.event else 'plays again'}."
            )
        return f"It is not your turn: {self._awaited()}."

    def _named(self, event: str) -> str:
        # Signs come first, since a player may be called SJ.
        event, seats = self.shown(event), range(len(self.table.seats))
        return _SEAT.sub(lambda n: self.name_of(int(n[1])) if int(n[1]) in seats else n[0], event)


def _beyond(known: list[str], story: list[str]) -> list[str]:
    """What a story that is told again, as after a drop, adds to what was known of it."""
    shared = SequenceMatcher(None, known, story, autojunk=False).find_longest_match()
    return story[shared.b + shared.size :] if shared.size else story[-_EVENTS_ON_ARRIVAL:]
