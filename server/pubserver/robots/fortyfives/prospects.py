"""How much a hand's result is worth: the chance of winning the game from the score it leaves."""

from collections.abc import Sequence
from math import exp, sqrt

import numpy as np

from pubprotocol.fortyfives.views import HAND_SIZE
from pubserver.games.fortyfives.deal import POINTS_EACH
from pubserver.games.fortyfives.scoring import ALL_POINTS, Result, settle
from pubserver.robots.fortyfives.masks import Numbers, Weights
from pubserver.robots.fortyfives.seat import Seat

# The lead, with one hand to go, that makes a side e times as likely to win as another.
_SWING = 15
# The part of an even share of the points that a leading side gains in a hand, sets included.
_PACE = 0.9
# When the game is as good as settled, points still break the tie.
_WORTH_OF_A_POINT = 1e-4


def prospects(seat: Seat, bidder: Numbers, bid: Numbers, won: Numbers) -> Weights:
    """For each deal, what this contract and result are worth to the seat's side."""
    options, before = seat.options, seat.public["scores"]
    facts = np.vstack(np.broadcast_arrays(bidder % options.sides, bid // POINTS_EACH, *won))
    # Few results are possible, so the rules score each of them once.
    codes = (HAND_SIZE + 2) ** np.arange(len(facts)) @ facts
    _, firsts, which = np.unique(codes, return_index=True, return_inverse=True)
    worths = []
    for side, level, *took in facts[:, firsts].T.tolist():
        result = Result(side, level * POINTS_EACH, tuple(POINTS_EACH * each for each in took))
        after, out = settle(options, before, result)
        chance = _chance(after, seat.side, options.target) if out is None else out == seat.side
        worths.append(chance + _WORTH_OF_A_POINT * (after[seat.side] - sum(after) / len(after)))
    return np.array(worths)[which]


def _chance(scores: Sequence[int], side: int, target: int) -> float:
    best = max(scores)
    hands_left = 0.5 + max(target - best, 0) / (_PACE * ALL_POINTS / len(scores))
    odds = [exp((score - best) / (_SWING * sqrt(hands_left))) for score in scores]
    return odds[side] / sum(odds)
