"""The conversation with one seated program. It is sent each thing only when it asks."""

import asyncio
from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from pubclient.bluechip import lines
from pubclient.bluechip.boards import Board
from pubclient.bluechip.lines import Calls, Message, Plays, Ready
from pubclient.bluechip.table import Table
from pubclient.bluechip.wire import Fault, Wire
from pubprotocol.bridge.compass import SEAT_NAMES, left_of, partner_of
from pubprotocol.bridge.moves import CALLS, TRICKS, Call
from pubprotocol.cards import DECK
from pubprotocol.moves import Play
from pubprotocol.refusal import Refusal
from pubprotocol.text import quoted

_MOST_STRAY_LINES = 10
_NEEDS_NO_ANSWER = ("start", "received")


class Manner(NamedTuple):
    # Seconds: for a line that is awaited, and before a line that was not asked for.
    patience: float
    pause: float
    timing: bool


class Program:
    def __init__(
        self, wire: Wire, seat: int, table: Table, manner: Manner, say: Callable[[str], None]
    ) -> None:
        self._wire, self._seat, self._table, self._manner = wire, seat, table, manner
        self._name, self._say = SEAT_NAMES[seat], say
        self._stray_lines = 0
        # The board in which this program has reached the play.
        self._board: Board | None = None
        self._wants_dummy = False

    async def asks(self, subject: str, whose: int | None = None) -> None:
        """Waits for that request. For a card any will do: some programs misname its player."""

        def fits(message: Message) -> bool:
            if not isinstance(message, Ready) or message[:2] != (self._seat, subject):
                return False
            return subject != "bid" or message.whose == whose

        wanted = subject if whose is None else f"{SEAT_NAMES[whose]}'s {subject}"
        joint = "to" if subject == "start" else "for"
        await self._next(f'"{self._name} ready {joint} {wanted}"', fits)

    async def play_session(self) -> None:
        table, total = self._table, [0.0, 0.0]
        for index in count():
            board = await table.board(index)
            if board is None:
                return
            self._stray_lines, self._wants_dummy, self._board = 0, False, None
            await self._announce(lines.START)
            await self.asks("deal")
            self._wire.send(lines.board(board.number, board.dealer, board.vulnerable))
            await self.asks("cards")
            self._wire.send(lines.cards(self._name, board.hands[self._seat]))
            place = 0
            while not board.auction_ends_at(place):
                await self._call(board, place)
                place += 1
            if board.declarer is not None:
                self._board = board
                for card in range(4 * TRICKS):
                    await self._card(board, board.declarer, card)
            total = [ever + now for ever, now in zip(total, board.seconds, strict=True)]
            if self._manner.timing:
                await self._announce(lines.timing(board.seconds, total))

    async def _call(self, board: Board, place: int) -> None:
        caller = (board.dealer + place) % 4
        if caller != self._seat:
            await self.asks("bid", caller)
            await self._table.until(lambda: len(board.calls) > place)
            note = board.alerts[self._seat].get(place)
            self._wire.send(lines.called(caller, board.calls[place], note, place in board.infos))
        while len(board.calls) <= place:
            made = await self._next(f"{self._name}'s call", lambda m: isinstance(m, Calls))
            assert isinstance(made, Calls)
            if made.seat != caller or made.call not in CALLS:
                self._correct("Illegal bid", f"That is no call of {self._name}'s.")
                continue
            (board.infos.add if made.is_info else board.infos.discard)(place)
            await self._move(Call(call=made.call, alert=made.note), "Illegal bid")

    async def _card(self, board: Board, declarer: int, index: int) -> None:
        player, dummy = board.player_of(index), partner_of(declarer)
        if self._seat != (declarer if player == dummy else player):
            await self._show_dummy()
            await self.asks("card", player)
            await self._table.until(lambda: len(board.plays) > index)
            self._wire.send(lines.played(player, board.plays[index]))
        elif index % 4 == 0:
            await self._announce(f"{'Dummy' if player == dummy else self._name} to lead")
        while len(board.plays) <= index:
            made = await self._next(f"{SEAT_NAMES[player]}'s card", lambda m: isinstance(m, Plays))
            assert isinstance(made, Plays)
            if (dummy if made.seat is None else made.seat) != player or made.card not in DECK:
                self._correct("Illegal card", f"That is no card of {SEAT_NAMES[player]}'s.")
            else:
                await self._move(Play(card=made.card), "Illegal card")
        await self._show_dummy()

    async def _show_dummy(self) -> None:
        """If it has been asked for. That waits for the lead, unless the lead is this program's."""
        board = self._board
        if not self._wants_dummy or board is None or board.declarer is None:
            return
        if board.plays or self._seat != left_of(board.declarer):
            await self._table.until(lambda: board.dummy_hand)
            self._wire.send(lines.cards("Dummy", board.dummy_hand))
            self._wants_dummy = False

    async def _move(self, action: Call | Play, if_illegal: str) -> None:
        if refusal := await self._table.move(self._seat, action):
            if refusal.code != "illegal":
                raise Refusal(refusal.code, refusal.reason)
            self._correct(if_illegal, refusal.reason)

    async def _next(self, expected: str, fits: Callable[[Message], bool]) -> Message:
        clock, patience = asyncio.get_running_loop().time, self._manner.patience
        deadline = clock() + patience
        while True:
            try:
                async with asyncio.timeout_at(deadline):
                    line = await self._wire.receive()
            except TimeoutError:
                raise Fault(f"was silent for {patience:g} seconds, with {expected} due") from None
            message = lines.read_line(line)
            if message and fits(message):
                return message
            if isinstance(message, Ready) and message.subject == "dummy":
                self._wants_dummy, asked = True, clock()
                await self._show_dummy()
                deadline += clock() - asked
                self._count_stray_line()
            elif isinstance(message, Calls | Plays):
                what = "bid" if isinstance(message, Calls) else "card"
                self._correct(f"Illegal {what}", f"It is out of turn: {expected} is due.")
            elif line and not (isinstance(message, Ready) and message.subject in _NEEDS_NO_ANSWER):
                self._correct(f"Error: expected {expected}, not {quoted(line)}")
            # A stream of lines that need no answer must not hold off the deadline.
            await asyncio.sleep(0)

    def _correct(self, reply: str, reason: str = "") -> None:
        self._wire.send(reply)
        self._say(f"To {self._name}: {reply}. {reason}".rstrip())
        self._count_stray_line()

    def _count_stray_line(self) -> None:
        self._stray_lines += 1
        if self._stray_lines > _MOST_STRAY_LINES:
            raise Fault(f"sent more than {_MOST_STRAY_LINES} stray lines in one board")

    async def _announce(self, line: str) -> None:
        await asyncio.sleep(self._manner.pause)
        self._wire.send(line)
