"""What a game contributes to its players' statistics."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

from pubprotocol.options import Settings

StateT = TypeVar("StateT")

# A count whose key starts so is a place on the game's heat map.
HEAT = "heat/"


class Figure(NamedTuple):
    # Its name for programs, and for people.
    key: str
    label: str
    value: int | float


class Debt(NamedTuple):
    """Between two seats."""

    debtor: int
    creditor: int
    amount: int


class Statistics(Generic[StateT]):
    """Only counts are stored, because they add up over any number of games, and come off again."""

    # The figures that are followed from game to game.
    trends: ClassVar[tuple[str, ...]] = ()

    # Those that an event's standings show.
    in_standings: ClassVar[tuple[str, ...]] = ()

    def kind(self, state: StateT) -> str:
        """Games of different kinds are never added together."""
        return ""

    def variant(self, state: StateT, seat: int) -> str:
        """Within a kind, what keeps unlike games apart. It is stored."""
        return ""

    def tally(self, state: StateT) -> tuple[int, ...]:
        """By side, what a result is told in, if that is not the score."""
        return ()

    def plain_tally(self, settings: Settings, winners: Sequence[int]) -> tuple[int, ...] | None:
        """The same, from a result that was stored without it. None if that takes a replay."""
        return ()

    def robot_like(self, latest: Sequence[Counter[str]]) -> str:
        """The style of a robot that is a match for whoever played these games, oldest first."""
        return ""

    def counts(self, state: StateT, seat: int) -> Counter[str]:
        """What the seat has done in this game so far. The keys are stored: never reuse one."""
        return Counter()

    def debts(self, state: StateT) -> Iterable[Debt]:
        return ()

    def figures(self, counts: Counter[str]) -> Iterable[Figure]:
        """What the counts come to, the most telling figure first."""
        return ()


def percent(part: int, whole: int) -> float:
    return round(100 * part / whole, 2)
