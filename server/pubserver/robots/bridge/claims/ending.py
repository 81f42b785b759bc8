"""An ending as declarer knows it, with the defenders' cards in one pool.

Seats count from declarer, so dummy is 2. A suit is an index, and a holding has a bit for each rank.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from pubprotocol.cards import SUITS
from pubserver.robots.bridge.play.position import RANK, Position

T = TypeVar("T")
Holdings = tuple[int, ...]
# A suit and one bit.
Card = tuple[int, int]
# The fewest and the most cards.
Span = tuple[int, int]


class Ending(NamedTuple):
    declarer: Holdings
    dummy: Holdings
    defence: Holdings
    # How many cards the defender on declarer's left may hold of each suit, and holds in all.
    splits: tuple[Span, ...]
    left_cards: int

    @classmethod
    def of(cls, position: Position) -> "Ending":
        declarer = position.contract.declarer
        left, right = (declarer + 1) % 4, (declarer + 3) % 4
        splits = []
        for suit in SUITS:
            out = len(position.against(suit))
            fewest = out - len(position.may_hold(right, suit))
            splits.append((fewest, len(position.may_hold(left, suit))))
        cards = 13 - len(position.played_by(left))
        return cls(
            holdings(position.hands[declarer]),
            holdings(position.hands[position.contract.dummy]),
            holdings(position.unseen),
            _tightened(tuple(splits), cards),
            cards,
        )

    def breaking_as(self, left_hand: Sequence[str]) -> "Ending":
        lengths = (holding.bit_count() for holding in holdings(left_hand))
        return self._replace(splits=tuple((length, length) for length in lengths))

    def hand(self, seat: int) -> Holdings:
        return self.dummy if seat else self.declarer

    def span(self, defender: int, suit: int) -> Span:
        fewest, most = self.splits[suit]
        if defender == 1:
            return fewest, most
        out = self.defence[suit].bit_count()
        return out - most, out - fewest

    def shown_out(self, defender: int, suit: int) -> "Ending":
        length = 0 if defender == 1 else self.defence[suit].bit_count()
        splits = replaced(self.splits, suit, (length, length))
        return self._replace(splits=_tightened(splits, self.left_cards))

    def without(self, seat: int, card: Card) -> "Ending":
        declarer, dummy, defence, splits, left_cards = self
        suit, bit = card
        if seat == 0:
            declarer = replaced(declarer, suit, declarer[suit] ^ bit)
        elif seat == 2:
            dummy = replaced(dummy, suit, dummy[suit] ^ bit)
        else:
            defence = replaced(defence, suit, defence[suit] ^ bit)
            fewest, most = splits[suit]
            if seat == 1:
                span, left_cards = (max(fewest - 1, 0), most - 1), left_cards - 1
            else:
                span = (fewest, min(most, defence[suit].bit_count()))
            splits = _tightened(replaced(splits, suit, span), left_cards)
        return Ending(declarer, dummy, defence, splits, left_cards)

    def closed_up(self) -> "Ending":
        """Without the gaps that played cards leave, so that like endings are equal."""
        declarer, dummy, defence = zip(*map(_closed_up, *self[:3]), strict=True)
        return Ending(declarer, dummy, defence, self.splits, self.left_cards)


def read_card(card: str) -> Card:
    return SUITS.index(card[0]), 1 << RANK[card]


def highest(holding: int) -> int:
    return 1 << holding.bit_length() >> 1


def lowest(holding: int) -> int:
    return holding & -holding


def from_the_top(holding: int) -> Iterator[int]:
    while holding:
        yield highest(holding)
        holding ^= highest(holding)


def unbeaten(ours: int, theirs: int) -> int:
    """How many of our cards in a suit must win, when each of theirs can capture only one."""
    winners = 0
    for bit in from_the_top(ours):
        if theirs > bit:
            theirs ^= highest(theirs)
        else:
            winners += 1
    return winners


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def holdings(cards: Sequence[str]) -> Holdings:
    return tuple(sum(1 << RANK[card] for card in cards if card[0] == suit) for suit in SUITS)


@lru_cache(maxsize=1 << 14)
def _tightened(splits: tuple[Span, ...], cards: int) -> tuple[Span, ...]:
    """Counting the hand: only the lengths that the other suits leave room for."""
    spare = cards - sum(fewest for fewest, _ in splits)
    excess = sum(most for _, most in splits) - cards
    return tuple((max(fewest, most - excess), min(most, fewest + spare)) for fewest, most in splits)


@lru_cache(maxsize=1 << 14)
def _closed_up(*suit: int) -> Holdings:
    live = list(from_the_top(sum(suit)))[::-1]
    return tuple(
        sum(1 << place for place, bit in enumerate(live) if bit & holding) for holding in suit
    )
