"""Reading LIN, the format of Bridge Base Online: a run of `key|value|` pairs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import unquote

from pubprotocol.bridge.hands import Hands, read_hands, write_hands
from pubprotocol.cards import normalise
from pubprotocol.refusal import Refusal
from pubprotocol.text import quoted
from pubserver.games.bridge.board import Vulnerability
from pubserver.records.bridge.table_record import (
    LONGEST_VALUE,
    BadRecord,
    TableRecord,
    after_card,
    fault,
    opening_position,
    with_alerts,
    with_auction,
    with_play,
)

# Hands, names and the dealer's number all count from South.
SEATS = (2, 3, 0, 1)
VULNERABILITIES = {"O": (False, False), "N": (True, False), "E": (False, True), "B": (True, True)}

_OPENING_KEYS = "pn|qx|md|st|vg|ah|sv|rh"
_FIRST_PAIR = re.compile(rf"(?<![a-z])(?:{_OPENING_KEYS})\|", re.IGNORECASE)
# A line break means nothing, except that a board that was cut short ends there.
_WRAP = re.compile(rf"\n(?![ ]*+(?:{_OPENING_KEYS})\|)", re.IGNORECASE)
# Pairs that start a line and lead up to a deal belong to that deal.
_HEADING = re.compile(rf"(?<=\n)(?:(?!md)(?:{_OPENING_KEYS})\|[^|\n]*+\|\s*+)*+md\|", re.IGNORECASE)
_PAIR = re.compile(r"([a-z]{2})\|([^|\n]*+)\|?|\|", re.IGNORECASE)
_CALL = re.compile(r"[1-7](?:NT?|[CDHS])|AP|PASS|RE?DBL|DBL|XX|[PDRX]|.+")
_DOUBLES = {"D": "X", "R": "XX"}
_HOLDING = re.compile(r"([SHDC])([^SHDC]*)")
_ONCE_A_BOARD = ("pn", "qx", "md", "ah", "sv")
# What a hand viewer's link has before the LIN, and after it.
_LINK = re.compile(r"(?:https?://[^\s|]{0,300}?)?(?:[?&]|&amp;)lin=", re.IGNORECASE)
_PARAMETER = re.compile(r"&(?:amp;)?\w{1,20}=[^&|\s]{0,200}+(?!\|)")
# Once more for a link that was passed on inside another.
_ENCODED_DEAL = re.compile(r"md%(25)?7C", re.IGNORECASE)
_BROKEN = "A '|' is missing or out of place."
_BOARD_NUMBER = re.compile(r"(?:board|bd)\W{0,3}([0-9]{1,9})", re.IGNORECASE)
_NOBODY = re.compile(r"[\W_]*|unknown", re.IGNORECASE)


@dataclass
class _Written:
    values: dict[str, str] = field(default_factory=dict)
    calls: list[str] = field(default_factory=list)
    cards: list[str] = field(default_factory=list)
    # By each call's place.
    alerts: dict[int, str] = field(default_factory=dict)
    # A bar went missing or astray, so that a call or a card may have been lost.
    broken: bool = False

    @property
    def begun(self) -> bool:
        return bool("md" in self.values or self.calls or self.cards)


def without_links(text: str) -> str:
    """Links to a hand viewer as the LIN that they carry, partly or wholly percent-encoded."""
    encoded = _ENCODED_DEAL.search(text)
    if not (encoded or _LINK.search(text)):
        return text
    if encoded and encoded[1]:
        text = unquote(text)
    return unquote(_PARAMETER.sub("", _LINK.sub("\n", text)))


def read_lin(text: str) -> Iterator[TableRecord | BadRecord]:
    names = event = ""
    for position, written in enumerate(_boards(text), 1):
        # A match names itself and its players once, at the top.
        names = written.values.setdefault("pn", names)
        event = written.values.get("vg", event).partition(",")[0]
        number, board = _number(written.values), None
        try:
            dealer, hands = _deal(written.values.get("md", ""))
            board = TableRecord(number, dealer, None, hands, event=event)
            board = board._replace(vulnerable=_vulnerability(written.values.get("sv", "")))
            yield _table_record(board, written)
        except Refusal as refusal:
            cause = _BROKEN if written.broken else refusal.reason
            yield BadRecord(position, number, cause, board)


def _number(values: dict[str, str]) -> int | None:
    titles = f"{values.get('ah', '')} {values.get('qx', '')}"
    digits = _BOARD_NUMBER.search(titles) or re.search("([0-9]{1,9})", titles)
    return int(digits[1]) if digits else None


def _boards(text: str) -> Iterator[_Written]:
    first = _FIRST_PAIR.search(text)
    board = _Written()
    for pair in _PAIR.finditer(_WRAP.sub("", text[first.start() :]) if first else ""):
        if pair[1] is None:
            board.broken |= board.begun and pair.string[pair.start() - 1] not in "| "
            continue
        key, value = pair[1].lower(), pair[2].strip()
        if key != "pn":
            # The LIN may have been cut out of a link. A name may hold a real `%`.
            value = unquote(value)
        if key in _ONCE_A_BOARD and board.begun and _opens_another(board, pair):
            yield board
            board = _Written()
        if key == "mb":
            calls = _CALL.findall(re.sub("[-!*]", "", normalise(value)))
            board.calls += [_DOUBLES.get(call, call) for call in calls]
            if value.endswith("!"):
                board.alerts[len(board.calls) - 1] = ""
        elif key == "an" and value and not board.cards:
            board.alerts[len(board.calls) - 1] = value[:LONGEST_VALUE]
        elif key == "pc":
            board.cards += [value] if value else []
        else:
            board.values[key] = value[:LONGEST_VALUE]
    if board.begun:
        yield board


def _opens_another(board: _Written, pair: re.Match[str]) -> bool:
    key = pair[1].lower()
    if key in board.values:
        return True
    return bool(board.calls and (key == "qx" or _HEADING.match(pair.string, pair.start())))


def _table_record(board: TableRecord, written: _Written) -> TableRecord:
    if written.broken:
        raise fault(_BROKEN)
    record = with_auction(board._replace(names=_names(written.values)), written.calls)
    record = with_alerts(record, written.alerts)
    # Only its players tell a table that broke up before the first call from a bare deal.
    if not record.calls and not all(map(_NOBODY.fullmatch, record.names)):
        raise fault("The auction is unfinished: the players made no call.")
    if record.contract is None and not written.cards:
        return record
    deal = opening_position(record)
    for card in written.cards:
        deal = after_card(deal, card)
    claim = written.values.get("mc", "")
    if not re.fullmatch("[0-9]{0,4}", claim):
        raise fault(f"The claim (mc) says {quoted(claim)}, not a number of tricks.")
    return with_play(record, deal, int(claim) if claim else None)


def _deal(value: str) -> tuple[int, Hands]:
    value = "".join(value.split())
    if not value:
        raise fault("There is no deal (md).")
    if value[0] not in "1234":
        raise fault(f"The deal (md) starts with {quoted(value[0])}, not a dealer from 1 to 4.")
    written = normalise(value[1:]).rstrip(",").split(",")
    if len(written) > 4 or not all(hand[:1] in "SHDC" for hand in written):
        raise fault("The deal (md) is not four hands such as SAKQ2HK3DT98C7654.")
    hands = [
        [suit + rank for suit, ranks in _HOLDING.findall(hand) for rank in ranks]
        for hand in (*written, "", "", "")[:4]
    ]
    return SEATS[int(value[0]) - 1], read_hands(write_hands([hands[at] for at in SEATS]))


def _vulnerability(value: str) -> Vulnerability:
    letter = "O" if value in ("", "0", "-") else value.upper()
    if letter not in VULNERABILITIES:
        raise fault(f"The vulnerability (sv) says {quoted(value)}, not o, n, e or b.")
    return VULNERABILITIES[letter]


def _names(values: dict[str, str]) -> tuple[str, ...]:
    names = values["pn"].split(",", 8)
    if len(names) >= 8 and values.get("qx", "").lower().startswith("c"):
        # The closed room's players follow the open room's.
        names = names[4:]
    return tuple((*names, "", "", "")[at].strip() for at in SEATS)
