"""The commands that lead to events: in the lobby, and at an event's table."""

from pubclient.screens.events import pages
from pubclient.screens.events.form import EventForm, read_kind
from pubclient.screens.events.screen import EventScreen, score_command
from pubclient.screens.records.fetching import read_number
from pubclient.shell.page import Page
from pubclient.shell.screen import Command
from pubclient.shell.session import Session
from pubprotocol.events.views import Rating
from pubprotocol.messages import LONGEST_TALK
from pubprotocol.messages.event_requests import AskRatings, Attend, CallDirector
from pubprotocol.messages.server import Ratings, ServerMessage


def in_lobby(session: Session) -> list[Command]:
    def event(word: str) -> None:
        if word[:1].isdecimal():
            session.send(Attend(event=read_number(word, "an event")))
        else:
            session.open_overlay(EventForm(session, read_kind(word or "pairs")))

    return [
        Command("event", "Go to an event, or set one up.", event, "[N|KIND]"),
        Command(
            "ratings", "Everyone's ratings.", lambda _: session.open_overlay(_RatingsPage(session))
        ),
    ]


def at_table(session: Session, event: int, is_scored: bool) -> list[Command]:
    def show(_: str) -> None:
        if isinstance(session.top, EventScreen):
            session.close_overlay()
        else:
            session.open_overlay(EventScreen(session, event))

    def call(text: str) -> None:
        session.send(CallDirector(text=text[:LONGEST_TALK]))

    return [
        Command("event", "The standings, the travellers and my card.", show, key="f5"),
        Command("director", "Call the director.", call, "[WHY]"),
        Command("room", "Wait in the event's room.", lambda _: session.send(Attend(event=event))),
        *([score_command(session, event)] if is_scored else []),
    ]


class _RatingsPage(Page):
    stays_open = True

    def __init__(self, session: Session) -> None:
        super().__init__(
            session, "Ratings", lambda: [] if self._found is None else pages.ratings(self._found)
        )
        self._found: list[Rating] | None = None
        session.send(AskRatings())

    def receive(self, message: ServerMessage) -> None:
        if isinstance(message, Ratings):
            self._found = message.ratings
