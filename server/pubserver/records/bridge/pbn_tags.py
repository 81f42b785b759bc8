"""Cutting Portable Bridge Notation into records of tags, with the comments left out."""

import re
from collections.abc import Iterator
from typing import NamedTuple


class Tag(NamedTuple):
    value: str
    # The words that follow the tag, in the paragraphs that empty lines make of them.
    section: list[list[str]]


# By name, in lower case.
Tags = dict[str, Tag]

# Marks that no file can spell: no empty line comes before this record; it replaced a fragment.
RUNS_ON, REPLACES = "(runs on)", "(replaces)"

_TOKEN = re.compile(
    r"""
      (?P<gap> \n[ ]*+(?=\n) )
    | ^[ ]*+%.* | ;.*
    | \{ [^{}]*+ \}
    # A comment that is left open must not swallow the boards after it.
    | \{ (?: [^}\n] | \n(?![ ]*+\[) )*+ \}?
    | \[ (?:\s|\{[^{}]*+\})*+ (?P<name>\w++) (?:\s|\{[^{}]*+\})*+
      " (?P<value> (?:[^"\\\n]|\\.)*+ ) " (?:\s|\{[^{}]*+\})*+ \]
    # Programs forget to escape, and people use the wrong quotes or none.
    | \[ [ ]*+ (?P<loose_name>\w++) (?P<loose_value> [^\[\]\n]*+ ) \]?
    | (?P<word> [^\s{;\[]++ | \[ )
    """,
    re.VERBOSE | re.MULTILINE,
)
_ESCAPE = re.compile(r'\\(["\\])')
_QUOTES = "\"'“”‘’"
_BOARD_TAGS = frozenset({"board", "deal", "auction", "play", "contract"})
# A second one of these begins another record, even with no empty line before it.
_ONCE_A_RECORD = _BOARD_TAGS | {
    *("event", "site", "date", "north", "east", "south", "west"),
    *("dealer", "vulnerable", "declarer", "result"),
}


def tagged_records(text: str) -> Iterator[Tags]:
    """Each record. One that breaks off before its result and starts again counts once."""
    held: Tags = {}
    for tags in _filled_in(text):
        same_deal = "deal" in tags and tags["deal"] == held.get("deal")
        if RUNS_ON in tags and same_deal and not {"result", "play"} & held.keys():
            tags[REPLACES] = Tag("", [])
        elif held:
            yield held
        held = tags
    if held:
        yield held


def _filled_in(text: str) -> Iterator[Tags]:
    """Each record, with `#` replaced by the value before and `?` by nothing."""
    previous: dict[str, str] = {}
    standing: Tags = {}
    for written in _records(text):
        tags = dict(standing)
        for name, (value, section) in written.items():
            if value.startswith("##"):
                value = value[2:] or previous.get(name, "")
                standing[name] = Tag(value, [])
            elif value == "#":
                value = previous.get(name, "")
            previous[name] = value
            tags[name] = Tag("" if value == "?" else value, section)
        if any(tags[name].value for name in _BOARD_TAGS & written.keys()):
            yield tags


def _records(text: str) -> Iterator[Tags]:
    """A paragraph that repeats none of a record's tags is more of that record."""
    record: Tags = {}
    for paragraph in _paragraphs(text):
        if _ONCE_A_RECORD & record.keys() & paragraph.keys():
            yield record
            record = {}
        record |= paragraph
    yield record


def _paragraphs(text: str) -> Iterator[Tags]:
    tags: Tags = {}
    section: list[list[str]] = []
    for token in _TOKEN.finditer(text):
        if token["name"]:
            name, value = token["name"].lower(), _ESCAPE.sub(r"\1", token["value"])
        elif token["loose_name"] and (section or set(_QUOTES) & set(token["loose_value"][:2])):
            name, value = token["loose_name"].lower(), token["loose_value"].strip(_QUOTES + " ")
        else:
            if section and token["word"]:
                section[-1].append(token["word"])
            elif section and token["gap"] and (len(section) == 1 or section[-1]):
                section.append([])
            continue
        if len(section) > 1 or (name in tags and name in _ONCE_A_RECORD):
            yield tags
            tags = {} if len(section) > 1 else {RUNS_ON: Tag("", [])}
        section = [[]]
        tags[name] = Tag(value.strip(), section)
    yield tags
