"""A shuffled pack as text: each seat's five cards, the kitty if any, then the stock."""

from random import Random

from pubprotocol.cards import DECK, read_card
from pubprotocol.refusal import Refusal
from pubprotocol.text import quoted


def shuffled(generator: Random) -> str:
    return " ".join(generator.sample(DECK, len(DECK)))


def read_pack(text: str) -> tuple[str, ...]:
    pack: list[str] = []
    for word in text.split():
        card = read_card(word)
        if card is None:
            raise Refusal("bad_deal", f"The deal has {quoted(word)}, which is not a card.")
        if card in pack:
            raise Refusal("bad_deal", f"The deal has {card} twice.")
        pack.append(card)
    if len(pack) != len(DECK):
        raise Refusal("bad_deal", f"A deal lists all {len(DECK)} cards. This has {len(pack)}.")
    return tuple(pack)
