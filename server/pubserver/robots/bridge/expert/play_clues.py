"""What the cards played so far suggest about the hidden hands.

Each card is compared with what the rules of thumb would have played from the holding that a layout
gives its player. That reads leads, third hand high and restricted choice all alike.
"""

from collections.abc import Iterator

import numpy as np

from pubprotocol.cards import SUITS
from pubserver.games.bridge.tricks import beats
from pubserver.robots.bridge.expert.auction_clues import Clue
from pubserver.robots.bridge.expert.layouts import Layouts, Rows
from pubserver.robots.bridge.play.defending import card_to_lead
from pubserver.robots.bridge.play.following import discard_cost, follow, ruff
from pubserver.robots.bridge.play.leads import lead_appeal, standard_card
from pubserver.robots.bridge.play.position import RANK, TEN, Position
from pubserver.robots.bridge.play.signals import is_spare, signal_at

_PLACES = ("leader", "second hand", "third hand", "fourth hand")
# How surely a player opens the suit with the most appeal.
_LEAD_SHARPNESS = 0.6


def play_clues(layouts: Layouts) -> Iterator[Clue]:
    position = layouts.position
    holdings = {(s, suit): layouts.holdings(s, suit) for s in layouts.hidden for suit in SUITS}

    def imagined(index: int, suit: str) -> tuple[list[Position], Rows]:
        """The position before a card, for each holding that its player may have had in a suit."""
        before = position.before(index)
        dealt, which = holdings[before.turn, suit]
        return [before.with_dealt(cards) for cards in dealt], which

    for index, (seat, card, trick) in enumerate(position.history):
        if not trick and all(led[0] != card[0] for led in position.plays[:index:4]):
            yield from _new_suit(layouts, index, seat, card[0])
        if seat not in layouts.hidden:
            continue
        who = "declarer" if seat == position.contract.declarer else "defender"
        # Which spot card a signal uses is read with the agreements.
        signals = bool(signal_at(position, index))
        if not trick or card[0] == trick[0][0]:
            if trick or who == "defender":
                cases, which = imagined(index, card[0])
                verdicts = [_verdict(case, card, signals) for case in cases]
                place = _PLACES[len(trick)] if index else "opening leader"
                for verdict in sorted(set(verdicts) - {""}):
                    found = np.array([other == verdict for other in verdicts])
                    yield f"{who} as {place} {verdict}", found[which]
        elif card[0] != position.trumps:
            cases, which = imagined(index, card[0])
            costs = np.array([discard_cost(case, card[0]) for case in cases])
            yield f"{who}'s discard hurt", costs[which]
            if not signals:
                lower = np.array([case.mine(card[0])[-1] < RANK[card] for case in cases])
                yield f"{who} discarded high", lower[which]
            if position.trumps not in ("N", trick[0][0]):
                cases, which = imagined(index, position.trumps)
                yield f"{who} did not ruff", np.array([bool(ruff(case)) for case in cases])[which]
        if not index:
            appeals = {}
            for suit in SUITS:
                cases, which = imagined(0, suit)
                appeals[suit] = np.array([_appeal(case, suit) for case in cases])[which]
            odds = appeals[card[0]] / sum(appeals.values())
            yield "opening suit was likely", np.log(odds + 0.02)


def _appeal(case: Position, suit: str) -> float:
    return float(np.exp(_LEAD_SHARPNESS * lead_appeal(case, suit))) if case.mine(suit) else 0


def _verdict(case: Position, card: str, signals: bool) -> str:
    """How a card compares with the natural one. Empty if there was no choice."""
    if len(case.mine(card[0])) == 1:
        return ""
    if case.trick:
        natural = follow(case)
    else:
        natural = (card_to_lead if case.plays else standard_card)(case, card[0])
    if signals and is_spare(case, natural):
        return ""
    if natural == card:
        return "was natural"
    if natural in case.equals(card):
        return "chose an equal"
    higher = max(card, natural, key=RANK.__getitem__)
    if RANK[higher] < TEN and not (case.trick and beats(higher, case.winning_card, case.trumps)):
        return "chose another spot"
    return "played high" if higher == card else "played low"


def _new_suit(layouts: Layouts, index: int, leader: int, suit: str) -> Iterator[Clue]:
    """Who first leads a suit says something of who holds it."""
    contract = layouts.position.contract
    if leader % 2 == contract.side:
        who, seat = "declarer" if leader == contract.declarer else "dummy", contract.declarer
    else:
        who, seat = "defender" if index else "opening leader", leader
    if seat in layouts.hidden:
        what = "trumps" if suit == contract.strain else "a side suit"
        what = "a suit at no trump" if contract.strain == "N" else what
        yield f"length when {who} broke {what}", layouts.length(seat, suit)
        yield f"points when {who} broke {what}", layouts.suit_points(seat, suit)
