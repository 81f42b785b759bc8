"""What the server sends only to whoever has asked for it. The lobby is drawn without these."""

from typing import Annotated, Any, Literal

from pydantic import Field

from pubprotocol.events.views import Rating
from pubprotocol.messages.server import (
    Backlog,
    Countdown,
    Departed,
    EventNews,
    EventReport,
    Goodbye,
    Lobby,
    Refused,
    Report,
    Ring,
    RingOff,
    Roster,
    Said,
    Sheets,
    TableInfo,
    TableLink,
    Typing,
    View,
    Welcome,
)
from pubprotocol.records import Moment, PastGame, StatsLine


class PairingCode(Report):
    """Good for one hello from another device, within so many seconds."""

    type: Literal["pairing_code"] = "pairing_code"
    code: str
    seconds: int


class Choice(Report):
    """A value that a form offers."""

    value: bool | int | float | str
    label: str


class FormField(Report):
    """One option, as a form shows it."""

    key: str
    title: str
    about: str
    value: bool | int | float | str
    # With none it is typed, and with one it cannot be changed.
    choices: list[Choice]


class Form(Report):
    """The options that apply, given those chosen. Their values make an `invite`'s `options`."""

    type: Literal["form"] = "form"
    game: str
    summary: str
    fields: list[FormField]
    # By seat.
    labels: list[str]
    sides: list[int]
    # Those that a person may choose from, the default first.
    styles: list[str]
    # It is played in the room, so one person may keep score for others.
    scored: bool


class Advice(Report):
    """A robot's move for the view with that sequence number."""

    type: Literal["advice"] = "advice"
    table: int
    sequence: int
    seat: int
    move: str


class Explanation(Report):
    """The answer to `explain`."""

    type: Literal["explanation"] = "explanation"
    subject: str
    text: str


class History(Report):
    """A page of my games, newest first."""

    type: Literal["history"] = "history"
    games: list[PastGame]
    # What to send as `before` for the next page; 0 if there is none.
    older: int = 0


class Replay(Report):
    """A finished hand, or one part of a long one. Hands and parts count from 1."""

    type: Literal["replay"] = "replay"
    table: int
    game: str
    options: dict[str, Any]
    # By seat.
    names: list[str]
    hand: int
    hands: int
    part: int
    parts: int
    moments: list[Moment]


class PostMortem(Report):
    """What the cards of a finished hand could have made."""

    type: Literal["post_mortem"] = "post_mortem"
    table: int
    hand: int
    findings: dict[str, Any]


class Exported(Report):
    """A game, as the text of a file."""

    type: Literal["exported"] = "exported"
    table: int
    text: str


class Stats(Report):
    """One name's statistics, or the board of everyone's."""

    type: Literal["stats"] = "stats"
    # Empty for the board, which has no trends or heat maps.
    name: str = ""
    lines: list[StatsLine]


class Ratings(Report):
    """The best first."""

    type: Literal["ratings"] = "ratings"
    ratings: list[Rating]


class Uploaded(Report):
    """So many bytes have arrived: send the next piece."""

    type: Literal["uploaded"] = "uploaded"
    size: int


ServerMessage = Annotated[
    Welcome
    | PairingCode
    | Refused
    | Goodbye
    | TableInfo
    | TableLink
    | Form
    | View
    | Sheets
    | Countdown
    | Departed
    | Lobby
    | Ring
    | RingOff
    | Advice
    | Explanation
    | History
    | Replay
    | PostMortem
    | Exported
    | Stats
    | Roster
    | EventReport
    | EventNews
    | Ratings
    | Uploaded
    | Typing
    | Said
    | Backlog,
    Field(discriminator="type"),
]
