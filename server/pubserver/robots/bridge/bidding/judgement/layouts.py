"""Dealing the unseen cards so that they fit the auction."""

from collections.abc import Sequence

import numpy as np

from pubprotocol.cards import DECK
from pubserver.robots.bridge.bidding.book import Page
from pubserver.robots.bridge.bidding.judgement.tricks import Numbers
from pubserver.robots.bridge.bidding.valuation import Batch, Holdings, holdings_of

Made = Sequence[tuple[Page, str]]

_DEALT_AT_ONCE = 3000
_MOST_ROUNDS = 8
_SWAPS = 16
# How likely a call is from a hand that nearly fits it, that stretches to it, or that does neither.
_CLOSE, _STRETCHED, _OFF_SYSTEM = 0.2, 0.04, 1e-5
_SUIT_SHIFTS = np.arange(4) * 13


def likely_layouts(
    hand: Sequence[str], page: Page, made: Made, count: int, random: np.random.Generator
) -> Holdings:
    """Indexed by seat (the dealer being 0), layout and suit."""
    me = len(made) % 4
    shown = {(me + 1) % 4: page.situation.left, (me + 2) % 4: page.situation.partner}
    shown[(me + 3) % 4] = page.situation.right
    # The hand that has said most is the hardest to deal, so it is dealt first.
    seats = sorted(shown, key=lambda seat: (-len(shown[seat].actions), -shown[seat].low))
    unseen = np.array([1 << index for index, card in enumerate(DECK) if card not in hand])
    cards = _with_first_hand(unseen, made[seats[0] :: 4], count, random)
    found, weights = [], []
    for _ in range(_MOST_ROUNDS):
        cards[:, 13:] = random.permuted(cards[:, 13:], axis=1)
        hands = _holdings(cards.reshape(-1, 3, 13)).swapaxes(0, 1)
        second, third = (_likelihood(hands[n], made[seats[n] :: 4]) for n in (1, 2))
        found.append(hands)
        weights.append(second * third)
        weight = np.concatenate(weights)
        if _is_enough(weight, count):
            break
    layouts = np.empty((4, count, 4), np.int64)
    layouts[me] = holdings_of(hand)
    layouts[seats] = np.concatenate(found, axis=1)[:, _drawn(weight, count, random)]
    return layouts


def _with_first_hand(
    unseen: Holdings, made: Made, count: int, random: np.random.Generator
) -> Holdings:
    """Shuffles of the unseen cards whose first thirteen would make these calls."""
    dealt, weights = [], []
    for _ in range(_MOST_ROUNDS):
        dealt.append(random.permuted(np.tile(unseen, (_DEALT_AT_ONCE, 1)), axis=1))
        weights.append(_likelihood(_holdings(dealt[-1][:, :13]), made))
        weight = np.concatenate(weights)
        if _is_enough(weight, count):
            break
    drawn = _drawn(weight, _DEALT_AT_ONCE, random)
    cards: Holdings = np.concatenate(dealt)[drawn]
    if not _is_enough(weight, count // 4):
        _vary(cards, weight[drawn], made, random)
    return cards


def _vary(cards: Holdings, weight: Numbers, made: Made, random: np.random.Generator) -> None:
    """Makes many hands of a rare few, by swaps of one card that keep them likely (Metropolis)."""
    rows = np.arange(len(cards))
    for _ in range(_SWAPS):
        out, into = random.integers(13, size=len(rows)), random.integers(13, 39, size=len(rows))
        given, taken = cards[rows, out], cards[rows, into]
        tried = cards[:, :13].copy()
        tried[rows, out] = taken
        likelihood = _likelihood(_holdings(tried), made)
        kept = random.random(len(rows)) * weight < likelihood
        cards[rows[kept], out[kept]], cards[rows[kept], into[kept]] = taken[kept], given[kept]
        weight = np.where(kept, likelihood, weight)


def _holdings(cards: Holdings) -> Holdings:
    holdings: Holdings = cards.sum(-1)[..., None] >> _SUIT_SHIFTS & (1 << 13) - 1
    return holdings


def _likelihood(holdings: Holdings, made: Made) -> Numbers:
    hands, likelihood = Batch(holdings), np.ones(len(holdings))
    for page, call in made:
        exact = sum(members for rule, members in page.sort(hands, hands.all) if rule.call == call)
        close = stretched = 0
        for rule in page.usual_meaning(call):
            stretched |= hands.meeting(rule.promise, hands.all)
            if rule.is_close:
                close |= hands.meeting([term.nudged() for term in rule.terms], hands.all)
        fits = [hands.flags(members) for members in (exact, close, stretched)]
        likelihood *= np.select(fits, [1, _CLOSE, _STRETCHED], _OFF_SYSTEM)
    return likelihood


def _is_enough(weights: Numbers, count: int) -> bool:
    """Whether these are worth so many equally likely hands. Misfits alone are worth none."""
    return bool(weights.max() > _OFF_SYSTEM and weights.sum() ** 2 >= count * (weights**2).sum())


def _drawn(weights: Numbers, count: int, random: np.random.Generator) -> Holdings:
    """Indices in proportion to the weights, evenly spaced so that few repeat."""
    running = weights.cumsum()
    marks = (random.permutation(count) + random.random()) / count * running[-1]
    return np.asarray(running.searchsorted(marks))
