"""A real `pubserver` process, and real clients that are typed at and read off the screen.

async def test_talk_is_heard(evening):
    ann, bob = await evening.table_of("ann", "bob", game="bridge")
    await ann.say("hello")
    await bob.sees("ann: hello")
"""

import asyncio
import io
import os
import re
import shlex
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

import pyte
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output.vt100 import Vt100_Output

from pubclient import cli
from pubclient.commands.context import Context
from pubclient.link.home import Home
from pubclient.shell.look import Look
from pubclient.shell.terminal import Terminal
from pubprotocol.refusal import Refusal

ENTER, ESC, TAB, BACKSPACE, CTRL_C = "\r", "\x1b", "\t", "\x7f", "\x03"
UP, DOWN, RIGHT, LEFT, PAGE_UP, PAGE_DOWN = (f"\x1b[{key}" for key in (*"ABCD", "5~", "6~"))
F1, F2, F3, F4, F5 = "\x1bOP", "\x1bOQ", "\x1bOR", "\x1bOS", "\x1b[15~"

# Only turns a hang into a failure.
PATIENCE = int(os.environ.get("TEST_PATIENCE", "90"))


def clean_environment(**settings):
    """Without any `PUB_*` of whoever runs the tests."""
    kept = {key: value for key, value in os.environ.items() if not key.startswith("PUB_")}
    return kept | {f"PUB_{key.upper()}": str(value) for key, value in settings.items()}


class PubProcess:
    """Keywords are settings. It comes back on the same port after `kill` or `stop`."""

    def __init__(self, data, **settings):
        self.data = data
        self.settings = {"robot_pace": 0, "workers": 1, "no_mdns": 1} | settings
        self.program = [sys.executable, "-m", "pubserver"]
        self.port = 0
        self.process = None

    async def start(self):
        self.process = await asyncio.create_subprocess_exec(
            *(*self.program, "--host", "127.0.0.1"),
            *("--port", str(self.port), "--data", str(self.data)),
            env=clean_environment(**self.settings),
            stdout=asyncio.subprocess.PIPE,
        )
        async with asyncio.timeout(PATIENCE):
            said = await self.process.stdout.read(4096)
            # Unbuffered, `print` writes its last newline separately.
            if not said.endswith(b"\n"):
                said += await self.process.stdout.readline()
        self.said = said.decode()
        self.url, port = re.search(r"(wss?://\S+:(\d+))", self.said).group(1, 2)
        self.port = int(port)

    @property
    def address(self):
        return f"127.0.0.1:{self.port}"

    async def kill(self):
        self.process.kill()
        await self.process.wait()

    async def stop(self):
        with suppress(ProcessLookupError):
            self.process.terminate()
        return await self.process.wait()


class _Glass(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, screen):
        self.stream = pyte.Stream(screen)
        self.written = []

    def write(self, text):
        self.written.append(text)
        self.stream.feed(text)
        return len(text)


