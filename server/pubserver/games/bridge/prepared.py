"""A deal as text, with what its file said: `N:... ; board=5; dealer=N; table=4SX N 10`."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from pubprotocol.bridge.compass import SEAT_LETTERS
from pubprotocol.bridge.hands import Hands, read_hands, write_hands
from pubprotocol.bridge.moves import PASS
from pubprotocol.refusal import Refusal
from pubprotocol.text import quoted
from pubserver.games.bridge.board import (
    VULNERABILITY_NAMES,
    Board,
    Line,
    TableResult,
    Vulnerability,
    standard_conditions,
)
from pubserver.games.bridge.contract import Contract

LONGEST_EVENT = 100

_VULNERABILITIES = {name.upper(): sides for sides, name in VULNERABILITY_NAMES.items()}
_LINE = r"[\w.]*/[\w.]*/(-?[0-9]{1,5}|A[0-9]{1,3}:[0-9]{1,3})/[\w +=-]*"
_DETAILS = {
    "BOARD": "[0-9]{1,9}",
    "DEALER": "[NESW]",
    "VULNERABLE": "|".join(_VULNERABILITIES),
    "TABLE": "P|[1-7][CDHSN]X{0,2} [NESW] (1[0-3]|[0-9])",
    "FIELD": f"{_LINE}(,{_LINE})*",
    "EVENT": f"(%..|[^%]){{1,{LONGEST_EVENT}}}",
}


class PreparedDeal(NamedTuple):
    hands: Hands
    number: int | None = None
    dealer: int | None = None
    vulnerable: Vulnerability | None = None
    table: TableResult | None = None
    event: str = ""
    field: tuple[Line, ...] = ()

    @classmethod
    def read(cls, text: str) -> "PreparedDeal":
        hands, *written = text.split(";")
        details = dict(map(_detail, written))
        return cls(
            read_hands(hands),
            int(details["BOARD"]) if "BOARD" in details else None,
            SEAT_LETTERS.index(details["DEALER"]) if "DEALER" in details else None,
            _VULNERABILITIES.get(details.get("VULNERABLE", "")),
            _table_result(details["TABLE"]) if "TABLE" in details else None,
            unquote(details.get("EVENT", "")),
            tuple(map(_line, details["FIELD"].split(","))) if "FIELD" in details else (),
        )

    def duplicate_board(self, position: int) -> Board:
        """What the text leaves out follows from its number, or else from its place in the game."""
        dealer, vulnerable = standard_conditions(position if self.number is None else self.number)
        dealer = dealer if self.dealer is None else self.dealer
        return Board(
            dealer, self.vulnerable or vulnerable, self.hands, self.number, self.table, self.field
        )

    def __str__(self) -> str:
        parts = [write_hands(self.hands)]
        if self.number is not None:
            parts.append(f"board={self.number}")
        if self.dealer is not None:
            parts.append(f"dealer={SEAT_LETTERS[self.dealer]}")
        if self.vulnerable:
            parts.append(f"vulnerable={VULNERABILITY_NAMES[self.vulnerable]}")
        if self.table:
            contract, tricks = self.table
            result = f"{contract} {SEAT_LETTERS[contract.declarer]} {tricks}" if contract else PASS
            parts.append(f"table={result}")
        if self.field:
            parts.append("field=" + ",".join(map(_written, self.field)))
        if self.event:
            parts.append("event=" + self.event.replace("%", "%25").replace(";", "%3B"))
        return "; ".join(parts)


def _detail(text: str) -> tuple[str, str]:
    key, _, value = (" ".join(part.split()) for part in text.partition("="))
    key = key.upper()
    value = value if key in ("EVENT", "FIELD") else value.upper()
    if key not in _DETAILS or not re.fullmatch(_DETAILS[key], value):
        raise Refusal(
            "bad_deal",
            f"Cannot read {quoted(text.strip())} after the hands. "
            "Write such as '; board=5; dealer=N; vulnerable=NS; table=4SX N 10'.",
        )
    return key, value


def _table_result(text: str) -> TableResult:
    if text == PASS:
        return TableResult(None, 0)
    contract, declarer, tricks = text.split()
    return TableResult(Contract.read(contract, SEAT_LETTERS.index(declarer)), int(tricks))


def _line(text: str) -> Line:
    """`3/9/420/4S N =`: the two pairs, the score or an award such as `A60:40`, and the result."""
    ns, ew, score, said = text.split("/")
    if score.startswith("A"):
        first, second = map(int, score[1:].split(":"))
        return Line(ns, ew, None, (first, second))
    return Line(ns, ew, int(score), said=said)


def _written(line: Line) -> str:
    ns, ew = (re.sub(r"[^\w.]", "", pair)[:12] for pair in (line.ns, line.ew))
    score = "A{}:{}".format(*line.award) if line.score is None else line.score
    return f"{ns}/{ew}/{score}/{line.said}"
