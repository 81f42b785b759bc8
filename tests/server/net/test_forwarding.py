from ipaddress import ip_network

import pytest
from websockets.datastructures import Headers

from pubserver.net.forwarding import Forwarders

TRUSTING = Forwarders([ip_network("10.0.0.0/24")], "sesame")


@pytest.mark.parametrize(
    ("forwarders", "peer", "claimed", "secret", "believed"),
    [
        (TRUSTING, "192.0.2.9", "192.0.2.1", "", "192.0.2.9"),
        (TRUSTING, "192.0.2.9", "192.0.2.1", "barley", "192.0.2.9"),
        (TRUSTING, "192.0.2.9", "192.0.2.1", "sesame", "192.0.2.1"),
        (TRUSTING, "10.0.0.5", "192.0.2.66, 192.0.2.1", "", "192.0.2.1"),
        (TRUSTING, "10.0.0.5", "192.0.2.1, 192.0.2.9", "sesame", "192.0.2.1"),
        (TRUSTING, "10.0.0.5", "nonsense", "", "10.0.0.5"),
        (Forwarders(), "127.0.0.1", "192.0.2.1", "", "127.0.0.1"),
    ],
)
def test_only_a_proxy_or_the_gateway_is_believed(forwarders, peer, claimed, secret, believed):
    headers = Headers({"X-Forwarded-For": claimed, "X-Pub-Gateway": secret})
    assert forwarders.address_of(peer, headers) == believed
