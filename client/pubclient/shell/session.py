"""One person's visit, with no terminal in it: the screens, the talk, and what is typed."""

import asyncio
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from pubclient.link.link import Link
from pubclient.shell.canvas import Action
from pubclient.shell.preferences import Preferences
from pubclient.shell.screen import Command, Screen
from pubclient.shell.talk import Talk
from pubclient.shell.wording import as_clock
from pubprotocol.messages import LONGEST_TALK
from pubprotocol.messages.lobby_requests import Say, Type
from pubprotocol.messages.requests import Request
from pubprotocol.messages.server import (
    EventNews,
    Refused,
    Report,
    Ring,
    RingOff,
    TableInfo,
    Welcome,
)
from pubprotocol.refusal import Refusal

# Chooses the screen that a message calls for.
Navigate = Callable[["Session", Report], None]
# Carries out a line that starts with `/`.
RunCommand = Callable[["Session", str], None]

_NOTE_SECONDS = 30


class Note(NamedTuple):
    """A reply on the status line, until the next thing is typed or it has had time to be read."""

    text: str
    is_error: bool = False


class Session:
    def __init__(
        self, link: Link, navigate: Navigate, run_command: RunCommand, preferences: Preferences
    ) -> None:
        self.link = link
        self.name = link.name
        self.preferences = preferences
        self.talk = Talk()
        self.table: TableInfo | None = None
        # Of the event that I am at, and when it came, by the monotonic clock.
        self._event_news: tuple[EventNews, float] | None = None
        self._is_ticking = False
        self.screen = Screen()
        self.overlays: list[Screen] = []
        self.note: Note | None = None
        # By table, the latest last.
        self.rings: dict[int, Ring] = {}
        self.farewell = ""
        # A few words that stay in view, on the status line.
        self.reminder = ""
        # What was asked for, to open the form with once this table has agreed to end.
        self.next_game = ""
        self.visits = 0
        # Has asked for its table back after a drop, and has had no answer yet.
        self.rejoining = False
        # Set by whatever shows the session.
        self.on_change: Action = lambda: None
        self.on_bell: Action = lambda: None
        self.on_message: Callable[[Report], None] = lambda message: None
        self.on_fault: Callable[[Exception], None] = _raise
        self.line_by_line = False
        self.front_commands: Sequence[Command] = ()
        self.key_help: Sequence[tuple[str, str]] = ()
        self._navigate = navigate
        self._run_command = run_command
        self._ended = asyncio.Event()
        self._draft_shown = ""
        self._was_wanted = False
        self._noted_at = 0.0

    @property
    def top(self) -> Screen:
        return self.overlays[-1] if self.overlays else self.screen

    @property
    def event_clock(self) -> str:
        """`Round 2/5 12:34`."""
        if self._event_news is None:
            return ""
        news, came = self._event_news
        words = [f"Round {news.round}/{news.rounds}"] if news.round else []
        if news.paused:
            words.append("paused")
        elif news.seconds is not None:
            words.append(as_clock(news.seconds - (time.monotonic() - came)))
        return " ".join(words)

    async def run(self) -> None:
        """Until `end`. Raises a Refusal if the pub turns us out."""
        linked = asyncio.create_task(self.link.run(self.receive, self._dropped))
        ended = asyncio.create_task(self._ended.wait())
        try:
            await asyncio.wait([linked, ended], return_when=asyncio.FIRST_COMPLETED)
        finally:
            linked.cancel()
            ended.cancel()
            await asyncio.wait([linked, ended])
        if not linked.cancelled():
            linked.result()

    def end(self) -> None:
        self.farewell = self.screen.parting_words()
        self._ended.set()

    def send(self, request: Request) -> None:
        if not self.link.online:
            raise Refusal("offline", "That was not sent: the pub is out of reach. Reconnecting.")
        self.link.send(request)

    def show(self, screen: Screen) -> None:
        self.screen = screen
        self.overlays.clear()

    def open_overlay(self, screen: Screen) -> None:
        self.overlays.append(screen)

    def toggle_overlay(self, screen: Screen) -> None:
        """For a key that opens a page, and closes it when pressed again."""
        if self.overlays and self.top.title == screen.title:
            self.close_overlay()
        else:
            self.open_overlay(screen)

    def close_overlay(self) -> None:
        del self.overlays[-1:]

    def tell(self, text: str, is_error: bool = False) -> None:
        self.note = Note(text, is_error)
        self._noted_at = time.monotonic()

    def submit(self, text: str) -> None:
        """Enter, in input mode."""
        with self.acting():
            if text.lstrip().startswith("/"):
                self._run_command(self, text.strip())
            else:
                self.top.submit(text.strip())

    def say(self, text: str) -> None:
        """Enter, in talk mode. Raises a Refusal if the line has not gone."""
        if text.lstrip().startswith("/"):
            self.submit(text)
        elif text.strip():
            self.send(Say(text=text[:LONGEST_TALK]))
            self._draft_shown = ""
            self.talk.scroll = 0

    def typing(self, draft: str) -> None:
        shown = "" if draft.lstrip().startswith("/") else draft[:LONGEST_TALK]
        if shown != self._draft_shown:
            self._draft_shown = shown
            self.link.send(Type(text=shown))

    @contextmanager
    def acting(self, keep_note: bool = False) -> Iterator[None]:
        """Round whatever the person does: a refusal is shown, and the screen is drawn again."""
        if not keep_note:
            self.note = None
        try:
            yield
        except Refusal as refusal:
            self.tell(refusal.reason, is_error=True)
        except Exception as error:
            self.on_fault(error)
        self.changed()

    def later(self, seconds: float, action: Action) -> asyncio.TimerHandle:
        def act() -> None:
            with self.acting(keep_note=True):
                action()

        return asyncio.get_running_loop().call_later(seconds, act)

    def changed(self) -> None:
        if time.monotonic() - self._noted_at > _NOTE_SECONDS:
            self.note = None
        wanted = self.screen.wants_me
        if wanted and not self._was_wanted:
            self.ring_bell()
            # Whatever was refused while it was not my turn is no longer so.
            self.note = None if self.note and self.note.is_error else self.note
        self._was_wanted = wanted
        has_a_clock = self.screen.countdown or self.screen.round_clock
        if has_a_clock and not (self._is_ticking or self.line_by_line):
            self._is_ticking = True
            self.later(1, self._tick)
        self.on_change()

    def ring_bell(self) -> None:
        if self.preferences.flag("bell", True):
            self.on_bell()

    def receive(self, message: Report) -> None:
        self.talk.receive(message)
        if isinstance(message, Welcome):
            self.visits += 1
            self.note = None
            self.rings.clear()
            self._draft_shown = ""
        elif isinstance(message, Refused):
            self.tell(message.reason, is_error=True)
        elif isinstance(message, EventNews):
            self._event_news = message, time.monotonic()
        elif isinstance(message, Ring):
            self.rings[message.table] = message
            self.ring_bell()
        elif isinstance(message, RingOff):
            self.rings.pop(message.table, None)
        try:
            self._navigate(self, message)
            for screen in (self.screen, *self.overlays):
                screen.receive(message)
        except Refusal as refusal:
            self.tell(refusal.reason, is_error=True)
        self.on_message(message)
        self.changed()

    def _tick(self) -> None:
        self._is_ticking = False

    def _dropped(self) -> None:
        # It would hide the news of the drop.
        self.note = None
        self.changed()


def _raise(error: Exception) -> None:
    raise error
