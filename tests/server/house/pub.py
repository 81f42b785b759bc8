"""A real house and store in a temporary directory, with no sockets and no worker processes.

async def test_a_call_is_shown_to_everyone(pub):
    ann, bob, cat, dan = await pub.table_of("ann", "bob", "cat", "dan")
    await pub.actor().move("1C")
    assert dan.view.public["calls"] == ["1C"]
"""

import asyncio
import hashlib
import pickle
from dataclasses import replace
from itertools import count

from pubprotocol.editions import LATER_EDITIONS
from pubprotocol.messages import PROTOCOL_VERSION
from pubprotocol.messages.client import Guest, Invite, Move
from pubprotocol.messages.codec import encode, read_client_message, read_server_message
from pubprotocol.messages.lobby_requests import Hello, Join
from pubprotocol.messages.server import Departed, Refused, Said, TableInfo, View
from pubserver.games.chance import fresh_chance
from pubserver.games.registry import GAMES
from pubserver.house.guards.policy import Policy
from pubserver.house.handlers import login
from pubserver.house.opening import open_house
from pubserver.house.routes import handle
from pubserver.store.store import Store

_move_numbers = count(1)


async def until(condition):
    """Wait for something that must happen. The limit only turns a hang into a failure."""
    async with asyncio.timeout(120):
        while not (result := condition()):
            await asyncio.sleep(0.002)
    return result


def hello(name, **fields):
    token = hashlib.sha256(name.lower().encode()).hexdigest()
    games = [*GAMES, *LATER_EDITIONS, "events"]
    usual = {"protocol": PROTOCOL_VERSION, "name": name, "token": token, "games": games}
    return Hello(**usual | fields)


class InlinePool:
    """Does a worker's job in this process, on a copy of the arguments."""

    async def run(self, seconds, function, *arguments, awaited=True, elastic=False):
        await asyncio.sleep(0)
        return function(*pickle.loads(pickle.dumps(arguments)))


class InlineWorkers:
    def __init__(self):
        self.quick, self.deep, self.records = InlinePool(), InlinePool(), InlinePool()


class Listener:
    """Everything that one connection was sent, and what a client would make of it."""

    def __init__(self, name):
        self.name = name
        self.frames = []
        self.messages = []
        self.table = None
        self.view = None

    def hear(self, frame):
        message = read_server_message(frame)
        assert message is not None, f"no client could read {frame}"
        self.frames.append(frame)
        self.messages.append(message)
        if isinstance(message, TableInfo):
            if self.view and self.view.table != message.table:
                self.view = None
            self.table = message
        elif isinstance(message, View):
            self.view = message
        elif isinstance(message, Departed):
            self.table = self.view = None

    def heard(self, kind):
        return [message for message in self.messages if isinstance(message, kind)]

    def last(self, kind):
        return self.heard(kind)[-1]

    @property
    def talk(self):
        """The finished lines and notices."""
        return [said.text for said in self.heard(Said)]

    @property
    def acting_seats(self):
        return [seat for seat in self.view.actors if seat in self.table.mine] if self.view else []

    def a_move(self, text, **fields):
        """A move that answers the view in hand."""
        usual = {
            "table": self.table.table,
            "seat": (self.acting_seats or self.table.mine or [0])[0],
            "sequence": self.view.sequence if self.view else 0,
            "id": f"m{next(_move_numbers)}",
        }
        return Move(text=text, **usual | fields)


