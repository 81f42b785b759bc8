"""Many ways that the unseen cards could lie, as arrays with a row for each."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from random import Random

import numpy as np
from numpy.typing import NDArray

from pubprotocol.cards import DECK, SUITS
from pubserver.robots.bridge.play.position import RANK, Position

Rows = NDArray[np.intp]
Counts = NDArray[np.int16]

# A hand is a 64-bit number, with 16 bits for each suit and the two in the lowest.
_HAND = np.dtype("<u8")
_BIT = {card: 1 << 16 * SUITS.index(card[0]) + RANK[card] - 2 for card in DECK}
_BITS_HELD = (np.arange(1 << 13)[:, None] >> np.arange(13)) & 1
# The bidding has the ace in the lowest bit.
_FOR_THE_BIDDING = _BITS_HELD @ (1 << np.arange(13)[::-1])
_LENGTH = _BITS_HELD.sum(axis=1).astype(np.int16)
_POINTS = (_BITS_HELD[:, -4:] @ (1, 2, 3, 4)).astype(np.int16)


class Layouts:
    def __init__(self, position: Position, hands: NDArray[np.uint64]) -> None:
        self.position = position
        self.hidden = [seat for seat in range(4) if seat not in position.hands]
        # By seat and layout: the cards not yet played.
        self.packed = hands

    @classmethod
    def dealt(cls, position: Position, count: int, generator: Random) -> "Layouts":
        """At random, but for the suits that players have shown out of."""
        hands = np.zeros((4, count), _HAND)
        known = {seat: list(hand) for seat, hand in position.hands.items()}
        hidden = [seat for seat in range(4) if seat not in known]
        free = []
        for card in position.unseen:
            # Nobody shows out while more than two hands are hidden.
            holders = [seat for seat in hidden if (seat, card[0]) not in position.voids]
            if len(holders) == 1:
                known.setdefault(holders[0], []).append(card)
            else:
                free.append(_BIT[card])
        shuffler = np.random.default_rng(generator.getrandbits(64))
        packs = shuffler.permuted(np.tile(np.array(free, _HAND), (count, 1)), axis=1)
        for seat in range(4):
            held = known.get(seat, [])
            room = 13 - len(position.played_by(seat)) - len(held)
            hands[seat] = packs[:, :room].sum(axis=1) + np.uint64(packed(held))
            packs = packs[:, room:]
        return cls(position, hands)

    def __len__(self) -> int:
        return len(self.packed[0])

    def hands(self, row: int) -> list[list[str]]:
        return [_cards(int(hand), DECK) for hand in self.packed[:, row]]

    def holdings(self, seat: int, suit: str) -> tuple[list[list[str]], Rows]:
        """Each holding that a seat began with in some layout, and which it is in each."""
        index = SUITS.index(suit)
        masks = self._as_dealt[seat, :, index]
        distinct = np.flatnonzero(np.bincount(masks))
        cards = DECK[13 * index : 13 * index + 13]
        found = [_cards(int(mask) << 16 * index, cards) for mask in distinct]
        return found, np.searchsorted(distinct, masks)

    def as_bid(self, seat: int) -> NDArray[np.int64]:
        """By layout and suit, the `Holdings` that a seat began with."""
        return np.asarray(_FOR_THE_BIDDING.take(self._as_dealt[seat]))

    def length(self, seat: int, suit: str) -> Counts:
        """As dealt, like the points."""
        return np.asarray(self._lengths[seat, SUITS.index(suit)])

    def suit_points(self, seat: int, suit: str) -> Counts:
        return np.asarray(self._suit_points[seat, SUITS.index(suit)])

    def points(self, seat: int) -> Counts:
        return np.asarray(self._suit_points[seat].sum(axis=0, dtype=np.int16))

    @cached_property
    def _as_dealt(self) -> NDArray[np.uint16]:
        played = np.array([[packed(self.position.played_by(seat))] for seat in range(4)], _HAND)
        return (self.packed | played).astype(_HAND, order="C").view("<u2").reshape(4, -1, 4)

    @cached_property
    def _lengths(self) -> Counts:
        return np.asarray(_LENGTH.take(self._as_dealt.transpose(0, 2, 1)))

    @cached_property
    def _suit_points(self) -> Counts:
        return _POINTS.take(self._as_dealt.transpose(0, 2, 1))


def packed(cards: Iterable[str]) -> int:
    return sum(_BIT[card] for card in cards)


def _cards(hand: int, among: Sequence[str]) -> list[str]:
    return [card for card in among if hand & _BIT[card]]
