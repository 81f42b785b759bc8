import json
import re
import socket

import pytest
import trustme
from websockets.asyncio.server import serve

from pubclient.link.finding import find_pub
from pubprotocol.refusal import Refusal
from pubserver.net.tls import own_certificate
from tests.end_to_end.certificates import issue, trusted_authority
from tests.end_to_end.evening import Evening

NOBODY = "Nobody is here.\n"
UNNAMED = {"PUB_SERVER": ""}


async def who(evening, name="ann", flags="", **how):
    return await evening.run(name, f"who {flags}", **how).ends()


def identity_of(evening, device="ann"):
    return evening.directory / "homes" / device / "identity.json"


def fingerprint(pub):
    return re.search(r"Fingerprint: (\S+)", pub.said)[1]


async def test_a_token_is_kept_privately_under_the_pubs_key_whatever_it_is_called(evening):
    assert await who(evening) == NOBODY
    assert await who(evening, flags=f"--server localhost:{evening.pub.port}") == NOBODY
    path = identity_of(evening)
    [(pub, token)] = json.loads(path.read_text())["tokens"].items()
    assert (pub, path.stat().st_mode & 0o777) == (f"key:{fingerprint(evening.pub)}", 0o600)
    stored = b"".join(file.read_bytes() for file in evening.pub.data.glob("pub.sqlite3*"))
    assert b"ann" in stored
    assert token.encode() not in stored


async def test_a_pairing_code_adds_a_second_device_once(evening):
    offer = await evening.run("ann", "pair").ends()
    command = offer.rpartition("pubclient ")[2]
    assert "Pick another" in await who(evening, device="laptop")
    assert "play as ann" in await evening.run("annie", command, device="laptop").ends()
    assert await who(evening, device="laptop") == await who(evening) == NOBODY
    assert "wrong, used or too old" in await evening.run("eve", command).ends()


async def test_a_changed_certificate_stops_the_client_before_it_sends_anything(evening, tmp_path):
    await who(evening)
    await evening.pub.stop()
    requests = []
    impostor = own_certificate(tmp_path).context
    async with serve(
        None,
        "127.0.0.1",
        evening.pub.port,
        ssl=impostor,
        process_request=lambda _, request: requests.append(request),
    ):
        said = await who(evening)
    assert "has changed" in said
    assert "pubclient trust FINGERPRINT" in said
    assert requests == []


async def test_a_regular_comes_in_with_one_handshake(evening, monkeypatch):
    await who(evening)
    monkeypatch.delattr("pubclient.link.shared_pub.meet")
    assert await who(evening) == NOBODY


@pytest.mark.parametrize("kept", ["damaged", "another's"])
async def test_a_kept_certificate_that_does_not_fit_is_replaced(evening, kept):
    await who(evening)
    path = identity_of(evening)
    stored = json.loads(path.read_text())
    [pub] = stored["certificates"]
    certificate = trustme.CA().cert_pem.bytes().decode() if kept == "another's" else kept
    path.write_text(json.dumps(stored | {"certificates": {pub: certificate}}))
    assert await who(evening) == NOBODY
    assert json.loads(path.read_text()) == stored


async def test_a_pinned_pub_that_has_dropped_tls_is_named_as_such(evening):
    await who(evening)
    await evening.pub.stop()
    async with serve(None, "127.0.0.1", evening.pub.port):
        assert "does not use TLS" in await who(evening)


async def test_a_new_certificate_is_trusted_by_its_fingerprint_and_the_name_is_kept(evening):
    await who(evening)
    old = fingerprint(evening.pub)
    await evening.pub.stop()
    (evening.pub.data / "certificate.pem").unlink()
    await evening.pub.start()
    assert "does not have that fingerprint" in await evening.run("ann", f"trust {old}").ends()
    assert "has changed" in await who(evening)
    await evening.run("ann", f"trust {fingerprint(evening.pub).lower()}").ends()
    assert await who(evening) == NOBODY


async def test_a_forgotten_address_gets_a_token_of_its_own(evening, tmp_path):
    await who(evening)
    await evening.pub.stop()
    evening.pub.data = tmp_path / "another"
    await evening.pub.start()
    await evening.run("ann", "forget").ends()
    assert await who(evening) == NOBODY
    assert len(set(json.loads(identity_of(evening).read_text())["tokens"].values())) == 2


