"""The order of the cards, which depends on their colour and on what is trumps."""

from collections.abc import Iterable

# The order in which a hand is laid out.
SUIT_ORDER = "CDHS"
ACE_OF_HEARTS = "HA"

_NUMBERS = {"C": "23456789T", "D": "T98765432", "H": "T98765432", "S": "23456789T"}


def _trumps(suit: str) -> tuple[str, ...]:
    rest = ("KQ" if suit == "H" else "AKQ") + _NUMBERS[suit].replace("5", "")
    return (suit + "5", suit + "J", ACE_OF_HEARTS, *(suit + rank for rank in rest))


def _plain(suit: str) -> tuple[str, ...]:
    numbers = _NUMBERS[suit]
    below_jack = {"H": numbers, "D": numbers + "A"}.get(suit, "A" + numbers)
    return tuple(suit + rank for rank in "KQJ" + below_jack)


# Each suit's cards, best first: when it is trumps, and when it is not.
TRUMP_ORDER = {suit: _trumps(suit) for suit in SUIT_ORDER}
PLAIN_ORDER = {suit: _plain(suit) for suit in SUIT_ORDER}


def _layout(trumps: str | None) -> dict[str, int]:
    if trumps is None:
        # While bidding, any suit may become trumps.
        cards = [card for suit in SUIT_ORDER for card in TRUMP_ORDER[suit] if card[0] == suit]
    else:
        orders = {**PLAIN_ORDER, trumps: TRUMP_ORDER[trumps]}
        cards = [card for suit in SUIT_ORDER for card in orders[suit]]
    return {card: place for place, card in enumerate(cards)}


# For each trump suit, every card's place in a sorted pack. Within a suit, lower is better.
PLACES = {trumps: _layout(trumps) for trumps in (None, *SUIT_ORDER)}


def suit_of(card: str, trumps: str) -> str:
    """The suit that a card counts as."""
    return trumps if card == ACE_OF_HEARTS else card[0]


def is_trump(card: str, trumps: str | None) -> bool:
    return trumps is not None and suit_of(card, trumps) == trumps


def arranged(cards: Iterable[str], trumps: str | None) -> tuple[str, ...]:
    """Clubs, diamonds, hearts, spades, each best first, with the ace of hearts among the trumps."""
    return tuple(sorted(cards, key=PLACES[trumps].__getitem__))
