"""Asking the LAN by mDNS which pubs are open."""

import asyncio
from contextlib import suppress
from typing import NamedTuple

from zeroconf import Error, IPVersion, ServiceStateChange
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from pubclient.link.addresses import url_of
from pubprotocol.messages import MDNS_SERVICE
from pubprotocol.refusal import Refusal
from pubprotocol.text import clean

# The question is asked at once, and again after a second.
_FIRST_ANSWER_SECONDS = 1.5
_OTHER_ANSWERS_SECONDS = 0.3
_DETAILS_MILLISECONDS = 1000
_MOST_PUBS = 20


class Advertised(NamedTuple):
    """Unverified: anyone on the network can say anything."""

    label: str
    urls: list[str]


async def advertised_pubs() -> list[Advertised]:
    names: set[str] = set()
    answered = asyncio.Event()

    def heard(name: str, state_change: ServiceStateChange, **_: object) -> None:
        if state_change is ServiceStateChange.Added:
            names.add(name)
            answered.set()

    try:
        async with AsyncZeroconf(ip_version=IPVersion.V4Only) as lan:
            async with AsyncServiceBrowser(lan.zeroconf, MDNS_SERVICE, handlers=[heard]):
                with suppress(TimeoutError):
                    await asyncio.wait_for(answered.wait(), _FIRST_ANSWER_SECONDS)
                    await asyncio.sleep(_OTHER_ANSWERS_SECONDS)
            found = await asyncio.gather(
                *(_details(lan, name) for name in list(names)[:_MOST_PUBS])
            )
    except (OSError, RuntimeError, Error):
        # This machine is on no network that takes multicast.
        return []
    return sorted(pub for pub in found if pub.urls)


async def _details(lan: AsyncZeroconf, name: str) -> Advertised:
    service = AsyncServiceInfo(MDNS_SERVICE, name)
    await service.async_request(lan.zeroconf, _DETAILS_MILLISECONDS)
    said = service.decoded_properties
    # A certificate from an authority is good only under its name.
    certified = said.get("host")
    hosts = [certified] if certified else service.parsed_addresses(IPVersion.V4Only)
    urls = []
    for host in hosts:
        with suppress(Refusal):
            urls.append(url_of(f"{host}:{service.port}"))
    return Advertised(clean(said.get("name") or "a pub"), urls)
