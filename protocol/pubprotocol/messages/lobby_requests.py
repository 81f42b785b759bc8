"""Coming in, and the lobby's requests. They need no game, and so are quick to import."""

from typing import Annotated, Literal

from pydantic import Field

from pubprotocol.messages import LONGEST_CODE
from pubprotocol.messages.requests import Name, Number, Request, Text

Code = Annotated[str, Field(max_length=LONGEST_CODE, repr=False)]


class Hello(Request):
    """The first message. The first token to use a name owns it."""

    type: Literal["hello"] = "hello"
    protocol: int
    name: Name
    token: Annotated[str, Field(min_length=16, max_length=200, repr=False)]
    # The games that this client can draw.
    games: Annotated[list[Name], Field(max_length=64)]
    # A private pub admits only those who have read its secret.
    secret: Code = ""
    # Only after the pub has asked for it, with the goodbye `door_code`.
    door_code: Code = ""
    # Adds this token to the name that the code was made for, whatever `name` is.
    pairing_code: Code = ""
    # `login@machine`: an unverified hint, by which friends may ring this person.
    machine: Name = ""
    # The same for each reconnection of one running client, and for no other.
    instance: Name = ""


class Return(Request):
    """Go back to my seat in the latest game that waits on it, of one kind if that is given."""

    type: Literal["return"] = "return"
    game: Name | None = None


class Join(Request):
    """Accept an invitation, take an empty seat at an open table, or take my own seat back."""

    type: Literal["join"] = "join"
    table: Number
    # Sent by a client that reconnects by itself: it takes the seat from no other client.
    resume: bool = False
    # From the table's link. It gives an empty seat, or in play a robot's.
    key: Code = ""


class Decline(Request):
    """Turn an invitation down."""

    type: Literal["decline"] = "decline"
    table: Number


class Watch(Request):
    """Watch an open table, or one whose link I have."""

    type: Literal["watch"] = "watch"
    table: Number
    key: Code = ""


class Leave(Request):
    """Give up my seats at a table, or stop watching it. With no number, the one that I am at."""

    type: Literal["leave"] = "leave"
    table: Number | None = None


class EnterLobby(Request):
    """Go to the lobby, keeping any seat."""

    type: Literal["lobby"] = "lobby"


class DoNotDisturb(Request):
    """Have invitations wait in the lobby and not ring, or ring again."""

    type: Literal["do_not_disturb"] = "do_not_disturb"
    on: bool


class Ignore(Request):
    """Hear no talk or invitations from someone, or hear them again."""

    type: Literal["ignore"] = "ignore"
    name: Name
    on: bool


class CallMe(Request):
    """Set the name that others see. Empty goes back to my login name."""

    type: Literal["call_me"] = "call_me"
    display: Name


class Attend(Request):
    """Go to an event's room, from which I am taken to each of my tables."""

    type: Literal["attend"] = "attend"
    event: Number


class Type(Request):
    """My unfinished line of talk, whole, after each key."""

    type: Literal["type"] = "type"
    text: Text


class Say(Request):
    """A finished line of talk, for the room that I am in."""

    type: Literal["say"] = "say"
    text: Text
