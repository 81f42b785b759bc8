"""Real websockets on loopback: a pub listening in this process, and clients for any pub."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager, closing
from http.client import HTTPConnection
from typing import NamedTuple

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from pubprotocol.messages.client import Guest, Invite
from pubprotocol.messages.codec import encode
from pubprotocol.messages.lobby_requests import Join
from pubprotocol.messages.server import Goodbye, Refused, TableInfo, View, Welcome
from pubserver.house.guards.limits import Limits
from pubserver.net.listener import listen, port_of
from tests.server.house.pub import Listener, Pub, hello


class Answer(NamedTuple):
    status: int
    headers: dict
    body: bytes


async def get(port, path="/", host="127.0.0.1", method="GET", **headers):
    """One HTTP request to loopback, written as it is given."""

    def ask():
        with closing(HTTPConnection("127.0.0.1", port, timeout=120)) as connection:
            named = {name.replace("_", "-"): value for name, value in headers.items()}
            connection.request(method, path, headers={"Host": host} | named)
            answer = connection.getresponse()
            return Answer(answer.status, dict(answer.headers), answer.read())

    return await asyncio.to_thread(ask)


class SocketClient(Listener):
    """Reads only when it is asked to."""

    def __init__(self, name, socket):
        super().__init__(name)
        self.socket = socket

    async def send(self, message):
        frame = message if isinstance(message, str | bytes) else encode(message)
        await self.socket.send(frame, text=True)

    async def next(self, kind, wanted=lambda message: True):
        async with asyncio.timeout(120):
            while True:
                self.hear(await self.socket.recv(decode=False))
                if isinstance(message := self.messages[-1], kind) and wanted(message):
                    return message

    async def refused(self, message):
        await self.send(message)
        return await self.next(Refused)

    async def goodbye(self):
        """The parting message, once the pub has hung up."""
        await self.hung_up()
        return self.last(Goodbye)

    async def hung_up(self):
        try:
            await self.next(type(None))
        except ConnectionClosed as closed:
            return closed


class Callers(AsyncExitStack):
    """Clients of the pub on a loopback port, all cut off on leaving the block."""

    def __init__(self, port, tls=None):
        super().__init__()
        self.port = port
        self.tls = tls

    async def connect(self, name="", source="127.0.0.1"):
        socket = await connect(
            f"{'wss' if self.tls else 'ws'}://127.0.0.1:{self.port}",
            ssl=self.tls,
            proxy=None,
            local_addr=(source, 0),
            compression=None,
            open_timeout=120,
            ping_interval=None,
        )
        self.callback(socket.transport.abort)
        return SocketClient(name, socket)

    async def enter(self, name, source="127.0.0.1"):
        client = await self.connect(name, source)
        await client.send(hello(name))
        await client.next(Welcome)
        return client

    async def table_of(self, *names, game="bridge", **options):
        """People in play, each holding the first view. Robots take the seats that are left."""
        people = [await self.enter(name) for name in names]
        guests = [Guest(name=name) for name in names[1:]]
        await people[0].send(Invite(guests=guests, game=game, options=options, robots=True))
        table = (await people[0].next(TableInfo)).table
        for guest in people[1:]:
            await guest.send(Join(table=table))
        for person in people:
            await person.next(View)
        return people


@asynccontextmanager
async def listening(directory, **limits):
    """Yields `Callers`, whose `pub` is the house behind the port."""
    async with Pub(directory, limits=Limits(**limits)) as pub:
        server = await listen(pub.house, "127.0.0.1", 0)
        async with server, Callers(port_of(server)) as callers:
            callers.pub = pub
            yield callers
