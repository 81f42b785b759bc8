"""One program's socket: whole lines in and out, with limits on length and on silence."""

import asyncio
from contextlib import suppress

from pubclient.bluechip.lines import printable

LONGEST_LINE = 2000
_LINES_AHEAD = 200


class Fault(Exception):
    """The conversation cannot go on. The text follows the program's name: `has hung up`."""


class Wire:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self._heard: asyncio.Queue[str | Fault] = asyncio.Queue(_LINES_AHEAD)
        # Done once nothing more can come.
        self.listening = asyncio.create_task(self._listen())

    async def receive(self) -> str:
        heard = await self._heard.get()
        if isinstance(heard, Fault):
            raise heard
        return heard

    def send(self, line: str) -> None:
        """Each answers a line or a board, so little can pile up for a program that never reads."""
        if not self._writer.is_closing():
            self._writer.write(f"{printable(line)}\r\n".encode())

    async def close(self) -> None:
        """A close with input unread is a reset, which could take the last line with it."""
        self.listening.cancel()
        await asyncio.wait([self.listening])
        try:
            with suppress(OSError):
                self._writer.write_eof()
                async with asyncio.timeout(1):
                    while await self._reader.read(LONGEST_LINE):
                        pass
        finally:
            self._writer.close()

    async def _listen(self) -> None:
        try:
            while line := await self._reader.readline():
                await self._heard.put(line.decode("latin-1").strip())
            fault = Fault("has hung up")
        except ValueError:
            fault = Fault(f"sent a line of more than {LONGEST_LINE} characters")
        except OSError:
            fault = Fault("has hung up")
        await self._heard.put(fault)
