"""Writing table records as PBN and as LIN."""

import re
from collections.abc import Iterable, Iterator
from datetime import date

from pubprotocol.bridge.compass import SEAT_LETTERS, SEAT_NAMES
from pubprotocol.bridge.hands import write_hand, write_hands
from pubprotocol.cards import SUITS
from pubprotocol.text import clean
from pubserver.games.bridge.board import VULNERABILITY_NAMES
from pubserver.records.bridge import lin
from pubserver.records.bridge.table_record import TableRecord, opening_position

_PBN_HEADER = "% PBN 2.1\n% EXPORT\n%Content-type: text/x-pbn; charset=UTF-8\n"
# LIN has no escapes, and a reader takes these for its own marks or for a link's.
_LIN_MARKUP = re.compile(r"\||(?<=%)(?=[0-9a-f]{2})|(?<=lin)(?==)", re.IGNORECASE)
_LIN_CALLS = {"P": "p", "X": "d", "XX": "r"}
_LIN_VULNERABILITIES = {sides: letter.lower() for letter, sides in lin.VULNERABILITIES.items()}


def write_pbn(records: Iterable[TableRecord], scoring: str = "?", day: date | None = None) -> str:
    """In the standard's export format."""
    boards = ("\n".join(_pbn_lines(record, scoring, day)) + "\n" for record in records)
    return (_PBN_HEADER + "\n".join(boards)).replace("\n", "\r\n")


def write_lin(records: Iterable[TableRecord]) -> str:
    return "".join(
        "".join(f"{key}|{value}|" for key, value in _lin_pairs(record)) + "\n" for record in records
    )


def _pbn_lines(record: TableRecord, scoring: str, day: date | None) -> Iterator[str]:
    contract, unplayed = record.contract, "" if record.passed_out else "?"
    dealer = "?" if record.dealer is None else SEAT_LETTERS[record.dealer]
    # The standard asks for these fifteen, in this order.
    tags = {
        "Event": _pbn_text(record.event),
        "Site": "?",
        "Date": f"{day:%Y.%m.%d}" if day else "?",
        "Board": "?" if record.number is None else record.number,
        **{SEAT_NAMES[seat]: _pbn_text(record.names[seat]) for seat in (3, 0, 1, 2)},
        "Dealer": dealer,
        "Vulnerable": VULNERABILITY_NAMES[record.vulnerable] if record.vulnerable else "?",
        "Deal": write_hands(record.hands, record.dealer or 0),
        "Scoring": scoring,
        "Declarer": SEAT_LETTERS[contract.declarer] if contract else unplayed,
        "Contract": _pbn_call(str(contract)) if contract else unplayed or "Pass",
        "Result": unplayed if record.tricks is None else record.tricks,
    }
    yield from (f'[{name} "{value}"]' for name, value in tags.items())
    if record.calls:
        yield f'[Auction "{dealer}"]'
        yield from _pbn_auction(record)
    if record.plays:
        yield from _pbn_play(record)


def _pbn_auction(record: TableRecord) -> Iterator[str]:
    calls = list(map(_pbn_call, record.calls))
    for number, note in enumerate(record.alerts, 1):
        calls[note.place] += f" ={number}="
    yield from (" ".join(calls[at : at + 4]) for at in range(0, len(calls), 4))
    for number, note in enumerate(record.alerts, 1):
        text = _pbn_text(f"{number}:{note.text or 'Alert'}")
        yield f'[Note "{text}"]'


def _pbn_play(record: TableRecord) -> Iterator[str]:
    deal = opening_position(record)
    first = deal.turn
    yield f'[Play "{SEAT_LETTERS[first]}"]'
    for at in range(0, len(record.plays), 4):
        columns = ["-"] * 4
        for card in record.plays[at : at + 4]:
            columns[(deal.turn - first) % 4] = card
            deal = deal.play(card)
        yield " ".join(columns)
    if deal.phase != "over":
        yield "*"


def _pbn_call(call: str) -> str:
    return "Pass" if call == "P" else call.replace("N", "NT")


def _pbn_text(name: str) -> str:
    # A value that starts with `#` would repeat the board before, and has no escape.
    return re.sub(r'["\\]', r"\\\g<0>", re.sub("^#", "_", clean(name).strip())) or "?"


def _lin_pairs(record: TableRecord) -> Iterator[tuple[str, object]]:
    if record.number is not None:
        yield "qx", f"o{record.number}"
    # LIN has no escape for its two separators.
    yield "pn", ",".join(re.sub("[|,]", "_", clean(record.names[seat])) for seat in lin.SEATS)
    yield "st", ""
    hands = ",".join(_lin_hand(record.hands[seat]) for seat in lin.SEATS)
    yield "md", f"{lin.SEATS.index(record.dealer or 0) + 1}{hands}"
    yield "rh", ""
    if record.number is not None:
        yield "ah", f"Board {record.number}"
    yield "sv", _LIN_VULNERABILITIES[record.vulnerable or (False, False)]
    alerts = dict(record.alerts)
    for place, call in enumerate(record.calls):
        yield "mb", _LIN_CALLS.get(call, call) + ("!" if place in alerts else "")
        if alerts.get(place):
            yield "an", _LIN_MARKUP.sub(" ", alerts[place])
    for at, card in enumerate(record.plays):
        if at % 4 == 0:
            yield "pg", ""
        yield "pc", card
    if record.tricks is not None and len(record.plays) < 52:
        yield "mc", record.tricks
    yield "pg", ""


def _lin_hand(hand: tuple[str, ...]) -> str:
    holdings = write_hand(hand).split(".")
    return "".join(suit + ranks for suit, ranks in zip(SUITS, holdings, strict=True))
