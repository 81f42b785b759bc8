"""A result set against that of another table, in international match points."""

from collections.abc import Sequence

from pubprotocol.bridge.compass import SIDE_NAMES
from pubprotocol.bridge.moves import PASS
from pubprotocol.bridge.views import AgainstTheField, Comparison
from pubprotocol.text import counted, ordinal
from pubserver.games.bridge import field
from pubserver.games.bridge.board import Line, TableResult, Vulnerability
from pubserver.games.bridge.commentary import describe_contract
from pubserver.games.bridge.deal import Deal
from pubserver.games.bridge.scoring import imps, north_south_score


def compare(deal: Deal, number: int, imps_before: int) -> Comparison | None:
    """For a finished deal, if its board came with a result."""
    table, vulnerable = deal.board.table, deal.board.vulnerable
    if table is None:
        return None
    ours = TableResult(deal.contract, deal.declarer_tricks if deal.contract else 0)
    score, table_score = _score(ours, vulnerable), _score(table, vulnerable)
    swing = imps(score - table_score)
    there = describe_contract(table.contract, table.tricks) if table.contract else "passed out"
    return {
        "deal": number,
        "board": deal.board.number,
        "score": score,
        "table_contract": str(table.contract or PASS),
        "table_declarer": table.contract.declarer if table.contract else None,
        "table_tricks": table.tricks if table.contract else None,
        "table_score": table_score,
        "imps": swing,
        "total": imps_before + swing,
        "summary": f"In the file: {there}. {_swing(swing)}; {_standing(imps_before + swing)}.",
    }


def _score(result: TableResult, vulnerable: Vulnerability) -> int:
    return north_south_score(result.contract, result.tricks, vulnerable) if result.contract else 0


def _swing(won: int) -> str:
    return f"{counted(abs(won), 'IMP')} to {SIDE_NAMES[won < 0]}" if won else "No swing"


def _standing(total: int) -> str:
    return f"{SIDE_NAMES[total < 0]} lead by {abs(total)}" if total else "the IMPs are level"


def with_our_line(deal: Deal) -> tuple[Line, ...]:
    """A finished deal's field, and this table's result last."""
    ours = TableResult(deal.contract, deal.declarer_tricks if deal.contract else 0)
    line = Line(*SIDE_NAMES, _score(ours, deal.board.vulnerable), said=field.briefly(*ours))
    return (*deal.board.field, line)


def against_the_field(
    boards: Sequence[Sequence[Line]], compared: field.Compared, number: int
) -> AgainstTheField:
    lines, us = boards[-1], SIDE_NAMES[0]
    shares, percentage = compared.shares[-1], compared.results[us]
    if all(line.ns for line in lines):
        rivals = {line.ns for board in boards for line in board}
        ahead, where = [compared.results[pair] > percentage for pair in rivals], "overall"
    else:
        ahead, where = [ns > shares[-1][0] for ns, _ in shares], "on it"
    won, place = field.two_places(shares[-1][0]), 1 + sum(ahead)
    shown = list(map(field.shown, lines, shares))
    return {
        "traveller": {"board": number, "round": 0, "top": compared.top, "lines": shown},
        "percentage": percentage,
        "place": place,
        "pairs": len(ahead),
        "summary": f"N-S: {won:g} of {compared.top} matchpoints. {percentage:g}% so far, "
        f"{ordinal(place)} of {len(ahead)} {where}.",
    }
