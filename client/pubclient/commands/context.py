"""What a command runs in. Nothing is global, so that one process can serve many people."""

import asyncio
import getpass
import os
import shutil
import socket
import sys
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from secrets import token_urlsafe
from typing import TYPE_CHECKING, TextIO

from pubclient.link.addresses import url_of
from pubclient.link.connection import Dial
from pubclient.link.finding import find_pub
from pubclient.link.home import Home
from pubclient.link.identity import Identity
from pubclient.link.shared_pub import NO_TOKEN, SharedPub
from pubclient.screens.catalogue import GAMES
from pubclient.shell.lines import read_line
from pubclient.shell.look import Look
from pubclient.shell.preferences import Preferences
from pubclient.shell.session import Session
from pubprotocol.editions import LATER_EDITIONS
from pubprotocol.messages import EVENTS, NEW_ROWS, PROTOCOL_VERSION
from pubprotocol.messages.lobby_requests import Hello
from pubprotocol.names import check_person_name
from pubprotocol.refusal import Refusal
from pubprotocol.text import clean, clean_lines

if TYPE_CHECKING:
    from argparse import Namespace

# Shows a session to a person until it ends.
Front = Callable[[Session], Awaitable[None]]

_A_WHILE = 0.01


@dataclass
class Context:
    arguments: "Namespace"
    environ: Mapping[str, str] = field(default_factory=lambda: os.environ)
    home: Home = field(default_factory=Home.find)
    out: TextIO = field(default_factory=lambda: sys.stdout)
    keyboard: TextIO = field(default_factory=lambda: sys.stdin)
    errors: TextIO = field(default_factory=lambda: sys.stderr)
    # None is this process's own terminal.
    front: Front | None = None

    @property
    def name(self) -> str:
        return self._chosen_name or _login_name()

    @property
    def _chosen_name(self) -> str | None:
        return self.arguments.name or self.environ.get("PUB_NAME") or None

    @property
    def server(self) -> str | None:
        return self.arguments.server or self.environ.get("PUB_SERVER") or None

    @property
    def identity(self) -> Identity:
        return Identity(self.home)

    def retyped(self, *words: str) -> str:
        """A command that reaches the same pub under the same name as this one."""
        off_the_path = Path(sys.argv[0]).stem == "pubclient" and not shutil.which("pubclient")
        given = {flag: vars(self.arguments)[flag] for flag in ("server", "name")}
        flags = [word for flag, value in given.items() if value for word in (f"--{flag}", value)]
        if getattr(self.arguments, "solo", False) and "--solo" not in words:
            flags.append("--solo")
        return " ".join([sys.argv[0] if off_the_path else "pubclient", *words, *flags])

    def way_back(self, dial: Dial) -> str:
        solo = [] if isinstance(dial, SharedPub) else ["--solo"]
        return f"To go back to it:  {self.retyped(*solo)}"

    def where_else(self, dial: Dial) -> str:
        """To follow the news that a pub has no games of mine."""
        advice = " Games against robots at your own pub are under --solo."
        return advice if isinstance(dial, SharedPub) else ""

    def say(self, text: str) -> None:
        print(clean(text), file=self.out, flush=True)

    async def ask(self, question: str) -> str:
        """Only before there is a screen. The answer is empty if there is nobody to ask."""
        print(clean_lines(question), end="", file=self.errors, flush=True)
        return await self.read_line() or ""

    async def read_line(self) -> str | None:
        return await read_line(self.keyboard)

    def preferences(self) -> Preferences:
        return Preferences(self.home.config / "settings.json")

    @property
    def full_screen(self) -> bool:
        capable = self.front is not None or (self.keyboard.isatty() and self.out.isatty())
        return capable and not self.arguments.plain and self.environ.get("TERM") != "dumb"

    @property
    def look(self) -> Look:
        unicode = "utf" in (self.out.encoding or "utf-8").lower()
        return Look.of(self.environ, self.arguments.ascii or not unicode)

    def prepare_screen(self) -> None:
        """Import what draws it, if the pub is slow to be found or to start."""
        if self.full_screen:
            asyncio.get_running_loop().call_later(_A_WHILE, import_module, "prompt_toolkit")

    async def present(self, session: Session) -> None:
        """Show the session until it ends."""
        look = self.look
        if not self.full_screen:
            from pubclient.shell.plain import Plain

            await Plain(session, self.read_line, self.out, look.ascii).run()
        elif self.front:
            await self.front(session)
        else:
            from pubclient.shell.terminal import in_own_terminal

            await in_own_terminal(session, look)

    def renaming(self) -> str:
        """To follow the refusal of a name: where it came from, and how to give another."""
        if self.arguments.name:
            return ""
        if self._chosen_name:
            return "It comes from PUB_NAME. Change that, or choose another with --name."
        return "It is your login name. Choose another with --name NAME, or set PUB_NAME."

    def hello(self) -> Hello:
        try:
            check_person_name(self.name)
        except Refusal as refusal:
            raise Refusal(refusal.code, f"{refusal.reason} {self.renaming()}".strip()) from None
        return Hello(
            protocol=PROTOCOL_VERSION,
            name=self.name,
            token=NO_TOKEN,
            games=[*GAMES, *LATER_EDITIONS, EVENTS, NEW_ROWS],
            machine=f"{_login_name()}@{socket.gethostname()}"[:80],
            instance=token_urlsafe(8),
        )

    async def shared_pub(self, hosts: Sequence[str] = (), pairing_code: str = "") -> Dial | None:
        """None if no pub is known."""
        hello = self.hello().model_copy(update={"pairing_code": pairing_code})
        discover = self.environ.get("PUB_NO_MDNS", "").lower() in ("", "0", "false", "no", "off")
        url = url_of(self.server) if self.server else None
        url = url or await find_pub(hosts, self.identity.last_pub, discover, self.ask)
        if url is None:
            return None
        return SharedPub(url, self.identity, hello, self.ask, by_default=not self._chosen_name)

    def private_pub(self) -> Dial:
        from pubclient.link.private_pub import private_pub

        return private_pub(self.home, self.hello())

    async def any_pub(self) -> Dial:
        """The shared pub; or my own, if that is asked for or no other is known."""
        shared = None if self.arguments.solo else await self.shared_pub()
        return shared or self.private_pub()


def _login_name() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        return "guest"
