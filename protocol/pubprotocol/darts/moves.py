"""Every move of darts."""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field, PlainSerializer, PlainValidator
from typing_extensions import TypeAliasType

from pubprotocol.dartboard import BEDS, MISS, Bed, Point, bed_at, figure
from pubprotocol.moves import Action, OneOf

DARTS_IN_A_VISIT = 3
# A release may be this far from perfect, either way, in vx and in vy.
RELEASE_RANGE = 16.0
# Millimetres from the bull, along either axis.
FURTHEST_AIM = 1000
HIGHEST_VISIT = 180
MOST_UNDONE = 99

_BEDS = {str(bed): bed for bed in (*BEDS, MISS)}
_A_SPOT = "A bed such as S20, D25, T19 or MISS, or [x, y] within 1000 mm of the bull each way."
_A_RELEASE = "A release is [vx, vy], with vx from -16 to 16 and vy from 0 to 32."


class Release(NamedTuple):
    """How a dart left the hand: vx from -16 to 16, and vy from 0 to 32. 0 and 16 are perfect."""

    vx: float
    vy: float


PERFECT = Release(0.0, 16.0)


def _a_pair(value: object, advice: str) -> tuple[float, float]:
    """Without a minus on zero, which the journal's text would lose."""
    match value:
        case [int() | float() as first, int() | float() as second] if all(map(_is_sane, value)):
            return first + 0.0, second + 0.0
    raise ValueError(advice)


def _is_sane(number: float) -> bool:
    return not isinstance(number, bool) and abs(number) <= FURTHEST_AIM


def _a_spot(value: object) -> Bed | Point:
    if isinstance(value, str | Bed) and str(value) in _BEDS:
        return _BEDS[str(value)]
    return Point(*_a_pair(value, _A_SPOT))


def _a_release(value: object) -> Release:
    release = Release(*_a_pair(value, _A_RELEASE))
    if max(abs(release.vx - PERFECT.vx), abs(release.vy - PERFECT.vy)) > RELEASE_RANGE:
        raise ValueError(_A_RELEASE)
    return release


Spot = TypeAliasType(
    "Spot",
    Annotated[
        Bed | Point,
        PlainValidator(_a_spot, Annotated[str, OneOf(tuple(_BEDS), "A bed.")] | Point),
        PlainSerializer(lambda spot: str(spot) if isinstance(spot, Bed) else list(spot)),
        Field(description=_A_SPOT),
    ],
)


def point_of(spot: Spot) -> Point:
    return spot.middle if isinstance(spot, Bed) else spot


def bed_of(spot: Spot) -> Bed:
    return spot if isinstance(spot, Bed) else bed_at(spot)


class Throw(Action):
    """Throw a simulated dart."""

    kind: Literal["throw"] = "throw"
    aim: Spot
    # A steady throw has none.
    release: (
        Annotated[Release, PlainValidator(_a_release, Release), PlainSerializer(list)] | None
    ) = None

    def __str__(self) -> str:
        return " ".join([str(self.aim), *map(figure, self.release or ())])


class Chalk(Action):
    """Say where real darts landed."""

    kind: Literal["chalk"] = "chalk"
    darts: Annotated[tuple[Spot, ...], Field(min_length=1, max_length=DARTS_IN_A_VISIT)]

    def __str__(self) -> str:
        return " ".join(map(str, self.darts))


class Total(Action):
    """Say what a whole visit of x01 scored."""

    kind: Literal["total"] = "total"
    score: Annotated[int, Field(ge=0, le=HIGHEST_VISIT)]
    # Fewer than three only at a finish.
    darts: Annotated[int, Field(ge=1, le=DARTS_IN_A_VISIT)] = DARTS_IN_A_VISIT
    # How many of them were thrown to finish, if that is known.
    at_double: Annotated[int, Field(ge=0, le=DARTS_IN_A_VISIT)] | None = None

    def __str__(self) -> str:
        if self.at_double is not None:
            return f"={self.score}/{self.darts}/{self.at_double}"
        return f"={self.score}" + (f"/{self.darts}" if self.darts < DARTS_IN_A_VISIT else "")


class Bust(Action):
    """End a visit of x01 with nothing scored."""

    kind: Literal["bust"] = "bust"

    def __str__(self) -> str:
        return "bust"


Chalking = Chalk | Total | Bust


class Fix(Action):
    """Correct a finished visit of this leg. What follows is scored again. Any time will do."""

    kind: Literal["fix"] = "fix"
    # Counts every side's visits in the leg, from 1.
    visit: Annotated[int, Field(ge=1, le=99999)]
    to: Annotated[Chalking, Field(discriminator="kind")]

    def __str__(self) -> str:
        return f"fix {self.visit} {self.to}"


class First(Action):
    """Say who won a diddle at a real board."""

    kind: Literal["first"] = "first"
    seat: Annotated[int, Field(ge=0, le=8)]

    def __str__(self) -> str:
        return f"P{self.seat + 1}"


class Undo(Action):
    """Rub out the last real darts or totals. It may be sent out of turn."""

    kind: Literal["undo"] = "undo"
    count: Annotated[int, Field(ge=1, le=MOST_UNDONE)] = 1

    def __str__(self) -> str:
        return "undo" if self.count == 1 else f"undo {self.count}"


DartsMove = Throw | Chalk | Total | Bust | Fix | First | Undo
