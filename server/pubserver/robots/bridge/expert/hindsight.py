"""A defender's inference: "with that hand, declarer would not have played like this".

The latest cards are taken back one by one in each layout. It is less likely for every card of
declarer's or partner's that would have cost a trick there, double dummy.
"""

from collections.abc import Iterator, Sequence

from pubserver.games.bridge.tricks import legal_cards
from pubserver.robots.bridge.play.position import Position
from pubserver.robots.bridge.solver import Hands, Series

# What each trick so lost leaves of a layout's odds. Stronger figures fit Expert's own play
# better, but leave too few layouts that count.
_DECLARERS_SLIP, _PARTNERS_SLIP = 0.47, 0.62
# And each undertrick: people bid more soundly than their calls alone would show.
_UNDERTRICK = 0.82
_MOST_CARDS_BACK = 20


def odds_in_hindsight(
    position: Position, solved: Sequence[tuple[Hands, int]], series: Series, most_work: float
) -> list[float]:
    """For each layout, which comes with the tricks that the defence takes from here.

    All go back equally far: until the series would do more than `most_work`.
    """
    odds = [_UNDERTRICK ** max(tricks - position.tricks_wanted + 1, 0) for _, tricks in solved]
    walks = [_slips(position, hands, tricks, series) for hands, tricks in solved]
    # The opening lead is blind, so it says little.
    for seat, _, _ in position.history[:0:-1][:_MOST_CARDS_BACK]:
        slipped = []
        for walk in walks:
            if series.would_pass(most_work):
                return odds
            slipped.append(next(walk))
        if seat != position.turn:
            slip = _PARTNERS_SLIP if seat == position.partner else _DECLARERS_SLIP
            odds = [each * slip**cost for each, cost in zip(odds, slipped, strict=True)]
    return odds


def _slips(position: Position, layout: Hands, tricks: int, series: Series) -> Iterator[int]:
    """The tricks that each card cost its side, from the latest back."""
    hands, defence = [list(hand) for hand in layout], position.turn % 2
    for index, (seat, card, trick) in reversed(list(enumerate(position.history))):
        hands[seat].append(card)
        leader, left = position.leaders[index // 4], len(hands[seat])
        if len(trick) == 3:
            tricks += position.leaders[index // 4 + 1] % 2 == defence
        best = got = tricks if seat % 2 == defence else left - tricks
        if len(legal_cards(hands[seat], trick)) > 1:
            while best < left and series.can_take(hands, leader, trick, best + 1):
                best += 1
        tricks = best if seat % 2 == defence else left - best
        yield best - got
