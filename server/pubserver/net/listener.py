"""Listening for clients."""

import asyncio
from functools import partial
from ssl import SSLContext
from typing import TYPE_CHECKING, cast

from websockets.asyncio.server import Server, serve

from pubprotocol.messages import LARGEST_MESSAGE
from pubserver.house.house import House
from pubserver.net.connection import attend
from pubserver.net.forwarding import Forwarders
from pubserver.net.guarded_socket import CLOSE_SECONDS, GuardedSocket
from pubserver.net.health import answer_health_check
from pubserver.net.limits import Doorway, raise_open_file_limit

if TYPE_CHECKING:
    from pubserver.net.web import WebDoor

# Everyone comes back at once after a restart.
_BACKLOG = 1024
_NOBODY = Forwarders()


async def listen(
    house: House,
    host: str | None,
    port: int,
    tls: SSLContext | None = None,
    forwarders: Forwarders = _NOBODY,
    doorway: Doorway | None = None,
    web: "WebDoor | None" = None,
) -> Server:
    """Listeners that share a doorway share its limits. Raises an OSError if it cannot listen."""
    limits, doorway = house.policy.limits, doorway or doorway_of(house)
    return await serve(
        partial(attend, house, forwarders),
        host,
        port,
        ssl=tls,
        process_request=web.answer if web else partial(answer_health_check, house),
        # No web page but the web door's own may reach the pub through a visitor's browser.
        origins=None if web else [None],
        compression=None,
        create_connection=cast(type[GuardedSocket], partial(GuardedSocket, doorway)),
        max_size=LARGEST_MESSAGE,
        open_timeout=limits.hello_seconds,
        close_timeout=CLOSE_SECONDS,
        backlog=_BACKLOG,
        server_header=None,
    )


def doorway_of(house: House) -> Doorway:
    limits = house.policy.limits
    doorway = Doorway(limits, raise_open_file_limit(limits))
    house.background.spawn(_drop_strangers_at_closing_time(doorway))
    return doorway


async def _drop_strangers_at_closing_time(doorway: Doorway) -> None:
    """A socket that has said nothing must not hold up a shutdown."""
    try:
        await asyncio.Future()
    finally:
        doorway.drop_strangers()


def port_of(server: Server) -> int:
    port: int = next(iter(server.sockets)).getsockname()[1]
    return port
