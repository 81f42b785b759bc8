"""Making other people's text safe for a terminal or a log."""

import unicodedata

_BLANK_CATEGORIES = frozenset({"Zs", "Zl", "Zp"})


def clean(text: str) -> str:
    """Drop control, direction and invisible characters; line breaks become spaces."""
    if text.isprintable():
        return text
    return "".join(map(_harmless, text))


def clean_lines(text: str) -> str:
    return "\n".join(map(clean, text.split("\n")))


def quoted(text: str, limit: int = 24) -> str:
    """A short, clean quotation of bad input, for an error message."""
    shown = clean(text[:limit])
    return f"'{shown}...'" if len(text) > limit else f"'{shown}'"


def listed(words: list[str], joiner: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}"


def counted(number: int, noun: str) -> str:
    """`1 trick`, `2 tricks`."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def ordinal(number: int) -> str:
    """`1st`, `12th`, `23rd`."""
    last = 0 if 11 <= number % 100 <= 13 else number % 10
    return str(number) + {1: "st", 2: "nd", 3: "rd"}.get(last, "th")


def _harmless(character: str) -> str:
    if character.isprintable():
        return character
    if character in "\t\n\r" or unicodedata.category(character) in _BLANK_CATEGORIES:
        return " "
    return ""
