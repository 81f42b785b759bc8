"""The door's side of a pub's table: it seats everyone, follows the boards, and sends moves."""

import asyncio
import time
from collections.abc import Callable, Mapping, Sequence
from secrets import token_urlsafe
from typing import cast

from pubclient.bluechip.boards import Board
from pubclient.link.link import Link
from pubprotocol.bridge.compass import SEAT_NAMES
from pubprotocol.bridge.moves import Call
from pubprotocol.bridge.views import BridgePrivate, BridgePublic
from pubprotocol.messages.client import Assign, Guest, Move, Propose, Vote
from pubprotocol.messages.lobby_requests import Join, Leave
from pubprotocol.messages.server import Departed, Refused, Report, TableInfo, View, Welcome
from pubprotocol.moves import Play
from pubprotocol.names import ROBOT_PREFIX
from pubprotocol.refusal import Refusal

# Four quick programs would pass a pub's usual limit of 100 messages a second.
_SECONDS_A_MOVE, _SECONDS_IF_TOO_FAST = 0.012, 2.0
_NOT_COMING = ("declined", "expired")


class Table:
    def __init__(
        self, link: Link, info: TableInfo, seats: Sequence[int], say: Callable[[str], None]
    ) -> None:
        """`seats` are the programs'."""
        self.info, self.seats = info, seats
        self.boards: list[Board] = []
        self.public: BridgePublic | None = None
        self.over = False
        self._link, self._say = link, say
        self._sequence, self._since = 0, time.monotonic()
        self._move: Move | None = None
        self._refusal: Refused | None = None
        self._moving = asyncio.Lock()
        self._changed = asyncio.Event()

    async def follow(self) -> None:
        """Until cancelled, or the table is lost: that raises a Refusal."""
        await self._link.run(self._hear, lambda: self._say("The pub is out of reach. Redialling."))

    async def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            await self._changed.wait()

    async def board(self, index: int) -> Board | None:
        """Once it is dealt. None if the game ends first."""
        await self.until(lambda: len(self.boards) > index or self.over)
        return self.boards[index] if index < len(self.boards) else None

    def notify(self) -> None:
        changed, self._changed = self._changed, asyncio.Event()
        changed.set()

    def fill(self, robots: Mapping[int, Guest]) -> None:
        """Play begins once these robots, the programs and any invited people have sat down."""
        guests = {seat: Guest(name=SEAT_NAMES[seat], local=True) for seat in self.seats[1:]}
        for seat, guest in {**guests, **robots}.items():
            self._link.send(Assign(seat=seat, guest=guest))

    async def move(self, seat: int, action: Call | Play) -> Refused | None:
        """Returns once the pub has stored it, or with why it will not."""
        async with self._moving:
            while True:
                earliest = time.monotonic() + _SECONDS_A_MOVE
                refusal = await self._offer(seat, action)
                await asyncio.sleep(earliest - time.monotonic())
                if refusal is None or refusal.code not in ("stale", "too_fast", "storage"):
                    return refusal
                await asyncio.sleep(_SECONDS_IF_TOO_FAST if refusal.code != "stale" else 0)

    async def abandon(self) -> None:
        """People play on with robots in the programs' seats. With none there, the game ends."""
        people = {number for number, seat in enumerate(self.info.seats) if not seat.robot}
        company = people.difference(self.seats)
        if self.info.status == "playing" and not company:
            self._link.send(Propose(motion="end"))
            await self.until(lambda: self.over)
        else:
            self._link.send(Leave())

    async def _offer(self, seat: int, action: Call | Play) -> Refused | None:
        self._move = Move(
            table=self.info.table,
            seat=seat,
            sequence=self._sequence,
            id=token_urlsafe(8),
            action=action,
        )
        self._refusal = None
        self._link.send(self._move)
        await self.until(lambda: self._move is None)
        return self._refusal

    def _hear(self, message: Report) -> None:
        match message:
            case View():
                self._see(message)
            case TableInfo():
                self._see_seats(message)
            case Welcome():
                self._link.send(Join(table=self.info.table, resume=True))
                if self._move:
                    self._link.send(self._move)
            case Refused() if self._move and message.request in ("move", ""):
                self._move, self._refusal = None, message
            case Refused(request="join" | "assign") | Departed():
                raise Refusal(message.code, message.reason)
        self.notify()

    def _see_seats(self, info: TableInfo) -> None:
        before, self.info = self.info, info
        for number, (seat, earlier) in enumerate(zip(info.seats, before.seats, strict=True)):
            if number in self.seats and seat.robot:
                raise Refusal("robot_standing_in", f"A robot was put in at {SEAT_NAMES[number]}.")
            if number not in self.seats and seat.name and seat != earlier:
                self._say(f"{SEAT_NAMES[number]}: {seat.display or seat.name} ({seat.presence})")
                if seat.presence in _NOT_COMING and info.status == "waiting":
                    self._link.send(Assign(seat=number, guest=Guest(name=ROBOT_PREFIX)))
        if info.proposal and not before.proposal and self._link.name in info.proposal.awaiting:
            for motion in ("end", "new", "adjourn", "show_hands"):
                if motion == info.proposal.motion:
                    self._link.send(Vote(motion=motion, agree=motion != "show_hands"))

    def _see(self, view: View) -> None:
        public = cast(BridgePublic, view.public)
        private = cast(Mapping[int, BridgePrivate], view.private)
        now, last = time.monotonic(), public["last"]
        if self.public and (turn := self.public["turn"]) is not None:
            self.boards[-1].seconds[turn % 2] += now - self._since
        self.public, self._sequence, self._since = public, view.sequence, now
        if last and last["deal"] == len(self.boards) and not self.boards[-1].over:
            self.boards[-1].finish(last)
            self._say(f"Board {self.boards[-1].number}: {last['summary']}")
        if public["deal"] > len(self.boards):
            self.boards.append(Board.dealt(public, private))
        if not self.boards[-1].over:
            self.boards[-1].follow(public, private)
        self.over = not view.actors
        if self._move and view.move_id == self._move.id:
            self._move = None
