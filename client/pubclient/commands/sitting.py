"""The commands that end at a table: `invite` and `play`."""

from argparse import Namespace
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from pubclient.commands.context import Context
from pubclient.commands.entering import connected, show
from pubclient.commands.files import read_deals, send_deals
from pubclient.screens.guests import on_the_roster, read_guest, read_options
from pubclient.screens.option_sets import OptionSets
from pubclient.screens.resume import ResumeScreen
from pubprotocol.catalogue import GAME_TYPES
from pubprotocol.messages.client import Guest, Invite, Survey
from pubprotocol.messages.server import Lobby, TableInfo
from pubprotocol.names import is_robot_name, name_key
from pubprotocol.options import Settings
from pubprotocol.refusal import Refusal, first_fault


async def invite(context: Context) -> None:
    named = [read_guest(word) for word in context.arguments.who]
    guests, places = [guest for guest, _ in named], [place for _, place in named if place]
    if any(name_key(guest.name) == name_key(context.name) for guest in guests):
        raise _self_invitation(context, places)
    request = _invitation(context, guests + _companions(context.arguments))
    deals = read_deals(context.arguments.deals)
    context.prepare_screen()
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
    if not context.arguments.preset:
        context.arguments.game = context.arguments.game or "bridge"
    request = _invitation(context, _companions(context.arguments), robots=True)
    deals = read_deals(context.arguments.deals)
    context.prepare_screen()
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


def _companions(arguments: Namespace) -> list[Guest]:
    names = [name.strip() for names in arguments.companions for name in names.split(",")]
    return [read_guest(name, local=True)[0] for name in names if name]


def _invitation(context: Context, guests: list[Guest], robots: bool = False) -> Invite:
    arguments = context.arguments
    game, options = (arguments.game or "").lower(), read_options(arguments.options)
    if arguments.preset:
        saved_game, saved = OptionSets(context.preferences()).named(arguments.preset)
        if game not in ("", saved_game):
            raise Refusal("no_preset", f"Those saved options are for {saved_game}, not {game}.")
        game, options = saved_game, _overlaid(saved_game, saved, options)
    types = GAME_TYPES.get(game or next(iter(GAME_TYPES)))
    defaults = types.options.defaults_beside(options) if types else {}
    try:
        # Whether the options will do is otherwise for the pub to say, which may know more of them.
        chosen = types.options.read(defaults | options) if types else None
    except Refusal:
        if arguments.save:
            raise
        chosen = None
    if chosen and arguments.save:
        OptionSets(context.preferences()).save(arguments.save, chosen)
    try:
        return Invite(
            guests=on_the_roster(guests, chosen) if chosen else guests,
            scorer=arguments.scorer,
            game=game or None,
            options=options,
            defaults=defaults,
            skill=arguments.skill,
            style=arguments.style,
            open=arguments.open,
            robots=robots,
            prepared=arguments.deals is not None,
        )
    except ValidationError as error:
        raise Refusal("bad_table", f"No table can be set so. {first_fault(error)}") from None


def _overlaid(game: str, saved: Settings, typed: Settings) -> dict[str, Any]:
    """What is typed, and each of the saved options that goes with it."""
    model, options = GAME_TYPES[game].options, dict(typed)
    # Twice, since one option may make sense only beside a later one.
    for key in [*saved, *saved]:
        with suppress(Refusal):
            model.read({key: saved[key], **options})
            options.setdefault(key, saved[key])
    preferred = model.preferred.items()
    # An older pub refuses the names of those that this client chooses anyway.
    return {k: v for k, v in options.items() if k in typed or (k, v) not in preferred}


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
