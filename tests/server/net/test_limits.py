import asyncio
import base64
import json
import socket
import struct
import sys
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from pubprotocol.messages import LARGEST_MESSAGE, LONGEST_TALK
from pubprotocol.messages.answers import Uploaded
from pubprotocol.messages.client import Upload
from pubprotocol.messages.lobby_requests import Say, Type
from pubprotocol.messages.server import Refused, Said, Typing, View
from pubprotocol.records import LARGEST_FILE, UPLOAD_PIECE
from pubserver.house.guards.limits import Limits
from pubserver.net.limits import Doorway
from tests.server.house.pub import hello, until
from tests.server.net.sockets import listening

FOUR = ("ann", "bob", "cat", "dan")
several_loopback_addresses = pytest.mark.skipif(sys.platform != "linux", reason="needs 127.0.0.2")


@pytest.fixture
def stopped_clock(monkeypatch):
    """No allowance comes back, however slow the machine is."""
    monkeypatch.setattr("pubserver.house.guards.rate_limiter.monotonic", lambda: 0)
    monkeypatch.setattr("pubserver.net.connection._PAUSE_AFTER_WARNING_SECONDS", 0)


async def can_talk(speaker, hearer):
    await speaker.send(Say(text="still here"))
    return await hearer.next(Said, lambda said: said.text == "still here")


async def test_four_people_at_one_address_may_each_paste_a_whole_line(tmp_path, stopped_clock):
    async with listening(tmp_path) as callers:
        people = await callers.table_of(*FOUR)
        for person in people:
            for length in range(1, LONGEST_TALK + 1):
                await person.send(Type(text="é" * length))
            await person.send(Say(text=f"{person.name} has finished"))
            for hearer in people:
                await hearer.next(Said, lambda said: "finished" in said.text)
        assert [len(person.heard(Typing)) for person in people] == [3 * LONGEST_TALK] * 4
        assert not any(person.heard(Refused) for person in people)


async def test_a_flood_is_warned_and_then_cut_off_while_others_talk_on(tmp_path, stopped_clock):
    async with listening(tmp_path, max_messages_per_second=3) as callers:
        ann, bob, cat = await callers.table_of(*FOUR[:3], game="darts")
        with suppress(ConnectionClosed):
            for _ in range(200):
                await ann.send(Type(text="x"))
        assert (await ann.goodbye()).code == "too_fast"
        assert [refusal.code for refusal in ann.heard(Refused)] == ["too_fast"] * 5
        await can_talk(bob, cat)
        assert len([typing for typing in cat.heard(Typing) if typing.text]) == 25


async def test_a_move_that_comes_too_fast_is_refused_by_its_id(tmp_path, stopped_clock):
    async with listening(tmp_path, max_messages_per_second=1) as callers:
        [ann] = await callers.table_of("ann", game="darts")
        for _ in range(5):
            await ann.send(Type(text="x"))
        move = ann.a_move("T20")
        refusal = await ann.refused(move)
        assert (refusal.code, refusal.move_id) == ("too_fast", move.id)


async def test_a_flood_of_pings_is_cut_off(tmp_path, stopped_clock):
    async with listening(tmp_path) as callers:
        ann = await callers.enter("ann")
        ann.socket.transport.write(b"\x89\x80\0\0\0\0" * 1100)
        assert await ann.hung_up()


@pytest.mark.parametrize(
    ("frame", "code", "words"),
    [
        ("{", "malformed", "not valid JSON"),
        ("[" * 300, "malformed", "nested too deeply"),
        ('{"type":"dance"}', "unknown_message", "no message of that type"),
        (json.dumps({"type": "say", "text": "x" * 401}), "malformed", "at most 400"),
        (json.dumps({"type": "say", "text": [0] * 9000}), "malformed", "valid string"),
    ],
    ids=range(5),
)
async def test_a_bad_message_is_refused_and_the_connection_goes_on(tmp_path, frame, code, words):
    async with listening(tmp_path) as callers:
        ann, bob = await callers.table_of("ann", "bob", game="darts")
        refusal = await ann.refused(frame)
        assert (refusal.code, words in refusal.reason) == (code, True)
        assert await can_talk(ann, bob)


async def test_the_largest_file_may_be_sent_at_full_speed(tmp_path, stopped_clock):
    piece = base64.b64encode(bytes(UPLOAD_PIECE)).decode()
    async with listening(tmp_path) as callers:
        ann = await callers.enter("ann")
        for offset in range(0, LARGEST_FILE, UPLOAD_PIECE):
            await ann.send(Upload(offset=offset, data=piece))
            assert await ann.next(Uploaded | Refused) == Uploaded(size=offset + UPLOAD_PIECE)


