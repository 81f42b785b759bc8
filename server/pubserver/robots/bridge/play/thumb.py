"""How Beginner and Intermediate play."""

from pubprotocol.cards import SUITS
from pubserver.games.bridge.tricks import beats
from pubserver.robots.bridge.play.declaring import declarer_lead
from pubserver.robots.bridge.play.defending import defender_lead
from pubserver.robots.bridge.play.following import follow
from pubserver.robots.bridge.play.leads import opening_lead, standard_card
from pubserver.robots.bridge.play.position import RANK, Position, card_of


def intermediate_card(position: Position) -> str:
    if position.trick:
        return follow(position)
    if not position.plays:
        return opening_lead(position)
    return declarer_lead(position) if position.declaring else defender_lead(position)


def beginner_card(position: Position) -> str:
    """Knows the standard leads, second hand low and third hand high, but makes no plan."""
    if position.trick:
        return _follow_simply(position)
    suits = [suit for suit in SUITS if position.mine(suit)]
    if position.plays:
        for suit in sorted(suits, key=lambda suit: suit != position.trumps):
            if position.masters(position.turn, suit) and _worth_cashing(position, suit):
                return card_of(suit, position.mine(suit)[0])
    longest = max(suits, key=lambda suit: (suit != position.trumps, len(position.mine(suit))))
    return standard_card(position, longest)


def _worth_cashing(position: Position, suit: str) -> bool:
    return suit != position.trumps or (position.declaring and bool(position.against(suit)))


def _follow_simply(position: Position) -> str:
    legal = sorted(position.legal, key=lambda card: (card[0] == position.trumps, RANK[card]))
    winners = [card for card in legal if beats(card, position.winning_card, position.trumps)]
    if not winners or winners[0][0] != position.trick[0][0]:
        return winners[0] if winners and not position.partner_is_winning else legal[0]
    if len(position.trick) == 2 and not position.partner_is_winning:
        return position.equals(winners[-1])[-1]
    return follow(position)
