"""Which screen each message from the pub leads to. Only the lobby is imported beforehand."""

from pubclient.screens.lobby import LobbyScreen
from pubclient.screens.records.commands import at_table
from pubclient.shell.session import Session
from pubprotocol.messages.lobby_requests import Attend, EnterLobby, Join, Watch
from pubprotocol.messages.server import (
    Departed,
    EventReport,
    Lobby,
    Refused,
    Report,
    Roster,
    TableInfo,
    TableLink,
    View,
    Welcome,
)


def follow(session: Session, message: Report) -> None:
    table = session.table
    if isinstance(message, TableInfo):
        _take_table(session, message)
    elif isinstance(message, View) and table and table.table == message.table:
        _show_game(session, table, message)
    elif isinstance(message, EventReport) and message.entered:
        _enter_event(session, message)
    elif isinstance(message, Lobby) and message.entered:
        _enter_lobby(session, message)
    elif isinstance(message, TableLink):
        from pubclient.screens.link import LinkPage

        session.open_overlay(LinkPage(session, message))
    elif isinstance(message, Roster):
        from pubclient.screens.records.roster import show_roster

        show_roster(session, message)
    elif isinstance(message, Departed):
        _depart(session, message)
    elif isinstance(message, Welcome) and session.visits > 1:
        _go_back(session)
    elif isinstance(message, Refused) and session.rejoining:
        session.rejoining = False
        session.link.send(EnterLobby())


def _take_table(session: Session, table: TableInfo) -> None:
    from pubclient.screens.waiting import WaitingScreen

    session.table, session.rejoining = table, False
    if table.status == "waiting" and not isinstance(session.screen, WaitingScreen):
        session.show(WaitingScreen(session, table))


def _show_game(session: Session, table: TableInfo, view: View) -> None:
    from pubclient.screens.game import GameScreen
    from pubclient.screens.loader import screen_for

    if isinstance(session.screen, GameScreen) and session.screen.table.table == table.table:
        return
    game = screen_for(table.game)(session, table, view)
    game.record_commands = at_table(session, table.table)
    if table.event:
        from pubclient.screens.events import commands as event_commands

        own = event_commands.at_table(session, table.event, game.options.is_scored())
        game.record_commands = [*game.record_commands, *own]
    session.show(game)


def _depart(session: Session, departed: Departed) -> None:
    from pubclient.screens.form import FormScreen

    table, session.table = session.table, None
    session.link.send(EnterLobby())
    session.tell(departed.reason)
    if table and departed.code == "new":
        session.open_overlay(FormScreen(session, table, session.next_game))


def _enter_event(session: Session, report: EventReport) -> None:
    from pubclient.screens.events.screen import EventScreen

    session.table, session.rejoining = None, False
    if not (isinstance(session.screen, EventScreen) and session.screen.number == report.event):
        session.show(EventScreen(session, report.event, report))


def _enter_lobby(session: Session, lobby: Lobby) -> None:
    session.table, session.rejoining = None, False
    if not isinstance(session.screen, LobbyScreen):
        from pubclient.screens.form import FormScreen

        forms = [screen for screen in session.overlays if isinstance(screen, FormScreen)]
        session.show(LobbyScreen(session, lobby))
        session.overlays.extend(forms)


def _go_back(session: Session) -> None:
    from pubclient.screens.events.screen import EventScreen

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
