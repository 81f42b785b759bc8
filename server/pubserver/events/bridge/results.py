"""A board's result at one table, as the journal keeps it: `4SX N 10 SA`, `P`, or `60/40`."""

import re

from pubprotocol.bridge.compass import SEAT_LETTERS
from pubprotocol.bridge.moves import PASS
from pubprotocol.bridge.views import BoardResult
from pubprotocol.cards import normalise
from pubprotocol.refusal import Refusal
from pubserver.games.bridge.board import Line, TableResult, Vulnerability
from pubserver.games.bridge.contract import Contract
from pubserver.games.bridge.field import briefly, read_award
from pubserver.games.bridge.scoring import north_south_score

AVERAGE = "50/50"
_PERCENTAGES = {40, 50, 60}
_TYPED = re.compile(r"([1-7][CDHSN])T?(X{0,2})(?:BY)?([NESW])(?:(=|[-+][0-9]+)|([0-9]+|T))")


def as_played(row: BoardResult) -> str:
    if row.declarer is None:
        return PASS
    lead = normalise(row.lead or "")
    return f"{row.contract} {SEAT_LETTERS[row.declarer]} {row.tricks} {lead}".strip()


def as_typed(text: str) -> str:
    award = read_award(text)
    if award and set(award) <= _PERCENTAGES:
        return "{}/{}".format(*award)
    if normalise(text) in (PASS, "PASS"):
        return PASS
    if found := _TYPED.fullmatch(normalise(text)):
        bid, doubling, declarer, extra, total = found.groups()
        written = (total or extra).replace("T", "10").replace("=", "0")
        tricks = int(written[:4]) + (6 + int(bid[0]) if extra else 0)
        if 0 <= tricks <= 13:
            return f"{bid}{doubling} {declarer} {tricks}"
    raise Refusal(
        "bad_order", "A result is 4SX N 10, 3NT S -1 or P; an award is 60/40, 50/50 or such."
    )


def table_result(text: str) -> TableResult:
    if text == PASS:
        return TableResult(None, 0)
    contract, declarer, tricks, *_ = text.split()
    return TableResult(Contract.read(contract, SEAT_LETTERS.index(declarer)), int(tricks))


def lead_of(text: str) -> str:
    return "".join(text.split()[3:])


def line_of(text: str, ns: str, ew: str, vulnerable: Vulnerability) -> Line:
    if award := read_award(text):
        return Line(ns, ew, None, award)
    contract, tricks = table_result(text)
    score = north_south_score(contract, tricks, vulnerable) if contract else 0
    return Line(ns, ew, score, said=briefly(contract, tricks))
