"""A quick estimate of declarer's double-dummy tricks, for hundreds of layouts at once.

A small network sums up each suit, and from the four sums gives the tricks and its doubt about them.
Its weights are fitted to solved deals by `python -m tests.benchmarks.bridge_estimator`.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from pubprotocol.cards import SUITS
from pubserver.robots.bridge.bidding.likelihood import Numbers
from pubserver.robots.bridge.bidding.valuation import HELD, HIGH_CARD_POINTS, LENGTH, Holdings

Signals = NDArray[np.float32]

WEIGHTS = Path(__file__).with_name("tricks.npz")
_WHOLE_SUIT = (1 << 13) - 1
_HOLDING = np.column_stack([HELD[:, :6], LENGTH[:, None] > np.arange(7)]).astype(np.float32)


def likely_tricks(
    layouts: Holdings, strain: str, declarer: int, luck: Numbers
) -> NDArray[np.int64]:
    """For each layout, the tricks taken with each of its degrees of luck, which run from 0 to 1."""
    middle, doubt = estimated_tricks(layouts, strain, declarer)
    odds = np.log((luck + 1e-9) / (1 - luck))
    return np.asarray(np.clip(np.rint(middle[:, None] + doubt[:, None] * odds), 0, 13), np.int64)


def estimated_tricks(layouts: Holdings, strain: str, declarer: int) -> tuple[Signals, Signals]:
    """The middle and scale of a logistic curve. `layouts` is indexed by seat, layout and suit."""
    middle, doubt = layers(features(layouts, strain, declarer), fitted_weights(WEIGHTS))[-1].T
    return middle, np.exp(doubt)


def layers(suits: Signals, weights: Mapping[str, Signals]) -> list[Signals]:
    """What each layer of the network makes of the features, the answer coming last."""
    first, second, whole = summed_up(suits, weights)
    third = np.maximum(whole @ weights["third"], 0)
    return [first, second, whole, third, third @ weights["last"] + whole @ weights["direct"]]


def summed_up(suits: Signals, weights: Mapping[str, Signals]) -> list[Signals]:
    """Two layers for each suit alone, and then their sum beside that of trumps."""
    first = np.maximum(suits.reshape(-1, suits.shape[-1]) @ weights["first"], 0)
    second = np.maximum(first @ weights["second"], 0)
    by_suit = second.reshape(len(suits), 4, -1)
    return [first, second, np.hstack([by_suit.sum(1), by_suit[:, 0] * suits[:, 0, :1]])]


def trumps_first(strain: str) -> list[str]:
    return sorted(SUITS, key=lambda suit: suit != strain)


def features(layouts: Holdings, strain: str, declarer: int) -> Signals:
    """By layout, suit and feature. Trumps come first, and the first feature marks them."""
    order = [SUITS.index(suit) for suit in trumps_first(strain)]
    hands = np.roll(layouts, -declarer, axis=0)[:, :, order]
    has_trumps = strain != "N"
    is_trumps, is_side = has_trumps * (np.arange(4) == 0), has_trumps * (np.arange(4) > 0)
    trumps = LENGTH[hands[:, :, :1]] * is_side
    ruffs = np.clip(np.minimum(LENGTH[np.roll(hands, 2, axis=0)], 4) - LENGTH[hands], 0, trumps)
    points = HIGH_CARD_POINTS[hands].sum(2, keepdims=True) / 10
    columns = [is_trumps, is_side, not has_trumps, *trumps / 3, *ruffs, *points, *_play(*hands)]
    found = np.empty((len(columns), *hands.shape[1:]), np.float32)
    for row, column in zip(found, columns, strict=True):
        row[:] = column
    return np.concatenate([np.moveaxis(found, 0, -1), *_HOLDING[hands]], axis=-1)


def _play(hand: Holdings, left: Holdings, dummy: Holdings, right: Holdings) -> list[Holdings]:
    """How each suit would play by itself."""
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
    return [
        *(long, short, their_long, their_short, lost, conceded, cashing, their_cashing),
        *(losers[ours, np.minimum(short, rounds)] for rounds in (1, 2, 3)),
        *(losers[ours, np.minimum(long, rounds)] for rounds in (1, 2, 3)),
        np.maximum(long - their_long, 0),
        np.maximum(long - their_long, 0) * (lost <= 1),
        np.maximum(their_long - long, 0) * (their_lost <= 1),
        *(_well_placed(hand, right, dummy), _well_placed(dummy, left, hand)),
        *(_well_placed(left, hand, right), _well_placed(right, dummy, left)),
        *(_well_placed(hand, left, dummy), _well_placed(dummy, right, hand)),
        _bare_honours(hand) + _bare_honours(dummy),
        _bare_honours(left) + _bare_honours(right),
    ]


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
def fitted_weights(path: Path) -> dict[str, Signals]:
    with np.load(path) as fitted:
        return {name: layer.astype(np.float32) for name, layer in fitted.items()}
