"""Where a client really is, when it comes through a proxy or the ssh door."""

import hmac
from collections.abc import Sequence
from ipaddress import IPv4Network, IPv6Network, ip_address
from typing import NamedTuple

from websockets.datastructures import Headers

from pubprotocol.forwarding import ADDRESS_HEADER, SECRET_HEADER


class Forwarders(NamedTuple):
    """Those whose word about an address is taken."""

    proxies: Sequence[IPv4Network | IPv6Network] = ()
    gateway_secret: str = ""

    def address_of(self, peer: str, headers: Headers) -> str:
        """Each go-between appends to the header, so what stands before that is hearsay."""
        hops = ",".join(headers.get_all(ADDRESS_HEADER)).split(",")
        address = peer
        try:
            while hops and self._is_proxy(address):
                address = str(ip_address(hops.pop().strip()))
            if hops and self._is_gateway(headers):
                address = str(ip_address(hops.pop().strip()))
        except ValueError:
            pass
        return address

    def _is_proxy(self, address: str) -> bool:
        return any(ip_address(address) in network for network in self.proxies)

    def _is_gateway(self, headers: Headers) -> bool:
        offered = "".join(headers.get_all(SECRET_HEADER)).encode(errors="replace")
        secret = self.gateway_secret.encode()
        return bool(secret) and hmac.compare_digest(offered, secret)
