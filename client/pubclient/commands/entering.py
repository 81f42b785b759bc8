"""Bare `pubclient`, and the connection and session that the other commands use too."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from pubclient.commands.context import Context
from pubclient.link.connection import Connection, Dial
from pubclient.link.link import Link
from pubclient.screens.lobby import LobbyScreen
from pubclient.screens.navigation import follow
from pubclient.shell import commands
from pubclient.shell.screen import Screen
from pubclient.shell.session import Session
from pubprotocol.messages.lobby_requests import EnterLobby, Return
from pubprotocol.messages.server import Lobby, TableInfo
from pubprotocol.refusal import Refusal


async def come_in(context: Context) -> None:
    context.prepare_screen()
    dial = await context.any_pub()
    async with connected(dial) as connection:
        try:
            await connection.ask(Return(), TableInfo)
        except Refusal:
            lobby = await connection.ask(EnterLobby(), Lobby)
            await show(context, dial, connection, lambda session: LobbyScreen(session, lobby))
        else:
            await show(context, dial, connection)


@asynccontextmanager
async def connected(dial: Dial) -> AsyncIterator[Connection]:
    connection = await dial()
    try:
        yield connection
    finally:
        await connection.close()


async def show(
    context: Context,
    dial: Dial,
    connection: Connection,
    first_screen: Callable[[Session], Screen] | None = None,
    overlay: Callable[[Session], Screen] | None = None,
) -> None:
    """Run a session on an open connection, until the person or the pub ends it."""
    session = Session(Link(dial, connection), follow, commands.run, context.preferences())
    if first_screen:
        session.show(first_screen(session))
    if overlay:
        session.open_overlay(overlay(session))
    await context.present(session)
    if session.farewell:
        context.say(f"{session.farewell} {context.way_back(dial)}")
