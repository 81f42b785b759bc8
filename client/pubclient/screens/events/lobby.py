"""The lobby's ways to events. Each screen is imported when it is first opened."""

from pubclient.shell.commands import read_number
from pubclient.shell.screen import Command
from pubclient.shell.session import Session
from pubprotocol.messages.lobby_requests import Attend


def event_commands(session: Session) -> list[Command]:
    def event(word: str) -> None:
        if word[:1].isdecimal():
            session.send(Attend(event=read_number(word, "an event")))
        else:
            open_event_form(session, word)

    def ratings(_: str) -> None:
        from pubclient.screens.events.ratings import RatingsPage

        session.open_overlay(RatingsPage(session))

    return [
        Command("event", "Go to an event, or set one up.", event, "[N|KIND]"),
        Command("ratings", "Everyone's ratings.", ratings),
    ]


def open_event_form(session: Session, kind: str = "") -> None:
    from pubclient.screens.events.form import EventForm, read_kind

    session.open_overlay(EventForm(session, read_kind(kind or "pairs")))
