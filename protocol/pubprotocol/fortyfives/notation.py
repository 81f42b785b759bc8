"""45s moves, from what people type and back. `str(move)` is the canonical text."""

import re

from pubprotocol.cards import DECK, SUIT_NAMES, normalise, read_card, read_rank
from pubprotocol.fortyfives.moves import CALLS, PASS, Bid, FortyFivesMove, Keep, NameTrumps
from pubprotocol.fortyfives.views import Phase
from pubprotocol.moves import Follow, Play
from pubprotocol.refusal import illegal, unreadable

_CALLS = {call: call for call in CALLS} | dict.fromkeys(("", "PASS"), PASS)
_SUITS = {
    spelling: suit
    for suit, name in SUIT_NAMES.items()
    for spelling in (suit, name.upper(), name.upper()[:-1])
}
_KEEP = re.compile(r"\s*k(?:eep)?\b(.*)", re.IGNORECASE | re.DOTALL)
_HOW_TO_KEEP = "Type keep and the cards to keep, such as: keep S5 SJ HA"


def read_move(text: str, phase: Phase) -> FortyFivesMove:
    if phase == "bidding":
        if call := _CALLS.get(normalise(text)):
            return Bid(bid=call)
        raise unreadable(text, "A bid is 15, 20, 25 or 30, and P passes.")
    if phase == "naming":
        if suit := _SUITS.get(normalise(text)):
            return NameTrumps(suit=suit)
        raise unreadable(text, "Name trumps with C, D, H or S.")
    if phase == "keeping":
        return read_keep(text)
    if card := read_card(text):
        return Play(card=card)
    if rank := read_rank(text):
        return Follow(rank=rank)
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
    if len(cards) > len(DECK):
        raise illegal("That is more cards than there are in the pack.")
    return Keep(cards=tuple(cards))
