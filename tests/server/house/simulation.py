"""People doing everything at once, at random, on a disk that fails and a server that dies."""

import asyncio
from collections import deque
from contextlib import suppress
from random import Random
from unittest.mock import patch

from pubprotocol.messages import client as requests
from pubprotocol.messages.client import Guest
from pubprotocol.refusal import Refusal
from pubserver.house.guards.limits import Limits
from pubserver.house.handlers import login
from pubserver.robots import jobs
from pubserver.robots.registry import robot_for
from tests.server.games.test_playouts import PLAYOUTS
from tests.server.house.audit import Audit
from tests.server.house.flaky_disk import FlakyDisk
from tests.server.house.pub import Client, Pub, hello

NAMES = ("ann", "bob", "cat", "dan", "eve", "fay")
MOTIONS = ("undo",) * 8 + ("end", "new", "adjourn", "show_hands", "show_hands")
OPTIONS = {
    "bridge": ({}, {"play_for_robot": False}),
    "45s": ({}, {"players": 2}, {"players": 3}),
    "darts": (
        {"variant": "301"},
        {"variant": "cricket"},
        {"variant": "501", "throw": "chalk"},
        {"variant": "501", "throw": "chalk", "entry": "visits", "legs": 2},
    ),
}
_ASIDES = (
    requests.Say(text="anyone?"),
    requests.AskRoster(add=["kid"]),
    requests.Merge(line="kid", into="bob"),
    requests.Paid(debtor="ann"),
)
UNLIMITED = Limits(max_tables=10**6, max_invitations_per_hour=10**6, max_new_names_per_hour=10**6)


class SeededWorkers:
    """Robots play as beginners, who are quick, and take a random while about it."""

    def __init__(self, random):
        self.quick = self.deep = self.records = self
        self.random = random

    async def run(self, seconds, function, *arguments, awaited=True, elastic=False):
        for _ in range(self.random.randrange(6)):
            await asyncio.sleep(0)
        if function is not jobs.choose:
            return function(*arguments)
        game, view, _ = arguments
        return robot_for(game).choose(view, "beginner", self.random)


class AuditedClient(Client):
    def hear(self, frame):
        super().hear(frame)
        self.pub.audit.overhear(self, self.messages[-1], frame)


async def simulate(directory, game, seed, steps):
    """Returns how often each kind of entry was stored and each refusal given."""
    random = Random(f"{game}/{seed}")
    disk = FlakyDisk(random)
    pub = Pub(directory, SeededWorkers(random), seed, patience=0, limits=UNLIMITED)
    pub.audit = Audit(pub, disk)
    with (
        patch("pubserver.store.store.Database", lambda path: disk),
        patch("pubserver.house.handlers.playing.robot_turns._RETRY_SECONDS", 0),
    ):
        async with pub:
            crowd = Crowd(pub, disk, game, random)
            for _ in range(steps):
                await crowd.step()
                await pub.audit.check()
    disk.connection.close()
    return pub.audit.tally