class Client(Listener):
    """One connection. The house takes it for a `Line`."""

    def __init__(self, pub, name, address):
        super().__init__(name)
        self.pub = pub
        self.address = address
        self.visitor = None
        self.closed = False

    def send(self, frame):
        if not self.closed:
            self.hear(frame)

    def close(self):
        self.closed = True

    async def request(self, request):
        """Have the request handled, without waiting for robots or other background work."""
        await handle(self.pub.house, self.visitor, read_client_message(encode(request)))

    async def ask(self, request):
        """Everything that this client is sent until the pub is quiet again."""
        start = len(self.messages)
        await self.request(request)
        await self.pub.quiet()
        return self.messages[start:]

    async def do(self, request):
        """Like `ask`, for a request that must not be refused."""
        answers = await self.ask(request)
        assert not [answer for answer in answers if isinstance(answer, Refused)], answers
        return answers

    async def refused(self, request):
        [refusal] = [answer for answer in await self.ask(request) if isinstance(answer, Refused)]
        return refusal

    async def move(self, text, **fields):
        return await self.do(self.a_move(text, **fields))

    async def drop(self):
        """The connection is lost."""
        self.closed = True
        self.pub.clients.remove(self)
        login.see_out(self.pub.house, self.visitor)
        await self.pub.quiet()


class Pub:
    """`async with Pub(tmp_path, patience=0) as pub`. Keywords are the policy's.

    Shuffles and scatter follow from `seed` and the table's number, after any `deals`.
    """

    def __init__(self, directory, workers=None, seed=0, deals=(), **policy):
        self.directory = directory
        self.workers = workers or InlineWorkers()
        self.seed = seed
        self.deals = deals
        self.policy = replace(Policy(robot_pace=0), **policy)
        self.clients = []

    async def __aenter__(self):
        self.store = Store(self.directory)
        self.house = await open_house(self.store, self.workers, self.policy)
        self.house.tables.chance = lambda record: fresh_chance(
            record.deals or self.deals, f"{self.seed}/{record.id}"
        )
        return self

    async def __aexit__(self, *_):
        await self.house.close()
        await self.store.close()
        self.clients = []

    async def restart(self):
        """Every client is cut off, and must `enter` again."""
        await self.__aexit__()
        await self.__aenter__()

    async def enter(self, name, address="192.0.2.1", **fields):
        """Raises a Refusal if the hello is turned down."""
        client = Client(self, name, address)
        client.visitor = await login.admit(self.house, client, hello(name, **fields), address)
        self.clients.append(client)
        await self.quiet()
        return client

    async def table_of(self, *names, game="bridge", open=False, skill="beginner", **options):
        """The people at a new table in play, in the order named. `COMP...` is a robot.

        Seats go clockwise from the first, but a lone friend is the host's partner. Robots of the
        default skill take any seats that are left.
        """
        people = [await self.enter(name) for name in names if not name.startswith("COMP")]
        guests = [Guest(name=name, skill=skill) for name in names[1:]]
        await people[0].do(
            Invite(guests=guests, game=game, options=options, open=open, robots=True)
        )
        for guest in people[1:]:
            await guest.do(Join(table=people[0].table.table))
        return people

    def actor(self, among=None):
        """A client whose move it is."""
        return next(c for c in among or self.clients if c.acting_seats and not c.closed)

    def match(self, client):
        """The server's own state of the game at the client's table."""
        return self.house.tables.loaded[client.table.table].match

    async def play(self, moves=1, among=None):
        """People make the first legal move, so many times or until the game is over."""
        for _ in range(moves):
            if not any(client.acting_seats for client in among or self.clients):
                return
            client = self.actor(among)
            match = self.match(client)
            await client.move(match.game.legal(match.state, client.acting_seats[0])[0])

    async def quiet(self):
        """Wait until no table is busy, no robot is thinking and no question is unanswered."""
        async with asyncio.timeout(120):
            while True:
                # Whatever was spawned reaches its first lock, read or write, and ours queue behind.
                await asyncio.sleep(0)
                await self.store.database.rows("SELECT 1")
                await self.store.database.write([])
                conducting = (hall.tending for hall in self.house.events.loaded.values())
                if (
                    not self.house.questions
                    and all(not task or task.done() for task in conducting)
                    and not any(
                        table.lock.locked() or (table.robots and not table.robots.done())
                        for table in self.house.tables.loaded.values()
                    )
                ):
                    return
