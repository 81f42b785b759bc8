import json

from jsonschema import Draft202012Validator

from pubprotocol.messages.client import EnterLobby, Hint
from pubprotocol.messages.codec import encode
from pubprotocol.messages.server import Advice
from tests.deploy.requirements import ROOT
from tests.manual.schema import protocol_schema
from tests.server.house.pub import hello

PUBLISHED = json.loads((ROOT / "docs/protocol.schema.json").read_text())


def fields_of(schema):
    """Not the whole, whose spelling changes with pydantic's version."""
    return {
        name: (sorted(part.get("properties", ())), sorted(part.get("required", ())))
        for name, part in schema["$defs"].items()
    }


def validator_for(name):
    return Draft202012Validator({"$defs": PUBLISHED["$defs"], "$ref": f"#/$defs/{name}"})


def test_the_published_schema_is_that_of_the_models():
    assert fields_of(PUBLISHED) == fields_of(protocol_schema()), "run `make manual`"


def test_the_schema_tells_a_good_request_from_a_bad_one():
    requests = validator_for("ClientMessage")
    assert requests.is_valid(json.loads(encode(hello("ann"))))
    assert not requests.is_valid({"type": "move", "text": "1C"})
    assert not requests.is_valid({})


async def test_what_the_pub_sends_fits_the_schema(pub):
    for game, view in (("bridge", "Bridge"), ("darts", "Darts"), ("45s", "FortyFives")):
        [person] = await pub.table_of(f"ann{game}", game=game)
        await person.do(Hint(seat=0))
        await person.move(person.last(Advice).move)
        validator_for(f"{view}Public").validate(person.view.public)
        validator_for(f"{view}Private").validate(person.view.private[0])
        await person.do(EnterLobby())
        for frame in person.frames:
            validator_for("ServerMessage").validate(json.loads(frame))