class Crowd:
    def __init__(self, pub, disk, game, random):
        self.pub, self.disk, self.game, self.random = pub, disk, game, random
        self.sent = {name: deque(maxlen=3) for name in NAMES}

    async def step(self):
        random, pub = self.random, self.pub
        self.disk.failure_rate = 0.5 if random.random() < 0.05 else 0
        idle = list(pub.clients)
        # Whoever has something to answer is the likeliest to act.
        idle.sort(key=lambda client: random.random() + self._is_awaited(client) * 0.7)
        acting = idle[-random.choice((1, 1, 2, 3)) :]
        tasks = [asyncio.create_task(self._act(client)) for client in acting]
        if random.random() < (0.03 if len(pub.clients) >= len(NAMES) else 0.5):
            tasks.append(asyncio.create_task(self._arrive()))
        if random.random() < 0.01:
            await self._crash(tasks)
        else:
            await asyncio.gather(*tasks)
        await pub.quiet()
        for client in [client for client in pub.clients if client.closed]:
            await client.drop()

    async def _crash(self, tasks):
        for _ in range(self.random.randrange(8)):
            await asyncio.sleep(0)
        self.disk.dead = True
        for client in self.pub.clients:
            client.closed = True
        for _ in range(self.random.randrange(4)):
            await asyncio.sleep(0)
        for task in tasks:
            task.cancel()
        await self.pub.__aexit__()
        for task in tasks:
            with suppress(asyncio.CancelledError):
                await task
        self.disk.dead = False
        await self.pub.__aenter__()
        self.pub.audit.tally["crash"] += 1

    async def _arrive(self):
        absent = [name for name in NAMES if all(c.name != name for c in self.pub.clients)]
        client = AuditedClient(self.pub, self.random.choice(absent or NAMES), "192.0.2.1")
        with suppress(Refusal):
            client.visitor = await login.admit(self.pub.house, client, hello(client.name))
            self.pub.clients.append(client)
            await self._send(client, requests.Return())
            # As a real client does, in case its last move was never answered.
            if self.sent[client.name]:
                await self._send(client, self.sent[client.name][-1])

    def _is_awaited(self, client):
        proposal = client.table and client.table.proposal
        return bool(client.acting_seats or (proposal and client.name in proposal.awaiting))

    async def _act(self, client):
        if self.random.random() < 0.02:
            client.closed = True
            self.pub.clients.remove(client)
            login.see_out(self.pub.house, client.visitor)
        elif client.table is None or self.random.random() < 0.02:
            await self._send(client, self._looking_for_a_game(client))
        elif client.table.status == "waiting":
            await self._send(client, self._waiting(client))
        else:
            await self._send(client, self._playing(client))

    async def _send(self, client, request):
        audit = self.pub.audit
        if isinstance(request, requests.Move):
            audit.unrefused[request.id] += 1
        elif isinstance(request, requests.Propose) and request.motion == "show_hands":
            audit.tally[f"asked to show {client.table.table}"] += 1
        await client.request(request)

    def _guest(self, client):
        name = self.random.choice([*NAMES, "COMP", "kid"])
        scored = self.game == "darts" and name != "COMP" and self.random.random() < 0.15
        return Guest(name=name, local=name == "kid" or scored, roster=scored)

    def _looking_for_a_game(self, client):
        random = self.random
        table = random.choice([*self.pub.house.tables.loaded, random.randint(1, 9)])
        invite = requests.Invite(
            guests=[self._guest(client) for _ in range(random.randrange(4))],
            game=self.game,
            options=random.choice(OPTIONS[self.game]),
            open=random.random() < 0.7,
            robots=random.random() < 0.3,
        )
        join = requests.Join(table=table)
        return random.choice([invite, join, join, requests.Watch(table=table), requests.Return()])

    def _waiting(self, client):
        first, second = self.random.randrange(4), self.random.randrange(4)
        return self.random.choice(
            [
                requests.Start(),
                requests.Swap(first=first, second=second),
                requests.Assign(seat=first, guest=self._guest(client)),
                self.random.choice(_ASIDES),
                self._looking_for_a_game(client),
            ]
        )

    def _playing(self, client):
        random, table, sent = self.random, client.table, self.sent[client.name]
        if table.proposal and random.random() < 0.7:
            return requests.Vote(motion=table.proposal.motion, agree=random.random() < 0.8)
        if table.status == "over" and random.random() < 0.8:
            return random.choice([requests.Rematch(), requests.Rematch(), requests.Leave()])
        if client.acting_seats and random.random() < 0.85:
            match = self.pub.match(client)
            legal = match.game.legal(match.state, client.acting_seats[0])
            move = client.a_move(PLAYOUTS[self.game].move(match, legal, random))
            if random.random() < 0.05:
                move = move.model_copy(update={"sequence": max(0, move.sequence - 2)})
            sent.append(move)
            return move
        # A table where nobody plays for themselves would be played out by robots in one step.
        others = [seat for seat in range(len(table.seats)) if seat not in table.mine]
        choices = {
            requests.Propose(motion=random.choice(MOTIONS)): 5,
            random.choice(sent or [requests.HideHands()]): 4,
            client.a_move(random.choice(("P", "undo", "T20")), seat=random.randrange(4)): 2,
            requests.Substitute(seat=random.choice(others or [15])): 2,
            requests.Join(table=table.table): 2,
            requests.Type(text="hm"): 1,
            requests.HideHands(): 0.5,
            requests.Leave(): 0.5,
        }
        return random.choices(list(choices), list(choices.values()))[0]
