"""Running a pub from start-up to a clean stop."""

import asyncio
import errno
import logging
import os
import secrets
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock, Timeout
from websockets.asyncio.server import Server

from pubprotocol.messages import DEFAULT_PORT
from pubprotocol.private_pub import ADDRESS_FILE, PrivateAddress
from pubprotocol.qr import in_half_blocks, qr_code
from pubprotocol.refusal import Refusal
from pubserver.garbage import collect_little_and_often
from pubserver.house.handlers import admin
from pubserver.house.house import House
from pubserver.house.opening import open_house
from pubserver.net.advertising import advertise, own_addresses
from pubserver.net.forwarding import Forwarders
from pubserver.net.landlord_socket import taking_orders
from pubserver.net.limits import Doorway
from pubserver.net.listener import doorway_of, listen, port_of
from pubserver.settings import Settings, unknown_variables
from pubserver.store.schema import UnusableDatabase
from pubserver.store.store import DATABASE_FILE, Store
from pubserver.workers import Workers

if TYPE_CHECKING:
    from pubserver.net.tls import Certificate

log = logging.getLogger(__name__)

_PRIVATE_PUB_LINGERS_SECONDS = 5.0
_EVERY_INTERFACE = (None, "0.0.0.0", "::")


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
        doorway = doorway_of(house)
        try:
            tls = certificate.context if certificate else None
            server = await listen(house, settings.host, settings.port, tls, forwarders, doorway)
        except OSError as error:
            raise _cannot_listen(settings.host, settings.port, "--port", error) from error
        stack.push_async_callback(server.wait_closed)
        # Closing waits for the connections, which the house ends.
        closed = await stack.enter_async_context(AsyncExitStack())
        stack.push_async_callback(house.close)
        stack.callback(server.close)
        if settings.web and not private:
            signed = certificate if settings.cert else None
            web = await _open_to_browsers(house, settings, signed, forwarders, doorway)
            closed.push_async_callback(web.wait_closed)
            stack.callback(web.close)

        if private:
            address = PrivateAddress(port=port_of(server), secret=secret)
            stack.enter_context(_published(settings.data / ADDRESS_FILE, address))
            house.background.spawn(_stop_when_empty(house, stop))
        else:
            obey = partial(admin.obey, house)
            await stack.enter_async_context(taking_orders(settings.data, obey))
            bound = [listening.getsockname()[0] for listening in server.sockets]
            _open_to_all(stack, house, settings, certificate, bound, port_of(server))
        house.background.spawn(collect_little_and_often())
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


async def _open_to_browsers(
    house: House,
    settings: Settings,
    signed: "Certificate | None",
    forwarders: Forwarders,
    doorway: Doorway,
) -> Server:
    """Phones distrust the pub's own certificate, so without a signed one this is plain HTTP."""
    from pubserver.net.web import WebDoor, address_for_phones

    bound = None if settings.host in _EVERY_INTERFACE else settings.host
    name = (signed.host if signed else None) or bound
    door = WebDoor([*settings.web_hosts, name or ""], bool(signed), settings.web_url)
    place, tls = (settings.host, settings.web_port), signed.context if signed else None
    try:
        server = await listen(house, *place, tls, forwarders, doorway, door)
    except OSError as error:
        raise _cannot_listen(*place, "--web-port", error) from error

    def address() -> str:
        host = _in_a_url(name or address_for_phones(own_addresses()))
        return settings.web_url or f"{'https' if signed else 'http'}://{host}:{port_of(server)}"

    house.web_address = address
    return server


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
    host = socket.gethostname() if settings.host in _EVERY_INTERFACE else settings.host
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
    if house.web_address:
        lines += _directions_for_phones(house.web_address())
    print("\n".join(lines), flush=True)


def _directions_for_phones(url: str) -> list[str]:
    lines = [f"On a phone or in a browser:  {url}"]
    if url.startswith("http:"):
        lines += [
            "That is plain HTTP: on a network that strangers share, they can read a phone's",
            "cards and talk, and take its name. A certificate (--cert) prevents that.",
        ]
    if sys.stdout.isatty() and "utf" in sys.stdout.encoding.lower():
        # Black on white, whatever the terminal's own colours are.
        lines += [f"\x1b[30;107m{line}\x1b[0m" for line in in_half_blocks(qr_code(url))]
    return lines


def _in_a_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def _directions(host: str, port: int, certificate: "Certificate | None") -> list[str]:
    host = _in_a_url(host)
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
