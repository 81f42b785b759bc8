"""A client, and its connections, which carry real frames and can be cut at either end."""

import asyncio
import json

from pubprotocol.messages import NEW_ROWS
from pubprotocol.messages.codec import read_client_message, read_server_message
from pubprotocol.refusal import Refusal
from pubserver.house.handlers import login
from pubserver.house.routes import handle
from tests.server.house.pub import hello
from tests.simulation.first_release import GAMES_THEN, as_first_released


class Terminal:
    def __init__(self, name, is_old, instance):
        self.name, self.is_old = name, is_old
        games = GAMES_THEN if is_old else [*hello(name).games, NEW_ROWS]
        self.hello = hello(name, instance=instance, games=games)
        self.line = None
        # As it was last told: the table, the view, and the event whose room it is in.
        self.table = self.view = self.event = None
        self.moves, self.unanswered = [], None
        self.rung_to = []

    def __str__(self):
        return self.hello.instance

    @property
    def is_connected(self):
        return self.line is not None and self.line.is_open

    @property
    def acting_seats(self):
        return [s for s in self.view["actors"] if s in self.table["mine"]] if self.view else []

    def send(self, request, copies=1):
        if self.is_old:
            request = as_first_released(request)
        if request and request["type"] == "move":
            self.moves, self.unanswered = [*self.moves[-2:], request], request
        for _ in range(copies if request else 0):
            self.line.carry(request)

    def hear(self, message):
        kind = message["type"]
        if self.unanswered and message.get("move_id") == self.unanswered["id"]:
            self.unanswered = None
        if kind == "table":
            if self.view and self.view["table"] != message["table"]:
                self.view = None
            self.table, self.event = message, message.get("event")
        elif kind == "view":
            self.view = message
        elif kind == "ring":
            self.rung_to = [message["table"]]
        elif kind in ("departed", "welcome") or message.get("entered"):
            self.table, self.view, self.event = None, None, message.get("event")


class Line:
    """One connection. As at a socket, its requests are handled one at a time, in order."""

    def __init__(self, terminal, machine, audit, delay):
        self.terminal, self.machine, self.audit, self.delay = terminal, machine, audit, delay
        self.is_open = True
        self.visitor = None
        # The request in hand, and how many there have been.
        self.request, self.handled = None, 0
        self._requests = asyncio.Queue()
        self._refused = False
        self._sheets = {}
        self.task = machine.loop.create_task(self._attend(machine.house))

    @property
    def is_busy(self):
        return not self.visitor or bool(self.request) or not self._requests.empty()

    def carry(self, request):
        self._requests.put_nowait(request)

    def cut(self, noticed_after=0):
        """The client hears no more at once. What it has sent may still arrive."""
        self.is_open = False
        self.machine.loop.call_later(noticed_after, self.carry, None)

    def send(self, frame):
        if self.machine.is_up:
            message = self._with_whole_sheets(json.loads(frame))
            if message["type"] == "refused" and self.request:
                self._refused |= message.get("request") == self.request["type"]
            try:
                assert read_server_message(frame), f"no client could read {frame}"
                self.audit.overhear(self, message, frame.decode())
            except Exception as error:
                self.machine.fail(error)
            if self.is_open:
                self.terminal.hear(message)

    def close(self):
        if self.machine.is_up:
            self.cut()

    def _with_whole_sheets(self, message):
        if message["type"] == "view":
            for key, rows in message.get("rows_before", {}).items():
                message["public"][key][:0] = self._sheets.get(key, [])[:rows]
        self._sheets = message.get("public") or message.get("rows") or self._sheets
        return message

    async def _attend(self, house):
        try:
            self.visitor = await login.admit(house, self, self.terminal.hello, "192.0.2.1")
            try:
                while request := await self._requests.get():
                    self.request, self._refused = request, False
                    await asyncio.sleep(self.delay())
                    if not self.visitor.dismissed:
                        await self._handle(house, request)
                    self.request, self.handled = None, self.handled + 1
            finally:
                login.see_out(house, self.visitor)
        except Exception as error:
            self.is_open = False
            if not (isinstance(error, Refusal) and error.code == "storage"):
                self.machine.fail(error)

    async def _handle(self, house, request):
        self.audit.sent(self.terminal, request)
        commits = self.machine.commits[self.task]
        await handle(house, self.visitor, read_client_message(json.dumps(request)))
        if self.machine.is_up:
            has_stored = self.machine.commits[self.task] > commits
            assert not (self._refused and has_stored), f"doubled: {request} is refused and stored"
            self.audit.answered(self.terminal, request, self._refused)
