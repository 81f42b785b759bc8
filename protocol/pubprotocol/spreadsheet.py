"""Keeping text as text in a CSV file."""

import re

from pubprotocol.text import clean

# What a spreadsheet would take for a formula, a number, a truth value or a date.
_NOT_TEXT = re.compile(
    r"[\W\d]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-./ ]?\d",
    re.IGNORECASE,
)


def as_text(text: str) -> str:
    text = clean(text)
    return f"'{text}" if _NOT_TEXT.match(text) else text
