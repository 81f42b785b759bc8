"""What a client may send. The server refuses any type or field that it does not know."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from pubprotocol.catalogue import AnyMove
from pubprotocol.messages.event_requests import EventRequest
from pubprotocol.messages.lobby_requests import (
    CallMe,
    Decline,
    DoNotDisturb,
    EnterLobby,
    Hello,
    Ignore,
    Join,
    Leave,
    Return,
    Say,
    Type,
    Watch,
)
from pubprotocol.messages.requests import Name, Number, OptionValues, Request, Text
from pubprotocol.players import Skill
from pubprotocol.records import LONGEST_PAGE, UPLOAD_PIECE

Ordinal = Annotated[int, Field(ge=1, lt=2**53)]
SeatNumber = Annotated[int, Field(ge=0, lt=16)]
Motion = Literal["undo", "end", "new", "adjourn", "show_hands"]


class Pair(Request):
    """Ask for a code that adds another device to my name."""

    type: Literal["pair"] = "pair"


class Guest(Request):
    """Who is wanted in a seat: a person, a robot (`COMP...`), or with no name, anyone."""

    name: Name = ""
    # Shares the sender's keyboard, under the name `sender/name`.
    local: bool = False
    # With `local`, at a real board: I score for this player, who has one record whoever scores.
    roster: bool = False
    skill: Skill | None = None
    # A robot's, in darts, is a three-dart average from 20 to 110, or `me` for the sender's.
    style: Name = ""
    # What followed the `@`. If nobody has the name, it may find whoever logs in so there.
    machine: Name = ""


class Invite(Request):
    """Open a table with the sender in seat 0, or accept if one of the guests has invited them."""

    type: Literal["invite"] = "invite"
    guests: Annotated[list[Guest], Field(max_length=16)] = []
    game: Name | None = None
    options: OptionValues = {}
    # For a new table, where `options` is silent. They are no choice of game, and no reason to open
    # a new table. Only to a pub that understands `defaults`.
    defaults: OptionValues = {}
    # The sender's own skill and style.
    skill: Skill | None = None
    style: Name = ""
    # Anyone may take an empty seat, or watch.
    open: bool = False
    # Robots take the empty seats at once.
    robots: bool = False
    # Play the deals in the file that I have just uploaded.
    prepared: bool = False
    # A new table, even if a game with these guests is unfinished. Otherwise that may be resumed.
    fresh: bool = False
    # I keep score and do not play, so the guests sit from seat 0. One must be on the roster.
    scorer: bool = False


class AskLink(Request):
    """Ask for the link to my table. Only to a pub that understands `link`."""

    type: Literal["link"] = "link"


class AskForm(Request):
    """Ask what a new table's form shows. Only to a pub that understands `form`."""

    type: Literal["form"] = "form"
    game: Name
    # What has been chosen, the latest last. Earlier choices give way to that one.
    options: OptionValues = {}


class Survey(Request):
    """Ask for the lobby's lists once, without going there."""

    type: Literal["survey"] = "survey"


class Listen(Request):
    """Ring this connection whenever I am invited and have no client open."""

    type: Literal["listen"] = "listen"


class Swap(Request):
    """The host exchanges two seats before play."""

    type: Literal["swap"] = "swap"
    first: SeatNumber
    second: SeatNumber


class Assign(Request):
    """The host changes a seat that nobody sits in: an invitation, a robot, or empty again.

    In play, any player may invite someone to a seat that a robot has.
    """

    type: Literal["assign"] = "assign"
    seat: SeatNumber
    guest: Guest


class Start(Request):
    """The host begins play, with robots in the seats that nobody has taken."""

    type: Literal["start"] = "start"


class Move(Request):
    """A move, as either `action` or `text`, answering the view with that sequence number."""

    type: Literal["move"] = "move"
    table: Number
    seat: SeatNumber
    sequence: Number
    # Chosen by the sender. A move that is sent again with the same id is applied once.
    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,40}$")]
    # As a person would type it.
    text: Text | None = None
    # Only to a pub whose welcome says that it understands `action`.
    action: Annotated[AnyMove, Field(discriminator="kind")] | None = None

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        if (self.text is None) == (self.action is None):
            raise ValueError("A move has either an 'action' or a 'text'.")
        return self


class Substitute(Request):
    """Put a robot in for someone who has been away or idle for a while."""

    type: Literal["substitute"] = "substitute"
    seat: SeatNumber


