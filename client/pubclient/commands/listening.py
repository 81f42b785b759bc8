"""`listen`: ringing a person who has no client open."""

import asyncio
import html
import shutil
import subprocess
import sys
import time

from pubclient.commands.context import Context
from pubclient.commands.sitting import connected
from pubclient.link.link import Link
from pubprotocol.messages.client import Listen
from pubprotocol.messages.server import Ring, RingOff, Said, ServerMessage, Welcome
from pubprotocol.refusal import Refusal
from pubprotocol.text import clean


async def listen(context: Context) -> None:
    dial = await context.shared_pub()
    if dial is None:
        raise Refusal("no_pub", "No pub is known. Name one: pubclient listen --server HOST")
    async with connected(dial) as connection:
        link = Link(dial, connection)
        callers: dict[int, str] = {}

        def hear(message: ServerMessage) -> None:
            if isinstance(message, Welcome):
                link.send(Listen())
                context.say(f"Listening for invitations to {link.name}. Ctrl-C stops.")
            elif isinstance(message, Said):
                context.say(message.text)
            elif isinstance(message, Ring):
                callers[message.table] = message.caller
                _ring(context, message)
            elif isinstance(message, RingOff) and (caller := callers.pop(message.table, "")):
                context.say(f"The invitation from {caller} no longer needs an answer.")

        await link.run(hear, lambda: context.say("The pub has gone. Waiting for it."))


def _ring(context: Context, ring: Ring) -> None:
    calling = clean(f"{ring.caller} invites you to {ring.summary}.")
    answer = clean(f"To answer, type: {context.retyped('invite', ring.caller)}")
    print(f"\a\n[{time.strftime('%H:%M')}] {calling}\n{answer}", file=context.out, flush=True)
    if command := _notifier(context, calling, answer):
        quiet = subprocess.DEVNULL
        asyncio.get_running_loop().run_in_executor(
            None, lambda: subprocess.run(command, stdout=quiet, stderr=quiet, timeout=10)
        )


def _notifier(context: Context, title: str, body: str) -> list[str] | None:
    """The text goes as arguments, never as a script or as markup."""
    if sys.platform == "darwin":
        script = "on run a\ndisplay notification (item 3 of a) with title (item 2 of a)\nend run"
        return ["osascript", "-e", script, "pubgames", title, body]
    program = shutil.which("notify-send", path=context.environ.get("PATH"))
    return [program, "--", title, html.escape(body, quote=False)] if program else None
