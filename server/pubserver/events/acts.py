"""An event's journal: what it is set up as, and all that happens to it. Chance is in it as data."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from pubprotocol.events.options import EventOptions, Kind
from pubprotocol.events.orders import Order
from pubprotocol.names import is_robot_name, name_key
from pubprotocol.players import Skill


class Stored(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Member(Stored):
    # As at a table.
    name: str
    # As it was entered, if that is no login name: `Bob Smith`.
    real_name: str = ""
    national_number: str = ""
    skill: Skill | None = None
    style: str = ""

    @property
    def key(self) -> str:
        return name_key(self.name)

    @property
    def is_robot(self) -> bool:
        return is_robot_name(self.name)

    @property
    def called(self) -> str:
        return self.real_name or self.name


class Entrant(Stored):
    members: tuple[Member, ...]
    team_name: str = ""
    ranked: bool = True

    @property
    def name(self) -> str:
        return self.team_name or "+".join(member.called for member in self.members)


class SetUp(Stored):
    kind: Literal["set_up"] = "set_up"
    format: Kind
    title: str
    game: str
    rules_version: int
    settings: dict[str, Any]
    options: EventOptions
    # From the director's file.
    deals: tuple[str, ...] = ()


class Entered(Stored):
    kind: Literal["entered"] = "entered"
    entrants: tuple[Entrant, ...]


class Started(Stored):
    kind: Literal["started"] = "started"
    # Made up to whole sides, in the order of the draw.
    entrants: tuple[Entrant, ...]
    # With nothing left to be decided.
    options: EventOptions
    deals: tuple[str, ...] = ()


class Opened(Stored):
    """It is stored in the same commit as its table, so that neither is without the other."""

    kind: Literal["opened"] = "opened"
    table: int
    match: int
    room: int
    # Entrants, by their places in the draw.
    sides: tuple[int, int]


class Closed(Stored):
    """A table's result, copied from its journal. With no scores, the table was abandoned."""

    kind: Literal["closed"] = "closed"
    table: int
    winners: tuple[int, ...] = ()
    scores: tuple[int, ...] = ()
    # For each side's statistics.
    counts: tuple[dict[str, int], ...] = ()
    # Of each board that was finished, in order.
    boards: tuple[str, ...] = ()
    # Whether a robot or a substitute had anyone's seat.
    by_others: bool = False


class Called(Stored):
    kind: Literal["called"] = "called"
    match: int


Act = SetUp | Entered | Started | Opened | Closed | Called | Order


class Happening(Stored):
    """One line of the journal."""

    # In seconds since the epoch.
    at: float
    # A name; empty for the pub itself.
    by: str
    act: Annotated[Act, Field(discriminator="kind")]
    # Of the match that an order names, as they were then: a correction may change a knock-out's.
    sides: tuple[int, int] | None = None
