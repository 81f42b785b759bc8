"""Cutting Portable Bridge Notation into records of tags, with the comments left out."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pubserver.records.bridge.table_record import LONGEST_VALUE


class Tag(NamedTuple):
    value: str
    # The words that follow the tag, in the paragraphs that empty lines make of them.
    # In a ScoreTable, END_OF_LINE is among them.
    section: list[list[str]]


# By name, in lower case.
Tags = dict[str, Tag]

# Marks that no file can spell: no empty line comes before this record; it replaced a fragment.
RUNS_ON, REPLACES = "(runs on)", "(replaces)"
END_OF_LINE = "\n"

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
    | (?P<word> "[^"\n]*+" | [^\s{;\[]++ | \[ )
    | (?P<end_of_line> \n )
    """,
    re.VERBOSE | re.MULTILINE,
)
_ESCAPE = re.compile(r'\\(["\\])')
_QUOTES = "\"'“”‘’"
_BOARD_TAGS = frozenset({"board", "deal", "auction", "play", "contract", "scoretable"})
# A second one of these begins another record, even with no empty line before it.
_ONCE_A_RECORD = _BOARD_TAGS | {
    *("event", "site", "date", "north", "east", "south", "west"),
    *("dealer", "vulnerable", "declarer", "result"),
}
_OUTCOME = ("auction", "play", "contract", "declarer", "result")
_CONDITIONS = ("board", "dealer", "vulnerable")


def tagged_records(text: str) -> Iterator[Tags]:
    """Each record. Another table of a board need not state the board again."""
    latest: Tags = {}
    by_title: dict[tuple[str, str], Tags] = {}
    for tags in _without_false_starts(text):
        if not value_of(tags, "deal"):
            board = by_title.get(_title(tags), latest)
            if all(_agree(tags.get(name), board.get(name)) for name in _CONDITIONS):
                tags = board | {name: tag for name, tag in tags.items() if _says_anything(tag)}
        latest = {name: tags[name] for name in ("event", "deal", *_CONDITIONS) if name in tags}
        if value_of(tags, "board"):
            by_title[_title(tags)] = latest
        yield tags


def value_of(tags: Tags, name: str) -> str:
    return tags[name].value if name in tags else ""


def note_name(section: str, number: str) -> str:
    return f"{section} note {number}"


def _title(tags: Tags) -> tuple[str, str]:
    return value_of(tags, "event"), value_of(tags, "board")


def _says_anything(tag: Tag) -> bool:
    return tag.value not in ("", "?") or any(tag.section[:1])


def _agree(one: Tag | None, other: Tag | None) -> bool:
    """Neither contradicts the other."""
    if not (one and other and _says_anything(one) and _says_anything(other)):
        return True
    # Only the first paragraph: the others may be prose.
    words, others = (tag.section[0] if tag.section else [] for tag in (one, other))
    return one.value.upper() == other.value.upper() and (not words or not others or words == others)


def _without_false_starts(text: str) -> Iterator[Tags]:
    """A record that breaks off before its result and starts again counts once."""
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
    """A paragraph that repeats none of a record's tags is more of that record.

    So is one that runs on from it and only says something twice, unless that is the deal.
    """
    record: Tags = {}
    for paragraph in _paragraphs(text):
        repeated = _ONCE_A_RECORD & record.keys() & paragraph.keys()
        if repeated and RUNS_ON in paragraph and _is_more_of(record, paragraph):
            del paragraph[RUNS_ON]
            for name in repeated:
                paragraph[name] = max(record[name], paragraph[name], key=_fullness)
        elif repeated:
            yield record
            record = {}
        record |= paragraph
    yield record


def _is_more_of(record: Tags, paragraph: Tags) -> bool:
    repeated = _ONCE_A_RECORD & record.keys() & paragraph.keys()
    return "deal" not in repeated and all(_agree(record[n], paragraph[n]) for n in repeated)


def _fullness(tag: Tag) -> tuple[bool, bool]:
    return any(tag.section[:1]), _says_anything(tag)


def _is_echo(tags: Tags, before: Tags) -> bool:
    """It runs on from the paragraph before only because part of the outcome is written twice."""
    first = next((name for name in tags if name != RUNS_ON), "")
    return first in _OUTCOME and _is_more_of(before, tags)


def _follows_an_echo(name: str, tags: Tags, before: Tags) -> bool:
    return name in before and name not in _OUTCOME and _is_echo(tags, before)


def _paragraphs(text: str) -> Iterator[Tags]:
    tags: Tags = {}
    section: list[list[str]] = []
    name = last_section = ""
    before: Tags = {}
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
            elif token["end_of_line"] and name == "scoretable" and section[-1]:
                section[-1].append(END_OF_LINE)
            continue
        if len(section) > 1:
            yield tags
            before, tags = {}, {}
        elif name in _ONCE_A_RECORD and (name in tags or _follows_an_echo(name, tags, before)):
            yield tags
            record = before | tags if _is_echo(tags, before) else tags
            before = {once: record[once] for once in _ONCE_A_RECORD & record.keys()}
            tags = {RUNS_ON: Tag("", [])}
        if name == "note" and last_section:
            # A record has many, and the auction and the play each number their own.
            number, _, value = value.partition(":")
            name = note_name(last_section, number.strip())
        elif name in ("auction", "play"):
            last_section = name
        section = [[]]
        tags[name] = Tag(value.strip()[:LONGEST_VALUE], section)
    yield tags
