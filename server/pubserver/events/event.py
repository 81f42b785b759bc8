"""An event's state: its journal, gathered so that things can be looked up."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from pubprotocol.events.options import EventOptions
from pubprotocol.events.orders import Appoint, Finish, Order, Pause, Replace, Withdraw
from pubprotocol.names import ROBOT_PREFIX, name_key
from pubprotocol.options import GameOptions
from pubprotocol.refusal import Refusal
from pubprotocol.text import quoted
from pubserver.events.acts import (
    Called,
    Closed,
    Entered,
    Entrant,
    Happening,
    Member,
    Opened,
    SetUp,
    Started,
)
from pubserver.games.game import AnyGame
from pubserver.games.registry import rules_of


class Fixture(NamedTuple):
    number: int
    round: int
    # Entrants, by their places in the draw. The first has seat 0.
    sides: tuple[int, int]


class Sitting(NamedTuple):
    """A table that was opened for a match."""

    table: int
    match: int
    room: int
    sides: tuple[int, int]
    opened_at: float
    # The event's version, which orders it among the rulings whatever the clock has done.
    opened_in: int
    result: Closed | None = None
    closed_at: float = 0.0
    closed_in: int = 0


class Ruling(NamedTuple):
    version: int
    at: float
    by: str
    order: Order | Called
    sides: tuple[int, int] | None


class Event(Struct, frozen=True):
    number: int
    set_up: SetUp
    director: str
    created: float
    options: EventOptions
    entrants: tuple[Entrant, ...] = ()
    started: bool = False
    deals: tuple[str, ...] = ()
    # By table, oldest first.
    sittings: dict[int, Sitting] = {}
    rulings: tuple[Ruling, ...] = ()
    # By the name key of the player whom each replaces.
    substitutes: dict[str, Member] = {}
    withdrawn: frozenset[int] = frozenset()
    scorers: frozenset[str] = frozenset()
    paused: bool = False
    ended_early: bool = False
    # How many lines its journal has.
    version: int = 1

    @property
    def game(self) -> AnyGame:
        return rules_of(self.set_up.game, self.set_up.rules_version)

    @property
    def table_options(self) -> GameOptions:
        options: GameOptions = self.game.options_type.read(self.set_up.settings)
        return options

    @property
    def open_sittings(self) -> list[Sitting]:
        return [sitting for sitting in self.sittings.values() if sitting.result is None]

    def players(self, entrant: int) -> list[Member]:
        """Who sits for that entrant now. Robots play out the boards of one that has withdrawn."""
        members = self.entrants[entrant].members
        if entrant in self.withdrawn:
            return [
                Member(name=f"{ROBOT_PREFIX}{entrant + 1}.{n + 1}") for n in range(len(members))
            ]
        return [self.substitutes.get(member.key, member) for member in members]

    def entrant_of(self, person: str) -> int | None:
        """The one that a person is entered in, or sits for."""
        for number, entrant in enumerate(self.entrants):
            if any(member.key == person for member in (*entrant.members, *self.players(number))):
                return number
        return None

    def entrant_named(self, name: str) -> int:
        """By its own name, or that of one of its members."""
        for number, entrant in enumerate(self.entrants):
            names = (entrant.name, *(n for m in entrant.members for n in (m.name, m.called)))
            if name_key(name) in map(name_key, names):
                return number
        raise Refusal("bad_order", f"Nobody called {quoted(name)} is entered.")

    def after(self, happening: Happening) -> "Event":
        event, act, at = replace(self, version=self.version + 1), happening.act, happening.at
        match act:
            case SetUp():
                raise ValueError("an event is set up only once")
            case Entered():
                return replace(event, entrants=event.entrants + act.entrants)
            case Started():
                drawn = replace(event, entrants=act.entrants, options=act.options)
                return replace(drawn, started=True, deals=act.deals)
            case Opened():
                sitting = Sitting(act.table, act.match, act.room, act.sides, at, event.version)
                return replace(event, sittings=event.sittings | {act.table: sitting})
            case Closed():
                sitting = event.sittings[act.table]._replace(
                    result=act, closed_at=at, closed_in=event.version
                )
                return replace(event, sittings=event.sittings | {act.table: sitting})
        ruling = Ruling(event.version, at, happening.by, act, happening.sides)
        return replace(event, rulings=(*event.rulings, ruling))._obeying(act)

    def _obeying(self, order: Order | Called) -> "Event":
        """Orders about results are left among the rulings, for the format to read."""
        match order:
            case Pause():
                return replace(self, paused=order.on)
            case Replace():
                substitutes = {name_key(order.player): Member(name=order.substitute)}
                return replace(self, substitutes=self.substitutes | substitutes)
            case Withdraw() if self.started:
                return replace(self, withdrawn=self.withdrawn | {self.entrant_named(order.entrant)})
            case Withdraw():
                gone = self.entrant_named(order.entrant)
                return replace(self, entrants=self.entrants[:gone] + self.entrants[gone + 1 :])
            case Appoint():
                return replace(self, scorers=self.scorers | {name_key(order.name)})
            case Finish():
                return replace(self, ended_early=True, paused=False)
        return self


def replay(number: int, journal: Iterable[str]) -> Event:
    """Raises a ValueError if it cannot be read."""
    first, *rest = map(Happening.model_validate_json, journal)
    if not isinstance(first.act, SetUp):
        raise ValueError("the journal does not begin with the event's set-up")
    event = Event(number, first.act, first.by, first.at, first.act.options)
    for happening in rest:
        event = event.after(happening)
    return event
