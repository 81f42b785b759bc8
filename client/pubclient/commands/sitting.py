"""The commands that end at a table or in the lobby: `invite`, `play` and bare `pubclient`."""

from argparse import Namespace
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from pydantic import ValidationError

from pubclient.commands.context import Context
from pubclient.commands.files import read_deals, send_deals
from pubclient.link.connection import Connection, Dial
from pubclient.link.link import Link
from pubclient.screens.guests import read_guest, read_options
from pubclient.screens.navigation import follow
from pubclient.screens.resume import ResumeScreen
from pubclient.shell import commands
from pubclient.shell.screen import Screen
from pubclient.shell.session import Session
from pubprotocol.catalogue import GAME_TYPES
from pubprotocol.messages.client import EnterLobby, Guest, Invite, Return, Survey
from pubprotocol.messages.server import Lobby, TableInfo
from pubprotocol.names import is_robot_name, name_key
from pubprotocol.refusal import Refusal, first_fault


async def invite(context: Context) -> None:
    named = [read_guest(word) for word in context.arguments.who]
    guests, places = [guest for guest, _ in named], [place for _, place in named if place]
    if any(name_key(guest.name) == name_key(context.name) for guest in guests):
        raise _self_invitation(context, places)
    request = _invitation(context.arguments, guests + _companions(context.arguments))
    deals = read_deals(context.arguments.deals)
    dial = await context.shared_pub(places)
    if dial is None and not all(is_robot_name(guest.name) for guest in guests):
        raise Refusal(
            "no_pub",
            "No pub was found. Start `pubserver` on some machine, BOX, and then type:\n"
            f"  pubclient invite {guests[0].name}@BOX",
        )
    dial = dial or context.private_pub()
    async with connected(dial) as connection:
        await send_deals(connection, deals)
        await connection.ask(request, TableInfo)
        await show(context, dial, connection)


async def play(context: Context) -> None:
    context.arguments.game = context.arguments.game or "bridge"
    request = _invitation(context.arguments, _companions(context.arguments), robots=True)
    deals = read_deals(context.arguments.deals)
    dial = await context.any_pub() if context.server else context.private_pub()
    async with connected(dial) as connection:
        lobby = await connection.ask(Survey(), Lobby)
        unfinished = [t for t in lobby.tables if t.game == request.game and t.standing == "alone"]
        if unfinished and not deals:
            await show(context, dial, connection, lambda s: ResumeScreen(s, unfinished[0], request))
        else:
            await send_deals(connection, deals)
            await connection.ask(request, TableInfo)
            await show(context, dial, connection)


async def come_in(context: Context) -> None:
    dial = await context.any_pub()
    async with connected(dial) as connection:
        try:
            await connection.ask(Return(), TableInfo)
        except Refusal:
            await connection.ask(EnterLobby(), Lobby)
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


def _companions(arguments: Namespace) -> list[Guest]:
    names = [name.strip() for names in arguments.companions for name in names.split(",")]
    return [read_guest(name, local=True)[0] for name in names if name]


def _invitation(arguments: Namespace, guests: list[Guest], robots: bool = False) -> Invite:
    options = read_options(arguments.options)
    types = GAME_TYPES.get((arguments.game or next(iter(GAME_TYPES))).lower())
    try:
        return Invite(
            guests=guests,
            game=arguments.game.lower() if arguments.game else None,
            options=options,
            defaults=types.options.defaults_beside(options) if types else {},
            skill=arguments.skill,
            style=arguments.style,
            open=arguments.open,
            robots=robots,
            prepared=arguments.deals is not None,
        )
    except ValidationError as error:
        raise Refusal("bad_table", f"No table can be set so. {first_fault(error)}") from None


def _self_invitation(context: Context, places: list[str]) -> Refusal:
    me, twin = context.name, f"{context.name}2"
    place = f"@{places[0]}" if places else ""
    server = f" --server {context.arguments.server}" if context.arguments.server else ""
    own = f" --name {me}" if context.arguments.name else ""
    return Refusal(
        "self_invitation",
        f"You are {me} yourself. To try it with two terminals, give the second another name:\n"
        f"  here:   pubclient invite {twin}{place}{server}{own}\n"
        f"  there:  pubclient invite {me}{place}{server} --name {twin}",
    )
