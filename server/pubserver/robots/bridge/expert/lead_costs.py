"""A quick estimate of what each opening lead gives away, for hundreds of layouts at once.

The network is like the one that estimates tricks, but has an answer for each suit. Its weights are
fitted to solved leads by `python -m tests.benchmarks.bridge_leads`.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from pubserver.games.bridge.contract import Contract
from pubserver.robots.bridge.bidding.judgement import tricks
from pubserver.robots.bridge.bidding.judgement.tricks import Signals
from pubserver.robots.bridge.bidding.valuation import holdings_of
from pubserver.robots.bridge.solver import Hands

WEIGHTS = Path(__file__).with_name("lead_costs.npz")
_LUCK = (np.arange(12) + 0.5) / 12


def lead_costs(
    layouts: Sequence[Hands], contract: Contract, worths: Sequence[float]
) -> dict[str, float]:
    """By suit, the mean worth that its standard card loses."""
    holdings = np.array([[holdings_of(hand) for hand in hands] for hands in layouts]).swapaxes(0, 1)
    suits = tricks.features(holdings, contract.strain, contract.declarer)
    lost = np.logaddexp(0, layers(suits, tricks.fitted_weights(WEIGHTS))[-1])
    taken = 13 - tricks.likely_tricks(holdings, contract.strain, contract.declarer, _LUCK)
    last_trick = np.diff(worths, prepend=worths[0])[taken].mean(1)
    costs = last_trick @ lost / len(layouts)
    return dict(zip(tricks.trumps_first(contract.strain), costs, strict=True))


def layers(suits: Signals, weights: Mapping[str, Signals]) -> list[Signals]:
    """As `tricks.layers`. The softplus of the last is the tricks lost, by layout and suit."""
    first, second, whole = tricks.summed_up(suits, weights)
    own = (second @ weights["own"]).reshape(len(suits), 4, -1)
    third = np.maximum(own + (whole @ weights["third"])[:, None], 0)
    return [first, second, whole, third, (third @ weights["last"])[..., 0]]
