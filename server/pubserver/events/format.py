"""The interface between a kind of event and the pub, and what all kinds share."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any, ClassVar, NamedTuple

from pubprotocol.events.options import EventOptions
from pubprotocol.events.orders import Order
from pubprotocol.events.views import Standing, Traveller
from pubprotocol.options import Settings
from pubprotocol.refusal import Refusal
from pubserver.events.acts import Closed, Entrant, Member, Started
from pubserver.events.event import Event, Fixture, Sitting
from pubserver.games.game import AnyGame
from pubserver.games.match import Match


class Decision(NamedTuple):
    # 0 or 1, of the fixture's sides; None for a draw.
    winner: int | None
    scores: tuple[float, ...]
    at: float
    # False for a walkover, which tells nothing of anyone's strength.
    played: bool = True
    counts: tuple[Mapping[str, int], ...] = ()


class Format(ABC):
    """One state of an event, as its kind reads it. Everything is worked out afresh from that."""

    # In entrants.
    least: ClassVar[int] = 2
    most: ClassVar[int]
    # Whether it is all played at one go, so that a robot plays for whoever is not there.
    is_one_evening: ClassVar[bool] = True
    # Whether tables play the same deals, which must be kept from those who have yet to.
    shares_deals: ClassVar[bool] = False

    def __init__(self, event: Event) -> None:
        self.event = event

    @classmethod
    @abstractmethod
    def table_settings(cls, game: AnyGame, given: Settings, options: EventOptions) -> Settings:
        """What each table plays. Raises a Refusal if the game does not suit this kind."""

    @property
    @abstractmethod
    def side_size(self) -> int: ...

    @property
    @abstractmethod
    def unit(self) -> str:
        """What a score in the standings is."""

    @cached_property
    def fixtures(self) -> dict[int, Fixture]:
        """By number, those whose sides are known."""
        return {f.number: f for f in self._schedule()} if self.event.started else {}

    @abstractmethod
    def _schedule(self) -> Sequence[Fixture]: ...

    @property
    @abstractmethod
    def decisions(self) -> Mapping[int, Decision]:
        """By match, those that may be told."""

    @property
    @abstractmethod
    def wanted(self) -> Sequence[tuple[Fixture, int]]:
        """Each match and room that should be in play now, whether or not it has a table yet."""

    @abstractmethod
    def seating(self, fixture: Fixture, room: int) -> list[Member]: ...

    @abstractmethod
    def standings(self) -> list[Standing]: ...

    @abstractmethod
    def checked(self, order: Order, fixture: Fixture) -> Order:
        """An order about a match, in the form in which it is stored. Raises a Refusal."""

    def needs_a_filler(self, entrants: int) -> bool:
        """Whether unranked robots are to make the number even."""
        return False

    def started(self, entrants: Sequence[Entrant], generator: Random) -> Started:
        return Started(entrants=tuple(entrants), options=self.event.options)

    def table_for(self, fixture: Fixture) -> tuple[Settings, tuple[str, ...]]:
        """Its settings, and its deals."""
        return self.event.set_up.settings, ()

    def result_of(self, sitting: Sitting, match: Match) -> Closed:
        return Closed(table=sitting.table, scores=match.outcome.scores)

    def claim_move(self, match: Match, tricks: int) -> str:
        """The next move that brings a deal to the result that the director has ruled."""
        raise Refusal("bad_order", "Claims are ruled on only at pairs and teams.")

    @property
    def round(self) -> int:
        """The one in play, if all tables keep in step; otherwise 0."""
        return 0

    def seconds_left(self, now: float) -> float | None:
        return None

    def is_sealed(self, fixture: Fixture) -> bool:
        return False

    def sealed_deals(self) -> Sequence[str]:
        return ()

    def travellers(self) -> list[Traveller]:
        return []

    def bracket(self) -> list[list[str | None]]:
        return []

    @property
    def status(self) -> str:
        if self.event.ended_early or (self.event.started and not self.wanted):
            return "over"
        return "playing" if self.event.started else "entering"

    def fixture(self, number: int) -> Fixture:
        if number not in self.fixtures:
            raise Refusal("no_such_match", f"There is no match {number} with both its sides known.")
        return self.fixtures[number]

    def names(self, fixture: Fixture) -> list[str]:
        return [self.event.entrants[side].name for side in fixture.sides]


def placed(rows: Sequence[tuple[Any, Standing]]) -> list[Standing]:
    """Best first, by each row's merit. Equals share a place within their section."""
    ordered = sorted(rows, key=lambda row: row[0], reverse=True)
    for merit, row in ordered:
        rivals = (other for other, rival in ordered if rival.get("section") == row.get("section"))
        row["place"] = 1 + sum(other > merit for other in rivals)
    return [row for _, row in ordered]
