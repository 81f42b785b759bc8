"""Drawing playing cards, for any card game."""

import re
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Literal, NamedTuple

from pubclient.shell.canvas import Canvas
from pubclient.shell.text import Span
from pubprotocol.cards import SUIT_NAMES, SUIT_SIGNS

# `off` cannot be played now; `lit` is winning or chosen.
Tone = Literal["plain", "off", "lit"]

_RANK_NAMES = {"A": "ace", "K": "king", "Q": "queen", "J": "jack", "T": "10"}
_CARD = re.compile(r"\b[SHDC][2-9TJQKA]\b")


class CardSize(NamedTuple):
    width: int
    height: int
    # How much of a card shows when it is overlapped.
    step: int


SMALL = CardSize(5, 3, 4)
LARGE = CardSize(7, 5, 5)


def rank_of(card: str) -> str:
    return card[1].replace("T", "10")


def label_of(card: str) -> str:
    """`♠A`: suit first, as it is typed."""
    return SUIT_SIGNS[card[0]] + rank_of(card)


def cards_in_signs(text: str) -> str:
    return _CARD.sub(lambda card: label_of(card[0]), text)


def spoken(card: str) -> str:
    return f"{_RANK_NAMES.get(card[1], card[1])} of {SUIT_NAMES[card[0]]}"


def suit_span(suit: str, text: str | None = None) -> Span:
    """The suit's sign, or other text, in the suit's colour."""
    return "class:red" if suit in "HD" else "", SUIT_SIGNS[suit] if text is None else text


def draw_card(
    canvas: Canvas, x: int, y: int, card: str, size: CardSize, tone: Tone = "plain"
) -> None:
    style = "class:card" if tone == "plain" else f"class:card-{tone}"
    face = canvas.area(x, y, size.width, size.height, style)
    ink = "class:card-red" if card[0] in "HD" else ""
    if not canvas.look.colours:
        face.box().text(0, 0, label_of(card))
        return
    for row in range(size.height):
        face.text(0, row, "▏", "class:card-edge")
    face.text(1, 0, label_of(card), ink)
    face.text(size.width // 2, size.height // 2, SUIT_SIGNS[card[0]], ink)
    if size.height > SMALL.height:
        face.right(size.height - 1, rank_of(card), ink)


def draw_backs(canvas: Canvas, x: int, y: int, count: int, height: int = 1) -> None:
    """Face-down cards, a column each."""
    for row in range(height):
        canvas.text(x, y + row, "▒" * count, "class:card-back")


def draw_hand(
    canvas: Canvas,
    cards: Sequence[str],
    size: CardSize,
    legal: Collection[str] | None = None,
    click: Callable[[str], None] | None = None,
    chosen: str = "",
    from_top: bool = False,
) -> None:
    """A centred fan, on a canvas one row taller than a card. Legal cards stand forward."""
    gaps = [index > 0 and card[0] != cards[index - 1][0] for index, card in enumerate(cards)]
    width = (len(cards) - 1) * size.step + size.width
    gap = size.width - size.step + 1
    gap = gap if width + gap * sum(gaps) <= canvas.width else 0
    x = max(0, (canvas.width - width - gap * sum(gaps)) // 2)
    for card, new_suit in zip(cards, gaps, strict=True):
        x += gap if new_suit else 0
        forward = legal is not None and card in legal
        y = int(forward == from_top)
        tone: Tone = "lit" if card == chosen else "plain" if forward or legal is None else "off"
        draw_card(canvas, x, y, card, size, tone)
        if click:
            canvas.area(x, y, size.width, size.height).on_click(partial(click, card))
        x += size.step
