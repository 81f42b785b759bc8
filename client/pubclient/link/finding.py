"""Which pub is meant, and how to reach it."""

from collections.abc import Sequence
from urllib.parse import urlsplit

from pubclient.link.connection import Connection, Dial, open_connection
from pubclient.link.home import Home
from pubclient.link.identity import token_for
from pubprotocol.messages import DEFAULT_PORT
from pubprotocol.messages.client import Hello
from pubprotocol.refusal import Refusal
from pubprotocol.text import quoted

# Stands in a hello until it is known which pub will hear it.
NO_TOKEN = "-" * 16


async def find_pub(
    home: Home, hello: Hello, server: str | None, hosts: Sequence[str] = ()
) -> Dial | None:
    """The named server, or else a pub at one of the hosts. None if no pub is known."""
    address = server or next(iter(hosts), None)
    if address is None:
        return None
    url = _url_of(address)

    async def dial() -> Connection:
        connection = await open_connection(url)
        await connection.greet(hello.model_copy(update={"token": token_for(home, url)}))
        return connection

    return dial


def _url_of(address: str) -> str:
    if "://" in address:
        return address
    try:
        port = urlsplit(f"//{address}").port
    except ValueError:
        raise Refusal("bad_address", f"{quoted(address)} is not a HOST or HOST:PORT.") from None
    return f"ws://{address}" if port else f"ws://{address}:{DEFAULT_PORT}"
