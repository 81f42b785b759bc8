"""What differs between the games: what a dart does to the scoreboard, and what to throw at."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from pubprotocol.dartboard import Bed
from pubprotocol.darts.options import DartsOptions
from pubprotocol.darts.views import Ending

T = TypeVar("T")


class Tally(NamedTuple):
    """One leg's scoreboard, by side."""

    scores: tuple[int, ...]
    opened: tuple[bool, ...] = ()
    marks: tuple[tuple[int, ...], ...] = ()
    # In the games of so many rounds, how many each side has thrown.
    rounds: tuple[int, ...] = ()

    def with_score(self, side: int, score: int) -> "Tally":
        return self._replace(scores=replaced(self.scores, side, score))


class Effect(NamedTuple):
    tally: Tally
    # Points off, marks that close or score, or steps up or down.
    counted: int = 0
    # Set if the dart ends the visit, whatever its number.
    ending: Ending = ""
    # Set if it ends the leg. A lone player can lose to nobody.
    winners: tuple[int, ...] | None = None


class Hint(NamedTuple):
    beds: tuple[Bed, ...] = ()
    finishes: bool = False


@dataclass(frozen=True)
class Variant(ABC):
    options: DartsOptions

    @abstractmethod
    def fresh(self) -> Tally: ...

    @abstractmethod
    def score(self, tally: Tally, side: int, bed: Bed) -> Effect:
        """What a dart does. On a bust, the leg puts back the tally from before the visit."""

    @abstractmethod
    def hint(self, tally: Tally, side: int, darts: int) -> Hint: ...

    def after_visit(self, tally: Tally, side: int, beds: tuple[Bed, ...]) -> Effect:
        """What follows once all three darts are thrown."""
        return Effect(tally, ending="thrown")

    def is_out(self, tally: Tally, side: int) -> bool:
        return False

    def is_on_a_finish(self, tally: Tally, side: int) -> bool:
        """Whether the next dart counts as an attempt at a checkout."""
        return False


class Practice(Variant):
    def fresh(self) -> Tally:
        return Tally((0,))

    def score(self, tally: Tally, side: int, bed: Bed) -> Effect:
        return Effect(tally)

    def hint(self, tally: Tally, side: int, darts: int) -> Hint:
        return Hint()


def replaced(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])
