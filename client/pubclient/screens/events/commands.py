"""The commands at an event's table."""

from pubclient.screens.events.screen import EventScreen, score_command
from pubclient.shell.screen import Command
from pubclient.shell.session import Session
from pubprotocol.messages import LONGEST_TALK
from pubprotocol.messages.event_requests import CallDirector
from pubprotocol.messages.lobby_requests import Attend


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