class Propose(Request):
    """Ask for something that needs the others' consent."""

    type: Literal["propose"] = "propose"
    motion: Motion


class Vote(Request):
    """Answer the table's proposal."""

    type: Literal["vote"] = "vote"
    motion: Motion
    agree: bool


class HideHands(Request):
    """Withdraw consent to the watchers' seeing every hand."""

    type: Literal["hide_hands"] = "hide_hands"


class Rematch(Request):
    """Ready for the next game, which starts when everyone present is."""

    type: Literal["rematch"] = "rematch"
    # Draw the seats afresh.
    cut: bool = False


class Hint(Request):
    """Ask what a robot would do in my seat."""

    type: Literal["hint"] = "hint"
    seat: SeatNumber


class Explain(Request):
    """Ask what a move means to the robots."""

    type: Literal["explain"] = "explain"
    # Without it, as a watcher would see things.
    seat: SeatNumber | None = None
    # In bridge: a call that I might make, or `#N` for the call at that place, from 0.
    subject: Name


class Alert(Request):
    """Tell my opponents something that my own side is not to see. In bridge it marks my call."""

    type: Literal["alert"] = "alert"
    seat: SeatNumber
    text: Text


class ListGames(Request):
    """Ask for my games, newest first."""

    type: Literal["history"] = "history"
    # The `older` of the page before.
    before: Number = 0
    most: Annotated[int, Field(ge=1, le=LONGEST_PAGE)] = 50


class Review(Request):
    """Ask for a finished hand of one of my games, or of an open table's. By default the last."""

    type: Literal["review"] = "review"
    table: Number
    hand: Ordinal | None = None
    # A long hand comes in parts.
    part: Ordinal = 1


class Analyse(Request):
    """Ask for the post-mortem of a finished hand."""

    type: Literal["analyse"] = "analyse"
    table: Number
    hand: Ordinal


class Export(Request):
    """Ask for a game's finished hands as a file."""

    type: Literal["export"] = "export"
    table: Number
    format: Name = "script"


class AskStats(Request):
    """Ask for my statistics, another name's, or the board of everyone's."""

    type: Literal["stats"] = "stats"
    name: Name = ""
    everyone: bool = False
    # A line for each variant. Without it, those of one kind are added together.
    apart: bool = False


class Upload(Request):
    """A piece of a zlib stream that holds a file of deals, for my next `prepared` invitation."""

    type: Literal["upload"] = "upload"
    # Where in the stream it goes. 0 begins a new file.
    offset: Number
    # In Base64.
    data: Annotated[str, Field(max_length=UPLOAD_PIECE * 4 // 3, repr=False)]


class AskRoster(Request):
    """Ask for the roster, after putting any of these names on it that are new to the pub."""

    type: Literal["roster"] = "roster"
    add: Annotated[list[Name], Field(max_length=256)] = []


class Merge(Request):
    """Agree that one line of the statistics belongs to another name, now and from now on.

    It is done once those who answer for both have sent this. A roster name is claimed so, and so
    does a person accept another's scoring.
    """

    type: Literal["merge"] = "merge"
    # A roster name, or `ann/bob`.
    line: Name
    # A person or a roster name.
    # By default the sender, or for their own line, whoever has asked.
    into: Name = ""
    # False refuses, or withdraws consent for the games to come.
    agree: bool = True


class Paid(Request):
    """Mark all that someone owes me as paid."""

    type: Literal["paid"] = "paid"
    debtor: Name
    # A friend at my keyboard, `me/friend`, if it is they who are owed.
    creditor: Name = ""


ClientMessage = Annotated[
    Hello
    | Pair
    | Invite
    | Return
    | Join
    | Watch
    | AskLink
    | AskForm
    | Decline
    | Leave
    | EnterLobby
    | Survey
    | Listen
    | DoNotDisturb
    | Ignore
    | CallMe
    | Swap
    | Assign
    | Start
    | Move
    | Substitute
    | Propose
    | Vote
    | HideHands
    | Rematch
    | Hint
    | Explain
    | Alert
    | ListGames
    | Review
    | Analyse
    | Export
    | AskStats
    | Paid
    | AskRoster
    | Merge
    | Upload
    | EventRequest
    | Type
    | Say,
    Field(discriminator="type"),
]
