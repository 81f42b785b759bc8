"""Messages to JSON frames and back."""

from functools import cache

from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic_core import to_json

from pubprotocol.messages.client import ClientMessage
from pubprotocol.messages.server import ServerMessage
from pubprotocol.refusal import Refusal, first_fault


def encode(message: BaseModel) -> bytes:
    """Defaults are left out, so that an older peer never meets a field that is not in use."""
    fields = message.model_dump(exclude_defaults=True)
    return to_json({"type": type(message).model_fields["type"].default, **fields})


def read_client_message(frame: str | bytes) -> ClientMessage:
    try:
        return _client_messages().validate_json(frame)
    except ValidationError as error:
        fault = error.errors(include_input=False, include_url=False)[0]
        kind = fault["type"]
        if kind == "json_invalid" and "recursion" in fault["msg"]:
            raise Refusal("malformed", "That message is nested too deeply.") from None
        if kind == "json_invalid":
            raise Refusal("malformed", "That message is not valid JSON.") from None
        if kind == "union_tag_invalid":
            raise Refusal("unknown_message", "This pub knows no message of that type.") from None
        if kind == "union_tag_not_found":
            raise Refusal("malformed", "A message is a JSON object with a 'type'.") from None
        raise Refusal("malformed", f"That message is malformed. {first_fault(error)}") from None


def read_server_message(frame: str | bytes) -> ServerMessage | None:
    """None for a message from a later version."""
    try:
        return _server_messages().validate_json(frame)
    except ValidationError:
        return None


@cache
def _client_messages() -> TypeAdapter[ClientMessage]:
    return TypeAdapter(ClientMessage)


@cache
def _server_messages() -> TypeAdapter[ServerMessage]:
    return TypeAdapter(ServerMessage)
