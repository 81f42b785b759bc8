"""A table's link, which lets whoever has it sit down there or watch."""

import secrets
from dataclasses import replace

from pubprotocol.messages.client import AskLink
from pubprotocol.messages.server import TableLink
from pubprotocol.qr import qr_code
from pubprotocol.refusal import Refusal
from pubserver.house.house import House
from pubserver.house.presence.rooms import Visitor
from pubserver.house.tables.table import table_of

_KEY_BYTES = 12


async def link(house: House, visitor: Visitor, request: AskLink) -> None:
    if house.web_address is None:
        raise Refusal("no_web", "This pub has no pages for phones. Its landlord can add --web.")
    async with house.tables.locked(table_of(visitor).id) as table:
        table.require_player(visitor)
        table.require_no_event()
        if not table.record.key:
            keyed = replace(table.record, key=secrets.token_urlsafe(_KEY_BYTES))
            await house.tables.rearrange(table, keyed)
        # A browser keeps what follows the `#` out of its requests.
        url = f"{house.web_address()}/#{table.id}.{table.record.key}"
        visitor.send(TableLink(table=table.id, url=url, qr=list(qr_code(url))))
