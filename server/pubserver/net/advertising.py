"""Telling the LAN by mDNS that the pub is here."""

import asyncio
import logging
import secrets
from collections.abc import Iterable, Sequence
from ipaddress import ip_address

from pubprotocol.messages import MDNS_SERVICE

log = logging.getLogger(__name__)

_ADDRESS_CHECK_SECONDS = 10


def addresses_to_advertise(bound: Iterable[str], own: Sequence[str]) -> list[str]:
    """Of the machine's `own` IPv4 addresses, those at which others can reach these sockets."""
    listening = set(bound)
    return sorted(
        address
        for address in own
        if listening & {address, "0.0.0.0"} and not ip_address(address).is_loopback
    )


async def advertise(bound: Sequence[str], details: dict[str, str], port: int) -> None:
    """Until cancelled. It follows the machine's addresses, which may come after the pub starts."""
    while True:
        addresses = addresses_to_advertise(bound, own_addresses())
        if addresses:
            await _advertise_at(addresses, bound, details, port)
        else:
            await _change_from(addresses, bound)


async def _advertise_at(
    addresses: list[str], bound: Sequence[str], details: dict[str, str], port: int
) -> None:
    from zeroconf import Error
    from zeroconf.asyncio import AsyncServiceInfo, AsyncZeroconf

    # A name of its own cannot clash with another pub's, or with the machine's own responder.
    unique = f"pub-{secrets.token_hex(4)}"
    service = AsyncServiceInfo(
        MDNS_SERVICE,
        f"{unique}.{MDNS_SERVICE}",
        port=port,
        properties=details,
        server=f"{unique}.local.",
        parsed_addresses=addresses,
    )
    try:
        async with AsyncZeroconf(interfaces=addresses) as responder:
            await responder.async_register_service(service, cooperating_responders=True)
            await _change_from(addresses, bound)
    except (OSError, Error) as error:
        log.warning("Cannot advertise by mDNS (%s). Clients must name the pub.", error)
        await _change_from(addresses, bound)


async def _change_from(addresses: list[str], bound: Sequence[str]) -> None:
    while addresses == addresses_to_advertise(bound, own_addresses()):
        await asyncio.sleep(_ADDRESS_CHECK_SECONDS)


def own_addresses() -> list[str]:
    from ifaddr import get_adapters

    return [ip.ip for adapter in get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