async def test_a_real_certificate_is_verified_and_can_be_renewed(tmp_path, monkeypatch):
    authority = trusted_authority(tmp_path, monkeypatch)
    async with Evening(tmp_path, cert=issue(authority, tmp_path)) as evening:
        assert evening.pub.url.startswith("wss://localhost:")
        assert await who(evening) == NOBODY
        assert "does not check out" in await who(evening, flags=f"--server {evening.pub.address}")
        for issuer, answer in ((authority, NOBODY), (trustme.CA(), "does not check out")):
            await evening.pub.stop()
            issue(issuer, tmp_path)
            await evening.pub.start()
            assert answer in await who(evening)


async def test_a_client_goes_without_tls_only_when_told_to(tmp_path):
    async with Evening(tmp_path, no_tls=1) as evening:
        assert f"--server {evening.pub.url}" in evening.pub.said
        assert "does not use TLS" in await who(evening, flags=f"--server {evening.pub.address}")
        assert not identity_of(evening).exists()
        assert await who(evening) == NOBODY


async def test_a_redirect_is_not_followed(tmp_path):
    async with Evening(tmp_path, no_tls=1) as evening:

        def redirect(connection, _):
            response = connection.respond(302, "")
            response.headers["Location"] = evening.pub.url
            return response

        async with serve(None, "127.0.0.1", 0, process_request=redirect) as server:
            url = f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}"
            assert "No pub answers" in await who(evening, flags=f"--server {url}")


async def test_the_door_code_is_asked_of_a_newcomer_once(tmp_path):
    async with Evening(tmp_path, door_code="sesame") as evening:
        assert "asks newcomers for its door code" in await who(evening)
        assert "not the door code" in await who(evening, answers="barley\n")
        assert await who(evening, answers="sesame\n") == NOBODY
        assert await who(evening) == NOBODY


@pytest.fixture
def closed_port():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        yield unused.getsockname()[1]


async def test_a_proxy_in_the_environment_is_not_used(evening, monkeypatch, closed_port):
    monkeypatch.setenv("https_proxy", f"http://127.0.0.1:{closed_port}")
    monkeypatch.setenv("no_proxy", "")
    assert await who(evening) == NOBODY


async def test_the_pub_at_a_friends_host_is_found_and_then_remembered(evening):
    ann = evening.run("ann", f"invite bob@{evening.pub.address}", environ=UNNAMED)
    await ann.sees(f"pubclient invite ann@{evening.pub.address}")
    assert (await who(evening, environ=UNNAMED)).split()[:2] == ["ann", "waiting"]
    await evening.pub.stop()
    assert "Your usual pub" in await who(evening, environ=UNNAMED)


async def test_with_no_pub_the_client_says_what_to_type(evening, closed_port):
    said = await evening.run("ann", "invite bob", environ=UNNAMED).ends()
    assert "pubclient invite bob@BOX" in said
    said = await who(evening, flags=f"--server 127.0.0.1:{closed_port}")
    assert said == f"No pub answers at 127.0.0.1:{closed_port}. Is pubserver running there?"


async def test_a_host_that_stays_silent_is_passed_over(monkeypatch):
    monkeypatch.setattr("pubclient.link.finding._SHORT_WAIT", 0.01)
    with (
        socket.create_server(("127.0.0.1", 0)) as silent,
        pytest.raises(Refusal, match="usual pub"),
    ):
        await find_pub([], f"wss://127.0.0.1:{silent.getsockname()[1]}", False, ask=None)


async def test_a_damaged_identity_is_reported_and_left_alone(evening):
    await who(evening)
    identity_of(evening).write_text('{"tokens": {')
    assert "is damaged" in await who(evening)
    assert identity_of(evening).read_text() == '{"tokens": {'


async def test_a_paired_device_goes_by_that_name_until_told_otherwise(evening):
    command = (await evening.run("ann", "pair").ends()).rpartition("pubclient ")[2]
    await evening.run("", command, device="laptop").ends()
    assert (await evening.in_lobby("", device="laptop")).session.name == "ann"
    assert (await evening.in_lobby("bob", device="laptop")).session.name == "bob"
