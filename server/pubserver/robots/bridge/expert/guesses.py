"""What a guess costs declarer, where double dummy takes it to be free.

A layout is paired with its twin, in which the other defender has the honour to be found. The two
are played out together, with the same cards in both until the honour shows.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pubprotocol.cards import SUITS
from pubserver.games.bridge.tricks import winning_position
from pubserver.robots.bridge.play.position import RANK, TEN, Position, card_of
from pubserver.robots.bridge.solver import Hands, Series

# Declarer's turns that are tried for one card and one pair, before the first good line must do.
_TURNS_TRIED = 24
_MOST_PAIRS = 10


class Twins(NamedTuple):
    layouts: tuple[Hands, Hands]
    leader: int
    trick: tuple[str, ...]
    # By declarer's side, since the real position.
    won: int = 0


def honours_to_find(position: Position, layouts: Sequence[Hands]) -> dict[str, float]:
    """Each that can be finessed, with how open its place is: 1 for even odds, 0 if it is known."""
    found = {}
    for suit in SUITS:
        theirs = position.against(suit)
        ours = (*position.mine(suit), *position.may_hold(position.partner, suit))
        for rank, below in pairwise(theirs):
            tenace = any(below < own < rank for own in ours) and max(ours) > rank
            if rank >= TEN and tenace:
                card = card_of(suit, rank)
                left = sum(card in hands[position.left] for hands in layouts) / len(layouts)
                found[card] = 2 * min(left, 1 - left)
                break
    return found


class Guesses:
    def __init__(self, position: Position, stakes: Sequence[float], series: Series) -> None:
        self._position, self._stakes, self._series = position, stakes, series
        self._turns = 0
        self._known: dict[object, float] = {}

    def costs(self, cards: Sequence[str], layouts: Sequence[Hands], work: int) -> dict[str, float]:
        """For each layout, on average. It stops when the series has done so much work."""
        honours = honours_to_find(self._position, layouts)
        totals, pairs = dict.fromkeys(cards, 0.0), 0
        for doubt, twins in self._pairs(layouts, honours):
            if pairs == _MOST_PAIRS or self._series.work > work:
                break
            pairs += 1
            hoped = self._double_dummy(twins)
            for card in cards:
                self._turns, self._known = _TURNS_TRIED, {}
                blind = self._worth(self._after(twins, card), hoped[card])
                totals[card] += doubt * (hoped[card] - blind) / 2
        return {card: total / max(pairs, 1) for card, total in totals.items()}

    def _pairs(
        self, layouts: Sequence[Hands], honours: dict[str, float]
    ) -> Iterator[tuple[float, Twins]]:
        position = self._position
        for hands in layouts:
            for honour, doubt in honours.items():
                holder = position.left if honour in hands[position.left] else position.right
                other = (holder + 2) % 4
                small = [c for c in hands[other] if c[0] == honour[0] and RANK[c] < RANK[honour]]
                if small and doubt > 0.3:
                    swap = {honour: small[0], small[0]: honour}
                    twin = [[swap.get(card, card) for card in hand] for hand in hands]
                    yield doubt, Twins((hands, twin), position.leaders[-1], tuple(position.trick))

    def _worth(self, twins: Twins, hoped: float) -> float:
        """Of both layouts together. `hoped` is what it would be if declarer could tell which."""
        turn = (twins.leader + len(twins.trick)) % 4
        if len(twins.layouts[0][turn]) <= 1:
            return hoped
        key = (tuple(map(tuple, twins.layouts[0])), *twins[1:])
        if key not in self._known:
            ours = turn % 2 == self._position.turn % 2
            self._known[key] = self._declare(twins) if ours else self._defend(twins, hoped)
        return self._known[key]

    def _declare(self, twins: Twins) -> float:
        self._turns -= 1
        hoped, best = self._double_dummy(twins), -1.0
        for card in sorted(hoped, key=lambda card: -hoped[card]):
            if hoped[card] <= best or (best >= 0 and self._turns <= 0):
                break
            best = max(best, self._worth(self._after(twins, card), hoped[card]))
        return best

    def _defend(self, twins: Twins, hoped: float) -> float:
        """With the lowest card that costs nothing and gives nothing away, if there is one."""
        worths = self._double_dummy(twins)
        quiet = [card for card in worths if worths[card] <= hoped]
        if not quiet:
            return hoped
        return self._worth(self._after(twins, min(quiet, key=RANK.__getitem__)), hoped)

    def _double_dummy(self, twins: Twins) -> dict[str, float]:
        """To declarer, for each card that can be played in both layouts."""
        turn = (twins.leader + len(twins.trick)) % 4
        ours, left = turn % 2 == self._position.turn % 2, len(twins.layouts[0][turn])
        first, second = (
            self._series.every_card_at(hands, twins.leader, twins.trick) for hands in twins.layouts
        )
        return {
            card: sum(
                self._stakes[twins.won + (tricks if ours else left - tricks)]
                for tricks in (first[card], second[card])
            )
            for card in first
            if card in second
        }

    def _after(self, twins: Twins, card: str) -> Twins:
        first, second = ([[c for c in hand if c != card] for hand in h] for h in twins.layouts)
        trick = (*twins.trick, card)
        if len(trick) < 4:
            return Twins((first, second), twins.leader, trick, twins.won)
        winner = (twins.leader + winning_position(trick, self._position.trumps)) % 4
        won = twins.won + (winner % 2 == self._position.turn % 2)
        return Twins((first, second), winner, (), won)
