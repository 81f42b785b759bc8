"""The protocol's JSON Schema, from its models. Run it to print the schema."""

import json

from pydantic import TypeAdapter

from pubprotocol.bridge.views import BridgePrivate, BridgePublic
from pubprotocol.darts.views import DartsPrivate, DartsPublic
from pubprotocol.fortyfives.views import FortyFivesPrivate, FortyFivesPublic
from pubprotocol.messages.client import ClientMessage
from pubprotocol.messages.server import ServerMessage
from pubserver.games.registry import GAMES

_VIEWS = (
    BridgePublic,
    BridgePrivate,
    DartsPublic,
    DartsPrivate,
    FortyFivesPublic,
    FortyFivesPrivate,
)


def protocol_schema():
    unions = {"ClientMessage": ClientMessage, "ServerMessage": ServerMessage}
    parts = [*_VIEWS, *(game.options_type for game in GAMES.values())]
    models = unions | {part.__name__: part for part in parts}
    tops, schema = TypeAdapter.json_schemas(
        [(name, "validation", TypeAdapter(model)) for name, model in models.items()]
    )
    definitions = schema["$defs"]
    for name in unions:
        definitions[name] = union = tops[name, "validation"]
        for member in union["oneOf"]:
            # The models give the type a default, but on the wire it is never left out.
            message = definitions[member["$ref"].rpartition("/")[2]]
            message["required"] = ["type", *message.get("required", [])]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "The pubgames protocol",
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name in unions],
        "$defs": definitions,
    }


if __name__ == "__main__":
    print(json.dumps(protocol_schema(), indent=1))
