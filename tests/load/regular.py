"""One person on one connection, who plays every seat that they hold, at any release of the pub."""

import asyncio
from collections import defaultdict
from time import perf_counter

from pydantic_core import from_json, to_json

from pubprotocol.messages.codec import encode
from tests.load.wire import dial
from tests.server.house.pub import hello

# For those who play flat out.
UNHURRIED = {"max_messages_per_second": 10**6}


class Regular:
    def __init__(self, name):
        self.name = name
        self.wire = self.view = None
        # Called with each view and its size in bytes, before it replaces the last.
        self.on_view = lambda view, size: None
        self.complaints = []
        self._awaiting = defaultdict(list)

    async def enter(self, url, **fields):
        self.wire = await dial(url, self._hear)
        await self.ask(hello(self.name, **fields), "welcome")
        return self

    async def next(self, kind, request=None):
        heard = asyncio.get_running_loop().create_future()
        self._awaiting[kind].append(heard)
        if request:
            self.wire.post(request)
        return await asyncio.wait_for(heard, 120)

    def ask(self, request, answer):
        return self.next(answer, encode(request))

    async def timed(self, request, answer):
        began = perf_counter()
        await self.next(answer, request if isinstance(request, bytes) else encode(request))
        return perf_counter() - began

    def a_move(self, choose):
        """The frame for what `choose` makes of the view. None if it is not my turn."""
        view = self.view
        for seat in view["actors"]:
            if private := view["private"].get(str(seat)):
                text, sequence = choose(view["public"], private), view["sequence"]
                move = {"table": view["table"], "seat": seat, "sequence": sequence, "text": text}
                return to_json({"type": "move", "id": f"{sequence:016}", **move})
        return None

    async def play(self, choose):
        """One move. Returns the seconds until it was acknowledged."""
        return await self.timed(self.a_move(choose), "view")

    def leave(self):
        self.wire.transport.abort()

    def _hear(self, frame):
        message = from_json(frame)
        if message["type"] == "view":
            self.on_view(message, len(frame))
            self.view = message
        if message["type"] == "refused":
            self.complaints.append(message)
            for kind in list(self._awaiting):
                for heard in self._awaiting.pop(kind):
                    heard.set_exception(AssertionError(message))
        for heard in self._awaiting.pop(message["type"], ()):
            if not heard.done():
                heard.set_result(message)
