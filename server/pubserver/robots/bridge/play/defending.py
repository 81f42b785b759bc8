"""Rules of thumb for a defender's leads once dummy is in view."""

from collections.abc import Iterator

from pubprotocol.cards import SUITS
from pubserver.robots.bridge.play.leads import standard_card
from pubserver.robots.bridge.play.position import JACK, TEN, Idea, Position, card_of
from pubserver.robots.bridge.play.signals import (
    gives_ruff,
    partners_signal,
    spot_card,
    suit_asked_for,
)


def defender_lead(position: Position) -> str:
    return max(defender_ideas(position), key=lambda idea: idea[0])[1]


def defender_ideas(position: Position) -> Iterator[Idea]:
    """One for each suit held."""
    for suit in SUITS:
        if position.mine(suit):
            yield _appeal(position, suit), card_to_lead(position, suit)


def card_to_lead(position: Position, suit: str) -> str:
    held, masters = position.mine(suit), position.masters(position.turn, suit)
    if gives_ruff(position, suit) and not masters:
        return card_of(suit, spot_card(position, suit))
    if masters and (position.trumps != "N" or position.rounds(suit) or len(masters) > 1):
        return card_of(suit, held[0])
    if (
        position.rounds(suit)
        and held[0] >= TEN
        and len(position.equals(card_of(suit, held[0]))) > 1
    ):
        return card_of(suit, held[0])
    return standard_card(position, suit)


def _appeal(position: Position, suit: str) -> float:
    contract, held = position.contract, position.mine(suit)
    dummy, masters = position.may_hold(contract.dummy, suit), position.masters(position.turn, suit)
    if suit == position.trumps:
        dummy_ruffs = dummy and any(len(position.may_hold(contract.dummy, s)) < 2 for s in SUITS)
        return (2.5 if dummy_ruffs else 0.5) if held[0] < TEN or masters == held else -2
    ruffers = [position.will_ruff(seat, suit) for seat in (contract.declarer, contract.dummy)]
    if any(ruffers):
        # Making declarer ruff gives nothing away, unlike a ruff in dummy or a ruff and discard.
        return -6 if all(ruffers) else -1.5 if ruffers[1] else 1.5
    if gives_ruff(position, suit):
        return 8
    if masters and 0 < position.tricks_wanted <= len(masters):
        return 9
    if suit == suit_asked_for(position):
        return 7
    appeal = _partnership_interest(position, suit) + _encouragement(position, suit)
    if position.trumps == "N":
        appeal += 0.5 * len(held) - 0.4 * len(dummy) + 5 * (masters == held and len(held) > 1)
        appeal += 2 * (position.rounds(suit) > 0 and not dummy)
    elif masters:
        return appeal + (4 if position.rounds(suit) or len(masters) > 1 else 0)
    elif len(held) == 1 and position.mine(position.trumps):
        appeal += 2
    if held[0] >= TEN and len(position.equals(card_of(suit, held[0]))) > 1:
        return appeal + 2.5
    # Through dummy's strength, and up to its weakness.
    strong = bool(dummy) and dummy[0] >= JACK
    appeal += 1 if strong == (position.left == contract.dummy) else -1
    return appeal - 2.5 * (held[0] >= JACK)


def _encouragement(position: Position, suit: str) -> float:
    high = partners_signal(position, "attitude", suit)
    if high is None:
        return 0
    # At no trump a long suit is worth setting up, even with no help.
    return 2.5 if high else -1 if position.trumps == "N" else -3.5


def _partnership_interest(position: Position, suit: str) -> float:
    first = next((p.seat for p in position.history if not p.trick and p.card[0] == suit), None)
    if first is None:
        partner = position.partner
        return 1.5 * (suit in position.suits_bid[partner] + position.suits_doubled[partner])
    if first % 2 != position.turn % 2:
        return -1
    return 3.5 if position.trumps == "N" else 1.5
