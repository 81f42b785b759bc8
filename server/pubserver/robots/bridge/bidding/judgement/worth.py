"""What a contract is worth at this score, given an estimate of its tricks."""

from functools import lru_cache

import numpy as np

from pubprotocol.bridge.options import Laws
from pubserver.games.bridge.contract import Contract
from pubserver.games.bridge.scoring import GAME, game_bonus, premiums, trick_score
from pubserver.robots.bridge.bidding.judgement.tricks import (
    ERROR_IN_A_SUIT,
    ERROR_IN_NOTRUMP,
    Numbers,
)
from pubserver.robots.bridge.bidding.situation import Standing

_PART_SCORE = 50
_ESTIMATES = np.arange(0, 14.1, 0.25)
# The chance of a double that the book would not find, by the tricks that a contract is short.
_SHORT_BY, _DOUBLED = (0.5, 3.0), (0.0, 0.75)


def worth(contract: Contract, tricks: Numbers, us: Standing, them: Standing, laws: Laws) -> Numbers:
    """In points, to the declaring side, `us`."""
    return np.interp(tricks, _ESTIMATES, _by_estimate(contract, us, them, laws))


@lru_cache(maxsize=2048)
def _by_estimate(contract: Contract, us: Standing, them: Standing, laws: Laws) -> Numbers:
    error = ERROR_IN_NOTRUMP if contract.strain == "N" else ERROR_IN_A_SUIT
    chances = np.exp(-0.5 * ((_ESTIMATES[:, None] - np.arange(14)) / error) ** 2)
    chances /= chances.sum(1, keepdims=True)
    plain, doubled = (
        chances @ [_points(version, tricks, us, them, laws) for tricks in range(14)]
        for version in (contract, contract._replace(doubling=contract.doubling or 1))
    )
    risk = np.interp(contract.target - _ESTIMATES, _SHORT_BY, _DOUBLED) * min(contract.level / 4, 1)
    points: Numbers = plain + risk * np.minimum(doubled - plain, 0)
    return points


def _points(contract: Contract, tricks: int, us: Standing, them: Standing, laws: Laws) -> int:
    above = sum(award.points for award in premiums(contract, tricks, us.vulnerable, laws))
    if tricks < contract.target:
        return -above
    below = trick_score(contract)
    if us.below + below < GAME:
        return above + below + _PART_SCORE
    # A game wipes out both sides' part-scores.
    wiped = _PART_SCORE * (bool(them.below) - bool(us.below))
    return above + below + game_bonus(us.vulnerable) + wiped
