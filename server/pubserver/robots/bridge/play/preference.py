"""The legal cards, from the most natural to the least."""

from pubprotocol.cards import SUITS
from pubserver.robots.bridge.play.declaring import declarer_ideas
from pubserver.robots.bridge.play.defending import defender_ideas
from pubserver.robots.bridge.play.following import discard_cost
from pubserver.robots.bridge.play.position import RANK, Position, card_of
from pubserver.robots.bridge.play.signals import spot_card
from pubserver.robots.bridge.play.thumb import intermediate_card


def by_preference(position: Position) -> list[str]:
    """One card of each sequence."""
    cards = [intermediate_card(position), *_sensible(position)]
    cards += sorted(position.legal, key=RANK.__getitem__)
    sequences: dict[str, str] = {}
    for card in cards:
        sequences.setdefault(position.equals(card)[0], card)
    return list(sequences.values())


def _sensible(position: Position) -> list[str]:
    if position.trick:
        suits = [suit for suit in SUITS if any(card[0] == suit for card in position.legal)]
        suits.sort(key=lambda suit: discard_cost(position, suit))
        return [card for suit in suits for card in _spots(position, suit)]
    if not position.plays:
        return []
    ideas = (declarer_ideas if position.declaring else defender_ideas)(position)
    return [card for _, card in sorted(ideas, key=lambda idea: -idea[0])]


def _spots(position: Position, suit: str) -> list[str]:
    """The clearest signal first, and then the next clearest."""
    clearest = spot_card(position, suit)
    return [card_of(suit, rank) for rank in position.mine(suit) if rank <= clearest]
