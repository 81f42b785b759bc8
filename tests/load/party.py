"""Four people at a table, who play legal moves from their own views and nothing else."""

import asyncio
from collections import Counter
from functools import cache
from itertools import count
from random import Random
from time import perf_counter

from pydantic_core import from_json, to_json

from pubprotocol.bridge.notation import read_move
from pubprotocol.messages import NEW_ROWS
from pubprotocol.messages.client import Guest, Invite, Rematch
from pubprotocol.messages.codec import encode
from pubprotocol.messages.lobby_requests import Join
from tests.load.wire import dial
from tests.server.house.pub import hello, until

# Every one of them comes from this machine's own address.
ONE_ADDRESS = dict.fromkeys(
    ("max_connections_per_address", "max_arrivals_per_minute", "max_new_names_per_hour"), 10**6
)
REMARK = "well played, partner: I never thought that finesse would come off"
_OPTIONS = {"bridge": {}, "45s": {"players": 4}, "darts": {"players": 4, "variant": "x01"}}
_NOWHERE = (0, 0)
_move_numbers = count()


def a_move(game, public, private, random):
    """Modest bids and a player's own targets, so that games run to their end."""
    if game == "darts":
        bed = random.choice([*public["hint"][:1] * 3, "20"])
        return f"{bed} 0 16" if public["simulated"] else bed
    legal = private["legal"]
    if public["phase"] in ("auction", "bidding"):
        return random.choice(legal[:6]) if random.random() < 0.35 else legal[0]
    return random.choice(legal) if legal else "keep " + " ".join(private["hand"][:3])


@cache
def _action(text, phase):
    """Or the crowd would be slower with actions than with text, and its moves come more thinly."""
    return read_move(text, phase).model_dump()


class Member:
    def __init__(self, party, name):
        self.party, self.name = party, name
        self.wire = self.seat = self.view = self.position = None
        # The move that awaits an answer, and when it was sent.
        self.unanswered = self.sent_at = None
        self.sends_actions = False
        self._heard = Counter()
        self._news = asyncio.Event()

    async def enter(self, url, tls):
        self.position = None
        self.wire = await dial(url, self._hear, tls)
        await self.ask(hello(self.name, games=[self.party.game, NEW_ROWS]), "welcome")

    async def ask(self, request, answer):
        before, complaints = self._heard[answer], len(self.party.complaints)
        self.wire.post(encode(request))
        async with asyncio.timeout(120):
            while self._heard[answer] == before:
                assert not self.party.complaints[complaints:], self.party.complaints
                self._news.clear()
                await self._news.wait()

    def send(self, move):
        self.unanswered, self.sent_at = move, perf_counter()
        self.wire.post(to_json(move))

    def _hear(self, frame):
        party, message = self.party, from_json(frame)
        kind = message["type"]
        if kind == "typing":
            party.heard_key(self)
            return
        if kind == "view":
            self.view, self.position = message, (message["table"], message["sequence"])
            party.furthest = max(party.furthest, self.position)
            if self.unanswered and message.get("move_id") == self.unanswered["id"]:
                party.latencies.append(perf_counter() - self.sent_at)
                # Not the view's own number: a move sent again is answered with the latest view.
                move = self.unanswered
                party.acknowledged.append((move["table"], move["sequence"] + 1, move["id"]))
                self.unanswered = None
            party.saw_view(self)
        elif kind == "welcome":
            self.sends_actions = "action" in message.get("understands", ())
        elif kind == "table":
            [self.seat] = message["mine"]
            party.furthest = max(party.furthest, (message["table"], 0))
        elif kind in ("refused", "goodbye"):
            party.complaints.append(message)
            self.unanswered = None if kind == "refused" else self.unanswered
        self._heard[kind] += 1
        self._news.set()


class Party:
    def __init__(self, number, game="bridge"):
        self.game = game
        self.members = [Member(self, f"{name}{number}") for name in ("ann", "bob", "cat", "dan")]
        # A position is a table's number and a sequence number. A rematch is at a new table.
        self.furthest = self._answered = _NOWHERE
        # Each move's position with its id, and the seconds until it was acknowledged.
        self.acknowledged, self.latencies = [], []
        self.complaints = []
        self.keys = 0
        self._random = Random(number)
        self._moves_left = 0
        self._typing = False
        self._next_typist = None

    @property
    def table(self):
        return self.furthest[0]

    async def sit_down(self, url, tls=None):
        host, *guests = self.members
        for member in self.members:
            await member.enter(url, tls)
        invited = [Guest(name=guest.name) for guest in guests]
        await host.ask(Invite(guests=invited, game=self.game, options=_OPTIONS[self.game]), "table")
        for guest in guests[:-1]:
            await guest.ask(Join(table=self.table), "table")
        await guests[-1].ask(Join(table=self.table), "view")

    async def come_back(self, url, tls=None):
        """Returns the position at which the pub had the game."""
        self.stop()
        self.look_again()
        for member in self.members:
            await member.enter(url, tls)
            await member.ask(Join(table=self.table, resume=True), "view")
        found = member.position
        # As a real client does, with a move that may or may not have been stored.
        for member in self.members:
            move, member.unanswered = member.unanswered, None
            if move and move["table"] == self.table:
                member.send(move)
        await self.rest()
        return found

    def play(self, moves=float("inf")):
        """One move at a time, each as soon as the last has been seen."""
        self._moves_left += moves
        for member in self.members:
            if member.position == self.furthest:
                self.saw_view(member)

    def look_again(self):
        """Answer the view in hand once more, as after a refusal."""
        self._answered = _NOWHERE

    def talk(self):
        """One key at a time, each as soon as the last has been heard."""
        self._typing, self._next_typist = True, self.members[0]
        self.heard_key(self._next_typist)

    def stop(self):
        self._moves_left, self._typing = 0, False

    async def rest(self):
        """Stop, and wait for whatever is in flight."""
        self.stop()
        await until(lambda: not any(member.unanswered for member in self.members))

    async def finish(self):
        """Wait for the moves that `play` was asked for."""
        await until(lambda: not self._moves_left)
        await self.rest()

    def leave(self):
        for member in self.members:
            if member.wire:
                member.wire.transport.abort()

    def saw_view(self, member):
        view = member.view
        if not self._moves_left or member.position <= self._answered:
            return
        if not view["actors"]:
            self._answered = member.position
            for each in self.members:
                each.wire.post(encode(Rematch()))
        elif view["actors"][0] == member.seat:
            self._answered = member.position
            self._moves_left -= 1
            text = a_move(
                self.game, view["public"], view["private"][str(member.seat)], self._random
            )
            form = {"text": text}
            if self.game == "bridge" and member.sends_actions:
                form = {"action": _action(text, view["public"]["phase"])}
            member.send(
                {
                    "type": "move",
                    "table": self.table,
                    "seat": member.seat,
                    "sequence": view["sequence"],
                    "id": f"m{next(_move_numbers):015}",
                    **form,
                }
            )

    def heard_key(self, member):
        if self._typing and member is self._next_typist:
            self.keys += 1
            self._next_typist = self.members[(self.members.index(member) + 1) % 4]
            member.wire.post(to_json({"type": "type", "text": REMARK[: 1 + self.keys % 64]}))
