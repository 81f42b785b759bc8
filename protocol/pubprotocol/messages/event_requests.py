"""Requests about events. Only for a pub whose welcome says that it understands `events`."""

from typing import Annotated, Literal

from pydantic import Field

from pubprotocol.events.options import Kind
from pubprotocol.events.orders import Order
from pubprotocol.messages.lobby_requests import Attend
from pubprotocol.messages.requests import Name, Number, OptionValues, Request, Text


class NewEvent(Request):
    """Set up an event, with me as its director."""

    type: Literal["new_event"] = "new_event"
    format: Kind
    game: Name | None = None
    # The event's and its game's, together.
    options: OptionValues = {}
    title: Name = ""
    # Play the boards of the file that I have just uploaded.
    prepared: bool = False


class EnterEvent(Request):
    """Enter myself, or as director anyone."""

    type: Literal["enter_event"] = "enter_event"
    event: Number
    # Each is one or more names, as `ann+bob` or `COMP:expert`. With none, I enter alone.
    entrants: Annotated[list[Text], Field(max_length=256)] = []
    # Take them from the CSV file that I have just uploaded.
    from_file: bool = False


class StartEvent(Request):
    """The director closes the entry, and the draw is made."""

    type: Literal["start_event"] = "start_event"
    event: Number


class ShowEvent(Request):
    """Ask how an event stands."""

    type: Literal["show_event"] = "show_event"
    event: Number


class Direct(Request):
    """Give an order, as director."""

    type: Literal["direct"] = "direct"
    event: Number
    order: Annotated[Order, Field(discriminator="kind")]
    # Go ahead, after the refusal `confirm`.
    confirmed: bool = False


class CallDirector(Request):
    """Call the director to my table."""

    type: Literal["call_director"] = "call_director"
    text: Text = ""


class KeepScore(Request):
    """Score a match at a real board: by default the next whose players are free."""

    type: Literal["keep_score"] = "keep_score"
    event: Number
    match: Number | None = None


class ExportEvent(Request):
    """Ask for an event's open results as a file. The answer's `table` is 0."""

    type: Literal["export_event"] = "export_event"
    event: Number
    format: Literal["usebio", "pbn", "csv"]


class AskRatings(Request):
    """Ask for everyone's ratings."""

    type: Literal["ratings"] = "ratings"


EventRequest = (
    NewEvent
    | EnterEvent
    | StartEvent
    | ShowEvent
    | Attend
    | Direct
    | CallDirector
    | KeepScore
    | ExportEvent
    | AskRatings
)
