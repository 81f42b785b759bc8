"""A session shown a line at a time, for screen readers and dumb terminals."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from typing import TextIO

from pubclient.shell.frame import status_of
from pubclient.shell.page import Page
from pubclient.shell.screen import Command, Screen
from pubclient.shell.session import Session
from pubclient.shell.text import in_ascii
from pubprotocol.messages.server import Report
from pubprotocol.text import clean

_GREETING = "Type /help for help, /look to hear everything again, and ' before a line to talk."
_KEYS = (
    ("Enter", "Send the move. Alone, it does what the last prompt said."),
    ("'", "Before a line, says it to the others."),
)
# Prompts name keys, and here only lines can be typed.
_TYPED_INSTEAD = {
    "ESC closes": "/close",
    "Space": "/ok",
    "ESC": "'",
    "F1": "/help",
    "F3": "/sheet",
    "F5": "/again",
}
# Not the F3 of "claim from F0 to F3", which is typed.
_KEY_NAMES = re.compile(rf"(?<!F0 to )\b({'|'.join(_TYPED_INSTEAD)})\b")
_BACKLOG_LINES = 5


class Plain:
    def __init__(
        self,
        session: Session,
        read_line: Callable[[], Awaitable[str | None]],
        out: TextIO,
        ascii: bool,
    ) -> None:
        self._session, self._read_line, self._out, self._ascii = session, read_line, out, ascii
        self._screen: Screen | None = None
        self._described: list[str] = []
        self._news: set[str] = set()
        self._status = self._prompt = ""
        self._changed = asyncio.Event()
        session.on_change = self._changed.set
        session.on_message = self._announce
        session.on_bell = self._ring
        session.key_help = _KEYS
        session.line_by_line = True
        session.front_commands = [
            Command("look", "Hear everything on the screen again.", self._look),
            Command("close", "Close a form or a page.", lambda _: session.close_overlay()),
        ]

    async def run(self) -> None:
        """Raises a Refusal if the pub turns us out."""
        self._say(_GREETING)
        self._changed.set()
        jobs = (self._session.run(), self._take_lines(), self._follow())
        tasks = [asyncio.create_task(job) for job in jobs]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
        for task in done:
            task.result()

    async def _take_lines(self) -> None:
        session = self._session
        while (line := await self._read_line()) is not None:
            self._status = ""
            if line.startswith(("'", "\x1b")):
                with session.acting():
                    session.say(clean(line[1:]))
            else:
                session.submit("/ok" if line.isspace() else clean(line))
            self._report()
        session.end()
        await asyncio.Future()

    async def _follow(self) -> None:
        while True:
            await self._changed.wait()
            self._changed.clear()
            self._report()

    def _announce(self, message: Report) -> None:
        for said in self._session.talk.fresh[-_BACKLOG_LINES:]:
            self._say(f"{said.display or said.name} says: {said.text}" if said.name else said.text)
        for line in self._session.screen.news(message):
            self._say(line)
            self._news.add(line)

    def _report(self) -> None:
        """Say only what is new."""
        session = self._session
        while isinstance(session.top, Page) and not session.top.stays_open:
            for line in session.top.describe():
                self._say(line)
            session.close_overlay()
            self._prompt = ""
        top, asked = session.top, session.top.prompt("")
        if top is not self._screen:
            self._screen, self._described, self._prompt = top, [], ""
        fresh = []
        if top.worth_describing or not self._described:
            lines = top.describe()
            fresh = [line for line in lines if line not in self._news.union(self._described)]
            self._described = lines
            self._news.clear()
        for line in fresh:
            self._say(_typable(line))
        status = status_of(session)[0]
        if status and status != self._status:
            self._say(_typable(status))
        self._status = status
        prompt = f"{asked.label}: {asked.hint}" if top.worth_describing and asked.hint else ""
        if prompt and (prompt != self._prompt or (fresh and asked.active)):
            self._say(_typable(prompt))
        self._prompt = prompt

    def _look(self, _: str) -> None:
        self._screen = None
        self._news.clear()

    def _ring(self) -> None:
        self._out.write("\a")

    def _say(self, line: str) -> None:
        line = clean(line)
        print(in_ascii(line) if self._ascii else line, file=self._out, flush=True)


def _typable(line: str) -> str:
    parts = [part for part in line.split(" · ") if not set(part) & set("←→↑↓")]
    return _KEY_NAMES.sub(lambda key: _TYPED_INSTEAD[key[0]], "; ".join(parts))
