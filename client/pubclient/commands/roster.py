"""`roster` and `paid`."""

import json

from pubclient.commands.context import Context
from pubclient.commands.entering import connected
from pubclient.screens.records.roster import in_words, paid_request, roster_request
from pubprotocol.messages.server import Roster, Said


async def roster(context: Context) -> None:
    arguments = context.arguments
    async with connected(await context.any_pub()) as connection:
        me = connection.welcome.name
        answer = await connection.ask(roster_request(arguments.action, arguments.names, me), Roster)
    if arguments.json:
        print(json.dumps(answer.model_dump(exclude={"type"}), indent=2), file=context.out)
        return
    for line in in_words(answer, me, "pubclient roster "):
        context.say(line)


async def paid(context: Context) -> None:
    names = [name for name in (context.arguments.debtor, context.arguments.creditor) if name]
    async with connected(await context.any_pub()) as connection:
        request = paid_request(names, connection.welcome.name)
        context.say((await connection.ask(request, Said)).text)
