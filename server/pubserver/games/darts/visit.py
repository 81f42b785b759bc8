"""A dart, and a player's turn of three."""

from msgspec import Struct

from pubprotocol.dartboard import MISS, Bed, Point
from pubprotocol.darts.moves import DARTS_IN_A_VISIT, Bust, Release, Spot, Total, bed_of
from pubprotocol.darts.views import Ending
from pubserver.games.darts.variant import Tally


class Dart(Struct, frozen=True, gc=False):
    """Kept light: a match holds all its darts, and every table waits for the garbage collector."""

    seat: int
    # Where it stuck: a point, or a bed typed at a real board. None for a bounce-out.
    spot: Spot | None
    # None for a real dart.
    aim: Spot | None = None
    release: Release | None = None
    # How far the release moved it.
    drift: Point = Point(0, 0)
    counted: int = 0
    on_a_finish: bool = False

    @property
    def bed(self) -> Bed:
        return MISS if self.spot is None else bed_of(self.spot)


class Visit(Struct, frozen=True):
    seat: int
    # Which of this seat's visits in the leg it is, from 1.
    number: int
    before: Tally
    after: Tally
    darts: tuple[Dart, ...] = ()
    ending: Ending = ""
    # What the scorer said in place of the darts, or of the rest of them.
    whole: Total | Bust | None = None

    @property
    def darts_thrown(self) -> int:
        if isinstance(self.whole, Total):
            return self.whole.darts
        return DARTS_IN_A_VISIT if self.whole else len(self.darts)

    @property
    def is_real(self) -> bool:
        return all(dart.aim is None for dart in self.darts)

    @property
    def text(self) -> str:
        beds = [str(dart.bed) for dart in self.darts]
        return " ".join([*beds, str(self.whole)] if self.whole else beds)

    @property
    def in_hand(self) -> int:
        return 0 if self.ending else DARTS_IN_A_VISIT - len(self.darts)

    @property
    def counted(self) -> int:
        if self.ending == "bust":
            return 0
        if isinstance(self.whole, Total):
            return self.whole.score
        return sum(dart.counted for dart in self.darts)

    @property
    def darts_charged(self) -> int:
        """A bust costs the whole visit."""
        return DARTS_IN_A_VISIT if self.ending == "bust" else self.darts_thrown
