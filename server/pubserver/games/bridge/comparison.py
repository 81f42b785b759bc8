"""A result set against that of another table, in international match points."""

from bisect import bisect_right

from pubprotocol.bridge.compass import SIDE_NAMES
from pubprotocol.bridge.moves import PASS
from pubprotocol.bridge.views import Comparison
from pubprotocol.text import counted
from pubserver.games.bridge.board import TableResult, Vulnerability
from pubserver.games.bridge.commentary import describe_contract
from pubserver.games.bridge.deal import Deal
from pubserver.games.bridge.scoring import north_south_score

# The least difference that earns each IMP, from 1 to 24.
_IMP_STEPS = (
    *(20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600),
    *(750, 900, 1100, 1300, 1500, 1750, 2000, 2250, 2500, 3000, 3500, 4000),
)


def imps(difference: int) -> int:
    won = bisect_right(_IMP_STEPS, abs(difference))
    return won if difference >= 0 else -won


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
