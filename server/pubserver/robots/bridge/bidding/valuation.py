"""Counting hands: points, lengths, stoppers. Many hands are counted at once, for simulation."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from pubprotocol.cards import RANKS, SUITS

# The last axis is the suits; each holding has a bit a card, the ace being the lowest bit.
Holdings = NDArray[np.int64]
Counts = NDArray[Any]

MOST_FOR_LENGTH = 3
MOST_IN_SUPPORT, MOST_DISCOUNT = 7, 2

HELD = np.arange(1 << 13)[:, None] >> np.arange(13) & 1
LENGTH = HELD.sum(1)
HIGH_CARD_POINTS = HELD[:, :4] @ (4, 3, 2, 1)
_STOPPED = (HELD[:, :4] * (LENGTH[:, None] > np.arange(4))).any(1)
_GOOD = (HELD[:, :3].sum(1) >= 2) | (HELD[:, :5].sum(1) >= 3)
_FAIR = HELD[:, :5].sum(1) >= 2
# With a fit, these tenths of a point are added to the high-card count. They are rounded from a
# regression on tricks: aces and trumps are worth more than 4-3-2-1 says, and short honours less.
_AS_TRUMPS = HELD[:, :5] @ (7, 3, 0, 1, 4) + np.interp(LENGTH, (3, 5, 13), (-6, 0, 80)).astype(int)
_HONOURS_BY_LENGTH = np.array(
    [(0, 0, 0, 0, 0), (1, -16, -13, -7, 0), (5, -5, -10, -6, 0), (7, -2, -6, -3, 2)]
)
_AS_SIDE_SUIT = (HELD[:, :5] * _HONOURS_BY_LENGTH[np.minimum(LENGTH, 3)]).sum(1)
# By the trumps held, up to four, and then by the cards in a side suit.
_RUFFS = np.array([(0, 0, 0, 0), (0, 0, 0, 0), (20, 12, 5, 0), (36, 21, 8, 0), (43, 26, 9, 0)])
_ACE, _KING, _QUEEN = HELD[:, :3].T
_HALF_TRICKS = 2 * _ACE + _KING * (LENGTH > 1) * (1 + (_ACE | _QUEEN)) + _ACE * _QUEEN * (1 - _KING)
# What is measured in one suit alone.
_QUALITIES = {
    "stop": _STOPPED,
    "good": _GOOD,
    "fair": _FAIR,
    "solid": _ACE & _KING & _QUEEN,
    "top": _ACE + _KING + _QUEEN,
    "in": HIGH_CARD_POINTS,
    "waste": HIGH_CARD_POINTS - 4 * _ACE,
    "king": _KING,
    "queen": _QUEEN,
    "control": _ACE | _KING | (LENGTH < 2),
}


class Term(NamedTuple):
    """One condition on a hand: a measure and its range."""

    measure: str
    low: int
    high: int
    # How far outside the range judgement may go.
    leeway: int = 0

    @property
    def is_strength(self) -> bool:
        return self.measure in ("hcp", "pts") or self.measure.startswith("for")

    def stretched(self) -> "Term":
        return Term(self.measure, max(0, self.low - self.leeway), self.high + self.leeway)


def holdings_of(hand: Sequence[str]) -> list[int]:
    return [sum(1 << RANKS.index(card[1]) for card in hand if card[0] == suit) for suit in SUITS]


class Batch:
    """Some hands. A set of them is an integer with a bit a hand, which is quick to combine."""

    def __init__(self, holdings: Holdings) -> None:
        self.size = len(holdings)
        self.all = (1 << self.size) - 1
        self._holdings = dict(zip(SUITS, holdings.T, strict=True))
        self._counts: dict[str, Counts] = {s: LENGTH[held] for s, held in self._holdings.items()}
        self._sets: dict[Term, int] = {}

    @classmethod
    def of(cls, hand: Sequence[str]) -> Self:
        return cls(np.array([holdings_of(hand)]))

    def meeting(self, terms: Sequence[Term], among: int) -> int:
        for term in terms:
            found = self._sets.get(term)
            if found is None:
                count = self.count(term.measure)
                bits = np.packbits((count >= term.low) & (count <= term.high), bitorder="little")
                found = self._sets[term] = int.from_bytes(bits.tobytes(), "little")
            among &= found
            if not among:
                break
        return among

    def flags(self, members: int) -> NDArray[np.bool_]:
        packed = np.frombuffer(members.to_bytes(self.size // 8 + 1, "little"), np.uint8)
        return np.unpackbits(packed, count=self.size, bitorder="little").astype(np.bool_)

    def count(self, name: str) -> Counts:
        if name not in self._counts:
            self._counts[name] = self._work_out(name)
        return self._counts[name]

    def _work_out(self, name: str) -> Any:
        count, held = self.count, self._holdings
        match name:
            case "hcp":
                return sum(HIGH_CARD_POINTS[holding] for holding in held.values())
            case "pts":
                long_cards = sum(np.maximum(count(suit) - 4, 0) for suit in SUITS)
                return count("hcp") + np.minimum(long_cards, MOST_FOR_LENGTH)
            case "aces" | "kings":
                return sum(holding >> (name == "kings") & 1 for holding in held.values())
            case "lengths":
                return np.sort([count(suit) for suit in SUITS], axis=0)
            case "balanced":
                return (count("lengths")[0] >= 2) & (count("lengths")[1] >= 3)
            case "even":
                return count("lengths")[0] >= 2
            case "flat":
                return count("lengths")[0] == 3
            case "void":
                return count("lengths")[0] == 0
            case "quick":
                return sum(_HALF_TRICKS[holding] for holding in held.values()) // 2
            case "fifteen":
                return count("hcp") + count("S") >= 15
            case "twenty":
                return count("hcp") + count("lengths")[2] + count("lengths")[3] >= 20
        quality, suit = name[:-1], name[-1]
        if quality == "for":
            return count("hcp") + np.clip(self._extra_value(suit), -MOST_DISCOUNT, MOST_IN_SUPPORT)
        if quality == "keys":
            return count("aces") + count(f"king{suit}")
        if quality == "side":
            return count("kings") - count(f"king{suit}")
        if quality == "longest":
            return count(suit) == count("lengths")[3]
        if quality in _QUALITIES:
            return _QUALITIES[quality][held[suit]]
        longer, margin = name[0], {">": 1, ">=": 0}[name[1:-1]]
        return count(longer) - count(suit) >= margin

    def _extra_value(self, trumps: str) -> Any:
        length = self.count(trumps)
        tenths = _AS_TRUMPS[self._holdings[trumps]]
        for suit in SUITS.replace(trumps, ""):
            tenths = tenths + _AS_SIDE_SUIT[self._holdings[suit]]
            tenths = tenths + _RUFFS[np.minimum(length, 4), np.minimum(self.count(suit), 3)]
        return (tenths + 5) // 10
