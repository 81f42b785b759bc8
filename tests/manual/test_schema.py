import json
import re

from jsonschema import Draft202012Validator

from pubprotocol.catalogue import GAME_TYPES
from pubprotocol.codes import REFUSAL_CODES
from pubprotocol.messages.answers import Advice
from pubprotocol.messages.client import Hint
from pubprotocol.messages.codec import encode
from pubprotocol.messages.lobby_requests import EnterLobby
from tests.deploy.requirements import ROOT
from tests.manual.schema import protocol_schema
from tests.server.house.pub import hello

# These go only to the landlord's terminal or into the referee's verdicts.
NEVER_SENT = {
    *("bad_notice", "bad_record", "bad_script", "bad_setting", "cannot_start", "no_answer"),
    *("no_backup", "no_pub", "no_such_person", "not_landlord", "unknown_command"),
}
PUBLISHED = json.loads((ROOT / "docs/protocol.schema.json").read_text())


def validator_for(name):
    return Draft202012Validator({"$defs": PUBLISHED["$defs"], "$ref": f"#/$defs/{name}"})


def test_the_published_schema_is_that_of_the_models():
    assert protocol_schema() == PUBLISHED, "run `make manual`"


def test_every_type_is_described_and_reachable_from_the_messages():
    reached, waiting = set(), [PUBLISHED["anyOf"]]
    while waiting:
        for name in set(re.findall(r"#/\$defs/(\w+)", json.dumps(waiting.pop()))) - reached:
            reached.add(name)
            waiting.append(PUBLISHED["$defs"][name])
    assert reached == set(PUBLISHED["$defs"])
    assert [name for name, part in PUBLISHED["$defs"].items() if not part.get("description")] == []


def test_no_part_of_a_message_is_left_untyped():
    assert '"additionalProperties": true' not in json.dumps(PUBLISHED)


def test_the_codes_are_those_that_the_pub_gives():
    given = set()
    for path in [*(ROOT / "server").rglob("*.py"), *(ROOT / "protocol").rglob("*.py")]:
        calls = r"(?:Refusal|__init__|dismiss|_show_out)\(\s*(?:\w+, )*\"([a-z_]+)\""
        given.update(re.findall(calls, path.read_text(encoding="utf-8")))
    assert given - NEVER_SENT == set(REFUSAL_CODES)


def test_the_schema_tells_a_good_request_from_a_bad_one():
    requests = validator_for("ClientMessage")
    assert requests.is_valid(json.loads(encode(hello("ann"))))
    assert not requests.is_valid({"type": "move", "text": "1C"})
    assert not requests.is_valid({})
    move = {"type": "move", "table": 1, "seat": 0, "sequence": 1, "id": "a"}
    assert requests.is_valid(move | {"action": {"kind": "play", "card": "SA"}})
    assert requests.is_valid(move | {"action": {"kind": "chalk", "darts": ["T20", [0, 103]]}})
    assert not requests.is_valid(move | {"action": {"kind": "play", "card": "9Z"}})
    assert not requests.is_valid(move)


async def test_what_the_pub_sends_fits_the_schema(pub):
    for game in GAME_TYPES:
        [person] = await pub.table_of(f"ann{game}", game=game)
        await person.do(Hint(seat=0))
        await person.move(person.last(Advice).move)
        view = json.loads(next(frame for frame in person.frames if b'"public"' in frame))
        assert not validator_for("ServerMessage").is_valid(view | {"public": {"phase": 7}})
        await person.do(EnterLobby())
        for frame in person.frames:
            validator_for("ServerMessage").validate(json.loads(frame))