class Person:
    """One `pubclient` command, running in this process on a terminal of its own."""

    def __init__(self, words, home, environ, size=(80, 24), look=None, answers=""):
        self.screen = pyte.Screen(*size)
        self.session = None
        self.out = io.StringIO()
        self.refusal = None
        self._glass = _Glass(self.screen)
        self._look = look or Look()
        self._exits = ExitStack()
        self._keyboard = self._exits.enter_context(create_pipe_input())
        arguments = cli.read_arguments(words)
        context = Context(
            arguments, environ, Home(home, home), self.out, io.StringIO(answers), front=self._front
        )
        self.task = asyncio.create_task(self._run(context))

    async def _run(self, context):
        try:
            await cli.run(context)
        except Refusal as refusal:
            self.refusal = refusal

    async def _front(self, session):
        self.session = session
        display = Vt100_Output(self._glass, self._size, "xterm", enable_cpr=False)
        await Terminal(session, self._keyboard, display, self._look).run()

    def _size(self):
        return Size(self.screen.lines, self.screen.columns)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    @property
    def prompt(self):
        return self.screen.display[-1].strip()

    @property
    def raw(self):
        """Everything that was written to the terminal."""
        return "".join(self._glass.written)

    @property
    def bells(self):
        """How many have rung. The same character also ends a title."""
        return self.raw.count("\a") - self.raw.count("\x1b]2;")

    @property
    def game(self):
        """The screen object, for a test that must choose a move."""
        return self.session.screen

    def press(self, *keys):
        self._keyboard.send_text("".join(keys))

    def type(self, line):
        self.press(line, ENTER)

    def mouse(self, kind, x, y):
        """`down`, `drag` or `up`, in cells from 0."""
        button, ending = {"down": (0, "M"), "drag": (32, "M"), "up": (0, "m")}[kind]
        self.press(f"\x1b[<{button};{x + 1};{y + 1}{ending}")

    def click(self, x, y):
        self.mouse("down", x, y)
        self.mouse("up", x, y)

    def place_of(self, text):
        """The column and row at which the text is drawn last."""
        rows = reversed(list(enumerate(self.screen.display)))
        return next((row.index(text), y) for y, row in rows if text in row)

    async def click_on(self, text):
        await self.sees(text)
        self.click(*self.place_of(text))

    async def say(self, line):
        self.press(F2, line, ENTER, F2)
        await self.sees(f": {line}")

    async def until(self, condition, what="the condition"):
        try:
            async with asyncio.timeout(PATIENCE):
                while not (result := condition()):
                    if self.task.done():
                        self.task.result()
                        raise AssertionError(f"Ended before {what}: {self.refusal or self.printed}")
                    await asyncio.sleep(0.005)
        except TimeoutError:
            raise AssertionError(f"Never saw {what} on:\n{self.text}\n{self.printed}") from None
        return result

    async def sees(self, *texts):
        await self.until(lambda: all(text in self.text for text in texts), repr(texts))

    async def stops_seeing(self, text):
        await self.until(lambda: text not in self.text, f"the end of {text!r}")

    async def is_asked(self, label):
        await self.until(lambda: self.prompt.startswith(label), f"the prompt {label!r}")

    @property
    def printed(self):
        return self.out.getvalue()

    async def ends(self):
        """What the command printed, or why it stopped."""
        await asyncio.wait_for(asyncio.shield(self.task), PATIENCE)
        return self.refusal.reason if self.refusal else self.printed

    async def quit(self):
        self.press(CTRL_C)
        return await self.ends()

    async def close(self):
        self.task.cancel()
        await asyncio.wait([self.task])
        self._exits.close()


class Evening:
    """`async with Evening(tmp_path, patience=0) as evening`. Keywords are the pub's settings."""

    def __init__(self, directory, **settings):
        self.directory = directory
        self.pub = PubProcess(directory / "pub", **settings)
        self.pub.program = [sys.executable, "-P", Path(__file__).with_name("seeded_pub.py")]
        self.people = []

    async def __aenter__(self):
        await self.pub.start()
        return self

    async def __aexit__(self, *_):
        for person in self.people:
            await person.close()
        await self.pub.stop()

    def run(self, name, command="", device=None, environ=None, **terminal):
        """`pubclient COMMAND`, from that person's own device unless another is named."""
        usual = {"PUB_NAME": name, "PUB_SERVER": self.pub.url, "PUB_NO_MDNS": "1"}
        home = self.directory / "homes" / (device or name)
        person = Person(shlex.split(command), home, usual | (environ or {}), **terminal)
        self.people.append(person)
        return person

    async def in_lobby(self, name, **terminal):
        person = self.run(name, **terminal)
        await person.is_asked("Lobby")
        return person

    async def table_of(self, host, *guests, game="bridge", flags="", **terminal):
        """The people at a table in play, in the order named. The guests must fill every seat."""
        first = self.run(host, f"invite {' '.join(guests)} --game {game} {flags}", **terminal)
        await first.until(lambda: first.prompt, "a prompt")
        friends = [name.partition(":")[0] for name in guests if not name.startswith("COMP")]
        people = [first, *(self.run(name, f"invite {host}", **terminal) for name in friends)]
        for person in people:
            await person.until(lambda p=person: p.session and hasattr(p.game, "view"), "play")
            await person.sees("F3 sheet")
        return people
