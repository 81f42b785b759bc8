"""Playing a claim out with the solver, to find whether the claimant's side ever has to guess."""

from random import Random

from pubprotocol.cards import SUITS
from pubserver.robots.bridge.expert.layouts import Layouts
from pubserver.robots.bridge.play.position import Position
from pubserver.robots.bridge.play.preference import by_preference
from pubserver.robots.bridge.solver import Hands, Series

# A play is no guess if it is right so many times as often as any that would fail here.
_CLEAR_ODDS = 3
_LAYOUTS_WANTED, _LAYOUTS_DEALT = 40, 160
_MOST_WORK = 2_000_000


def needs_no_guess(position: Position, hands: Hands, tricks: int) -> bool:
    """Whether the side on turn takes so many, with each player seeing only what they may.

    At each of its turns, one card must stand out over the layouts in which the tricks are there to
    be had, and must work as the cards lie. False too if the work runs out.
    """
    side, work, generator = position.turn % 2, 0, Random(0)
    while tricks > 0:
        position = position.seeing(hands)
        card, *others = cards = by_preference(position)
        if others:
            series = Series(position.trumps, position.leaders[-1], position.trick)
            if position.turn % 2 != side:
                card = max(cards, key=series.every_card(hands).__getitem__)
            else:
                layouts = Layouts.dealt(position, _LAYOUTS_DEALT, generator)
                card = _clear_play(cards, hands, layouts, tricks, series, _MOST_WORK - work)
            work += series.work
        if not card:
            return False
        hands = [[other for other in hand if other != card] for hand in hands]
        position = position.after(card)
        tricks -= not position.trick and position.turn % 2 == side
        if tricks > position.tricks_left:
            return False
    return True


def _clear_play(
    cards: list[str], hands: Hands, layouts: Layouts, tricks: int, series: Series, work: int
) -> str:
    """Empty if there is none."""
    working = series.cards_taking(hands, tricks)
    if not working:
        return ""
    rows: dict[str, set[int]] = {card: set() for card in cards}
    found = 0
    for row in range(len(layouts)):
        if series.work > work:
            return ""
        right = series.cards_taking(layouts.hands(row), tricks)
        for card in right.intersection(cards):
            rows[card].add(row)
        found += bool(right)
        if found == _LAYOUTS_WANTED:
            break
    best = max((card for card in cards if card in working), key=lambda card: len(rows[card]))
    rivals = (rows[card] for card in cards if card not in working)
    guess = any(_CLEAR_ODDS * len(rival - rows[best]) > len(rows[best] - rival) for rival in rivals)
    return "" if guess else best


def always_takes(position: Position, tricks: int) -> bool:
    """Whether the defence has so many in a sample of shapes, with the unseen honours against it."""
    layouts = Layouts.dealt(position, _LAYOUTS_WANTED, Random(0))
    series = Series(position.trumps, position.leaders[-1], position.trick)
    for row in range(len(layouts)):
        if not series.cards_taking(_at_worst(layouts.hands(row), position), tricks):
            return False
        if series.work > _MOST_WORK:
            break
    return True


def _at_worst(hands: list[list[str]], position: Position) -> Hands:
    """The same shapes, with the lowest of the unseen cards given to the defender on turn."""
    hidden = [seat for seat in range(4) if seat not in position.hands]
    left = {suit: [card for card in position.unseen if card[0] == suit] for suit in SUITS}
    for seat in sorted(hidden, key=lambda seat: seat != position.turn):
        hands[seat] = [left[card[0]].pop() for card in hands[seat]]
    return hands
