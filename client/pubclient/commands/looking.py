"""`who` and `tables`, which print and exit."""

import json
from collections.abc import Sequence

from pydantic import BaseModel

from pubclient.commands.context import Context
from pubclient.commands.entering import connected
from pubclient.screens.listing import describe_person, describe_table
from pubprotocol.messages.client import Survey
from pubprotocol.messages.server import Lobby
from pubprotocol.text import clean


async def who(context: Context) -> None:
    people = (await _survey(context)).people
    _print(context, people, [describe_person(person) for person in people], "Nobody is here.")


async def tables(context: Context) -> None:
    listed = (await _survey(context)).tables
    _print(context, listed, [describe_table(table) for table in listed], "There are no tables.")


async def _survey(context: Context) -> Lobby:
    async with connected(await context.any_pub()) as connection:
        return await connection.ask(Survey(), Lobby)


def _print(context: Context, items: Sequence[BaseModel], lines: list[str], nothing: str) -> None:
    if context.arguments.json:
        print(json.dumps([item.model_dump() for item in items], indent=2), file=context.out)
    else:
        print("\n".join(map(clean, lines)) or nothing, file=context.out)
