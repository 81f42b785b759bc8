"""Proving that declarer takes so many tricks wherever the defenders' cards lie.

A defender may play any card of the pool that some layout would give him, so declarer learns only
what the play reveals: a finesse fails unless it is marked.
"""

from collections.abc import Collection, Iterator
from functools import lru_cache

from pubprotocol.cards import SUITS
from pubserver.robots.bridge.claims.cashing import Cashing
from pubserver.robots.bridge.claims.ending import (
    Card,
    Ending,
    from_the_top,
    highest,
    read_card,
    unbeaten,
)
from pubserver.robots.bridge.play.position import Position

Trick = tuple[Card, ...]


class _OutOfWork(Exception):
    pass


class Proof:
    def __init__(
        self, position: Position, work: int, *, plainly: bool = False, guarded: Collection[int] = ()
    ) -> None:
        """`plainly` allows only cashing winners once the trick in progress is over."""
        self._position = position
        self._trumps = SUITS.index(position.trumps) if position.trumps in SUITS else None
        self._work = work
        self._plainly = plainly
        self._cashing = Cashing(self._trumps, guarded, self._spend)
        self._known: dict[tuple[Ending, int, int], bool] = {}

    def holds(self, ending: Ending, tricks: int) -> bool:
        """False too if the work runs out."""
        position = self._position
        leader = (position.leaders[-1] - position.contract.declarer) % 4
        trick = tuple(map(read_card, position.trick))
        try:
            if trick and tricks > 0:
                return self._during_trick(ending, leader, trick, tricks)
            return self._between_tricks(ending, leader, tricks)
        except _OutOfWork:
            return False

    def _spend(self) -> None:
        self._work -= 1
        if self._work < 0:
            raise _OutOfWork

    def _between_tricks(self, ending: Ending, leader: int, tricks: int) -> bool:
        if tricks <= 0:
            return True
        if tricks > ending.left_cards - self._sure_trump_losers(ending):
            return False
        ending = ending.closed_up()
        key = (ending, leader, tricks)
        if key not in self._known:
            self._known[key] = (
                self._sure_trump_tricks(ending) >= tricks
                or (leader % 2 == 0 and self._cashing.takes(ending, leader, tricks))
                or (not self._plainly and self._during_trick(ending, leader, (), tricks))
            )
        return self._known[key]

    def _during_trick(self, ending: Ending, leader: int, trick: Trick, tricks: int) -> bool:
        if len(trick) == 4:
            winner = (leader + trick.index(self._best(trick))) % 4
            return self._between_tricks(ending, winner, tricks - (winner % 2 == 0))
        self._spend()
        seat = (leader + len(trick)) % 4
        plays = (
            self._defences(ending, seat, trick) if seat % 2 else self._plays(ending, seat, trick)
        )
        outcomes = (
            self._during_trick(known.without(seat, card), leader, (*trick, card), tricks)
            for known, card in plays
        )
        return all(outcomes) if seat % 2 else any(outcomes)

    def _plays(self, ending: Ending, seat: int, trick: Trick) -> Iterator[tuple[Ending, Card]]:
        hand = ending.hand(seat)
        following = trick and hand[trick[0][0]]
        suits = [trick[0][0]] if following else self._suits_in_order(ending, trick)
        for suit in suits:
            others = ending.hand(2 - seat)[suit] | ending.defence[suit] | _on_table(trick, suit)
            cards = [(suit, bit) for bit in _distinct(hand[suit], others)]
            if trick:
                # The cheapest card that takes the lead in the trick, or else the lowest.
                cards.sort(key=lambda card: (self._best((*trick, card)) != card, card))
            for card in cards:
                yield ending, card

    def _suits_in_order(self, ending: Ending, trick: Trick) -> list[int]:
        """The usual plan comes first: draw trumps, knock out their winners, and only then cash."""

        def urgency(suit: int) -> float:
            ours, theirs = ending.declarer[suit] | ending.dummy[suit], ending.defence[suit]
            if suit == self._trumps:
                return 99 if theirs or trick else -1
            to_promote = unbeaten(ours, theirs) - (ours >> theirs.bit_length()).bit_count()
            return -to_promote if trick else to_promote + 0.5 * (theirs > ours)

        return sorted(range(4), key=urgency, reverse=True)

    def _defences(self, ending: Ending, seat: int, trick: Trick) -> Iterator[tuple[Ending, Card]]:
        if not trick:
            yield from self._pooled(ending, seat, trick, range(4))
            return
        led = trick[0][0]
        yield from self._pooled(ending, seat, trick, [led])
        if not ending.span(seat, led)[0]:
            yield from self._pooled(ending.shown_out(seat, led), seat, trick, range(4))

    def _pooled(
        self, ending: Ending, seat: int, trick: Trick, suits: Collection[int]
    ) -> Iterator[tuple[Ending, Card]]:
        for suit in suits:
            if ending.span(seat, suit)[1]:
                others = ending.declarer[suit] | ending.dummy[suit] | _on_table(trick, suit)
                for bit in _distinct(ending.defence[suit], others):
                    yield ending, (suit, bit)

    def _best(self, trick: Trick) -> Card:
        led = trick[0][0]
        return max(trick, key=lambda card: (card[0] == self._trumps, card[0] == led, card[1]))

    def _sure_trump_tricks(self, ending: Ending) -> int:
        if self._trumps is None:
            return 0
        theirs = ending.defence[self._trumps]
        return max(unbeaten(ending.hand(seat)[self._trumps], theirs) for seat in (0, 2))

    def _sure_trump_losers(self, ending: Ending) -> int:
        if self._trumps is None:
            return 0
        ours = ending.declarer[self._trumps] | ending.dummy[self._trumps]
        return int(ending.defence[self._trumps] > ours)


def _on_table(trick: Trick, suit: int) -> int:
    return sum(bit for played, bit in trick if played == suit)


@lru_cache(maxsize=1 << 14)
def _distinct(holding: int, others: int) -> tuple[int, ...]:
    """One card of each sequence, from the top."""
    return tuple({highest(others & bit - 1): bit for bit in from_the_top(holding)}.values())
