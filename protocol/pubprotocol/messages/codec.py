"""Messages to JSON frames and back. A terminal in the lobby has yet to import any game."""

from functools import cache
from importlib import import_module
from types import GenericAlias
from typing import TYPE_CHECKING, Any, Literal

from pydantic import BaseModel, TypeAdapter, ValidationError, create_model
from pydantic_core import from_json, to_json

from pubprotocol.messages.server import Report, View
from pubprotocol.refusal import Refusal, first_fault

if TYPE_CHECKING:
    from pubprotocol.catalogue import GameTypes
    from pubprotocol.messages.answers import PostMortem
    from pubprotocol.messages.client import ClientMessage


class MalformedMove(Refusal):
    """Its sender is waiting for an answer that names it."""

    def __init__(self, reason: str, move_id: str) -> None:
        super().__init__("malformed", reason)
        self.move_id = move_id


def encode(message: BaseModel) -> bytes:
    """Defaults are left out, so that an older peer never meets a field that is not in use."""
    fields = message.model_dump(exclude_defaults=True)
    return to_json({"type": type(message).model_fields["type"].default, **fields})


def read_client_message(frame: str | bytes) -> "ClientMessage":
    try:
        return _client_messages().validate_json(frame)
    except ValidationError as error:
        faults = error.errors(include_input=False, include_url=False)
        kind, place = faults[0]["type"], faults[0]["loc"]
        if kind == "json_invalid" and "recursion" in faults[0]["msg"]:
            raise Refusal("malformed", "That message is nested too deeply.") from None
        if kind == "json_invalid":
            raise Refusal("malformed", "That message is not valid JSON.") from None
        if kind == "union_tag_invalid" and not place:
            raise Refusal("unknown_message", "This pub knows no message of that type.") from None
        if kind == "union_tag_not_found" and not place:
            raise Refusal("malformed", "A message is a JSON object with a 'type'.") from None
        reason = f"That message is malformed. {first_fault(error)}"
        if place[:1] == ("move",) and all(fault["loc"] != ("move", "id") for fault in faults):
            raise MalformedMove(reason, from_json(frame)["id"]) from None
        raise Refusal("malformed", reason) from None


def read_server_message(frame: str | bytes, game: str = "") -> Report | None:
    """None for a message from a later version. Raises a Refusal for a known one that is malformed.

    `game` is that of the connection's table, for a pub that does not tag its views.
    """
    try:
        tag = str(from_json(frame)["type"])
    except (ValueError, TypeError, KeyError):
        raise Refusal("malformed", "The pub sent a malformed message, with no type.") from None
    # One type at a time, since each is built when it is first used.
    kind = _reports_in("server").get(tag) or _reports_in("answers").get(tag)
    if kind is None:
        return None
    try:
        message = kind.model_validate_json(frame)
    except ValidationError as error:
        raise _malformed_report(error) from None
    return checked_view(message, message.game or game) if isinstance(message, View) else message


def checked_view(view: View, game: str) -> View:
    """With its parts held to that game's types. A game from a later version has none."""
    try:
        return view_type(game)(**vars(view) | {"game": game}) if game in _games() else view
    except ValidationError as error:
        raise _malformed_report(error) from None


def checked_findings(report: "PostMortem", game: str) -> Any:
    try:
        return TypeAdapter(_games()[game].findings).validate_python(report.findings)
    except ValidationError as error:
        raise _malformed_report(error) from None


@cache
def view_type(game: str) -> type[View]:
    """Made when it is first needed, which the server never does."""
    types = _games()[game]
    fields: dict[str, Any] = {
        "game": (Literal[game], ...),
        "public": (types.public, ...),
        "private": (GenericAlias(dict, (int, types.private)), {}),
        "face_up": (types.private | None, None),
    }
    return create_model(f"{types.prefix}View", __base__=View, __doc__=View.__doc__, **fields)


@cache
def _reports_in(module: str) -> dict[str, type[Report]]:
    """By tag."""
    found = vars(import_module(f"pubprotocol.messages.{module}")).values()
    kinds = (kind for kind in found if isinstance(kind, type) and issubclass(kind, Report))
    return {
        kind.model_fields["type"].default: kind for kind in kinds if "type" in kind.model_fields
    }


def _malformed_report(error: ValidationError) -> Refusal:
    return Refusal("malformed", f"The pub sent a malformed message. {first_fault(error)}")


@cache
def _client_messages() -> TypeAdapter["ClientMessage"]:
    from pubprotocol.messages.client import ClientMessage

    return TypeAdapter(ClientMessage)


def _games() -> dict[str, "GameTypes"]:
    from pubprotocol.catalogue import GAME_TYPES

    return GAME_TYPES
