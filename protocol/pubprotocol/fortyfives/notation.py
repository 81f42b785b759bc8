"""45s moves, from what people type and back. `str(move)` is the canonical text."""

import re
from dataclasses import dataclass

from pubprotocol.cards import SUIT_NAMES, normalise, read_card, read_rank
from pubprotocol.fortyfives.views import Phase
from pubprotocol.refusal import unreadable

BIDS = (15, 20, 25, 30)
PASS, HOLD = "P", "HOLD"

_CALLS = {
    **{str(bid): str(bid) for bid in BIDS},
    **dict.fromkeys(("", PASS, "PASS"), PASS),
    HOLD: HOLD,
}
_SUITS = {
    spelling: suit
    for suit, name in SUIT_NAMES.items()
    for spelling in (suit, name.upper(), name.upper()[:-1])
}
_KEEP = re.compile(r"\s*k(?:eep)?\b(.*)", re.IGNORECASE | re.DOTALL)
_HOW_TO_KEEP = "Type keep and the cards to keep, such as: keep S5 SJ HA"


@dataclass(frozen=True, slots=True)
class Call:
    """A bid, a pass or a hold."""

    call: str

    def __str__(self) -> str:
        return self.call


@dataclass(frozen=True, slots=True)
class NameTrumps:
    suit: str

    def __str__(self) -> str:
        return self.suit


@dataclass(frozen=True, slots=True)
class Keep:
    cards: tuple[str, ...]

    def __str__(self) -> str:
        return " ".join(("keep", *self.cards))


@dataclass(frozen=True, slots=True)
class Play:
    """A card, or a rank alone in the suit led."""

    card: str

    def __str__(self) -> str:
        return self.card


Move = Call | NameTrumps | Keep | Play


def read_move(text: str, phase: Phase) -> Move:
    if phase == "bidding":
        if call := _CALLS.get(normalise(text)):
            return Call(call)
        raise unreadable(text, "A bid is 15, 20, 25 or 30, and P passes.")
    if phase == "naming":
        if suit := _SUITS.get(normalise(text)):
            return NameTrumps(suit)
        raise unreadable(text, "Name trumps with C, D, H or S.")
    if phase == "keeping":
        return read_keep(text)
    if card := read_card(text) or read_rank(text):
        return Play(card)
    raise unreadable(text, "Type a card such as SJ, or a rank in the suit led.")


def read_keep(text: str) -> Keep:
    keep = _KEEP.fullmatch(text)
    if keep is None:
        raise unreadable(text, _HOW_TO_KEEP)
    cards = []
    for word in keep[1].replace(",", " ").split():
        card = read_card(word)
        if card is None:
            raise unreadable(word, _HOW_TO_KEEP)
        cards.append(card)
    return Keep(tuple(cards))
