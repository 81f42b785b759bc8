"""Round-the-Clock, and Slider, in which a wrong number costs a step."""

from pubprotocol.dartboard import BULL, MISS, Bed
from pubprotocol.darts.options import DartsOptions
from pubserver.games.darts.variant import Effect, Hint, Tally, Variant

LAST_POINT = 20


class Clock(Variant):
    first_point = 1

    def fresh(self) -> Tally:
        return Tally((self.first_point,) * self.options.sides)

    def score(self, tally: Tally, side: int, bed: Bed) -> Effect:
        point = tally.scores[side]
        if bed.number != point:
            return self.stray(tally, side, bed)
        if point == LAST_POINT:
            return Effect(tally, 1, "won", (side,))
        reached = min(point + (bed.multiplier if self.options.multiple else 1), LAST_POINT)
        return Effect(tally.with_score(side, reached), reached - point)

    def stray(self, tally: Tally, side: int, bed: Bed) -> Effect:
        return Effect(tally)

    def hint(self, tally: Tally, side: int, darts: int) -> Hint:
        point = tally.scores[side]
        return Hint((Bed(1, point),), point == LAST_POINT)


class Slider(Clock):
    first_point = 10

    def stray(self, tally: Tally, side: int, bed: Bed) -> Effect:
        if not slides(bed, self.options):
            return Effect(tally)
        tally = tally.with_score(side, tally.scores[side] - 1)
        if not self.is_out(tally, side):
            return Effect(tally, -1)
        left = tuple(other for other, point in enumerate(tally.scores) if point)
        return Effect(tally, -1, "out", left if len(left) < 2 else None)

    def is_out(self, tally: Tally, side: int) -> bool:
        return tally.scores[side] == 0


def slides(stray: Bed, options: DartsOptions) -> bool:
    """Whether a dart outside the point costs a step in Slider."""
    return not (options.safety and (stray == MISS or stray.number == BULL))
