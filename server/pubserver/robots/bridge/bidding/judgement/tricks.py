"""A quick estimate of declarer's double-dummy tricks, for hundreds of layouts at once.

Each suit is summed up in a few numbers, and a small network turns those into tricks. Its weights
are fitted to solved deals by `python -m tests.benchmarks.bridge_bidding fit`.
"""

import json
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from pubprotocol.cards import SUITS
from pubserver.robots.bridge.bidding.valuation import HELD, HIGH_CARD_POINTS, LENGTH, Holdings

Numbers = NDArray[np.float64]

WEIGHTS = Path(__file__).with_name("tricks.json")
# How far the solver's answer typically lies from the estimate, in tricks.
ERROR_IN_A_SUIT, ERROR_IN_NOTRUMP = 0.7, 1.0
_WHOLE_SUIT = (1 << 13) - 1


def estimated_tricks(layouts: Holdings, strain: str, declarer: int) -> Numbers:
    """`layouts` is indexed by seat, layout and suit."""
    direct, inner, outer = _weights()["notrump" if strain == "N" else "suit"]
    known = features(layouts, strain, declarer)
    tricks: Numbers = known @ direct + np.tanh(known @ inner) @ outer
    return tricks


def features(layouts: Holdings, strain: str, declarer: int) -> Numbers:
    """A row for each layout."""
    hand, left, dummy, right = np.roll(layouts, -declarer, axis=0)
    ours, theirs = hand | dummy, left | right
    long, short = np.maximum(LENGTH[hand], LENGTH[dummy]), np.minimum(LENGTH[hand], LENGTH[dummy])
    their_long = np.maximum(LENGTH[left], LENGTH[right])
    their_short = np.minimum(LENGTH[left], LENGTH[right])
    losers = _losers()
    lost, conceded = losers[ours, np.minimum(long, their_long)], losers[theirs, their_long]
    their_lost = losers[theirs, np.minimum(long, their_long)]
    top, their_top = _top_cards()[ours], _top_cards()[theirs]
    cashing = np.where(top >= their_long, long, np.minimum(top, long))
    their_cashing = np.where(their_top >= long, their_long, np.minimum(their_top, their_long))
    by_suit = np.stack(
        [
            *np.moveaxis(HELD[ours, :6], -1, 0),
            *(long, short, their_long, lost, conceded, cashing, their_cashing),
            *(short == 0, short <= 1, short <= 2, their_short == 0, their_short <= 1),
            *(losers[ours, np.minimum(short, rounds)] for rounds in (1, 2, 3)),
            *(losers[ours, np.minimum(long, rounds)] for rounds in (1, 2, 3)),
            np.maximum(long - their_long, 0),
            np.maximum(long - their_long, 0) * (lost <= 1),
            np.maximum(their_long - long, 0) * (their_lost <= 1),
            np.maximum(LENGTH[ours] - 8, 0),
            np.maximum(7 - LENGTH[ours], 0),
            _well_placed(hand, right, dummy) + _well_placed(dummy, left, hand),
            _well_placed(left, hand, right) + _well_placed(right, dummy, left),
            _well_placed(hand, left, dummy) - _well_placed(dummy, right, hand),
            _bare_honours(hand) + _bare_honours(dummy),
            _bare_honours(left) + _bare_honours(right),
        ],
        axis=-1,
        dtype=np.float64,
    )
    points = HIGH_CARD_POINTS[hand].sum(1), HIGH_CARD_POINTS[dummy].sum(1)
    columns = [np.ones(len(hand)), abs(points[0] - points[1]), np.minimum(*points) < 4]
    if strain == "N":
        danger = (their_long - their_lost) * (their_lost <= 1)
        columns += [their_cashing.max(1), danger.max(1), (long - lost).max(1), their_lost.min(1)]
        columns += [np.maximum(their_cashing.sum(1) - 4, 0), np.maximum(cashing.sum(1) - 8, 0)]
        return np.column_stack([by_suit.sum(1), *columns])
    trumps = SUITS.index(strain)
    side = np.arange(4) != trumps
    for held, other in ((hand, dummy), (dummy, hand), (left, right), (right, left)):
        shortage = np.clip(np.minimum(LENGTH[other], 4) - LENGTH[held], 0, 3) * (LENGTH[held] < 3)
        ruffs = np.minimum(shortage[:, side].sum(1), LENGTH[held[:, trumps]])
        is_longer = LENGTH[held[:, trumps]] > LENGTH[other[:, trumps]]
        columns += [ruffs * is_longer, ruffs * ~is_longer]
    return np.column_stack([by_suit[:, trumps], by_suit[:, side].sum(1), *columns])


def _well_placed(held: Holdings, before: Holdings, partner: Holdings) -> NDArray[np.int64]:
    """Guarded honours that lie over the one higher card that the side is missing."""
    found = np.zeros_like(held)
    for rank in (1, 2, 3):
        missing = ~(held | partner) & (1 << rank) - 1
        over = (LENGTH[missing] == 1) & (missing & before > 0)
        found |= (held >> rank & 1) * over * (LENGTH[held] > 1 + rank // 3)
    return found


def _bare_honours(held: Holdings) -> NDArray[np.int64]:
    is_bare = (LENGTH[held] == LENGTH[held & 15]) & (LENGTH[held] < 3)
    return np.where(is_bare, HIGH_CARD_POINTS[held], 0)


@cache
def _top_cards() -> NDArray[np.int64]:
    return np.asarray(HELD.cumprod(1).sum(1))


@cache
def _losers() -> NDArray[np.int64]:
    """By a side's cards in a suit: the tricks lost in so many rounds, leading from the top."""
    table = np.zeros((_WHOLE_SUIT + 1, 14), np.int64)
    theirs_above = (1 - HELD).cumsum(1)
    lost, rounds = np.zeros((2, _WHOLE_SUIT + 1), np.int64)
    for rank in range(13):
        lost += HELD[:, rank] * (theirs_above[:, rank] > lost)
        rounds += HELD[:, rank]
        table[np.arange(_WHOLE_SUIT + 1), rounds] = lost
    return np.maximum.accumulate(table, axis=1)


@cache
def _weights() -> dict[str, list[Numbers]]:
    fitted = json.loads(WEIGHTS.read_text())
    return {name: [np.array(layer) for layer in layers] for name, layers in fitted.items()}
