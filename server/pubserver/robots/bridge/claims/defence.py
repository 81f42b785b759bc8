"""The tricks that one defender can count in their own hand."""

from collections.abc import Sequence

from pubprotocol.bridge.compass import partner_of
from pubprotocol.cards import SUITS
from pubserver.games.bridge.tricks import beats
from pubserver.robots.bridge.claims.ending import holdings, unbeaten
from pubserver.robots.bridge.play.position import Position


def sure_tricks(position: Position, seat: int) -> int:
    """Trumps that must win, or winners to cash. The hand is one that the position shows."""
    hand, trumps, trick = position.hands[seat], position.trumps, position.trick
    contract = position.contract
    # Whatever each opponent holds, or might.
    theirs = {
        other: position.hands.get(other)
        or [card for card in position.unseen if (other, card[0]) not in position.voids]
        for other in (contract.declarer, contract.dummy)
    }
    counts = [0]
    if trumps in SUITS:
        against = {*trick, *theirs[contract.declarer], *theirs[contract.dummy]}
        index = SUITS.index(trumps)
        counts.append(unbeaten(holdings(hand)[index], holdings(list(against))[index]))
    if not trick:
        return max(*counts, _cashable(position, seat, hand) if seat == position.turn else 0)
    waiting = [(position.turn + later) % 4 for later in range(4 - len(trick))]
    threats = [
        card
        for other in theirs.keys() & waiting
        for card in theirs[other]
        if card[0] == trick[0][0] or not _must_follow(position, other, trick[0][0])
    ]

    def holds(card: str) -> bool:
        return not any(beats(threat, card, trumps) for threat in threats)

    winner = (position.leaders[-1] + trick.index(position.winning_card)) % 4
    counts.append(winner % 2 == seat % 2 and holds(position.winning_card))
    if seat in waiting:
        for card in [card for card in hand if card[0] == trick[0][0]] or hand:
            if beats(card, position.winning_card, trumps) and holds(card):
                rest = [other for other in hand if other != card]
                counts.append(1 + _cashable(position, seat, rest))
    return max(counts)


def _must_follow(position: Position, seat: int, suit: str) -> bool:
    return seat in position.hands and bool(position.may_hold(seat, suit))


def _cashable(position: Position, seat: int, hand: Sequence[str]) -> int:
    """From the top, once the seat has the lead and any trick in progress is over."""
    trumps, partner, total = position.trumps, partner_of(seat), 0
    others = [other for other in range(4) if other != seat]
    for suit, held in zip(SUITS, holdings(hand), strict=True):
        best = max(max(position.may_hold(other, suit), default=0) for other in others)
        winners = (held >> best + 1).bit_count()
        for other in others:
            if other != partner and suit != trumps and position.may_hold(other, trumps):
                follows = len(position.may_hold(other, suit)) if other in position.hands else 0
                winners = min(winners, max(follows - bool(position.trick), 0))
        total += winners
    if partner in position.hands and (ruffs := len(position.may_hold(partner, trumps))):
        # With only trumps left, partner has to take over the lead.
        return min(total, max(len(hand) - ruffs, 0))
    return total
