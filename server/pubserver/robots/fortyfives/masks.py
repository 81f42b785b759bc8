"""Sets of cards as bits, in arrays that hold one set for each imagined deal.

A higher bit is a better card. The three plain suits are interleaved rank by rank below the trumps,
so the lowest bit of a hand is its cheapest card whatever the suit.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from pubprotocol.cards import DECK
from pubprotocol.fortyfives.ranks import PLAIN_ORDER, SUIT_ORDER, TRUMP_ORDER

Masks = NDArray[np.int64]
Numbers = NDArray[np.int64]
Flags = NDArray[np.bool_]
Weights = NDArray[np.float64]

_PLAIN_BITS = 39
PLAIN = (1 << _PLAIN_BITS) - 1
_PLAIN_SUITS = [PLAIN // 0b111 << lane for lane in range(3)]
KINGS = 0b111 << _PLAIN_BITS - 3

# Best first. With hearts trumps there is one fewer, and the bit of the ace of trumps is unused.
TRUMP_BITS = [1 << _PLAIN_BITS + rank for rank in reversed(range(14))]
TRUMPS = sum(TRUMP_BITS)
FIVE, JACK, HEART_ACE, ACE, KING, QUEEN = TRUMP_BITS[:6]
TOP_THREE = FIVE | JACK | HEART_ACE
SMALL_TRUMPS = sum(TRUMP_BITS[6:])

_EXPONENT = 0x7FF << 52


def _bits(trumps: str) -> dict[str, int]:
    used = [bit for bit in TRUMP_BITS if bit != ACE or trumps != "H"]
    bits = dict(zip(TRUMP_ORDER[trumps], used, strict=True))
    for lane, suit in enumerate(SUIT_ORDER.replace(trumps, "")):
        for place, card in enumerate(PLAIN_ORDER[suit]):
            bits[card] = 1 << _PLAIN_BITS - 3 * (place + 1) + lane
    return bits


BITS = {trumps: _bits(trumps) for trumps in SUIT_ORDER}
# By the trump suit's place in SUIT_ORDER, then the card's place in DECK.
BIT_TABLE: Masks = np.array([[BITS[trumps][card] for card in DECK] for trumps in SUIT_ORDER])
# The bits that stand for no card, by the trump suit's place.
UNUSED: Masks = (TRUMPS | PLAIN) - BIT_TABLE.sum(axis=1)


def mask_of(cards: Iterable[str], trumps: str) -> int:
    return sum(BITS[trumps][card] for card in cards)


def one(mask: int) -> Masks:
    """A single deal's cards, for rules of thumb that are written for many deals at once."""
    return np.array([mask], dtype=np.int64)


def cards_in(mask: int, cards: Iterable[str], trumps: str) -> list[str]:
    return [card for card in cards if BITS[trumps][card] & mask]


def count(cards: Masks) -> Numbers:
    return np.bitwise_count(cards).astype(np.int64)


def lowest(cards: Masks) -> Masks:
    return cards & -cards


def highest(cards: Masks) -> Masks:
    # As a float, a number without its fraction bits is its leading bit.
    return (cards.astype(np.float64).view(np.int64) & _EXPONENT).view(np.float64).astype(np.int64)


def above(card: Masks) -> Masks:
    return -(card << 1)


def suit_of(card: Masks) -> Masks:
    suit = (card > PLAIN) * TRUMPS
    for plain in _PLAIN_SUITS:
        suit |= (card & plain != 0) * plain
    return suit


def either(first: Masks, otherwise: Masks) -> Masks:
    return np.where(first, first, otherwise)
