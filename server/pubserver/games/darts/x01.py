"""301, 501 and the other games that count down to nothing."""

from pubprotocol.dartboard import BEDS, Bed
from pubprotocol.darts import outs
from pubprotocol.darts.moves import DARTS_IN_A_VISIT, Total
from pubprotocol.refusal import illegal
from pubprotocol.text import counted
from pubserver.games.darts.variant import Effect, Hint, Tally, Variant, replaced

_IMPOSSIBLE_TOTALS = frozenset((163, 166, 169, 172, 173, 175, 176, 178, 179))
_DOUBLES = [bed.score for bed in BEDS if bed.is_double]


class X01(Variant):
    def fresh(self) -> Tally:
        sides = self.options.sides
        return Tally(self.options.side_starts, (not self.options.double_in,) * sides)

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

    def score_total(self, tally: Tally, side: int, total: Total) -> Effect:
        """With a double still needed to start, the total is only what counted."""
        score, left = total.score, tally.scores[side] - total.score
        if score in _IMPOSSIBLE_TOTALS:
            raise illegal(f"No three darts make {score}.")
        self._check_darts(total, tally, side)
        if 0 != left < self._lowest:
            return Effect(tally, 0, "bust")
        opened = replaced(tally.opened, side, tally.opened[side] or score > 0)
        tally = tally.with_score(side, left)._replace(opened=opened)
        return Effect(tally, score, "thrown") if left else Effect(tally, score, "won", (side,))

    def fewest_darts(self, tally: Tally, side: int) -> int:
        """In which this visit could win the leg; 0 if it could not."""
        left, double_out = tally.scores[side], self.options.double_out

        def can_finish(darts: int) -> bool:
            if tally.opened[side]:
                return bool(outs.finish(left, darts, double_out))
            rests = (left - first for first in _DOUBLES)
            return any(rest == 0 or outs.finish(rest, darts - 1, double_out) for rest in rests)

        return next(filter(can_finish, range(1, DARTS_IN_A_VISIT + 1)), 0)

    def _check_darts(self, total: Total, tally: Tally, side: int) -> None:
        left, fewest = tally.scores[side], self.fewest_darts(tally, side)
        finishes = total.score == left
        if finishes and not fewest:
            raise illegal(f"Nobody can finish from {left} in one visit. Was it a bust?")
        if finishes and total.darts < fewest:
            raise illegal(f"It takes {fewest} darts to finish from {left}.")
        if not finishes and total.darts < DARTS_IN_A_VISIT:
            raise illegal(f"Only a finish takes fewer than three darts, and {left} is needed.")
        most = total.darts - fewest + 1 if fewest else 0
        if total.at_double is not None and total.at_double > most:
            raise illegal(f"From {left}, that is {counted(most, 'dart')} at a double at most.")
        if finishes and total.at_double == 0:
            raise illegal("A finish has at least one dart at a double.")

    def hint(self, tally: Tally, side: int, darts: int) -> Hint:
        left, double_out = tally.scores[side], self.options.double_out
        if not tally.opened[side]:
            if last := outs.finishing_bed(left):
                return Hint((last,), True)
            return Hint((Bed(2, min(20, (left - self._lowest) // 2)),))
        if route := outs.known_finish(left, darts, double_out):
            return Hint(route, True)
        return Hint(outs.set_up(left, darts, double_out))

    def is_on_a_finish(self, tally: Tally, side: int) -> bool:
        needs_double = self.options.double_out or not tally.opened[side]
        return outs.finishing_bed(tally.scores[side], needs_double) is not None

    @property
    def _lowest(self) -> int:
        """The lowest score that can still be finished."""
        return 2 if self.options.double_out else 1
