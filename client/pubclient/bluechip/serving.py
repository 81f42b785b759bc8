"""`bluechip`: opening the table and the door, and printing the sheet at the end."""

import asyncio
import errno
from argparse import Namespace
from collections.abc import Mapping, Sequence
from contextlib import suppress

from pubclient.bluechip.door import Door
from pubclient.bluechip.program import Manner
from pubclient.bluechip.table import Table
from pubclient.bluechip.wire import LONGEST_LINE
from pubclient.commands.context import Context
from pubclient.commands.entering import connected
from pubclient.commands.files import read_deals, send_deals
from pubclient.link.connection import Connection, Dial
from pubclient.link.link import Link
from pubclient.screens.bridge.sheet import score_card
from pubclient.screens.guests import read_guest, read_options
from pubclient.shell.signals import on_stop_signals
from pubclient.shell.text import in_ascii, unstyled
from pubprotocol.bridge.compass import SEAT_LETTERS, SEAT_NAMES
from pubprotocol.bridge.options import BridgeOptions
from pubprotocol.messages.client import Assign, Guest, Invite, Swap
from pubprotocol.messages.lobby_requests import Leave
from pubprotocol.messages.server import TableInfo
from pubprotocol.names import ROBOT_PREFIX, is_robot_name
from pubprotocol.refusal import Refusal
from pubprotocol.text import counted, listed, quoted

# The protocol has no words for a part-score, a claim, an undo, or a move made in one's stead.
_FIXED: dict[str, str | int] = {
    "scoring": "duplicate",
    "claims": "none",
    "undo": False,
    "play_for_robot": False,
    "clock": 0,
}
_SECONDS_TO_ABANDON = 5


async def serve(context: Context) -> None:
    arguments = context.arguments
    seats, manner = _read_seats(arguments.seats), _read_manner(arguments)
    named = [read_guest(word) for word in arguments.who]
    others = _others(seats, [guest for guest, _ in named])
    robots = {seat: guest for seat, guest in others.items() if is_robot_name(guest.name)}
    people = {seat: guest for seat, guest in others.items() if seat not in robots}
    invitation, deals = _invitation(arguments), read_deals(arguments.deals)
    dial = await _pub(context, [place for _, place in named if place], bool(people))

    def say(text: str) -> None:
        context.say(in_ascii(text) if context.look.ascii else text)

    async with connected(dial) as connection:
        await send_deals(connection, deals)
        info = await _open_table(connection, invitation, seats[0], people)
        link = Link(dial, connection)
        table = Table(link, info, seats, say)
        door = Door(table, manner, say)
        following = asyncio.create_task(table.follow())
        try:
            with_them = listed([SEAT_NAMES[seat] for seat in seats])
            listener = await _listen(door, arguments.host, arguments.port)
            port = listener.sockets[0].getsockname()[1]
            say(f"Programs for {with_them} connect to {arguments.host}, port {port}.")
            for guest in people.values():
                say(f"{guest.name} types:  {link.invitation_from(link.name)}")
            try:
                await _run(door, robots, following)
            finally:
                listener.close()
        finally:
            await door.close()
            if not table.over and not following.done():
                with suppress(TimeoutError):
                    await asyncio.wait_for(table.abandon(), _SECONDS_TO_ABANDON)
            following.cancel()
            await asyncio.gather(following, return_exceptions=True)
            if table.public and table.public["last"]:
                for line in score_card(table.public, lambda contract: contract.replace("N", "NT")):
                    say(unstyled(line).rstrip())
                say(f"The boards are kept, as game {info.table} of your history.")


async def _run(door: Door, robots: Mapping[int, Guest], following: asyncio.Task[None]) -> None:
    session = asyncio.create_task(door.run_session(robots))
    on_stop_signals(session.cancel)
    try:
        await asyncio.wait([session, following], return_when="FIRST_COMPLETED")
    finally:
        session.cancel()
    if following.done():
        following.result()
    elif not session.cancelled():
        session.result()


async def _listen(door: Door, host: str, port: int) -> asyncio.Server:
    try:
        return await asyncio.start_server(door.answer, host, port, limit=LONGEST_LINE)
    except (OSError, OverflowError, UnicodeError) as error:
        in_use = getattr(error, "errno", None) == errno.EADDRINUSE
        cause = "it is in use. Choose another with --port" if in_use else error
        raise Refusal("cannot_listen", f"Cannot listen on port {port}: {cause}.") from None


async def _pub(context: Context, places: Sequence[str], with_people: bool) -> Dial:
    if not with_people:
        return await context.any_pub() if context.server else context.private_pub()
    if dial := await context.shared_pub(places):
        return dial
    raise Refusal("no_pub", "No pub was found to invite people to. Name one with --server.")


async def _open_table(
    connection: Connection, invitation: Invite, own_seat: int, people: Mapping[int, Guest]
) -> TableInfo:
    """The other seats stay empty for now, so that play does not begin without the programs."""
    opened = await connection.ask(invitation, TableInfo)
    try:
        if own_seat:
            await connection.ask(Swap(first=0, second=own_seat), TableInfo)
        for seat, guest in people.items():
            await connection.ask(Assign(seat=seat, guest=guest), TableInfo)
    except Refusal:
        await connection.send(Leave())
        raise
    return opened


def _read_seats(text: str) -> list[int]:
    letters = [letter for letter in text.upper() if letter not in ", -/"]
    if not letters or not set(letters) <= set(SEAT_LETTERS) or len(set(letters)) < len(letters):
        raise Refusal("bad_seats", f"--seats {quoted(text)}: give each of N, E, S, W at most once.")
    return sorted(map(SEAT_LETTERS.index, letters))


def _read_manner(arguments: Namespace) -> Manner:
    if not (0 < arguments.patience <= 86_400 and 0 <= arguments.pause <= 60):
        raise Refusal("bad_option", "--patience is up to 86400 seconds, and --pause from 0 to 60.")
    return Manner(arguments.patience, arguments.pause, not arguments.no_timing)


def _others(seats: Sequence[int], guests: Sequence[Guest]) -> dict[int, Guest]:
    """Clockwise from North, with robots for those that nobody is named for."""
    free = [seat for seat in range(4) if seat not in seats]
    if len(guests) > len(free):
        raise Refusal(
            "too_many_players",
            f"The programs leave {counted(len(free), 'seat')}, and you name {len(guests)}. "
            "Give the programs fewer with --seats, as in --seats NS.",
        )
    return dict(zip(free, [*guests, *[Guest(name=ROBOT_PREFIX)] * 3], strict=False))


def _invitation(arguments: Namespace) -> Invite:
    asked = read_options(arguments.options)
    options = BridgeOptions.read({"scoring": "duplicate", **asked})
    for key, value in _FIXED.items():
        if key in asked and getattr(options, key) != value:
            raise Refusal("bad_option", f"Programs play only with {key}={str(value).lower()}.")
    settings = BridgeOptions.defaults_beside(asked) | asked | _FIXED
    return Invite(game="bridge", options=settings, prepared=arguments.deals is not None, fresh=True)
