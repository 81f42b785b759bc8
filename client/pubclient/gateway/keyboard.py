"""A guest's keys, read either by a full screen or a line at a time."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from prompt_toolkit.input import Input
from prompt_toolkit.input.typeahead import clear_typeahead
from prompt_toolkit.input.vt100_parser import Vt100Parser
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from pubprotocol.messages import LONGEST_TALK

_MOST_UNREAD = 64 * 1024


class Flooded(Exception):
    """More has been typed than anything is reading."""


class GuestKeyboard(Input):
    """Not a pipe, which one guest could fill and so stop the whole gateway."""

    def __init__(self, echo: Callable[[str], object], interrupt: Callable[[], object]) -> None:
        self._echo, self._interrupt = echo, interrupt
        self._keys: deque[KeyPress] = deque()
        self._parser = Vt100Parser(self._keys.append)
        self._unread = 0
        self._ended = False
        self._arrived = asyncio.Event()
        self._on_keys: Callable[[], None] | None = None

    def feed(self, text: str) -> None:
        self._unread += len(text)
        if self._unread > _MOST_UNREAD:
            raise Flooded
        self._parser.feed(text)
        if self._on_keys is None and "\x03" in text:
            self._interrupt()
        self._wake()

    def close(self) -> None:
        self._ended = True
        self._wake()

    def forget(self) -> None:
        """prompt_toolkit keeps unread keys for the next application."""
        clear_typeahead(self)

    async def read_line(self) -> str | None:
        """With the little editing that a terminal's driver would give."""
        line = ""
        while True:
            while not self._keys:
                if self._ended:
                    return None
                self._arrived.clear()
                await self._arrived.wait()
            press, self._unread = self._keys.popleft(), len(self._keys)
            if press.key in (Keys.ControlM, Keys.ControlJ):
                self._echo("\n")
                return line
            if press.key == Keys.ControlD and not line:
                return None
            if press.key in (Keys.Backspace, Keys.ControlU):
                kept = line[:-1] if press.key == Keys.Backspace else ""
                self._echo("\b \b" * (len(line) - len(kept)))
                line = kept
            elif press.data.isprintable() and len(line) < LONGEST_TALK:
                self._echo(press.data)
                line += press.data

    def read_keys(self) -> list[KeyPress]:
        keys = list(self._keys)
        self._keys.clear()
        self._unread = 0 if keys else self._unread
        return keys

    def flush_keys(self) -> list[KeyPress]:
        self._parser.flush()
        return self.read_keys()

    @property
    def closed(self) -> bool:
        return self._ended

    @contextmanager
    def attach(self, input_ready_callback: Callable[[], None]) -> Iterator[None]:
        self._on_keys = input_ready_callback
        try:
            yield
        finally:
            self._on_keys = None

    def detach(self) -> AbstractContextManager[None]:
        return nullcontext()

    raw_mode = cooked_mode = detach

    def fileno(self) -> int:
        raise NotImplementedError("A guest's keyboard is no file.")

    def typeahead_hash(self) -> str:
        return f"guest-{id(self)}"

    def _wake(self) -> None:
        self._arrived.set()
        if self._on_keys:
            self._on_keys()
