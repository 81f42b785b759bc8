"""Reading LIN, the format of Bridge Base Online: a run of `key|value|` pairs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from pubprotocol.bridge.hands import Hands, read_hands, write_hands
from pubprotocol.cards import normalise
from pubprotocol.refusal import Refusal
from pubprotocol.text import quoted
from pubserver.games.bridge.board import Vulnerability
from pubserver.records.bridge.table_record import (
    BadRecord,
    TableRecord,
    after_card,
    fault,
    opening_position,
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
_CALL = re.compile(r"[1-7](?:NT?|[CDHS])|PASS|RE?DBL|DBL|XX|[PDRX]|.+")
_DOUBLES = {"D": "X", "R": "XX"}
_HOLDING = re.compile(r"([SHDC])([^SHDC]*)")
_ONCE_A_BOARD = ("pn", "qx", "md", "ah", "sv")


@dataclass
class _Written:
    values: dict[str, str] = field(default_factory=dict)
    calls: list[str] = field(default_factory=list)
    cards: list[str] = field(default_factory=list)
    # A bar went missing or astray, so that a call or a card may have been lost.
    broken: bool = False

    @property
    def begun(self) -> bool:
        return bool("md" in self.values or self.calls or self.cards)


def read_lin(text: str) -> Iterator[TableRecord | BadRecord]:
    names = ""
    for position, board in enumerate(_boards(text), 1):
        # A match names its players once, at the top.
        names = board.values.setdefault("pn", names)
        titles = f"{board.values.get('ah', '')} {board.values.get('qx', '')}"
        digits = re.search("[0-9]{1,9}", titles)
        number = int(digits[0]) if digits else None
        try:
            record = _table_record(board, number)
        except Refusal as refusal:
            yield BadRecord(position, number, refusal.reason)
            continue
        # Only its players tell a table that broke up before the first call from a bare deal.
        if any(record.names) and not record.calls:
            cause = "The auction is unfinished: the players made no call."
            yield BadRecord(position, number, cause, bare_deal=record)
        else:
            yield record


def _boards(text: str) -> Iterator[_Written]:
    first = _FIRST_PAIR.search(text)
    board = _Written()
    for pair in _PAIR.finditer(_WRAP.sub("", text[first.start() :]) if first else ""):
        if pair[1] is None:
            board.broken |= board.begun and pair.string[pair.start() - 1] not in "| "
            continue
        key, value = pair[1].lower(), pair[2].strip()
        if key in _ONCE_A_BOARD and board.begun and _opens_another(board, pair):
            yield board
            board = _Written()
        if key == "mb":
            calls = _CALL.findall(re.sub("[-!*]", "", normalise(value)))
            board.calls += [_DOUBLES.get(call, call) for call in calls]
        elif key == "pc":
            board.cards += [value] if value else []
        else:
            board.values[key] = value
    if board.begun:
        yield board


def _opens_another(board: _Written, pair: re.Match[str]) -> bool:
    key = pair[1].lower()
    if key in board.values:
        return True
    return bool(board.calls and (key == "qx" or _HEADING.match(pair.string, pair.start())))


def _table_record(board: _Written, number: int | None) -> TableRecord:
    if board.broken:
        raise fault("A '|' is missing or out of place.")
    dealer, hands = _deal(board.values.get("md", ""))
    vulnerable = _vulnerability(board.values.get("sv", ""))
    record = TableRecord(number, dealer, vulnerable, hands, _names(board.values))
    record = with_auction(record, board.calls)
    if record.contract is None and not board.cards:
        return record
    deal = opening_position(record)
    for card in board.cards:
        deal = after_card(deal, card)
    claim = board.values.get("mc", "")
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
