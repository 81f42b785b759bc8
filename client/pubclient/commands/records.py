"""`history`, `review`, `stats` and `export`."""

import asyncio
import json
import sys
from io import StringIO

from pydantic import ValidationError

from pubclient.commands.context import Context
from pubclient.commands.entering import connected, show
from pubclient.commands.files import FORMAT_NAMES, SHEETS, format_for, print_export, write_export
from pubclient.commands.spreadsheet import write_csv
from pubclient.link.connection import Connection
from pubclient.screens.lobby import LobbyScreen
from pubclient.screens.records import figures
from pubclient.screens.records.history import NO_GAMES, describe_game
from pubclient.screens.records.review import ReviewScreen
from pubclient.screens.records.statistics import check_player, nothing_for
from pubclient.shell.canvas import Canvas
from pubclient.shell.commands import read_number
from pubclient.shell.frame import LEAST_WIDTH
from pubclient.shell.printing import print_canvas
from pubprotocol.messages.answers import Exported, History, Replay, Stats
from pubprotocol.messages.client import AskStats, Export, ListGames, Review
from pubprotocol.messages.lobby_requests import EnterLobby
from pubprotocol.messages.server import Lobby
from pubprotocol.records import LONGEST_PAGE, PastGame, StatsLine
from pubprotocol.refusal import Refusal, first_fault

_CAREER_ROWS = 19
# Slow enough for the pub's limit on messages.
_SECONDS_A_GAME = 0.06


async def history(context: Context) -> None:
    most = read_number(context.arguments.most, "games to list")
    dial = await context.any_pub()
    async with connected(dial) as connection:
        games, older = await _my_games(connection, most)
    if context.arguments.json:
        print(json.dumps(games, indent=2), file=context.out)
        return
    for game in games:
        context.say(describe_game(game))
    if older:
        context.say(f"There are older games: try --most {10 * most}.")
    elif not games:
        context.say(NO_GAMES + context.where_else(dial))


async def review(context: Context) -> None:
    hand = read_number(context.arguments.hand, "a hand")
    dial = await context.any_pub()
    async with connected(dial) as connection:
        table = await _game_named(context, connection)
        # A refusal is printed, rather than shown on a screen that has nothing else to show.
        await connection.ask(Review(table=table, hand=hand), Replay)
        lobby = await connection.ask(EnterLobby(), Lobby)
        await show(
            context,
            dial,
            connection,
            lambda session: LobbyScreen(session, lobby),
            lambda session: ReviewScreen(session, table, hand),
        )


async def stats(context: Context) -> None:
    arguments = context.arguments
    if arguments.who:
        check_player(arguments.who)
    dial = await context.any_pub()
    async with connected(dial) as connection:
        question = AskStats(name=arguments.who or "", everyone=arguments.everyone, apart=True)
        answer = await connection.ask(question, Stats)
    if arguments.json:
        print(json.dumps(answer.lines, indent=2), file=context.out)
    elif arguments.csv:
        sheet = StringIO()
        write_csv(answer.lines, sheet)
        print_export(sheet.getvalue(), context.out)
    elif not answer.lines:
        context.say(nothing_for(answer.name) + context.where_else(dial))
    elif arguments.everyone:
        for kind, lines in figures.by_kind(answer.lines).items():
            for row in (kind, *figures.columns(lines, 2 * LEAST_WIDTH), ""):
                context.say(row)
    else:
        # One's own lines come before those of the friends at one's keyboard.
        for line in sorted(answer.lines, key=lambda line: ("/" in line["name"], line["name"])):
            _print_career(context, line)


async def export(context: Context) -> None:
    output = context.arguments.output
    form = context.arguments.format or format_for(output or "")
    async with connected(await context.any_pub()) as connection:
        try:
            question = Export(table=0, format=form)
        except ValidationError as error:
            raise Refusal("bad_format", first_fault(error)) from None
        if context.arguments.table.lower() == "all":
            what, text = "Every game", await _all_as_one_sheet(connection, question)
        else:
            table = await _game_named(context, connection)
            question = question.model_copy(update={"table": table})
            what, text = f"Game {table}", (await connection.ask(question, Exported)).text
    if output:
        write_export(output, text, context.arguments.force)
        context.say(f"{what} is in {output}, as {FORMAT_NAMES.get(form.lower(), form)}.")
    else:
        print_export(text, context.out)


async def _my_games(connection: Connection, most: int) -> tuple[list[PastGame], int]:
    """The newest first, and where any older ones start."""
    games: list[PastGame] = []
    older = 0
    while len(games) < most:
        question = ListGames(before=older, most=min(most - len(games), LONGEST_PAGE))
        page = await connection.ask(question, History)
        games += page.games
        if not (older := page.older):
            break
    return games, older


async def _all_as_one_sheet(connection: Connection, question: Export) -> str:
    if question.format.lower() not in SHEETS:
        raise Refusal("bad_format", "All games go only into CSV: --format matches, legs or visits.")
    lines: list[str] = []
    for game in reversed((await _my_games(connection, sys.maxsize))[0]):
        if game["game"] != "darts":
            continue
        asking = connection.ask(question.model_copy(update={"table": game["table"]}), Exported)
        try:
            exported, _ = await asyncio.gather(asking, asyncio.sleep(_SECONDS_A_GAME))
        except Refusal as refusal:
            if refusal.code != "nothing_finished":
                raise
        else:
            # Only the first keeps its headings.
            lines += exported.text.splitlines(keepends=True)[bool(lines) :]
    if not lines:
        raise Refusal("no_such_game", "You have finished no leg of darts at this pub.")
    return "".join(lines)


async def _game_named(context: Context, connection: Connection) -> int:
    if context.arguments.table.lower() != "last":
        return read_number(context.arguments.table, "a game. See pubclient history")
    games = (await connection.ask(ListGames(), History)).games
    if not games:
        raise Refusal("no_such_game", NO_GAMES)
    return games[0]["table"]


def _print_career(context: Context, line: StatsLine) -> None:
    if context.arguments.plain:
        for sentence in figures.in_words(line):
            context.say(sentence)
        return
    look = context.look if context.out.isatty() else context.look._replace(colours=0)
    canvas = Canvas(LEAST_WIDTH, _CAREER_ROWS + len(line["owes"]), look)
    figures.draw_career(canvas, line)
    print_canvas(canvas, context.out)
