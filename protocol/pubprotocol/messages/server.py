"""What the server may send, `answers` aside. A client ignores any unknown type or field."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from pubprotocol.events.views import EventListing, EventMatch, Standing, Traveller
from pubprotocol.records import Merger, RosterName


class Report(BaseModel):
    model_config = ConfigDict(extra="ignore", frozen=True, defer_build=True)


class Welcome(Report):
    """The answer to a hello that is accepted."""

    type: Literal["welcome"] = "welcome"
    protocol: int
    # The name as the pub spells it.
    name: str
    games: list[str]
    # The optional parts of the protocol that this pub has, such as `action` and `defaults`.
    understands: list[str] = []


class Refused(Report):
    """A request changed nothing."""

    type: Literal["refused"] = "refused"
    code: str
    reason: str
    # The type of the request, if it could be read, and for a move its id.
    request: str = ""
    move_id: str = ""


class Goodbye(Report):
    """The connection is about to close."""

    type: Literal["goodbye"] = "goodbye"
    code: str
    reason: str
    # Whether the client should try to come back by itself.
    reconnect: bool = False


class SeatInfo(Report):
    """Who is in a seat."""

    name: str
    # here, away, empty, robot or left. For a guest who has not sat down: invited, ringing,
    # unanswered, busy, offline, unknown, declined or expired.
    presence: str
    # A robot plays this seat, as its own or standing in.
    robot: bool = False
    skill: str = ""
    style: str = ""
    # Who keeps score for this player, if the name is from the roster.
    scorer: str = ""
    # What to call whoever is here, if not `name`: `Big Dave`, `Ada (bot)`.
    display: str = ""


class Proposal(Report):
    """A motion that is waiting for consent."""

    motion: str
    by: str
    # The people who have yet to agree.
    awaiting: list[str]


class TableInfo(Report):
    """The table that this connection is at. Sent on arrival and whenever it changes."""

    type: Literal["table"] = "table"
    table: int
    game: str
    options: dict[str, Any]
    # waiting, playing or over.
    status: str
    host: str
    seats: list[SeatInfo]
    # The seats that this connection holds: none for a watcher.
    mine: list[int]
    open: bool = False
    watchers: list[str] = []
    hands_shown: bool = False
    # The deals come from a file, which whoever set the table up may have read.
    prepared: bool = False
    proposal: Proposal | None = None
    # Who has asked for a rematch.
    ready: list[str] = []
    # The rematch will cut for partners.
    cutting: bool = False
    # The event that it is part of, if any.
    event: int = 0
    # What is played, and by seat what it is called and which side it is on.
    summary: str = ""
    labels: list[str] = []
    sides: list[int] = []


class TableLink(Report):
    """An address for a browser. It ends in `#TABLE.KEY`, for `join` or `watch`."""

    type: Literal["link"] = "link"
    table: int
    url: str
    # Its QR code, row by row, with `1` for a dark square.
    qr: list[str]


class View(Report):
    """The game after an entry that is safely stored."""

    type: Literal["view"] = "view"
    # Says which types the three parts have. The first release leaves it out.
    game: str = ""
    table: int
    sequence: int
    # The seats whose input is awaited. Empty once the game is over.
    actors: list[int]
    # What has just happened. `{2}` stands for the name in seat 2.
    events: list[str]
    public: dict[str, Any]
    # By seat, for the seats that this connection holds.
    private: dict[int, dict[str, Any]] = {}
    # Every hand, for watchers, while all the players consent.
    face_up: dict[str, Any] | None = None
    # Acknowledges this connection's move.
    move_id: str = ""
    # A fresh start, as on arrival: `events` is the recent past and replaces what the client has.
    whole: bool = False
    # Only for a client that lists `new_rows`: for each of these lists in `public`, how many rows
    # are left off its start. They came in `sheets`, or in earlier views.
    rows_before: dict[str, int] = {}


class Sheets(Report):
    """For a client that lists `new_rows`, before a whole view: the rows that it leaves out."""

    type: Literal["sheets"] = "sheets"
    table: int
    # By their key in the view's `public`, which gives their types.
    rows: dict[str, list[Any]]


class Countdown(Report):
    """At a table with a clock: how long those seats have left. With no seats, it has stopped."""

    type: Literal["countdown"] = "countdown"
    table: int
    seats: list[int]
    seconds: float


class Departed(Report):
    """This connection is no longer at the table."""

    type: Literal["departed"] = "departed"
    table: int
    # left, adjourned, closed, or new: ended so that the host can set up another.
    code: str
    reason: str


class PersonListing(Report):
    """Someone who is in the pub."""

    name: str
    # lobby, listening, waiting, watching, or the name of the game that they are playing.
    doing: str
    do_not_disturb: bool = False
    # Unverified.
    machine: str = ""
    display: str = ""


class TableListing(Report):
    """A table, as the lobby lists it."""

    table: int
    game: str
    summary: str
    # waiting, playing or adjourned.
    status: str
    host: str
    players: list[str]
    free: int
    watchers: int
    # Mine: invited, seated, or alone with robots. Empty at an open table of other people's.
    standing: str
    # When its company last changed, in seconds since the epoch.
    updated: float
    # Who invited me, if that is known. Otherwise it is taken to be the host.
    caller: str = ""


class Lobby(Report):
    """Who is here, my own tables, and the open ones. Sent to the lobby as they change."""

    type: Literal["lobby"] = "lobby"
    people: list[PersonListing]
    # More than are listed, in a crowded pub.
    head_count: int
    tables: list[TableListing]
    # Those under way, and the latest that are over.
    events: list[EventListing] = []
    # This connection has just come into the lobby.
    entered: bool = False


class Ring(Report):
    """An invitation that wants an answer: `join` or `decline`."""

    type: Literal["ring"] = "ring"
    table: int
    caller: str
    game: str
    summary: str


class RingOff(Report):
    """The invitation to that table no longer wants an answer."""

    type: Literal["ring_off"] = "ring_off"
    table: int


class Roster(Report):
    """The players who need no device, and the merges that concern me."""

    type: Literal["roster"] = "roster"
    names: list[RosterName]
    merges: list[Merger]


class EventReport(Report):
    """All that may be seen of an event. It answers most requests about one."""

    type: Literal["event"] = "event"
    event: int
    # As in `event_news`.
    version: int
    title: str
    kind: str
    game: str
    # What is played at each table.
    summary: str
    # entering, playing or over.
    status: str
    director: str
    # How many names make an entrant.
    side_size: int
    # What a score in the standings is.
    unit: str
    # Best first.
    standings: list[Standing]
    matches: list[EventMatch]
    # Of a knock-out: each round's places, top to bottom, and last the winner's. A bye is null, and
    # a place that is still to be won is empty.
    bracket: list[list[str | None]] = []
    travellers: list[Traveller] = []
    # What the director has done, oldest first.
    rulings: list[str] = []
    # The entrant that I play for.
    mine: str = ""
    # The match that I could score next at a real board.
    offered: int | None = None
    # This connection has just come into the event's room.
    entered: bool = False


class EventNews(Report):
    """Sent as an event changes, to those at it whose hello lists `events`."""

    type: Literal["event_news"] = "event_news"
    event: int
    # It rises with each change: `show_event` has the rest.
    version: int
    # 0 unless the event is played in rounds.
    round: int = 0
    rounds: int = 0
    # Left in the round, if it has a clock.
    seconds: float | None = None
    paused: bool = False


class Typing(Report):
    """Someone's unfinished line. Empty when it is erased."""

    type: Literal["typing"] = "typing"
    name: str
    text: str
    display: str = ""


class Said(Report):
    """A finished line of talk; with no name, a notice from the house."""

    type: Literal["said"] = "said"
    name: str = ""
    text: str
    # The speaker's display name, if they have one.
    display: str = ""
    # The view before it says the same, for a client that can draw it. It is in no backlog.
    in_view: bool = False


class Backlog(Report):
    """Recent talk, on entering a room. It replaces what the client has."""

    type: Literal["backlog"] = "backlog"
    lines: list[Said]
