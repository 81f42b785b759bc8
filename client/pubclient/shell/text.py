"""Measuring, cutting and wrapping text in terminal cells."""

import unicodedata
from collections.abc import Iterable, Sequence

from wcwidth import iter_graphemes, wcwidth

# A style and its text. Styles are prompt_toolkit's: `class:dim`, `bold`, `bg:#005f00`.
Span = tuple[str, str]
Line = str | Sequence[Span]

_TO_ASCII = str.maketrans(
    "♠♥♦♣─━═│┃║▏▕┌┐└┘╭╮╰╯├┤┬┴┼▶◀▲▼►◄←→↑↓·•●○◯⊗✓×…–—’░▒▓█▀▄",
    "SHDC--=|||||+++++++++++++><^v><<>^v.**oOOxx~--'.:####",
)


_AS_EMOJI = "\ufe0f"


def cells_for(letter: str) -> int:
    """Where terminals differ over an emoji, the most that any takes: so none cuts a line short."""
    return 1 if letter == _AS_EMOJI else max(wcwidth(letter), 0)


def width_of(text: str) -> int:
    return len(text) if text.isascii() else sum(map(cells_for, text))


def spans_of(line: Line) -> Sequence[Span]:
    return [("", line)] if isinstance(line, str) else line


def unstyled(line: Line) -> str:
    return "".join(text for _, text in spans_of(line))


def in_ascii(text: str) -> str:
    """Signs become their nearest ASCII, letters lose their accents, and the rest is `?`."""
    if text.isascii():
        return text
    parts = unicodedata.normalize("NFD", text.translate(_TO_ASCII))
    bare = "".join(part for part in parts if not unicodedata.combining(part))
    return bare.encode("ascii", "replace").decode()


def clipped(text: str, width: int) -> str:
    """The text, with an ellipsis if it had to be cut to fit."""
    return text if width_of(text) <= width else _head(text, width - 1) + "…"


def tail(text: str, width: int) -> str:
    if width_of(text) <= width:
        return text
    return "…" + "".join(_fitting(list(iter_graphemes(text))[::-1], width - 1)[::-1])


def wrapped(text: str, width: int, indent: int = 0) -> list[str]:
    """Lines broken at spaces where there are any. Those after the first are indented."""
    lines = []
    indent = min(indent, width // 2)
    while width_of(text) > width:
        head = _head(text, width) or text[0]
        space = text.rfind(" ", indent + 1, len(head) + 1)
        cut = space if space > 0 else len(head)
        lines.append(text[:cut].rstrip())
        text = " " * indent + text[cut:].lstrip()
    return [*lines, text]


def wrapped_within(text: str, width: int, rows: int) -> list[str]:
    """With an ellipsis if it needs more rows than that."""
    lines = wrapped(text, width)
    if 0 < rows < len(lines):
        lines[rows - 1] = clipped(" ".join(lines[rows - 1 :]), width)
    return lines[:rows]


def _head(text: str, width: int) -> str:
    """Never half of a flag, nor a letter without its accent."""
    return (
        text[: max(width, 0)] if text.isascii() else "".join(_fitting(iter_graphemes(text), width))
    )


def _fitting(graphemes: Iterable[str], width: int) -> list[str]:
    kept = []
    for grapheme in graphemes:
        width -= width_of(grapheme)
        if width < 0:
            break
        kept.append(grapheme)
    return kept
