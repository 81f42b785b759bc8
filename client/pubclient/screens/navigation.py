"""Which screen each message from the pub leads to."""

from pubclient.screens.events import commands as event_commands
from pubclient.screens.events.screen import EventScreen
from pubclient.screens.form import FormScreen
from pubclient.screens.game import GameScreen
from pubclient.screens.link import LinkPage
from pubclient.screens.loader import screen_for
from pubclient.screens.lobby import LobbyScreen
from pubclient.screens.records.commands import at_table
from pubclient.screens.records.roster import show_roster
from pubclient.screens.waiting import WaitingScreen
from pubclient.shell.session import Session
from pubprotocol.messages.client import EnterLobby, Join, Watch
from pubprotocol.messages.event_requests import Attend
from pubprotocol.messages.server import (
    Departed,
    EventReport,
    Lobby,
    Refused,
    Roster,
    ServerMessage,
    TableInfo,
    TableLink,
    View,
    Welcome,
)


def follow(session: Session, message: ServerMessage) -> None:
    table, screen = session.table, session.screen
    if isinstance(message, TableInfo):
        session.table, session.rejoining = message, False
        if message.status == "waiting" and not isinstance(screen, WaitingScreen):
            session.show(WaitingScreen(session, message))
    elif isinstance(message, View) and table and table.table == message.table:
        if not (isinstance(screen, GameScreen) and screen.table.table == table.table):
            game = screen_for(table.game)(session, table, message)
            game.record_commands = at_table(session, table.table)
            if table.event:
                own = event_commands.at_table(session, table.event, game.options.is_scored())
                game.record_commands = [*game.record_commands, *own]
            session.show(game)
    elif isinstance(message, EventReport) and message.entered:
        session.table, session.rejoining = None, False
        if not (isinstance(screen, EventScreen) and screen.number == message.event):
            session.show(EventScreen(session, message.event, message))
    elif isinstance(message, Lobby) and message.entered:
        _enter_lobby(session, message)
    elif isinstance(message, TableLink):
        session.open_overlay(LinkPage(session, message))
    elif isinstance(message, Roster):
        show_roster(session, message)
    elif isinstance(message, Departed):
        session.table = None
        session.link.send(EnterLobby())
        session.tell(message.reason)
        if table and message.code == "new":
            session.open_overlay(FormScreen(session, table, session.next_game))
    elif isinstance(message, Welcome) and session.visits > 1:
        _go_back(session)
    elif isinstance(message, Refused) and session.rejoining:
        session.rejoining = False
        session.link.send(EnterLobby())


def _enter_lobby(session: Session, lobby: Lobby) -> None:
    session.table, session.rejoining = None, False
    if not isinstance(session.screen, LobbyScreen):
        forms = [screen for screen in session.overlays if isinstance(screen, FormScreen)]
        session.show(LobbyScreen(session, lobby))
        session.overlays.extend(forms)


def _go_back(session: Session) -> None:
    table = session.table
    session.rejoining = table is not None
    if table and table.mine:
        session.link.send(Join(table=table.table, resume=True))
    elif table:
        session.link.send(Watch(table=table.table))
    elif isinstance(session.screen, EventScreen):
        session.link.send(Attend(event=session.screen.number))
    elif isinstance(session.screen, LobbyScreen):
        session.link.send(EnterLobby())
