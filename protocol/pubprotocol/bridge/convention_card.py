"""A partnership's convention card: Standard American, with some conventions switched on or off.

It is written as its differences from the standard card, such as `keycard,no-transfers`.
"""

import re
from enum import StrEnum

from pubprotocol.text import listed, quoted


class Convention(StrEnum):
    KEY_CARD = "keycard"
    KEY_CARD_1430 = "1430"
    GERBER = "gerber"
    CONTROL_BIDS = "controls"
    SPLINTERS = "splinters"
    JACOBY_2NT = "jacoby"
    TRANSFERS = "transfers"
    TEXAS = "texas"
    MICHAELS = "michaels"
    UNUSUAL_2NT = "unusual"
    NEGATIVE_DOUBLES = "negative"
    RESPONSIVE_DOUBLES = "responsive"


Card = frozenset[Convention]

STANDARD = "standard"
STANDARD_CARD: Card = frozenset(Convention) - {Convention.KEY_CARD, Convention.KEY_CARD_1430}

# What to type to change each convention from the standard card.
SWITCHES = {f"no-{each}" if each in STANDARD_CARD else str(each): each for each in Convention}


def read_card(text: str) -> Card:
    card = set(STANDARD_CARD)
    for off, name in re.findall(r"(no[-_ ]+)?([^\s,+]+)", text.lower()):
        if name == STANDARD and not off:
            continue
        try:
            convention = Convention(name.replace("-", ""))
        except ValueError:
            switches = listed(list(SWITCHES), "or")
            raise ValueError(f"No switch is called {quoted(name)}. Use {switches}.") from None
        (card.discard if off else card.add)(convention)
    return frozenset(card)


def write_card(card: Card) -> str:
    changed = card ^ STANDARD_CARD
    return ",".join(word for word, each in SWITCHES.items() if each in changed) or STANDARD
