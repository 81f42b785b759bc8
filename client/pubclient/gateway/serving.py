"""`gateway`: keeping the ssh door open."""

import asyncio
import errno
import socket
from contextlib import AsyncExitStack

from pubclient.commands.context import Context
from pubclient.gateway.door import host_key, open_door
from pubclient.gateway.guest import Gateway
from pubclient.link.addresses import as_typed, url_of
from pubclient.shell.signals import on_stop_signals
from pubprotocol.refusal import Refusal


async def serve(context: Context) -> None:
    host, port = context.arguments.host, context.arguments.port
    url = url_of(context.server or "localhost")
    gateway = Gateway(context.home, url, context.environ.get("PUB_GATEWAY_SECRET", ""))
    key = host_key(context.home.data / "gateway_host_key")
    stop = asyncio.Event()
    on_stop_signals(stop.set)
    async with AsyncExitStack() as stack:
        try:
            port = await stack.enter_async_context(open_door(gateway, key, host, port))
        except (OSError, OverflowError) as error:
            in_use = getattr(error, "errno", None) == errno.EADDRINUSE
            cause = "it is in use. Choose another with --port" if in_use else error
            raise Refusal("cannot_listen", f"Cannot listen on port {port}: {cause}.") from None
        name = socket.gethostname() if host in ("", "0.0.0.0", "::") else host
        context.say(f"Guests of the pub at {as_typed(url)} type:  ssh -p {port} NAME@{name}")
        context.say(f"Host key: {key.get_fingerprint()}")
        if not gateway.secret:
            context.say("PUB_GATEWAY_SECRET is not set, so all guests share one address's limits.")
        await stop.wait()
