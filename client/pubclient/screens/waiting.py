"""A table before play: who has come, and the host's means of filling it."""

from collections.abc import Mapping, Sequence
from functools import partial

from pubclient.screens import table_commands
from pubclient.screens.catalogue import options_of, rules_of
from pubclient.screens.guests import read_guest
from pubclient.screens.table_commands import seat_named
from pubclient.shell.canvas import Action, Canvas
from pubclient.shell.screen import Command, Prompt, Screen
from pubclient.shell.session import Session
from pubclient.shell.text import clipped
from pubclient.shell.wording import with_game
from pubprotocol.messages.client import Assign, Guest, Start, Swap
from pubprotocol.messages.lobby_requests import Leave
from pubprotocol.messages.server import Report, SeatInfo, TableInfo
from pubprotocol.names import ROBOT_PREFIX
from pubprotocol.refusal import Refusal
from pubprotocol.text import listed

_PRESENCES = {
    "here": ("class:good", "seated"),
    "away": ("class:dim", "seated, but away"),
    "empty": ("class:dim", "empty"),
    "ringing": ("class:key", "ringing…"),
    "unanswered": ("", "no answer; the invitation waits"),
    "busy": ("", "busy; the invitation waits"),
    "offline": ("", "not online; the invitation waits"),
    "unknown": ("", "never seen here"),
    "declined": ("class:bad", "declined"),
    "expired": ("class:bad", "did not come in time"),
}
_FREE = ("empty", "declined", "expired")


class WaitingScreen(Screen):
    def __init__(self, session: Session, table: TableInfo) -> None:
        self.session = session
        self.table = table
        self._cursor = 0
        # The first of two seats to swap.
        self._marked: int | None = None

    @property
    def title(self) -> str:
        return "Waiting - pubgames"

    @property
    def _hosting(self) -> bool:
        return self.table.host == self.session.name

    def draw(self, canvas: Canvas) -> None:
        table, options = self.table, options_of(self.table)
        bar = canvas.area(0, 0, canvas.width, 1, "class:bar")
        bar.text(1, 0, f"{table.host}'s table: {with_game(table.game, options.summary())}")
        bar.right(0, f"table {table.table}, {'open to all' if table.open else 'by invitation'} ")
        for number, seat in enumerate(table.seats):
            row = canvas.area(1, 2 + number, canvas.width - 2, 1)
            if self._hosting:
                row.text(0, 0, "▶" if number == self._cursor else "", "class:key")
                row.on_click(partial(self._mark, number))
            row.text(2, 0, f"{number + 1}  {options.seat_label(number)}")
            marked = "class:selected" if number == self._marked else "class:heading"
            row.text(22, 0, clipped(_called(seat) or "-", 20), marked)
            row.text(44, 0, [_presence(seat)])
        y = len(table.seats) + 3
        for line in self._advice():
            canvas.text(3, y, line, "class:key" if line.startswith(" ") else "")
            y += 1
        if self._hosting:
            start = partial(self.session.send, Start())
            x = canvas.text(3, y + 1, "[ Start with robots ]", "class:button", start)
            cancel = partial(self.session.send, Leave())
            canvas.text(x + 3, y + 1, "[ Leave ]", "class:button", cancel)

    def describe(self) -> list[str]:
        table, options = self.table, options_of(self.table)
        seats = [
            f"{number + 1}, {options.seat_label(number)}: {_called(seat)} {_presence(seat)[1]}."
            for number, seat in enumerate(table.seats)
        ]
        return [
            f"{table.host}'s table: {with_game(table.game, options.summary())}.",
            *seats,
            *self._advice(),
        ]

    def prompt(self, draft: str) -> Prompt:
        if not self._hosting:
            return Prompt("Wait", "play begins when the seats are full")
        swap = "Space = swap with it" if self._marked is not None else "↑ ↓ Space swap seats"
        return Prompt("Host", f"/start fills the seats with robots · {swap}")

    def submit(self, text: str) -> None:
        if text.lower().partition(" ")[0] in [command.name for command in self.commands()]:
            self.session.submit(f"/{text}")
        else:
            super().submit(text)

    def keys(self) -> Mapping[str, Action]:
        if not self._hosting:
            return {}
        return {
            "up": partial(self._move, -1),
            "down": partial(self._move, 1),
            " ": lambda: self._mark(self._cursor),
        }

    def commands(self) -> Sequence[Command]:
        send = self.session.send
        hosts = [
            Command("start", "Begin, with robots in the other seats.", lambda _: send(Start())),
            Command("invite", "Invite someone to a free seat.", self._invite, "NAME [SEAT]"),
            Command("robot", "Put a robot in a seat.", self._robot, "[SEAT]"),
            Command("swap", "Exchange two seats.", self._swap, "SEAT SEAT"),
            Command("cancel", "Withdraw an invitation, or a robot.", self._cancel, "NAME"),
        ]
        return [
            *(hosts if self.table.mine else []),
            *table_commands.anywhere(self.session, self.table),
        ]

    def help(self) -> list[str]:
        return [
            "# Before play",
            "Play begins when every seat is full. Whoever is invited answers by inviting the host "
            "back. A seat is named by its number or by who is in it.",
            "",
            *rules_of(self.table.game),
        ]

    def receive(self, message: Report) -> None:
        if isinstance(message, TableInfo):
            self.table = message
            self._cursor = min(self._cursor, len(message.seats) - 1)

    def parting_words(self) -> str:
        return table_commands.parting_words(self.table)

    def _advice(self) -> list[str]:
        lines = []
        absent = [seat.name for seat in self.table.seats if seat.presence in ("unknown", "offline")]
        if absent:
            lines += [f"Send this line to {clipped(listed(absent), 50)}:"]
            lines += [f"    {self.session.link.invitation_from(self.table.host)}", ""]
        if self._hosting:
            lines += [
                "/start   /invite NAME   /robot SEAT   /swap SEAT SEAT   /cancel NAME   /link"
            ]
        return lines

    def _move(self, by: int) -> None:
        self._cursor = (self._cursor + by) % len(self.table.seats)

    def _mark(self, seat: int) -> None:
        first, self._cursor = self._marked, seat
        self._marked = seat if first is None else None
        if first is not None and first != seat:
            self.session.send(Swap(first=first, second=seat))

    def _invite(self, words: str) -> None:
        who, _, seat = words.partition(" ")
        self.session.send(Assign(seat=self._free_seat(seat.strip()), guest=read_guest(who)[0]))

    def _robot(self, seat: str) -> None:
        self._invite(f"{ROBOT_PREFIX} {seat}")

    def _swap(self, words: str) -> None:
        if len(words.split()) != 2:
            raise Refusal("bad_swap", "Name two seats: /swap 2 3")
        first, second = (seat_named(self.table, word) for word in words.split())
        self.session.send(Swap(first=first, second=second))

    def _cancel(self, word: str) -> None:
        self.session.send(Assign(seat=seat_named(self.table, word), guest=Guest()))

    def _free_seat(self, word: str) -> int:
        if word:
            return seat_named(self.table, word)
        for number, seat in enumerate(self.table.seats):
            if seat.presence in _FREE:
                return number
        raise Refusal("no_free_seat", "No seat is free. /cancel NAME frees one.")


def _called(seat: SeatInfo) -> str:
    return seat.display or seat.name


def _presence(seat: SeatInfo) -> tuple[str, str]:
    if seat.presence == "robot":
        return "", f"robot, {seat.skill}"
    return _PRESENCES.get(seat.presence, ("", seat.presence))
