"""The protocol's JSON Schema, from its models and their comments. Run it to print the schema."""

import ast
import json
import re
from copy import deepcopy
from pathlib import Path

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

import pubprotocol
from pubprotocol.catalogue import GAME_TYPES
from pubprotocol.codes import REFUSAL_CODES
from pubprotocol.messages.answers import ServerMessage
from pubprotocol.messages.client import ClientMessage
from pubprotocol.messages.codec import view_type

_UNIONS = {
    "ClientMessage": (ClientMessage, "All that a client may send."),
    "ServerMessage": (ServerMessage, "All that a pub may send."),
}


class _Untitled(GenerateJsonSchema):
    """A generator of types would make a name of each field's title."""

    def field_title_should_be_set(self, schema):
        return False


def protocol_schema():
    named = {name: union for name, (union, _) in _UNIONS.items()}
    for game, types in GAME_TYPES.items():
        parts = (view_type(game), types.options, types.findings)
        named |= {part.__name__: part for part in parts if part}
    tops, schema = TypeAdapter.json_schemas(
        [(name, "validation", TypeAdapter(model)) for name, model in named.items()],
        schema_generator=_Untitled,
    )
    definitions = schema["$defs"]
    for name, (_, description) in _UNIONS.items():
        definitions[name] = {"description": description, "oneOf": tops[name, "validation"]["oneOf"]}
    _describe(definitions)
    _require_tags(definitions)
    _spell_out_games(definitions)
    _spell_out_codes(definitions)
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "PubMessage",
        "description": "A message of the pubgames protocol, in either direction.",
        "anyOf": [_ref(name) for name in _UNIONS],
        "$defs": {name: part | {"title": name} for name, part in sorted(definitions.items())},
    }


def _ref(name):
    return {"$ref": f"#/$defs/{name}"}


def _any_of(description, names):
    return {"description": description, "anyOf": [_ref(name) for name in names]}


def _classes():
    """By name, each class's docstring and its fields' comments, those inherited included."""
    found = {}
    for path in sorted(Path(pubprotocol.__file__).parent.rglob("*.py")):
        source = path.read_text(encoding="utf-8")
        lines = source.splitlines()
        for node in ast.parse(source).body:
            if isinstance(node, ast.ClassDef):
                fields = [field for field in node.body if isinstance(field, ast.AnnAssign)]
                comments = {}
                for base in node.bases:
                    comments |= found.get(ast.unparse(base), (None, {}))[1]
                comments |= {f.target.id: _comment_above(lines, f.lineno) for f in fields}
                found[node.name] = ast.get_docstring(node), comments
    return found


def _comment_above(lines, number):
    comment = re.search(r"(?:\n *# .*)*$", "\n".join(lines[max(0, number - 6) : number - 1]))[0]
    return re.sub(r"\n *# ", " ", comment).strip()


def _describe(definitions):
    classes = _classes()
    classes |= {view_type(game).__name__: classes["View"] for game in GAME_TYPES}
    for name, part in definitions.items():
        docstring, comments = classes.get(name, (None, {}))
        if docstring:
            part.setdefault("description", docstring)
        fields = part.get("properties", {})
        if "prefixItems" in part:
            fields = dict(zip(comments, part["prefixItems"], strict=True))
            part["description"] += f" It is [{', '.join(fields)}]."
            # For json2ts, which does not read `prefixItems`.
            part["tsType"] = _typescript_row(fields, part.get("minItems", 0))
        for field, schema in fields.items():
            if comments.get(field):
                schema.setdefault("description", comments[field])


def _typescript_row(columns, required):
    def type_of(schema):
        if "anyOf" in schema:
            return " | ".join(map(type_of, schema["anyOf"]))
        if "items" in schema:
            return f"{type_of(schema['items'])}[]"
        return schema["type"].replace("integer", "number")

    marks = [":" if number < required else "?:" for number in range(len(columns))]
    cells = (
        f"{name}{mark} {type_of(columns[name])}" for name, mark in zip(columns, marks, strict=True)
    )
    return f"[{', '.join(cells)}]"


def _require_tags(definitions):
    """The models give these a default, but on the wire they are never left out."""
    for part in definitions.values():
        for tag in ("type", "kind"):
            if "const" in part.get("properties", {}).get(tag, ()):
                del part["properties"][tag]["default"]
                part["required"] = [tag, *part.get("required", [])]


def _spell_out_games(definitions):
    """The models take any game's parts, as a client must pass over a game that it does not know."""

    def replace(name, field, schema):
        fields = definitions[name]["properties"]
        fields[field] = {k: v for k, v in fields[field].items() if k == "description"} | schema

    games = GAME_TYPES.values()
    definitions["View"] = _any_of(
        definitions["View"]["description"], [f"{g.prefix}View" for g in games]
    )
    options = [types.options.__name__ for types in games]
    definitions["Options"] = _any_of("A table's options: those of its `game`.", options)
    for name in ("Invite", "TableInfo", "Replay"):
        replace(name, "options", _ref("Options"))
    findings = [types.findings.__name__ for types in games if types.findings]
    replace("PostMortem", "findings", {"anyOf": list(map(_ref, findings))})
    for field, part in (("public", "public"), ("face_up", "private")):
        wholes = [getattr(types, part).__name__ for types in games]
        for whole in wholes:
            changes = definitions[f"{whole}Changes"] = deepcopy(definitions[whole])
            changes.pop("required", None)
            changes["description"] = f"The keys of a {whole} that differ from the step before."
        replace("Moment", field, {"anyOf": [_ref(f"{whole}Changes") for whole in wholes]})
    for types in games:
        kinds = [kind.__name__ for kind in types.move.__args__]
        definitions[f"{types.prefix}Move"] = _any_of(f"A move in {types.options.title}.", kinds)
    replace("Move", "action", {"anyOf": [_ref(f"{types.prefix}Move") for types in games]})
    text = {"required": ["text"]}
    definitions["Move"] |= {"if": {"required": ["action"]}, "then": {"not": text}, "else": text}


def _spell_out_codes(definitions):
    definitions["RefusalCode"] = {
        "description": "Why a request or a connection is turned down. Later versions add more.",
        "type": "string",
        "oneOf": [{"const": code, "description": text} for code, text in REFUSAL_CODES.items()],
    }
    for name in ("Refused", "Goodbye"):
        definitions[name]["properties"]["code"] = _ref("RefusalCode")


if __name__ == "__main__":
    print(json.dumps(protocol_schema(), indent=1))
