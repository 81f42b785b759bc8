"""Playing cards as two-letter strings, suit first: `SA`, `HT`, `C2`."""

SUITS = "SHDC"
RANKS = "AKQJT98765432"
DECK = tuple(suit + rank for suit in SUITS for rank in RANKS)
SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}

_CARDS = {spelling: card for card in DECK for spelling in (card, card[::-1])}
# Filled and hollow signs; phones add a variation selector after them.
_SIGNS_TO_LETTERS = str.maketrans("♠♥♦♣♤♡♢♧", SUITS * 2, "\ufe0e\ufe0f")


def normalise(text: str) -> str:
    """Typed text in capitals without spaces, with letters for suit signs and `T` for 10."""
    return "".join(text.translate(_SIGNS_TO_LETTERS).upper().split()).replace("10", "T")


def read_card(text: str) -> str | None:
    """The card that the text names, suit first or rank first."""
    return _CARDS.get(text) or _CARDS.get(normalise(text))


def read_rank(text: str) -> str | None:
    """The rank, if the text is a rank alone."""
    rank = normalise(text)
    return rank if len(rank) == 1 and rank in RANKS else None
