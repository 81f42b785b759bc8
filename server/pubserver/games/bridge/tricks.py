"""Following suit and winning tricks."""

from collections.abc import Sequence

from pubprotocol.cards import RANKS

_STRENGTH = {rank: strength for strength, rank in enumerate(reversed(RANKS))}


def open_trick(plays: Sequence[str]) -> Sequence[str]:
    """The cards of the trick in progress, from its leader."""
    return plays[len(plays) - len(plays) % 4 :]


def legal_cards(hand: Sequence[str], trick: Sequence[str]) -> Sequence[str]:
    if not trick:
        return hand
    suit_led = trick[0][0]
    return [card for card in hand if card[0] == suit_led] or hand


def beats(card: str, best: str, strain: str) -> bool:
    """Whether a card overtakes the one that is winning the trick."""
    if card[0] == best[0]:
        return _STRENGTH[card[1]] > _STRENGTH[best[1]]
    return card[0] == strain


def winning_position(trick: Sequence[str], strain: str) -> int:
    """How many places after the leader the best card was played."""
    best = 0
    for position in range(1, len(trick)):
        if beats(trick[position], trick[best], strain):
            best = position
    return best
