"""A Blue Chip program that plays simply, and is strict about every line that it is sent."""

import asyncio
import re

from pubprotocol.bridge.compass import SEAT_NAMES
from pubprotocol.cards import SUITS
from pubserver.games.bridge.tricks import legal_cards, winning_position
from tests.end_to_end.evening import PATIENCE

_HOLDING = r"(-|[AKQJT2-9](?: [AKQJT2-9])*)\."
_CALL = r"(?:passes|doubles|redoubles|bids [1-7](?:[CDHS]|NT))(?: (?:Alert|Infos)\..*)?"
_TIMES = r"this board  \d\d:\d\d,  total  \d:\d\d:\d\d\."


class BridgeProgram:
    """It opens with `opening` if nobody has bid, and otherwise passes."""

    def __init__(self, seat, team="Us", opening=None, *, sloppy=False, timing=True):
        self.name, self.team, self.opening = seat, team, opening
        self.sloppy, self.timing = sloppy, timing
        self.heard, self.boards = [], []
        # Each is sent once in place of a call or a card, and must be refused.
        self.bad_calls, self.bad_cards = [], []

    async def connect(self, port):
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", port)
        return self

    def send(self, line):
        line = f" {line.upper().replace(' ', '  ')}.\n" if self.sloppy else f"{line}\r\n"
        self.writer.write(line.encode())

    async def hear(self, pattern=".*"):
        line = (await asyncio.wait_for(self.reader.readline(), PATIENCE)).decode("ascii")
        assert line.endswith("\r\n"), line
        self.heard.append(line[:-2])
        found = re.fullmatch(pattern, line[:-2])
        assert found, (pattern, line)
        return found

    async def ask(self, request, pattern):
        self.send(f"{self.name} ready {request}")
        return await self.hear(pattern)

    async def is_hung_up_on(self):
        ended = await asyncio.wait_for(self.reader.read(), PATIENCE) == b""
        self.writer.close()
        return ended

    async def sit(self, port):
        await self.connect(port)
        self.send(f'Connecting "{self.team}" as {self.name} using protocol version 18')
        self.name = (await self.hear(r'(\w+) \(".+"\) seated'))[1]
        self.seat = SEAT_NAMES.index(self.name)
        return self

    async def start(self):
        await self.ask("for teams", 'Teams : N/S : ".+" E/W : ".+"')
        self.send(f"{self.name} ready to start")

    async def play_session(self):
        await self.start()
        while (await self.hear("Start of board|End of session"))[0] == "Start of board":
            await self.play_board()
        assert await self.is_hung_up_on()

    async def play_board(self):
        form = r"Board number (\d+)\. Dealer (\w+)\. (Neither|N/S|E/W|Both) vulnerable\."
        dealer = SEAT_NAMES.index((await self.ask("for deal", form))[2])
        hand = await self._hand("for cards", self.name)
        bids, plays = await self._bid(dealer), []
        if bids:
            last, strain = bids[-1]
            declarer = next(s for s, named in bids if named == strain and s % 2 == last % 2)
            plays = await self._play({self.seat: hand}, declarer, strain)
        self.boards.append(plays)
        if self.timing:
            await self.hear(f"Timing - N/S : {_TIMES}  E/W : {_TIMES}")

    async def _hand(self, request, owner):
        suits = " ".join(f"{suit} {_HOLDING}" for suit in SUITS)
        found = await self.ask(request, f"{owner}'s cards : {suits}")
        held = zip(SUITS, found.groups(), strict=True)
        hand = [suit + rank for suit, ranks in held for rank in ranks.strip("-").split()]
        assert len(hand) == 13
        return hand

    async def _bid(self, turn):
        bids, passes = [], 0
        while passes < (3 if bids else 4):
            name = SEAT_NAMES[turn]
            if turn == self.seat:
                await self._blunder(self.bad_calls, "Illegal bid")
                call = f"bids {self.opening}" if self.opening and not bids else "passes"
                self.send(f"{name} {call}")
            else:
                call = (await self.ask(f"for {name}'s bid", f"{name} ({_CALL})"))[1]
            passes = passes + 1 if call.startswith("passes") else 0
            if call.startswith("bids"):
                bids.append((turn, call[6]))
            turn = (turn + 1) % 4
        return bids

    async def _play(self, hands, declarer, strain):
        dummy, turn, plays, trick = (declarer + 2) % 4, (declarer + 1) % 4, [], []
        early = self.sloppy and self.seat not in (dummy, turn)
        if early:
            hands[dummy] = await self._hand("for dummy", "Dummy")
            self.send(f"{self.name} received dummy")
        while len(plays) < 52:
            name = SEAT_NAMES[turn]
            if self.seat == (declarer if turn == dummy else turn):
                if not trick:
                    await self.hear(f"{'Dummy' if turn == dummy else name} to lead")
                await self._blunder(self.bad_cards, "Illegal card")
                card = legal_cards(hands[turn], trick)[0]
                hands[turn].remove(card)
                self.send(f"{name} plays {card if self.sloppy else card[::-1]}")
            else:
                whose = "dummy" if turn == dummy or (self.sloppy and self.seat == dummy) else name
                request = f"for {whose}'s card to trick {len(plays) // 4 + 1}"
                card = (await self.ask(request, f"{name} plays ([AKQJT2-9][SHDC])"))[1][::-1]
            plays.append(card)
            trick.append(card)
            if len(plays) == 1 and self.seat != dummy and not early:
                hands[dummy] = await self._hand("for dummy", "Dummy")
            turn = (turn + 1) % 4
            if len(trick) == 4:
                turn, trick = (turn + winning_position(trick, strain)) % 4, []
        return plays

    async def _blunder(self, lines, answer):
        while lines:
            self.send(lines.pop())
            await self.hear(answer)
