"""One websocket, from its hello to its close."""

import asyncio
import logging
from struct import pack

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed
from websockets.protocol import State

from pubprotocol.messages.client import ClientMessage, Hint, Move, Upload
from pubprotocol.messages.codec import read_client_message
from pubprotocol.messages.lobby_requests import Hello, Type
from pubprotocol.refusal import Refusal, internal_fault
from pubserver.house.guards.rate_limiter import Allowance
from pubserver.house.handlers import login
from pubserver.house.house import House
from pubserver.house.presence.rooms import Visitor
from pubserver.house.routes import handle
from pubserver.net.forwarding import Forwarders
from pubserver.net.guarded_socket import GuardedSocket

log = logging.getLogger(__name__)

# These come with every key or turn. Any other message counts as several.
_FREQUENT = frozenset((Type, Move, Hint))
_COST_OF_THE_REST = 5
_BYTES_A_COUNT = 1024
# The pieces of the largest file fit in one burst.
_COST_OF_A_PIECE = 4
_OPEN = State.OPEN
_WARNINGS_A_MINUTE = 5
_PAUSE_AFTER_WARNING_SECONDS = 1


class SocketLine:
    """Writes straight to the transport: a sender task for each connection costs far more."""

    __slots__ = ("_closing", "_protocol", "_socket", "_transport")

    def __init__(self, socket: ServerConnection) -> None:
        self._socket, self._protocol, self._transport = socket, socket.protocol, socket.transport
        self._closing: asyncio.Task[None] | None = None

    def send(self, frame: bytes) -> None:
        if self._protocol.state is _OPEN and not self._transport.is_closing():
            self._transport.write(_text_header(len(frame)) + frame)

    def close(self) -> None:
        self._closing = self._closing or asyncio.create_task(self._socket.close())


def _text_header(size: int) -> bytes:
    """Of a whole text frame (RFC 6455, 5.2). The library's own adds about 6% to a move's cost."""
    if size < 126:
        return pack("!BB", 0x81, size)
    return pack("!BBH", 0x81, 126, size) if size < 65536 else pack("!BBQ", 0x81, 127, size)


async def attend(house: House, forwarders: Forwarders, socket: ServerConnection) -> None:
    assert isinstance(socket, GuardedSocket)
    assert socket.request
    # Every limit on an address is charged to this.
    address = forwarders.address_of(socket.peer, socket.request.headers)
    try:
        with socket.doorway.place(socket.transport, address):
            visitor = await _greet(house, socket, address)
            try:
                await _answer_requests(house, socket, visitor)
            finally:
                login.see_out(house, visitor)
    except Refusal as refusal:
        socket.turn_away(refusal)
    except ConnectionClosed:
        pass
    except Exception:
        log.exception("A connection from %s failed.", address)
        socket.turn_away(internal_fault())


async def _greet(house: House, socket: GuardedSocket, address: str) -> Visitor:
    limits = house.policy.limits
    try:
        async with asyncio.timeout(limits.hello_seconds):
            frame = await socket.recv(decode=False)
    except TimeoutError:
        raise Refusal("no_hello", f"Say hello within {limits.hello_seconds:g} seconds.") from None
    hello = read_client_message(frame)
    if not isinstance(hello, Hello):
        raise Refusal("no_hello", "The first message must be a hello.")
    return await login.admit(house, SocketLine(socket), hello, address)


async def _answer_requests(house: House, socket: GuardedSocket, visitor: Visitor) -> None:
    warnings = Allowance(_WARNINGS_A_MINUTE, 60)
    while True:
        frame = await socket.recv(decode=False)
        request: ClientMessage | Refusal
        try:
            request = read_client_message(frame)
        except Refusal as refusal:
            request = refusal.with_traceback(None)

        if not socket.allowance.spend(_cost(request, len(frame))):
            if not warnings.spend():
                raise Refusal("too_fast", "Your client has kept sending too many messages.")
            warning = Refusal("too_fast", "That is too many messages. Slow down, and try again.")
            visitor.refuse(warning, None if isinstance(request, Refusal) else request)
            await asyncio.sleep(_PAUSE_AFTER_WARNING_SECONDS)
        elif isinstance(request, Refusal):
            visitor.refuse(request)
        else:
            await handle(house, visitor, request)
        # Freed while they are still in the processor's cache, and not kept by an idle connection.
        del frame, request


def _cost(request: ClientMessage | Refusal, size: int) -> int:
    if type(request) is Upload:
        return _COST_OF_A_PIECE
    return (1 if type(request) in _FREQUENT else _COST_OF_THE_REST) + size // _BYTES_A_COUNT
