"""Every type of message, with any content, from people in every kind of place."""

import asyncio
import json
import logging
from contextlib import suppress
from typing import get_args
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pubprotocol.messages import client as requests
from pubprotocol.messages.codec import read_client_message, read_server_message
from pubprotocol.messages.server import Refused
from pubprotocol.refusal import Refusal
from pubserver.games.registry import GAMES
from pubserver.house.handlers import login
from pubserver.house.routes import handle
from tests.fuzzing import HOSTILE, examples, strings_in, typed
from tests.server.house.pub import Client, Pub, hello
from tests.server.house.quick import BeginnersOnly, DatabaseInMemory

KINDS = get_args(get_args(requests.ClientMessage)[0])
_OPTIONS = [key for game in GAMES.values() for key in game.options_type.model_fields]
_KNOWN = ("ann", "BOB", "eve", "COMP", "COMP2", "ann/kid", "ann@box", "pbn", "lin", "AAAA", *GAMES)
_WORDS = st.sampled_from(_KNOWN) | typed
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | _WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_WORDS, inner, max_size=3),
    max_leaves=5,
)


def fitting(schema, definitions):
    """Values that a JSON schema allows, with names and numbers that mean something in the pub."""
    if "$ref" in schema:
        return fitting(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    if "anyOf" in schema:
        return st.one_of([fitting(choice, definitions) for choice in schema["anyOf"]])
    if "const" in schema or "enum" in schema:
        return st.sampled_from(schema.get("enum") or [schema["const"]])
    if "properties" in schema:
        fields = {key: fitting(part, definitions) for key, part in schema["properties"].items()}
        needed = {
            key: fields.pop(key)
            for key in ("type", "kind", *schema.get("required", ()))
            if key in fields
        }
        return st.fixed_dictionaries(needed, optional=fields)
    if "oneOf" in schema:
        return st.one_of([fitting(choice, definitions) for choice in schema["oneOf"]])
    if "prefixItems" in schema:
        return st.tuples(*(fitting(column, definitions) for column in schema["prefixItems"])).map(
            list
        )
    match schema["type"]:
        case "object":
            values = fitting(schema["additionalProperties"], definitions)
            return st.dictionaries(st.sampled_from(_OPTIONS) | typed, values, max_size=2)
        case "array":
            return st.lists(fitting(schema["items"], definitions), max_size=7)
        case "integer":
            return st.sampled_from((1, 0, 2, 3, 4, 5, 6, 15, 2**53 - 1))
        case "string" if "pattern" in schema or "minLength" in schema:
            return st.text("abc", min_size=16, max_size=17)
    simple = {"string": _WORDS, "boolean": st.booleans(), "number": st.floats(), "null": st.none()}
    return simple[schema["type"]]


def messages_of(kind):
    schema = kind.model_json_schema()
    return fitting(schema, schema.get("$defs", {}))


ANY_MESSAGE = st.one_of([messages_of(kind) for kind in KINDS])


async def fill(pub):
    """A table of each game, one finished, one gathering, a watcher and someone in the lobby."""
    await pub.table_of("ann", "bob", "bea", "ben", open=True)
    await pub.table_of("cat", "cy", game="45s", players=2)
    await pub.table_of("dan", game="darts", variant="x01")
    [eve] = await pub.table_of("eve", game="darts")
    await eve.do(requests.Propose(motion="end"))
    await (await pub.enter("fay")).do(requests.Invite(open=True))
    await (await pub.enter("gus")).do(requests.Watch(table=1))
    await (await pub.enter("hal")).do(requests.EnterLobby())
    await pub.enter("ivy")


async def deliver(pub, sender, message):
    with suppress(Refusal):
        request = read_client_message(json.dumps(message))
        if isinstance(request, requests.Hello):
            pub.clients.append(stranger := Client(pub, request.name, ""))
            await login.admit(pub.house, stranger, request)
        elif isinstance(request, requests.Move) and sender.acting_seats:
            timely = sender.a_move(request.text, action=request.action)
            request = timely if request.sequence % 2 else request
        await handle(pub.house, sender.visitor, request)
    await pub.quiet()


async def suffer(messages, directory):
    disk = DatabaseInMemory()
    with patch("pubserver.store.store.Database", lambda path: disk):
        async with Pub(directory, BeginnersOnly(), patience=0) as pub:
            await fill(pub)
            for sender in [client for client in pub.clients if client.name[:2] != "be"]:
                for message in messages:
                    await deliver(pub, sender, message)
            for client in pub.clients:
                assert "internal" not in [refusal.code for refusal in client.heard(Refused)]
                heard = [m.model_dump() for m in client.messages if m.type != "exported"]
                assert not [text for text in strings_in(heard) if not text.isprintable()]
    disk.connection.close()


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.__name__)
def test_a_well_formed_message_is_obeyed_or_refused(kind, tmp_path, caplog):
    @examples(3 if len(kind.model_fields) < 3 else 6)
    @given(st.lists(messages_of(kind), min_size=4, max_size=4))
    def check(messages):
        asyncio.run(suffer(messages, tmp_path))

    check()
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]


def test_so_is_any_run_of_messages(tmp_path, caplog):
    @examples(10)
    @given(st.lists(ANY_MESSAGE, min_size=6, max_size=6))
    def check(messages):
        asyncio.run(suffer(messages, tmp_path))

    check()
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]


def test_a_name_that_is_asked_about_is_not_echoed_as_it_came(tmp_path):
    asyncio.run(suffer([{"type": "stats", "name": "".join(HOSTILE)}], tmp_path))


@st.composite
def spoilt_frames(draw):
    message = draw(ANY_MESSAGE)
    message[draw(st.sampled_from([*message, *HOSTILE[:2]]))] = draw(ANY_JSON)
    frame = json.dumps(message).encode()
    cut = draw(st.integers(0, len(frame)))
    return draw(st.sampled_from([frame, frame[:cut] + draw(st.binary(max_size=3)) + frame[cut:]]))


@examples(300)
@given(spoilt_frames() | st.binary() | ANY_JSON.map(json.dumps))
def test_a_spoilt_frame_is_read_or_refused_in_a_short_clean_sentence(frame):
    for read in (read_server_message, read_client_message):
        try:
            read(frame)
        except Refusal as refusal:
            reason = refusal.reason
            assert (reason.isprintable(), len(reason) < 200) == (True, True)


@examples(100)
@given(st.sampled_from(list(requests.Hello.model_fields)), ANY_JSON)
def test_no_refusal_quotes_a_secret(field, value):
    secret = "s3cret" * 4
    message = hello("ann", token=secret, door_code=secret).model_dump() | {field: [secret, value]}
    with pytest.raises(Refusal) as refused:
        read_client_message(json.dumps(message | {"instance": {secret: secret}}))
    assert "s3cret" not in refused.value.reason
