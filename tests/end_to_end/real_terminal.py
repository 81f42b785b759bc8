"""A program in a pseudo-terminal of its own, read through a terminal emulator."""

import asyncio
import os
import pty
import termios
from contextlib import suppress

import pyte

from tests.end_to_end.evening import PATIENCE


class RealTerminal:
    """`async with RealTerminal(command, environment) as terminal`."""

    def __init__(self, command, environment, cwd=None):
        self.screen = pyte.Screen(80, 24)
        self.raw = b""
        self._stream = pyte.ByteStream(self.screen)
        self._command = [str(word) for word in command]
        self._environment = {**environment, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}
        self._cwd = cwd

    async def __aenter__(self):
        self._near, self._far = pty.openpty()
        termios.tcsetwinsize(self._near, (24, 80))
        os.set_blocking(self._near, False)
        self._modes = termios.tcgetattr(self._far)
        self.process = await asyncio.create_subprocess_exec(
            *self._command,
            **dict.fromkeys(("stdin", "stdout", "stderr"), self._far),
            env=self._environment,
            cwd=self._cwd,
            start_new_session=True,
        )
        asyncio.get_running_loop().add_reader(self._near, self._read)
        return self

    async def __aexit__(self, *_):
        with suppress(ProcessLookupError):
            self.process.kill()
        await self.process.wait()
        asyncio.get_running_loop().remove_reader(self._near)
        os.close(self._near)
        os.close(self._far)

    def _read(self):
        with suppress(BlockingIOError):
            while data := os.read(self._near, 65536):
                self.take(data)

    def take(self, data):
        self.raw += data
        self._stream.feed(data)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    @property
    def prompt(self):
        return self.screen.display[-1].strip()

    @property
    def is_restored(self):
        """Out of raw mode, the alternate screen and mouse reporting."""
        undone = all(
            self.raw.rfind(b"\x1b[?%dl" % mode) > self.raw.rfind(b"\x1b[?%dh" % mode) >= 0
            for mode in (1049, 1000, 2004)
        )
        return undone and termios.tcgetattr(self._far) == self._modes

    def press(self, keys):
        os.write(self._near, keys.encode())

    async def until(self, condition):
        try:
            async with asyncio.timeout(PATIENCE):
                while not condition():
                    await asyncio.sleep(0.01)
        except TimeoutError:
            raise AssertionError(f"Waited in vain, at:\n{self.text}") from None

    async def sees(self, *texts):
        await self.until(lambda: all(text in self.text for text in texts))

    async def ends(self):
        code = await asyncio.wait_for(self.process.wait(), PATIENCE)
        self._read()
        return code
