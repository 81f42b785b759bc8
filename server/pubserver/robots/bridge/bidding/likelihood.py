"""How likely a hand is to have made some calls.

People and programs draw their lines in slightly different places, so each condition of a rule is
met by degree: a hand that is a point short is unlikely, and one that is three short hardly occurs.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from pubprotocol.cards import SUITS
from pubserver.robots.bridge.bidding.book import Page
from pubserver.robots.bridge.bidding.rules import Rule
from pubserver.robots.bridge.bidding.valuation import Batch, Holdings, Term

Numbers = NDArray[np.float64]
# One player's calls, each with the page that it was made from.
Made = Sequence[tuple[Page, str]]

# How often a hand that fits a rule follows it, and does not go on to a later one.
_OBEYED = 0.96
_COUNTS = np.arange(64)
_EXACT = ("aces", "kings", "keys", "side", "king", "queen", "top")


def likelihood(holdings: Holdings, made: Made) -> Numbers:
    """For each hand, in proportion to its chance of making all of these calls."""
    hands, found = _Degrees(holdings), np.ones(len(holdings))
    for page, call in made:
        found *= _of_one_call(hands, page, call)
    return found


class _Degrees:
    def __init__(self, holdings: Holdings) -> None:
        self._hands = Batch(holdings)
        self._known: dict[Term, Numbers] = {}

    def fitting(self, rule: Rule) -> Numbers:
        degree = np.ones(self._hands.size)
        for term in rule.terms:
            if term not in self._known:
                self._known[term] = _degrees(term).take(self._hands.count(term.measure))
            degree *= self._known[term]
        return degree


def _of_one_call(hands: _Degrees, page: Page, call: str) -> Numbers:
    places = [place for place, rule in enumerate(page.in_use) if rule.call == call]
    if not places:
        return np.asarray(np.max([hands.fitting(rule) for rule in page.meaning(call)], axis=0))
    found, undecided = np.zeros(1), np.ones(1)
    for rule in page.in_use[: places[-1] + 1]:
        follows = undecided * hands.fitting(rule)
        if rule.call == call:
            found = found + follows
        undecided = undecided - _OBEYED * follows
    return found


@cache
def _degrees(term: Term) -> Numbers:
    """How far each count meets a condition."""
    if term.is_strength:
        near = 0.25 if term.leeway else 0.01 if term.measure == "hcp" else 0.12
        fading = 0.35 if term.leeway > 2 else 0.25
    elif term.measure in tuple(SUITS):
        near, fading = 0.1 if term.leeway else 0.01, 0.03
    else:
        is_exact = term.measure.startswith(_EXACT)
        near, fading = 0.002 if is_exact else 0.02 if term.measure == "balanced" else 0.12, 0.2
    outside = np.maximum(term.low - _COUNTS if term.low else -_COUNTS - 9, _COUNTS - term.high)
    degrees: Numbers = np.where(outside > 0, near * fading ** (outside - 1.0), 1.0)
    if term.is_strength and term.leeway:
        degrees[outside == 0], degrees[outside == -1] = 0.8, 0.95
    return degrees
