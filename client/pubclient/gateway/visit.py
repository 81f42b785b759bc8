"""One ssh session: a guest's command, from its start to the hang-up."""

import asyncio
import io
import logging
from argparse import Namespace
from collections.abc import Mapping
from contextlib import suppress
from typing import TextIO, cast

from asyncssh import SSHServerChannel, SSHServerSession
from prompt_toolkit.data_structures import Size
from prompt_toolkit.output.vt100 import Vt100_Output

from pubclient.commands.dispatch import dispatch
from pubclient.gateway import keyless
from pubclient.gateway.allowed import read_command
from pubclient.gateway.guest import Gateway, Guest, GuestContext
from pubclient.gateway.keyboard import Flooded, GuestKeyboard
from pubclient.shell.look import Look
from pubclient.shell.session import Session
from pubclient.shell.terminal import Terminal
from pubprotocol.refusal import Refusal
from pubprotocol.text import clean_lines

log = logging.getLogger(__name__)

# One process draws every guest's screen, so none may ask too much of it.
_LARGEST = Size(rows=80, columns=240)
_MOST_UNSENT = 2**20
_CHARACTERS_A_SECOND = 2000
_BURST_SECONDS = 1.0


class _ChannelText(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, channel: SSHServerChannel[str], newline: str, stderr: bool = False) -> None:
        self._write = channel.write_stderr if stderr else channel.write
        self._newline = newline

    def write(self, text: str) -> int:
        with suppress(BrokenPipeError):
            self._write(text.replace("\n", self._newline))
        return len(text)


class Visit(SSHServerSession[str]):
    def __init__(self, gateway: Gateway, guest: Guest) -> None:
        self._gateway, self._guest = gateway, guest
        self._command = self._farewell = ""
        self._is_returning = False
        self._session: Session | None = None
        self._task: asyncio.Task[None] | None = None
        self._keys: GuestKeyboard | None = None
        # When everything typed so far would have arrived, at the allowed rate.
        self._paid_until = 0.0

    def connection_made(self, chan: SSHServerChannel[str]) -> None:
        self._channel = chan
        chan.set_write_buffer_limits(_MOST_UNSENT)

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        self._command = command
        return True

    def session_started(self) -> None:
        if self._task:
            return
        self._term = self._channel.get_terminal_type()
        newline = "\r\n" if self._term else "\n"
        self._out = cast(TextIO, _ChannelText(self._channel, newline))
        self._errors = cast(TextIO, _ChannelText(self._channel, newline, stderr=True))
        self._keys = GuestKeyboard(self._out.write if self._term else len, self.end)
        self._task = asyncio.create_task(self._attend(self._keys))

    def data_received(self, data: str, datatype: int | None) -> None:
        loop = asyncio.get_running_loop()
        try:
            if self._keys:
                self._keys.feed(data)
        except Flooded:
            self._channel.abort()
        self._paid_until = max(self._paid_until, loop.time()) + len(data) / _CHARACTERS_A_SECOND
        if self._paid_until > loop.time() + _BURST_SECONDS:
            self._channel.pause_reading()
            loop.call_at(self._paid_until, self._channel.resume_reading)

    def eof_received(self) -> bool:
        if self._keys:
            self._keys.close()
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._session:
            self._session.on_change()

    def pause_writing(self) -> None:
        """The guest has stopped reading."""
        self._channel.get_connection().abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self.end()

    def end(self) -> None:
        if self._task:
            self._task.cancel()

    async def cut_short(self, reason: str) -> None:
        self._farewell = reason
        self.end()
        if self._task:
            await asyncio.wait([self._task])

    async def _attend(self, keys: GuestKeyboard) -> None:
        status = 1
        try:
            arguments = read_command(self._command)
            if not self._guest.credential:
                self._guest = await self._without_key(keys)
            await dispatch(self._context(arguments, keys))
            status = 0
        except Refusal as refusal:
            if refusal.code == "name_taken" and self._is_returning:
                refusal = keyless.wrong_code(self._guest.name)
            reason = refusal.reason.replace("with --name", "before the @ of your ssh command")
            print(clean_lines(reason), file=self._errors)
        except Exception as error:
            log.error("A guest's command failed: %s.", type(error).__name__)
            print("Something went wrong. Your game is safe: come in again.", file=self._errors)
        finally:
            if self._farewell:
                print(self._farewell, file=self._out)
            keys.forget()
            self._session = self._keys = None
            with suppress(OSError):
                self._channel.exit(status)

    async def _without_key(self, keys: GuestKeyboard) -> Guest:
        login, address = self._guest.name, self._guest.address
        if keyless.may_be_returning(login):
            print("Return code (Enter if you have none): ", end="", file=self._errors)
            if typed := (await keys.read_line() or "").strip():
                self._is_returning = True
                return keyless.with_code(login, typed, address)
        guest = keyless.newcomer(login, address)
        news = (
            f"You have no ssh key, so you are {guest.name}. To get a seat back after a drop,\n"
            f"put that name before the @, and give the return code {guest.return_code}."
        )
        print(clean_lines(news), file=self._errors)
        return guest

    def _context(self, arguments: Namespace, keys: GuestKeyboard) -> GuestContext:
        environ: Mapping[str, str] = {"TERM": self._term or ""}

        async def front(session: Session) -> None:
            self._session = session
            display = Vt100_Output(self._out, self._size, self._term, enable_cpr=False)
            await Terminal(session, keys, display, Look.of(environ, arguments.ascii)).run()

        return GuestContext(
            arguments=arguments,
            environ=environ,
            home=self._gateway.home,
            out=self._out,
            errors=self._errors,
            front=front,
            gateway=self._gateway,
            guest=self._guest,
            keys=keys,
            has_terminal=bool(self._term),
        )

    def _size(self) -> Size:
        columns, rows, _, _ = self._channel.get_terminal_size()
        return Size(min(rows or 24, _LARGEST.rows), min(columns or 80, _LARGEST.columns))
