import gzip
import re
import socket
import ssl

import pytest
import trustme
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from pubprotocol.messages.server import Welcome
from pubprotocol.qr import in_half_blocks, qr_code
from pubprotocol.refusal import Refusal
from pubserver.net.listener import listen, port_of
from pubserver.net.web import WebDoor, address_for_phones, pages
from pubserver.settings import load_settings
from tests.deploy.requirements import ROOT
from tests.end_to_end.certificates import issue
from tests.end_to_end.evening import Evening, clean_environment
from tests.end_to_end.real_terminal import RealTerminal
from tests.server.house.pub import hello
from tests.server.net.sockets import Callers, SocketClient, get


@pytest.fixture
async def port(pub):
    door = WebDoor(["Pub.LAN"], secure=False, url="https://pub.example.org")
    async with await listen(pub.house, "127.0.0.1", 0, web=door) as server:
        yield port_of(server)


def dial(port, host, origin, path="/ws", **options):
    """To loopback, whatever name it gives."""
    loopback = socket.create_connection(("127.0.0.1", port))
    scheme = "wss" if "ssl" in options else "ws"
    return connect(f"{scheme}://{host}{path}", origin=origin, sock=loopback, **options)


def web_port(evening):
    return int(re.search(r"browser: +\S+:(\d+)", evening.pub.said)[1])


def test_all_that_is_served_is_under_200_kb():
    assert sum(len(page.body) for page in pages().values()) < 200_000


def test_no_script_turns_text_into_markup_or_code_and_nothing_comes_from_elsewhere():
    risks = (
        r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|\beval\(|\w+://(?!www\.w3\.org/)"
    )
    assert [path for path, page in pages().items() if re.search(risks, page.body.decode())] == []


async def test_a_page_comes_with_its_policy_and_is_not_sent_twice(port):
    status, headers, body = await get(port)
    assert (status, body) == (200, (ROOT / "client/pubweb/index.html").read_bytes())
    policy = headers["Content-Security-Policy"].split("; ")
    assert {"default-src 'self'", "frame-ancestors 'none'"} <= set(policy)
    assert gzip.decompress((await get(port, Accept_Encoding="gzip, br")).body) == body
    assert (await get(port, If_None_Match=headers["ETag"]))[::2] == (304, b"")
    assert (await get(port, "/main.js?1")).headers["Content-Type"].startswith("text/javascript")


async def test_nothing_but_the_pages_is_served(port):
    for path in ("/__init__.py", "/shell.d.ts", "/../pubclient/cli.py", "/%2e%2e/", "/shell/"):
        assert (await get(port, path)).status == 404
    assert (await get(port, method="DELETE")).status == 405


async def test_the_host_must_be_an_address_or_a_name_of_the_pubs(port):
    own = ("192.0.2.7:7480", "[2001:db8::7]:7480", "localhost", "PUB.lan.:80", "pub.example.org")
    for host in (*own, socket.gethostname()):
        assert (await get(port, host=host)).status == 200, host
    others = ("evil.test", "pub.lan.evil.test", "127.0.0.1.evil.test", "pub.lan@evil.test", "", ".")
    for host in (*others, "pub.lan, evil.test", "[pub.lan]"):
        answer = await get(port, host=host)
        assert (answer.status, b"web_hosts" in answer.body) == (421, True), host


async def test_only_the_pubs_own_pages_may_open_the_socket(port):
    for origin in ("http://pub.lan:7480", "https://pub.example.org"):
        async with dial(port, "pub.lan:7480", origin) as own:
            ann = SocketClient("ann", own)
            await ann.send(hello("ann"))
            await ann.next(Welcome)
    others = ("http://evil.test", "http://pub.lan:8080", "https://pub.lan:7480", "null", None)
    for origin in others:
        with pytest.raises(InvalidStatus, match="403"):
            await dial(port, "pub.lan:7480", origin)
    with pytest.raises(InvalidStatus, match="421"):
        await dial(port, "evil.test:7480", "http://evil.test:7480")


async def test_both_doors_share_the_limits_and_the_first_still_refuses_web_pages(tmp_path):
    settings = {"web": 1, "web_port": 0, "no_tls": 1, "max_connections_per_address": 1}
    async with Evening(tmp_path, **settings) as evening, Callers(evening.pub.port) as callers:
        assert "plain HTTP" in evening.pub.said
        with pytest.raises(InvalidStatus, match="403"):
            await dial(evening.pub.port, "localhost", "http://localhost", "/")
        await callers.enter("ann")
        async with dial(web_port(evening), "localhost", "http://localhost") as second:
            assert (await SocketClient("bob", second).goodbye()).code == "too_many_connections"


async def test_a_signed_certificate_makes_it_https_under_the_certified_name(tmp_path):
    authority, trusting = trustme.CA(), ssl.create_default_context()
    authority.configure_trust(trusting)
    cert = issue(authority, tmp_path, "pub.test")
    async with Evening(tmp_path, web=1, web_port=0, cert=cert) as evening:
        port = web_port(evening)
        assert f"https://pub.test:{port}\n" in evening.pub.said
        assert "plain HTTP" not in evening.pub.said
        async with dial(port, "pub.test", "https://pub.test", ssl=trusting) as own:
            ann = SocketClient("ann", own)
            await ann.send(hello("ann"))
            await ann.next(Welcome)


async def test_the_banner_on_a_terminal_has_the_qr_code_of_its_address(tmp_path):
    flags = f"--web --web-port 0 --host 127.0.0.1 --port 0 --no-mdns --data {tmp_path}"
    command = [*Evening(tmp_path).pub.program, *flags.split()]
    environment = clean_environment(web_url="http://pub.lan") | {"PYTHONIOENCODING": "utf-8"}
    async with RealTerminal(command, environment) as pub:
        await pub.sees(*(line.strip() for line in in_half_blocks(qr_code("http://pub.lan"))))


def test_phones_are_given_the_address_that_is_likeliest_to_be_on_their_network():
    assert (
        address_for_phones(["127.0.0.1", "172.17.0.1", "10.8.0.2", "192.168.1.5"]) == "192.168.1.5"
    )
    assert address_for_phones(["192.168.122.1", "169.254.3.3", "10.0.0.9"]) == "10.0.0.9"
    assert address_for_phones(["127.0.0.1"]) == "localhost"


def test_the_public_address_is_an_origin():
    assert load_settings({"web_url": "https://Pub.Test:443/"}, None).web_url == "https://pub.test"
    with pytest.raises(Refusal, match="no path"):
        load_settings({"web_url": "https://pub.test/games"}, None)
