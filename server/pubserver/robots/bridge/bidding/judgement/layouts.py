"""Dealing the unseen cards so that they fit the auction."""

from collections.abc import Sequence

import numpy as np

from pubprotocol.cards import DECK
from pubserver.robots.bridge.bidding.book import Page
from pubserver.robots.bridge.bidding.likelihood import Made, Numbers, likelihood
from pubserver.robots.bridge.bidding.valuation import Holdings, holdings_of

_DEALT_AT_ONCE = 2500
_MOST_ROUNDS = 4
_VARIED, _SWAPS = 500, 20
_SUIT_SHIFTS = np.arange(4) * 13


def likely_layouts(
    hand: Sequence[str], page: Page, made: Made, count: int, random: np.random.Generator
) -> Holdings:
    """Indexed by seat (the dealer being 0), layout and suit."""
    me, at = len(made) % 4, page.situation
    shown = {(me + 1) % 4: at.left, (me + 2) % 4: at.partner, (me + 3) % 4: at.right}
    # The hand that has said most is the hardest to deal, so it is dealt first.
    seats = sorted(shown, key=lambda seat: (-len(shown[seat].actions), -shown[seat].low))
    calls = [made[seat::4] for seat in seats]
    unseen = np.array([[1 << index for index, card in enumerate(DECK) if card not in hand]])
    cards = _dealt(unseen, 0, calls[:1], count, random)
    cards = np.resize(_dealt(cards, 1, calls, count, random), (count, unseen.size))
    layouts = np.empty((4, count, 4), np.int64)
    layouts[me] = holdings_of(hand)
    layouts[seats] = _holdings(cards.reshape(-1, 3, 13)).swapaxes(0, 1)
    return layouts


def _dealt(
    cards: Holdings, settled: int, calls: Sequence[Made], count: int, random: np.random.Generator
) -> Holdings:
    """Orders of the cards in which each thirteen would make its calls. So many hands stay put."""
    cards = np.resize(cards, (_DEALT_AT_ONCE, cards.shape[1]))
    dealt, weights = [], []
    for _ in range(_MOST_ROUNDS):
        cards = cards.copy()
        cards[:, 13 * settled :] = random.permuted(cards[:, 13 * settled :], axis=1)
        dealt.append(cards)
        weights.append(_likelihood(cards[:, 13 * settled :], calls[settled:]))
        weight = np.concatenate(weights)
        if _effective(weight) >= count:
            break
    is_rare = _effective(weight) < count / 3
    cards = np.concatenate(dealt)[_drawn(weight, _VARIED if is_rare else _DEALT_AT_ONCE, random)]
    return _varied(cards, calls, random) if is_rare else cards


def _varied(cards: Holdings, calls: Sequence[Made], random: np.random.Generator) -> Holdings:
    """Makes many layouts of a rare few, by swaps of one card that keep them likely (Metropolis)."""
    rows, weight = np.arange(len(cards)), _likelihood(cards, calls)
    for _ in range(_SWAPS):
        out = random.integers(13 * len(calls), size=len(rows))
        into = (out // 13 * 13 + random.integers(13, 39, size=len(rows))) % 39
        tried = cards.copy()
        tried[rows, out], tried[rows, into] = cards[rows, into], cards[rows, out]
        found = _likelihood(tried, calls)
        kept = random.random(len(rows)) * weight < found
        cards[kept], weight[kept] = tried[kept], found[kept]
    return cards


def _holdings(cards: Holdings) -> Holdings:
    holdings: Holdings = cards.sum(-1)[..., None] >> _SUIT_SHIFTS & (1 << 13) - 1
    return holdings


def _likelihood(cards: Holdings, calls: Sequence[Made]) -> Numbers:
    found = np.ones(len(cards))
    for place, made in enumerate(calls):
        found *= likelihood(_holdings(cards[:, 13 * place : 13 * place + 13]), made)
    # Calls that no hand would make must still leave some layout to choose.
    return found + 1e-100


def _effective(weights: Numbers) -> float:
    """How many equally likely layouts these are worth."""
    return float(weights.sum() ** 2 / (weights**2).sum())


def _drawn(weights: Numbers, count: int, random: np.random.Generator) -> Holdings:
    """Indices in proportion to the weights, evenly spaced so that few repeat."""
    running = weights.cumsum()
    marks = (random.permutation(count) + random.random()) / count * running[-1]
    return np.asarray(running.searchsorted(marks))