async def test_frames_of_every_length_arrive_whole(tmp_path):
    async with listening(tmp_path) as callers:
        ann = await callers.enter("ann")
        for size in (0, 125, 126, 65535, 65536):
            callers.pub.house.visitors.by_person["ann"][0].line.send(b"x" * size)
            assert await ann.socket.recv() == "x" * size


async def test_too_large_a_message_is_refused_by_its_header(tmp_path):
    async with listening(tmp_path) as callers:
        ann = await callers.enter("ann")
        ann.socket.transport.write(struct.pack("!BBQI", 0x81, 0xFF, LARGEST_MESSAGE + 1, 0))
        closing = (await ann.hung_up()).rcvd
        assert (closing.code, str(LARGEST_MESSAGE) in closing.reason) == (1009, True)


async def test_whoever_does_not_say_hello_in_time_is_told_so(tmp_path):
    async with listening(tmp_path) as callers:
        callers.pub.policy.limits.hello_seconds = 0.01
        assert (await (await callers.connect()).goodbye()).code == "no_hello"


async def test_a_bad_hello_is_refused_without_quoting_its_token(tmp_path, caplog):
    async with listening(tmp_path) as callers:
        ann = await callers.connect()
        await ann.send(json.dumps(hello("ann").model_dump() | {"token": "hunter2"}))
        reason = (await ann.goodbye()).reason
        assert "token" in reason
        assert "hunter2" not in reason + caplog.text


@several_loopback_addresses
@pytest.mark.parametrize(
    ("limit", "code"),
    [
        ("max_connections_per_address", "too_many_connections"),
        ("max_arrivals_per_minute", "too_many_arrivals"),
        ("max_new_names_per_hour", "too_many_names"),
    ],
)
async def test_one_address_over_its_share_keeps_out_no_other(tmp_path, stopped_clock, limit, code):
    async with listening(tmp_path, **{limit: 2}) as callers:
        ann, bob = await callers.table_of("ann", "bob", game="darts")
        cat = await callers.connect()
        with suppress(ConnectionClosed):
            await cat.send(hello("cat"))
        assert (await cat.goodbye()).code == code
        await callers.enter("cat", "127.0.0.2")
        assert await can_talk(ann, bob)


async def test_a_full_pub_says_so_until_someone_leaves(tmp_path):
    async with listening(tmp_path, max_connections=1) as callers:
        ann = await callers.enter("ann")
        goodbye = await (await callers.connect()).goodbye()
        assert (goodbye.code, goodbye.reconnect) == ("pub_full", True)
        await ann.socket.close()
        await until(lambda: not callers.pub.house.visitors.by_person)
        await callers.enter("bob")


def test_the_pub_is_full_before_it_runs_out_of_files():
    assert Doorway(Limits(), open_files=1024).capacity == 692
    assert Doorway(Limits(), open_files=20_000).capacity == Limits().max_connections


async def test_silent_sockets_make_way_for_someone_who_speaks(tmp_path):
    async with listening(tmp_path, max_connections_per_address=2, hello_seconds=600) as callers:
        silent = [await asyncio.open_connection("127.0.0.1", callers.port) for _ in range(2)]
        await callers.enter("ann")
        assert await asyncio.wait_for(silent[0][0].read(), 120) == b""
        for _, writer in silent:
            writer.close()


async def test_a_client_that_stops_reading_is_cut_off_and_keeps_its_seat(tmp_path, caplog):
    limits = {"max_unsent_bytes": 65536, "max_messages_per_second": 10**6}
    async with listening(tmp_path, **limits) as callers:
        ann, bob = await callers.table_of("ann", "bob", game="darts")
        visitors = callers.pub.house.visitors.by_person
        transport = visitors["bob"][0].line._socket.transport
        # The kernel would otherwise take megabytes first.
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        bob.socket.transport.pause_reading()
        for _ in range(20_000):
            await ann.send(Say(text="🍺" * 400))
            await ann.next(Said)
            assert transport.get_write_buffer_size() <= 65536
            if "bob" not in visitors:
                break
        assert "bob" not in visitors
        assert "not reading" in caplog.text
        await ann.send(ann.a_move("T20"))
        await ann.next(View)
        assert ann.table.seats[1].presence == "away"
