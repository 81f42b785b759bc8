import json

import pytest

from pubclient.link.connection import Connection
from pubprotocol.bridge.moves import Call
from pubprotocol.messages.client import Move
from pubprotocol.messages.server import Refused, TableInfo, Welcome


class Socket:
    def __init__(self, *messages):
        self.waiting, self.sent = [json.dumps(message) for message in messages], []

    async def recv(self, decode):
        return self.waiting.pop(0)

    async def send(self, frame, text):
        self.sent.append(json.loads(frame))


@pytest.fixture
async def reports(pub):
    [ann] = await pub.table_of("ann")
    return {message["type"]: message for message in map(json.loads, ann.frames)}


async def test_a_malformed_view_is_told_of_by_its_field(reports):
    view = reports["view"]
    bad = view | {"public": view["public"] | {"phase": 7}}
    untagged = {key: value for key, value in bad.items() if key != "game"}
    connection = Connection(Socket(bad, reports["table"], untagged, {"type": "said"}), "")
    tagged, table, untagged, said = [await connection.receive() for _ in range(4)]
    assert isinstance(table, TableInfo)
    for refused, field in ((tagged, "public.phase"), (untagged, "public.phase"), (said, "text")):
        assert isinstance(refused, Refused)
        assert f"{field}'" in refused.reason


async def test_what_a_later_pub_adds_is_passed_over(reports):
    view = reports["view"]
    public = view["public"] | {"weather": "fine", "sheet": [[1, 0, 30, "1H", 1, "later"]]}
    connection = Connection(Socket({"type": "quiz"}, view | {"public": public, "mood": 1}), "")
    assert (await connection.receive()).public["sheet"][0].points == 30


@pytest.mark.parametrize(
    ("understands", "form"),
    [(["action"], {"action": {"kind": "call", "call": "1N"}}), ([], {"text": "1N"})],
)
async def test_a_move_goes_as_text_to_a_pub_that_understands_no_action(understands, form):
    connection = Connection(socket := Socket(), "")
    connection.welcome = Welcome(protocol=1, name="ann", games=[], understands=understands)
    usual = {"table": 1, "seat": 0, "sequence": 1, "id": "a"}
    await connection.send(Move(action=Call(call="1N"), **usual))
    assert socket.sent == [{"type": "move", **usual, **form}]
