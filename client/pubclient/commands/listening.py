"""`listen`: ringing a person who has no client open."""

import asyncio
import html
import os
import shutil
import subprocess
import sys
import time
from typing import TextIO

from pubclient.commands.context import Context
from pubclient.commands.entering import connected
from pubclient.link.link import Link
from pubclient.shell.wording import invitation
from pubprotocol.messages.client import Listen
from pubprotocol.messages.server import Report, Ring, RingOff, Said, Welcome
from pubprotocol.refusal import Refusal
from pubprotocol.text import clean


async def listen(context: Context) -> None:
    dial = await context.shared_pub()
    if dial is None:
        raise Refusal("no_pub", "No pub is known. Name one: pubclient listen --server HOST")
    async with connected(dial) as connection:
        link = Link(dial, connection)
        listener = Listener(context, link)
        await link.run(listener.hear, listener.dropped)


class Listener:
    def __init__(self, context: Context, link: Link) -> None:
        self._context, self._link = context, link
        # By table, for the rings that have been printed and not yet called off.
        self._callers: dict[int, str] = {}
        self._has_begun = False

    def hear(self, message: Report) -> None:
        if isinstance(message, Welcome):
            self._link.send(Listen())
            say = self._remark if self._has_begun else self._context.say
            say(f"Listening for invitations to {self._link.name}. Ctrl-C stops.")
            self._has_begun = True
        elif isinstance(message, Said):
            self._remark(message.text)
        elif isinstance(message, Ring):
            self._callers[message.table] = message.caller
            _ring(self._context, message)
        elif isinstance(message, RingOff) and (caller := self._callers.pop(message.table, "")):
            self._remark(f"The invitation from {caller} no longer needs an answer.")

    def dropped(self) -> None:
        # The pub calls off only the rings of the present connection.
        lapsed = " An invitation that still stands will ring again." if self._callers else ""
        self._callers.clear()
        self._remark(f"The pub has gone. Waiting for it.{lapsed}")

    def _remark(self, text: str) -> None:
        """After `listen &`, it would be left lying across the game that answered the ring."""
        if not _in_background(self._context.out):
            self._context.say(text)


def _in_background(out: TextIO) -> bool:
    if sys.platform == "win32":
        return False
    try:
        return os.tcgetpgrp(out.fileno()) != os.getpgrp()
    except OSError:
        # It is not this process's terminal.
        return False


def _ring(context: Context, ring: Ring) -> None:
    calling = clean(f"{invitation(ring)}.")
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
