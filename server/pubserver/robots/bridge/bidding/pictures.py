"""What an auction promises of each hand."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pubprotocol.cards import SUITS
from pubserver.robots.bridge.bidding.rules import Kind, Rule, lengths_of
from pubserver.robots.bridge.bidding.valuation import (
    MOST_DISCOUNT,
    MOST_FOR_LENGTH,
    MOST_IN_SUPPORT,
)

Range = tuple[int, int]
_ANY_POINTS, _ANY_LENGTH = (0, 37), (0, 13)


class Picture(NamedTuple):
    """What a player's calls show of the hand as dealt: high-card points, and cards by suit."""

    points: Range
    lengths: Mapping[str, Range]
    # The suits that this player has doubled for the lead.
    leads: str

    def misfit(self, hand: Sequence[str]) -> float:
        points = sum("JQKA".find(card[1]) + 1 for card in hand)
        measured = [(points, self.points)]
        measured += [(sum(card[0] == suit for card in hand), self.lengths[suit]) for suit in SUITS]
        return sum(max(low - value, 0, value - high) for value, (low, high) in measured)


def picture_of(meanings: Sequence[Sequence[Rule]]) -> Picture:
    """From the meaning of each of a player's calls. Where they conflict, the later is believed."""
    points, lengths, leads = _ANY_POINTS, dict.fromkeys(SUITS, _ANY_LENGTH), ""
    for rules in meanings:
        points = _narrowed(points, [_points(rule) for rule in rules])
        shapes = [lengths_of(rule.promise) for rule in rules]
        for suit in SUITS:
            lengths[suit] = _narrowed(lengths[suit], [(a[suit], b[suit]) for a, b in shapes])
        if rules[0].kind is Kind.LEAD:
            leads += max(SUITS, key=rules[0].lengths.__getitem__)
    return Picture(points, lengths, leads)


def _points(rule: Rule) -> Range:
    low, high = _ANY_POINTS
    for term in rule.promise:
        if term.is_strength:
            shape = {"hcp": 0, "pts": MOST_FOR_LENGTH}.get(term.measure, MOST_IN_SUPPORT)
            discount = MOST_DISCOUNT * term.measure.startswith("for")
            low, high = max(low, term.low - shape), min(high, term.high + discount)
    return low, high


def _narrowed(known: Range, alternatives: Sequence[Range]) -> Range:
    possible = [
        (max(low, known[0]), min(high, known[1]))
        for low, high in alternatives
        if low <= known[1] and high >= known[0]
    ]
    lows, highs = zip(*(possible or alternatives), strict=True)
    return min(lows), max(highs)
