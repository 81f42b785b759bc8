"""A connection that comes back by itself."""

import asyncio
import random
import time
from collections.abc import Callable
from contextlib import suppress

from pubclient.link.addresses import as_typed
from pubclient.link.connection import Connection, Dial, Unreachable
from pubclient.link.older_pubs import check_understood
from pubprotocol.messages.requests import Request
from pubprotocol.messages.server import Goodbye, Report
from pubprotocol.refusal import Refusal

_FIRST_WAIT = 0.2
_LONGEST_WAIT = 5.0
# A pub that accepts and then closes at once must not be dialled in a tight loop.
_SETTLED_SECONDS = 10.0


class Link:
    def __init__(self, dial: Dial, connection: Connection) -> None:
        self.name = connection.welcome.name
        self.online = True
        self._dial = dial
        self._connection = connection
        self._outbox: asyncio.Queue[Request] = asyncio.Queue()
        self._wait = _FIRST_WAIT

    @property
    def place(self) -> str:
        """The pub's address, as someone would type it."""
        return as_typed(self._connection.url)

    def invitation_from(self, host: str) -> str:
        """What a friend types to come to that person's table."""
        joint = " --server " if "://" in self.place else "@"
        return f"pubclient invite {host}{joint}{self.place}"

    def send(self, request: Request) -> None:
        """Lost while offline. Each return begins with a Welcome, the cue to send again."""
        check_understood(request, self._connection.welcome.understands)
        if self.online:
            self._outbox.put_nowait(request)

    async def run(self, on_message: Callable[[Report], None], on_drop: Callable[[], None]) -> None:
        """Until cancelled, or the pub will not have us: that raises a Refusal."""
        while True:
            opened = time.monotonic()
            with suppress(Unreachable):
                await self._converse(on_message)
            self.online = False
            on_drop()
            if time.monotonic() - opened > _SETTLED_SECONDS:
                self._wait = _FIRST_WAIT
            self._connection = await self._redial()
            self._outbox = asyncio.Queue()
            self.online = True

    async def _converse(self, on_message: Callable[[Report], None]) -> None:
        sender = asyncio.create_task(self._send_all())
        try:
            while not isinstance(message := await self._connection.receive(), Goodbye):
                on_message(message)
            if not message.reconnect:
                raise Refusal(message.code, message.reason)
        finally:
            sender.cancel()
            with suppress(Unreachable):
                # A last request, such as giving up the seat, goes before the close.
                while not self._outbox.empty():
                    await self._connection.send(self._outbox.get_nowait())
            await self._connection.close()

    async def _send_all(self) -> None:
        with suppress(Unreachable):
            while True:
                await self._connection.send(await self._outbox.get())

    async def _redial(self) -> Connection:
        while True:
            await asyncio.sleep(self._wait * random.uniform(0.5, 1.5))
            self._wait = min(self._wait * 2, _LONGEST_WAIT)
            with suppress(Unreachable):
                return await self._dial()
