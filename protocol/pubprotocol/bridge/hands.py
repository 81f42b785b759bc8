"""The four hands of a deal, and their PBN text: `N:AKQ2.K3.T98.7654 ...`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from random import Random

from pubprotocol.bridge.compass import SEAT_LETTERS, SEAT_NAMES
from pubprotocol.cards import DECK, SUITS, read_card
from pubprotocol.refusal import Refusal
from pubprotocol.text import quoted

Hand = tuple[str, ...]
Hands = tuple[Hand, ...]

_DECK_ORDER = {card: position for position, card in enumerate(DECK)}
_LEFT_OUT = ("-", "...")


def in_order(cards: Iterable[str]) -> Hand:
    """From the ace of spades down to the two of clubs."""
    return tuple(sorted(cards, key=_DECK_ORDER.__getitem__))


def shuffled(generator: Random) -> Hands:
    deck = list(DECK)
    generator.shuffle(deck)
    return tuple(in_order(deck[seat::4]) for seat in range(4))


def write_hands(hands: Sequence[Sequence[str]], first: int = 0) -> str:
    return f"{SEAT_LETTERS[first]}:" + " ".join(map(write_hand, (*hands[first:], *hands[:first])))


def write_hand(hand: Sequence[str]) -> str:
    holdings = dict.fromkeys(SUITS, "")
    for card in hand:
        holdings[card[0]] += card[1]
    return ".".join(holdings.values())


def read_hands(text: str) -> Hands:
    """North's hand first, whichever seat the text starts at. One hand may be left out."""
    first, _, rest = text.upper().partition(":")
    first, written = first.strip(), rest.split()
    if len(first) != 1 or first not in SEAT_LETTERS or len(written) != 4:
        raise _bad_deal("A deal is a seat, a colon and four hands: N:AKQ2.K3.T98.7654 ...")
    start = SEAT_LETTERS.index(first)
    hands = [_read_hand(written[(seat - start) % 4], seat) for seat in range(4)]
    if hands.count(()) > 1:
        raise _bad_deal("The deal leaves out more than one hand.")
    held = Counter(chain(*hands))
    card, copies = held.most_common(1)[0]
    if copies > 1:
        raise _bad_deal(f"The deal holds {card} more than once.")
    return tuple(hand or tuple(card for card in DECK if card not in held) for hand in hands)


def _read_hand(text: str, seat: int) -> Hand:
    if text in _LEFT_OUT:
        return ()
    holdings = text.replace("10", "T").replace("-", "").split(".")
    if len(holdings) != 4:
        raise _bad_deal(f"{SEAT_NAMES[seat]}'s hand needs four suits with dots between them.")
    cards = []
    for suit, ranks in zip(SUITS, holdings, strict=True):
        for rank in ranks:
            card = read_card(suit + rank)
            if card is None:
                raise _bad_deal(f"{SEAT_NAMES[seat]}'s hand holds {quoted(rank)}: no such rank.")
            cards.append(card)
    if len(cards) != 13:
        raise _bad_deal(f"{SEAT_NAMES[seat]} has {len(cards)} cards, not 13.")
    return in_order(cards)


def _bad_deal(reason: str) -> Refusal:
    return Refusal("bad_deal", reason)
