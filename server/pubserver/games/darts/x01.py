"""301, 501 and the other games that count down to nothing."""

from pubprotocol.dartboard import Bed
from pubprotocol.darts import outs
from pubserver.games.darts.variant import Effect, Hint, Tally, Variant, replaced


class X01(Variant):
    def fresh(self) -> Tally:
        sides = self.options.sides
        return Tally((self.options.start,) * sides, (not self.options.double_in,) * sides)

    def score(self, tally: Tally, side: int, bed: Bed) -> Effect:
        if not tally.opened[side]:
            if not bed.is_double:
                return Effect(tally)
            tally = tally._replace(opened=replaced(tally.opened, side, True))
        left = tally.scores[side] - bed.score
        if left == 0 and (bed.is_double or not self.options.double_out):
            return Effect(tally.with_score(side, 0), bed.score, "won", (side,))
        if left < self._lowest:
            return Effect(tally, 0, "bust")
        return Effect(tally.with_score(side, left), bed.score)

    def hint(self, tally: Tally, side: int, darts: int) -> Hint:
        left, double_out = tally.scores[side], self.options.double_out
        if not tally.opened[side]:
            if last := outs.finishing_bed(left):
                return Hint((last,), True)
            return Hint((Bed(2, min(20, (left - self._lowest) // 2)),))
        if route := outs.finish(left, darts, double_out):
            return Hint(route, True)
        return Hint(outs.set_up(left, darts, double_out))

    def is_on_a_finish(self, tally: Tally, side: int) -> bool:
        needs_double = self.options.double_out or not tally.opened[side]
        return outs.finishing_bed(tally.scores[side], needs_double) is not None

    @property
    def _lowest(self) -> int:
        """The lowest score that can still be finished."""
        return 2 if self.options.double_out else 1
