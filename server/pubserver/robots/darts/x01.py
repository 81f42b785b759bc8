"""The aim that finishes x01 in the fewest darts on average, by dynamic programming."""

from functools import cache

import numpy as np

from pubprotocol.dartboard import Point
from pubprotocol.darts.moves import DARTS_IN_A_VISIT
from pubserver.robots.darts.odds import AIMS, OUTCOMES, Floats, chances

# Above this the finish is too far off to matter, and a score is played as if it were this.
_HORIZON = 501
_SCORED = np.array([bed.score for bed in OUTCOMES])
_IS_DOUBLE = np.array([bed.is_double for bed in OUTCOMES])
_MOST = int(_SCORED.max())
_SETTLED = 1e-6
_MOST_PASSES = 30


class Plan:
    """Worked out from the lowest score up, and only as far as it is asked."""

    def __init__(self, scatter: float, double_out: bool) -> None:
        self._chances = chances(scatter)
        self._lowest = 2 if double_out else 1
        self._finishes = _IS_DOUBLE if double_out else _SCORED > 0
        # By darts in hand and score: the darts still needed. With none in hand, a visit is
        # about to start. The other rows depend on where the visit began, wherever it can bust.
        self._needed = np.zeros((DARTS_IN_A_VISIT, _HORIZON + 1))
        self._known = self._lowest - 1

    def darts_needed(self, score: int) -> float:
        """From the start of a visit."""
        while self._known < score:
            self._settle(self._known + 1)
            self._known += 1
        return float(self._needed[0, score])

    def aim(self, score: int, in_hand: int, visit_from: int) -> Point:
        score, visit_from = min(score, _HORIZON), min(visit_from, _HORIZON)
        self.darts_needed(visit_from)
        self._look_ahead(score, in_hand, visit_from)
        return AIMS[int(self._costs(np.array([score]), in_hand, visit_from).argmin())]

    def aim_to_double_in(self, score: int) -> Point:
        """Any dart that does not start the scoring is as good as thrown again."""
        score = min(score, _HORIZON)
        self.darts_needed(score)
        left = score - _SCORED
        starts = _IS_DOUBLE & ((left >= self._lowest) | (left == 0))
        afterwards = self._needed[0, left[starts]]
        odds = self._chances[:, starts]
        return AIMS[int(((1 + odds @ afterwards) / (odds.sum(axis=1) + _SETTLED)).argmin())]

    def _settle(self, score: int) -> None:
        """A visit may end where it began, so find the value that agrees with itself."""

        def excess(guess: float) -> float:
            self._needed[0, score] = guess
            self._look_ahead(score, DARTS_IN_A_VISIT, score)
            return float(self._costs(np.array([score]), DARTS_IN_A_VISIT, score).min()) - guess

        earlier = float(self._needed[0, score - 1])
        earlier_excess = excess(earlier)
        guess = earlier + earlier_excess
        for _ in range(_MOST_PASSES):
            error = excess(guess)
            if abs(error) < _SETTLED:
                break
            slope = (error - earlier_excess) / (guess - earlier)
            earlier, earlier_excess, guess = guess, error, guess - error / slope

    def _look_ahead(self, score: int, in_hand: int, visit_from: int) -> None:
        """Fill in the rows for the later darts of this visit, where they may be out of date."""
        for later in range(1, in_hand):
            lowest = max(self._lowest, score - _MOST * (in_hand - later))
            can_bust = np.arange(lowest, min(score, self._lowest + _MOST * later))
            scores = np.append(can_bust, score)
            self._needed[later, scores] = self._costs(scores, later, visit_from).min(axis=1)

    def _costs(self, scores: np.ndarray, in_hand: int, visit_from: int) -> Floats:
        """By score and aim: this dart and all that follow it."""
        left = scores[:, None] - _SCORED
        going_on = self._needed[in_hand - 1, np.maximum(left, 0)]
        # A bust forfeits the darts still in hand.
        bust = in_hand - 1 + self._needed[0, visit_from]
        stopped = np.where((left == 0) & self._finishes, 0, bust)
        costs: Floats = 1 + np.where(left >= self._lowest, going_on, stopped) @ self._chances.T
        return costs


@cache
def plan_for(scatter: float, double_out: bool) -> Plan:
    return Plan(scatter, double_out)
