"""What may be played, what takes a trick, and which card is high."""

from collections.abc import Sequence

from pubprotocol.fortyfives.ranks import PLACES, TRUMP_ORDER, is_trump, suit_of


def may_renege(led: str, trumps: str) -> Sequence[str]:
    """The trumps that this trump lead cannot force: those of the top three that outrank it."""
    order = TRUMP_ORDER[trumps]
    return order[: min(3, order.index(led))]


def legal_cards(hand: Sequence[str], led: str | None, trumps: str) -> Sequence[str]:
    if led is None:
        return hand
    suit_led = suit_of(led, trumps)
    exempt = may_renege(led, trumps) if suit_led == trumps else ()
    if any(suit_of(card, trumps) == suit_led and card not in exempt for card in hand):
        return [card for card in hand if suit_of(card, trumps) in (suit_led, trumps)]
    return hand


def winning_position(trick: Sequence[str], trumps: str) -> int:
    """How many places after the leader the best card was played."""
    best = high_card(trick, trumps) or min(
        (card for card in trick if card[0] == trick[0][0]), key=PLACES[trumps].__getitem__
    )
    return trick.index(best)


def high_card(cards: Sequence[str], trumps: str) -> str | None:
    """The best trump among the cards."""
    played = (card for card in cards if is_trump(card, trumps))
    return min(played, key=PLACES[trumps].__getitem__, default=None)


def seat_of_play(index: int, leaders: Sequence[int], players: int) -> int:
    """Who played the card at this index of a hand's plays."""
    return (leaders[index // players] + index) % players
