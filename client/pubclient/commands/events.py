"""`pubclient event` and `pubclient ratings`."""

import json
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path

from pydantic import ValidationError

from pubclient.commands.context import Context
from pubclient.commands.entering import connected, show
from pubclient.commands.files import print_export, read_deals, send_deals, write_export
from pubclient.link.connection import Connection
from pubclient.screens.events import pages
from pubclient.screens.events.form import read_kind
from pubclient.screens.guests import read_options
from pubclient.screens.listing import describe_event
from pubclient.shell.commands import read_number
from pubclient.shell.text import Line, in_ascii, unstyled
from pubprotocol.events.orders import read_order
from pubprotocol.messages.answers import Exported, Ratings
from pubprotocol.messages.client import Survey
from pubprotocol.messages.event_requests import (
    AskRatings,
    Direct,
    EnterEvent,
    ExportEvent,
    NewEvent,
    ShowEvent,
    StartEvent,
)
from pubprotocol.messages.lobby_requests import Attend
from pubprotocol.messages.requests import Request
from pubprotocol.messages.server import EventReport, Lobby, Said
from pubprotocol.refusal import Refusal, first_fault
from pubprotocol.text import listed, quoted

_FORMATS_BY_SUFFIX = {".xml": "usebio", ".pbn": "pbn", ".csv": "csv"}
_WIDTH = 200


async def event(context: Context) -> None:
    first, *rest = context.arguments.words or ["list"]
    if not first.isdecimal() and first.lower() not in _STEPS:
        raise Refusal(
            "unknown_command",
            f"{quoted(first)} is no event's number. Try {listed([*_STEPS], 'or')}.",
        )
    dial = await context.any_pub()
    async with connected(dial) as connection:
        if first.isdecimal():
            await connection.ask(Attend(event=_number([first])), EventReport)
            await show(context, dial, connection)
            return
        try:
            await _STEPS[first.lower()](context, connection, rest)
        except ValidationError as error:
            raise Refusal("bad_option", f"That cannot be asked for. {first_fault(error)}") from None


async def ratings(context: Context) -> None:
    async with connected(await context.any_pub()) as connection:
        found = (await connection.ask(AskRatings(), Ratings)).ratings
    _print(context, found, pages.ratings(found))


async def _new(context: Context, connection: Connection, words: Sequence[str]) -> None:
    arguments = context.arguments
    request = NewEvent(
        format=read_kind(" ".join(words)),
        game=arguments.game,
        options=read_options(arguments.options),
        title=arguments.title,
        prepared=arguments.deals is not None,
    )
    await send_deals(connection, read_deals(arguments.deals))
    report = await connection.ask(request, EventReport)
    number = str(report.event)
    enter = context.retyped("event", "enter", number, "NAME...")
    for warning in connection.passed_over(Said):
        print(warning.text, file=context.errors)
    lines = [
        pages.heading(report),
        f"People enter from the lobby, or you enter them:  {enter}",
        f"To start it, and to direct it:  {context.retyped('event', number)}",
    ]
    _print(context, _as_json(report), lines)


async def _enter(context: Context, connection: Connection, words: Sequence[str]) -> None:
    number, file = _number(words), context.arguments.file
    if file and words[1:]:
        raise Refusal("bad_entry", "Give the entrants' names or --file, and not both.")
    await send_deals(connection, read_deals(file))
    await _tell(
        context, connection, EnterEvent(event=number, entrants=[*words[1:]], from_file=bool(file))
    )


async def _start(context: Context, connection: Connection, words: Sequence[str]) -> None:
    await _tell(context, connection, StartEvent(event=_number(words)))


async def _show(context: Context, connection: Connection, words: Sequence[str]) -> None:
    await _tell(context, connection, ShowEvent(event=_number(words)))


async def _direct(context: Context, connection: Connection, words: Sequence[str]) -> None:
    # The shell has taken the quotes off a name with a space.
    kept = [f'"{word}"' if " " in word else word for word in words[2:-1]]
    number, order = _number(words), read_order(" ".join([*words[1:2], *kept, *words[2:][-1:]]))
    try:
        await _tell(
            context,
            connection,
            Direct(event=number, order=order, confirmed=context.arguments.force),
        )
    except Refusal as refusal:
        advice = " Add --force to go ahead." if refusal.code == "confirm" else ""
        raise Refusal(refusal.code, refusal.reason + advice) from None


async def _export(context: Context, connection: Connection, words: Sequence[str]) -> None:
    output = context.arguments.output
    form = context.arguments.format or _FORMATS_BY_SUFFIX.get(Path(output or "").suffix.lower())
    if form is None:
        raise Refusal("bad_format", "Say --format usebio, pbn or csv.")
    question = ExportEvent.model_validate({"event": _number(words), "format": form})
    text = (await connection.ask(question, Exported)).text
    if output:
        write_export(output, text, context.arguments.force)
        context.say(f"Event {question.event} is in {output}, as {form.upper()}.")
    else:
        print_export(text, context.out)


async def _list(context: Context, connection: Connection, words: Sequence[str]) -> None:
    events = (await connection.ask(Survey(), Lobby)).events
    none = "There are no events. See pubclient event --help."
    _print(context, events, [describe_event(listing) for listing in events] or [none])


async def _tell(context: Context, connection: Connection, request: Request) -> None:
    report = await connection.ask(request, EventReport)
    parts = (
        [pages.standings(report), pages.matches(report, _WIDTH), pages.rulings(report)]
        if report.matches
        else [pages.standings(report)]
    )
    lines = [line for part in parts if part for line in ("", *part)]
    _print(context, _as_json(report), [pages.heading(report), *lines])


def _number(words: Sequence[str]) -> int:
    return read_number("".join(words[:1]), "an event. See pubclient event list")


def _as_json(report: EventReport) -> object:
    return report.model_dump(exclude={"type", "entered"})


def _print(context: Context, data: object, lines: Sequence[Line]) -> None:
    if context.arguments.json:
        print(json.dumps(data), file=context.out)
        return
    for line in lines:
        text = unstyled(line).removeprefix("# ").rstrip()
        context.say(in_ascii(text) if context.look.ascii else text)


_STEPS: dict[str, Callable[[Context, Connection, Sequence[str]], Awaitable[None]]] = {
    "new": _new,
    "enter": _enter,
    "start": _start,
    "show": _show,
    "direct": _direct,
    "export": _export,
    "list": _list,
}
