"""`pubclient --plain` as a real process, on pipes."""

import asyncio
import shlex
import sys
from contextlib import asynccontextmanager, suppress

from tests.end_to_end.evening import PATIENCE, clean_environment


class LineClient:
    def __init__(self, process):
        self.process = process
        self.lines = []

    def type(self, line):
        self.process.stdin.write(f"{line}\n".encode())

    async def hears(self, *starts):
        """The next line that starts in one of these ways."""
        try:
            async with asyncio.timeout(PATIENCE):
                while raw := await self.process.stdout.readline():
                    self.lines.append(raw.decode().strip("\a\n"))
                    if self.lines[-1].startswith(starts):
                        return self.lines[-1]
        except TimeoutError:
            pass
        raise AssertionError(f"Never heard {starts}, after:\n" + "\n".join(self.lines[-30:]))


@asynccontextmanager
async def line_client(evening, name, command, program=(sys.executable, "-m", "pubclient")):
    process = await asyncio.create_subprocess_exec(
        *(*program, *shlex.split(command), "--plain"),
        env=clean_environment(home=evening.directory / name, name=name, server=evening.pub.url),
        cwd=evening.directory,
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        yield LineClient(process)
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


async def play_a_bridge_hand(client):
    """From what is printed alone, until the hand's result."""
    while True:
        prompt = await client.hears("Bid:", "Play", "Lead", "Accept", "Result:", "Game over:")
        label, _, advice = prompt.partition(": ")
        if label in ("Result", "Game over"):
            return
        if label == "Bid":
            # One bid, so that the hand is not passed out.
            client.type("1c" if "Auction: no calls yet." in client.lines[-3:] else "")
        elif label.startswith("Accept"):
            client.type("y")
        elif advice:
            client.type(advice.removeprefix("a card, as ")[:2])
