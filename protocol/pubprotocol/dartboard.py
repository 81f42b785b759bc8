"""The board, in millimetres from its centre with y up."""

from functools import lru_cache
from math import atan2, cos, degrees, hypot, radians, sin
from typing import Literal, NamedTuple

INNER_BULL, OUTER_BULL = 6.35, 15.9
TREBLE_RING = (99.0, 107.0)
DOUBLE_RING = (162.0, 170.0)
RING_WIRES = (INNER_BULL, OUTER_BULL, *TREBLE_RING, *DOUBLE_RING)
# Clockwise from the top.
NUMBERS = (20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5)
WEDGE_DEGREES = 18
BULL = 25

Kind = Literal["no score", "single", "double", "treble"]
_KINDS: tuple[Kind, ...] = ("no score", "single", "double", "treble")
# By multiplier, how far out a bed's middle lies. A single's is the outer one's.
_MIDDLES = (200.0, 134.5, 166.0, 103.0)
# Binary fractions must not push a point that lies on a wire across it.
_HAIR = 1e-9


class Point(NamedTuple):
    """Millimetres right of the bull, and above it."""

    x: float
    y: float

    def __str__(self) -> str:
        return f"{figure(self.x)},{figure(self.y)}"

    @property
    def radius(self) -> float:
        return hypot(self.x, self.y)

    @property
    def bearing(self) -> float:
        """Degrees clockwise from the top."""
        return degrees(atan2(self.x, self.y))

    @staticmethod
    def polar(radius: float, bearing: float) -> "Point":
        return Point(radius * sin(radians(bearing)), radius * cos(radians(bearing)))

    def moved(self, x: float, y: float) -> "Point":
        return Point(self.x + x, self.y + y)

    def rounded(self, digits: int = 1) -> "Point":
        return Point(round(self.x, digits), round(self.y, digits))


class Bed(NamedTuple):
    multiplier: int
    number: int

    def __str__(self) -> str:
        return f"{' SDT'[self.multiplier]}{self.number}" if self.multiplier else "MISS"

    @property
    def label(self) -> str:
        """As players say it."""
        return "Bull" if self == DOUBLE_BULL else str(self)

    @property
    def score(self) -> int:
        return self.multiplier * self.number

    @property
    def kind(self) -> Kind:
        return _KINDS[self.multiplier]

    @property
    def is_double(self) -> bool:
        return self.multiplier == 2

    @property
    def middle(self) -> Point:
        """Where to aim for this bed."""
        if self.number == BULL:
            return Point(0, 0 if self.is_double else (INNER_BULL + OUTER_BULL) / 2).rounded()
        bearing = bearing_of(self.number) if self.number else 0
        return Point.polar(_MIDDLES[self.multiplier], bearing).rounded()


MISS, SINGLE_BULL, DOUBLE_BULL = Bed(0, 0), Bed(1, BULL), Bed(2, BULL)
# Every bed that scores.
BEDS = (*(Bed(m, n) for m in (1, 2, 3) for n in range(1, 21)), SINGLE_BULL, DOUBLE_BULL)

_SPELLINGS = {
    **{str(bed): bed for bed in (*BEDS, MISS)},
    **{str(bed.number): bed for bed in BEDS if bed.multiplier == 1},
    **dict.fromkeys(("50", "BULL"), DOUBLE_BULL),
    **dict.fromkeys(("0", "S0"), MISS),
}


def read_bed(text: str) -> Bed | None:
    return _SPELLINGS.get(text.strip().upper())


def figure(number: float) -> str:
    """The shortest text that reads back as exactly this number."""
    return repr(number + 0.0).removesuffix(".0")


def bearing_of(number: int) -> int:
    """Degrees clockwise from the top to the middle of a wedge."""
    return NUMBERS.index(number) * WEDGE_DEGREES


def number_at(point: Point) -> int:
    """The wedge, however far out. A boundary belongs to the clockwise one."""
    return NUMBERS[int((point.bearing + WEDGE_DEGREES / 2 + _HAIR) // WEDGE_DEGREES) % 20]


# The rules, the caller and the statistics each ask about the darts of the latest visit.
@lru_cache(64)
def bed_at(point: Point) -> Bed:
    """A boundary belongs to the inner ring."""
    radius = point.radius - _HAIR
    if radius <= OUTER_BULL:
        return DOUBLE_BULL if radius <= INNER_BULL else SINGLE_BULL
    if radius > DOUBLE_RING[1]:
        return MISS
    if radius > DOUBLE_RING[0]:
        return Bed(2, number_at(point))
    return Bed(3 if TREBLE_RING[0] < radius <= TREBLE_RING[1] else 1, number_at(point))


def distance_to_wire(point: Point) -> float:
    radius = point.radius
    nearest = min(abs(radius - wire) for wire in RING_WIRES)
    if OUTER_BULL < radius < DOUBLE_RING[1]:
        off_spoke = abs(point.bearing % WEDGE_DEGREES - WEDGE_DEGREES / 2)
        return min(nearest, radius * sin(radians(off_spoke)))
    return nearest
