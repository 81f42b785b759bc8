"""Listening for clients."""

from functools import partial
from ssl import SSLContext

from websockets.asyncio.server import Server, serve

from pubserver.house.house import House
from pubserver.net.connection import attend

_LARGEST_MESSAGE = 64 * 1024


async def listen(
    house: House, host: str | None, port: int, tls: SSLContext | None = None
) -> Server:
    """Raises an OSError if the address cannot be had."""
    return await serve(
        partial(attend, house),
        host,
        port,
        ssl=tls,
        # A web page must not be able to reach the pub through a visitor's browser.
        origins=[None],
        compression=None,
        max_size=_LARGEST_MESSAGE,
        close_timeout=2,
        server_header=None,
    )


def port_of(server: Server) -> int:
    port: int = next(iter(server.sockets)).getsockname()[1]
    return port
