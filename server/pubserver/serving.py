"""Running a pub from start-up to a clean stop."""

import asyncio
import errno
import gc
import logging
import os
import secrets
import signal
import socket
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock, Timeout

from pubprotocol.messages import DEFAULT_PORT
from pubprotocol.private_pub import ADDRESS_FILE, PrivateAddress
from pubprotocol.refusal import Refusal
from pubserver.house.handlers import admin
from pubserver.house.house import House
from pubserver.house.opening import open_house
from pubserver.net.advertising import advertise
from pubserver.net.forwarding import Forwarders
from pubserver.net.landlord_socket import taking_orders
from pubserver.net.listener import listen, port_of
from pubserver.settings import Settings, unknown_variables
from pubserver.store.schema import UnusableDatabase
from pubserver.store.store import DATABASE_FILE, Store
from pubserver.workers import Workers

if TYPE_CHECKING:
    from pubserver.net.tls import Certificate

log = logging.getLogger(__name__)

_PRIVATE_PUB_LINGERS_SECONDS = 5.0


class CannotStart(Refusal):
    def __init__(self, reason: str) -> None:
        super().__init__("cannot_start", reason)


async def serve(settings: Settings, private: bool) -> None:
    """A private pub is one person's own: it needs a secret, and stops when they have gone."""
    stop = asyncio.Event()
    _stop_on_signals(stop)
    secret = secrets.token_urlsafe(32) if private else ""
    async with AsyncExitStack() as stack:
        try:
            stack.enter_context(_sole_use(settings.data))
            _warn_of_a_lost_database(settings.data)
            store = Store(settings.data)
        except (UnusableDatabase, OSError) as error:
            raise CannotStart(str(error)) from error
        stack.push_async_callback(store.close)
        workers = Workers(settings.workers)
        stack.callback(workers.stop)
        house = await open_house(store, workers, settings.policy(secret))
        house.background.spawn(store.soundness.is_sound())
        certificate = None if private or settings.no_tls else _certificate(settings)
        forwarders = Forwarders(settings.proxies, settings.gateway_secret)
        try:
            tls = certificate.context if certificate else None
            server = await listen(house, settings.host, settings.port, tls, forwarders)
        except OSError as error:
            raise _cannot_listen(settings.host, settings.port, "--port", error) from error
        stack.push_async_callback(server.wait_closed)
        stack.push_async_callback(house.close)
        stack.callback(server.close)

        if private:
            address = PrivateAddress(port=port_of(server), secret=secret)
            stack.enter_context(_published(settings.data / ADDRESS_FILE, address))
            house.background.spawn(_stop_when_empty(house, stop))
        else:
            obey = partial(admin.obey, house)
            await stack.enter_async_context(taking_orders(settings.data, obey))
            bound = [listening.getsockname()[0] for listening in server.sockets]
            _open_to_all(stack, house, settings, certificate, bound, port_of(server))
        _collect_garbage_seldom()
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


def _warn_of_a_lost_database(directory: Path) -> None:
    if any(directory.glob("*.pem")) and not (directory / DATABASE_FILE).exists():
        log.warning("%s has a certificate but no database, so this is a new pub.", directory)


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
        if was_empty and not house.visitors.head_count:
            stop.set()
        was_empty = not house.visitors.head_count


def _collect_garbage_seldom() -> None:
    """A full collection stops every table while it visits each connection's objects."""
    gc.freeze()
    gc.set_threshold(10_000, 2, 50)


def _stop_on_signals(stop: asyncio.Event) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        # Windows has no such handlers, and stops on KeyboardInterrupt.
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)


def _certificate(settings: Settings) -> "Certificate":
    from pubserver.net.tls import Certificate, UnusableCertificate, own_certificate

    try:
        if settings.cert:
            return Certificate(settings.cert, settings.key)
        return own_certificate(settings.data)
    except (UnusableCertificate, OSError) as error:
        raise CannotStart(str(error)) from error


def _open_to_all(
    stack: AsyncExitStack,
    house: House,
    settings: Settings,
    certificate: "Certificate | None",
    bound: list[str],
    port: int,
) -> None:
    for warning in unknown_variables():
        log.warning("%s", warning)
    certified = certificate.host if certificate else None
    host = socket.gethostname() if settings.host in (None, "0.0.0.0", "::") else settings.host
    lines = _directions(certified or str(host), port, certificate)
    if certificate and settings.cert:
        house.background.spawn(certificate.follow_renewals())
    # No client takes an advertisement's word for going without TLS.
    if certificate and not settings.no_mdns:
        details = {"name": socket.gethostname()} | ({"host": certified} if certified else {})
        house.background.spawn(advertise(bound, details, port))
    if settings.metrics_port is not None:
        from pubserver.net.metrics import serving_metrics

        place = (settings.metrics_host, settings.metrics_port)
        try:
            metrics_port = stack.enter_context(serving_metrics(house, *place))
        except OSError as error:
            raise _cannot_listen(*place, "--metrics-port", error) from error
        lines.append(f"Metrics: http://{settings.metrics_host}:{metrics_port}/metrics")
    print("\n".join(lines), flush=True)


def _directions(host: str, port: int, certificate: "Certificate | None") -> list[str]:
    host = f"[{host}]" if ":" in host else host
    url = f"{'wss' if certificate else 'ws'}://{host}:{port}"
    where = f"@{host}" if port == DEFAULT_PORT else f"@{host}:{port}"
    where = where if certificate else f" --server {url}"
    lines = [
        f"The pub is open at {url}",
        f"To play, each of you types:  pubclient invite FRIEND{where}",
    ]
    return [*lines, f"Fingerprint: {certificate.fingerprint}"] if certificate else lines


def _cannot_listen(host: str | None, port: int, flag: str, error: OSError) -> CannotStart:
    if error.errno == errno.EADDRINUSE:
        return CannotStart(
            f"Port {port} is in use. Stop what has it, or choose another with {flag}."
        )
    known = error.errno is not None and error.errno > 0
    cause = os.strerror(error.errno or 0) if known else error.strerror or str(error)
    return CannotStart(f"Cannot listen on {host or 'all interfaces'}, port {port}: {cause}.")
