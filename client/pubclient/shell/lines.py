"""Reading a line without holding up the event loop."""

import asyncio
from contextlib import suppress
from threading import Thread
from typing import TextIO


async def read_line(keyboard: TextIO) -> str | None:
    """None at the end of the input."""
    loop = asyncio.get_running_loop()
    typed: asyncio.Queue[str] = asyncio.Queue()

    def read() -> None:
        try:
            line = keyboard.readline()
        except (OSError, ValueError):
            line = ""
        # The loop may have closed while this waited.
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(typed.put_nowait, line)

    # Not the loop's executor, which would keep the program alive until Enter was pressed.
    Thread(target=read, daemon=True).start()
    line = await typed.get()
    return line.rstrip("\r\n") if line else None
