"""Running a pub from start-up to a clean stop."""

import asyncio
import errno
import os
import secrets
import signal
import socket
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout

from pubprotocol.messages import DEFAULT_PORT
from pubprotocol.private_pub import ADDRESS_FILE, PrivateAddress
from pubserver.house import landlord
from pubserver.house.house import House
from pubserver.house.routes import open_house
from pubserver.net.landlord_socket import taking_orders
from pubserver.net.listener import listen, port_of
from pubserver.settings import Settings
from pubserver.store.schema import UnusableDatabase
from pubserver.store.store import Store
from pubserver.workers import Workers

_PRIVATE_PUB_LINGERS_SECONDS = 5.0


class CannotStart(Exception):
    """The message says why, and what to do."""


async def serve(settings: Settings, private: bool) -> None:
    """A private pub is one person's own: it needs a secret, and stops when they have gone."""
    stop = asyncio.Event()
    _stop_on_signals(stop)
    secret = secrets.token_urlsafe(32) if private else ""
    async with AsyncExitStack() as stack:
        try:
            stack.enter_context(_sole_use(settings.data))
            store = Store(settings.data)
        except (UnusableDatabase, OSError) as error:
            raise CannotStart(str(error)) from error
        stack.push_async_callback(store.close)
        workers = Workers(settings.workers)
        stack.callback(workers.stop)
        house = await open_house(store, workers, settings.policy(secret))
        try:
            server = await listen(house, settings.host, settings.port)
        except OSError as error:
            raise CannotStart(_cannot_listen(settings, error)) from error
        stack.push_async_callback(server.wait_closed)
        stack.push_async_callback(house.close)
        stack.callback(server.close)

        if private:
            address = PrivateAddress(port=port_of(server), secret=secret)
            stack.enter_context(_published(settings.data / ADDRESS_FILE, address))
            house.spawn(_stop_when_empty(house, stop))
        else:
            obey = partial(landlord.obey, house)
            await stack.enter_async_context(taking_orders(settings.data, obey))
            _announce(settings.host, port_of(server))
        await stop.wait()


@contextmanager
def _sole_use(directory: Path) -> Iterator[None]:
    directory.mkdir(mode=0o700, parents=True, exist_ok=True)
    lock = FileLock(directory / "pub.lock", blocking=False)
    try:
        lock.acquire()
    except Timeout:
        raise CannotStart(
            f"Another pubserver is using {directory}. Stop it, or choose another with --data."
        ) from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def _published(path: Path, address: PrivateAddress) -> Iterator[None]:
    draft = path.with_suffix(".new")
    draft.unlink(missing_ok=True)
    draft.touch(mode=0o600)
    draft.write_text(address.model_dump_json())
    draft.replace(path)
    try:
        yield
    finally:
        path.unlink(missing_ok=True)


async def _stop_when_empty(house: House, stop: asyncio.Event) -> None:
    was_empty = False
    while True:
        await asyncio.sleep(_PRIVATE_PUB_LINGERS_SECONDS)
        if was_empty and not house.visitors:
            stop.set()
        was_empty = not house.visitors


def _stop_on_signals(stop: asyncio.Event) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        # Windows has no such handlers, and stops on KeyboardInterrupt.
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)


def _cannot_listen(settings: Settings, error: OSError) -> str:
    if error.errno == errno.EADDRINUSE:
        return f"Port {settings.port} is in use. Stop what has it, or choose another with --port."
    known = error.errno is not None and error.errno > 0
    cause = os.strerror(error.errno or 0) if known else error.strerror or str(error)
    return f"Cannot listen on {settings.host or 'all interfaces'}, port {settings.port}: {cause}."


def _announce(host: str | None, port: int) -> None:
    name = socket.gethostname() if host in (None, "0.0.0.0", "::") else host
    name = f"[{name}]" if ":" in str(name) else name
    where = name if port == DEFAULT_PORT else f"{name}:{port}"
    print(f"The pub is open at ws://{name}:{port}")
    print(f"To play, each of you types:  pubclient invite FRIEND@{where}", flush=True)
