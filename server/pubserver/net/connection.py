"""One websocket, from its hello to its close."""

import asyncio

from websockets.asyncio.server import ServerConnection, broadcast
from websockets.exceptions import ConnectionClosed

from pubprotocol.messages.client import Hello
from pubprotocol.messages.codec import encode, read_client_message
from pubprotocol.messages.server import Goodbye, Refused
from pubprotocol.refusal import Refusal
from pubserver.house import door
from pubserver.house.house import House
from pubserver.house.routes import handle
from pubserver.house.visitor import Visitor

_HELLO_SECONDS = 10


class SocketLine:
    """Writes straight to the transport: a sender task for each connection costs far more."""

    __slots__ = ("_closing", "_sockets")

    def __init__(self, socket: ServerConnection) -> None:
        self._sockets = (socket,)
        self._closing: asyncio.Task[None] | None = None

    def send(self, frame: bytes) -> None:
        broadcast(self._sockets, frame, text=True)

    def close(self) -> None:
        self._closing = self._closing or asyncio.create_task(self._sockets[0].close())


async def attend(house: House, socket: ServerConnection) -> None:
    line = SocketLine(socket)
    try:
        visitor = await _greet(house, socket, line)
    except Refusal as refusal:
        retry = refusal.code == "storage"
        line.send(encode(Goodbye(code=refusal.code, reason=refusal.reason, reconnect=retry)))
        return
    except ConnectionClosed:
        return
    try:
        while True:
            frame = await socket.recv(decode=False)
            try:
                request = read_client_message(frame)
            except Refusal as refusal:
                visitor.send(Refused(code=refusal.code, reason=refusal.reason))
            else:
                await handle(house, visitor, request)
    except ConnectionClosed:
        pass
    finally:
        door.see_out(house, visitor)


async def _greet(house: House, socket: ServerConnection, line: SocketLine) -> Visitor:
    try:
        async with asyncio.timeout(_HELLO_SECONDS):
            hello = read_client_message(await socket.recv(decode=False))
    except TimeoutError:
        raise Refusal("no_hello", f"Say hello within {_HELLO_SECONDS} seconds.") from None
    if not isinstance(hello, Hello):
        raise Refusal("no_hello", "The first message must be a hello.")
    return await door.admit(house, line, hello, socket.remote_address[0])
