"""What a contract is worth at this table, and what a difference in points is worth."""

from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from pubprotocol.bridge.options import BridgeOptions, Laws
from pubserver.games.bridge.contract import Contract
from pubserver.games.bridge.scoring import GAME, game_bonus, imps, premiums, trick_score
from pubserver.robots.bridge.bidding.likelihood import Numbers
from pubserver.robots.bridge.bidding.situation import Standing

_IMPS = np.array([imps(points) for points in range(0, 4010, 10)])
# Gains are told in IMPs, or in what counts for about as much.
_POINTS_TO_AN_IMP, _IMPS_TO_HALF_A_TOP = 40, 3
# A game moves a side half way to the 700 for the rubber, or wins the 500 at game all.
_RUBBER_GAME, _AT_GAME_ALL = 350, 500
_PART_SCORE, _CARRIED_PART_SCORE = 50, 80


class Stakes(NamedTuple):
    """`scoring` is rubber, chicago, imps or matchpoints."""

    scoring: str
    laws: Laws

    @classmethod
    def of(cls, options: BridgeOptions) -> Self:
        if options.scoring == "duplicate":
            return cls(options.played_for, "modern")
        return cls(options.scoring, options.laws)

    def gain(self, points: NDArray[np.int64]) -> Numbers:
        """For scoring so many more than another table, or another way of bidding."""
        if self.scoring == "matchpoints":
            return np.sign(points) * float(_IMPS_TO_HALF_A_TOP)
        if self.scoring == "imps":
            return np.sign(points) * _IMPS.take(abs(points) // 10, mode="clip").astype(np.float64)
        return points / _POINTS_TO_AN_IMP


@lru_cache(maxsize=4096)
def by_tricks(
    contract: Contract, us: Standing, them: Standing, stakes: Stakes
) -> NDArray[np.int64]:
    """In points, to the declaring side, `us`."""
    return np.array([_points(contract, tricks, us, them, stakes) for tricks in range(14)])


def _points(contract: Contract, tricks: int, us: Standing, them: Standing, stakes: Stakes) -> int:
    above = sum(award.points for award in premiums(contract, tricks, us.vulnerable, stakes.laws))
    if tricks < contract.target:
        return -above
    below = trick_score(contract)
    part_score = _CARRIED_PART_SCORE if stakes.scoring in ("rubber", "chicago") else _PART_SCORE
    if us.below + below < GAME:
        return above + below + part_score
    game = game_bonus(us.vulnerable)
    if stakes.scoring == "rubber":
        game = _AT_GAME_ALL if us.vulnerable and them.vulnerable else _RUBBER_GAME
    # A game wipes out both sides' part-scores.
    return above + below + game + part_score * (bool(them.below) - bool(us.below))
