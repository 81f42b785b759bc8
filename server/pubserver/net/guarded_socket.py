"""A websocket whose buffers are bounded in both directions."""

import asyncio
import logging
from typing import Any

from websockets.asyncio.server import Server, ServerConnection
from websockets.frames import DATA_OPCODES, CloseCode, Frame
from websockets.protocol import Event, State
from websockets.server import ServerProtocol

from pubprotocol.messages.codec import encode
from pubprotocol.messages.server import Goodbye
from pubprotocol.refusal import Refusal
from pubserver.house.guards.rate_limiter import Allowance
from pubserver.net.limits import Doorway

log = logging.getLogger(__name__)

CLOSE_SECONDS = 2
_LARGEST_HANDSHAKE = 16 * 1024
# What may be sent at once, in seconds' worth: a pasted line, or keys held up by the network.
_BURST_SECONDS = 10
# The refusals that pass with time, after which a client should come back by itself.
_PASSING = frozenset({"storage", "pub_full", "too_many_arrivals", "too_many_connections"})


class GuardedSocket(ServerConnection):
    def __init__(
        self, doorway: Doorway, protocol: ServerProtocol, server: Server, **options: Any
    ) -> None:
        limits = doorway.limits
        options |= {"write_limit": limits.max_unsent_bytes, "max_queue": 4}
        super().__init__(protocol, server, **options)
        self.doorway = doorway
        self.allowance = Allowance(limits.max_messages_per_second * _BURST_SECONDS, _BURST_SECONDS)
        self.peer = ""
        self._handshake_bytes = 0
        self._aborting = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        # A socket that is reset at once has no peer left to name.
        self.peer = (self.remote_address or ("",))[0].removeprefix("::ffff:")
        self.doorway.arrive(self.transport, self.peer)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.doorway.forget(self.transport)

    def pause_writing(self) -> None:
        """The cap on unsent bytes is reached. Keepalive would wait for this buffer for ever."""
        log.warning("Cut off a client at %s that is not reading.", self.peer)
        self.transport.abort()

    def resume_writing(self) -> None:
        """Writing is never paused."""

    def data_received(self, data: bytes) -> None:
        if self.request is None:
            self._handshake_bytes += len(data)
            if self._handshake_bytes > _LARGEST_HANDSHAKE:
                self.transport.abort()
                return
        super().data_received(data)
        if self.protocol.eof_sent:
            self._abort_soon()

    def process_event(self, event: Event) -> None:
        # Whole messages are counted as they are read; the library deals with the rest unseen.
        whole = not isinstance(event, Frame) or (event.fin and event.opcode in DATA_OPCODES)
        if whole or self.allowance.spend():
            super().process_event(event)
        else:
            self.transport.abort()

    def turn_away(self, refusal: Refusal) -> None:
        """Say why and hang up, discarding whatever else the client sends."""
        if self.state is State.OPEN:
            reconnect = refusal.code in _PASSING
            goodbye = Goodbye(code=refusal.code, reason=refusal.reason, reconnect=reconnect)
            self.protocol.send_text(encode(goodbye))
            self.protocol.fail(CloseCode.NORMAL_CLOSURE)
            self.send_data()
            self._abort_soon()

    def _abort_soon(self) -> None:
        # The library would wait for as long as the other end keeps its half open.
        if not self._aborting:
            self._aborting = True
            self.loop.call_later(CLOSE_SECONDS, self.transport.abort)
