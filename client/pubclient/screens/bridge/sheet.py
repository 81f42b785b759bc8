"""The score sheet, above and below the line."""

from collections.abc import Callable, Sequence
from itertools import zip_longest

from pubclient.shell.text import Line
from pubprotocol.bridge.compass import SIDE_NAMES
from pubprotocol.bridge.views import BridgePublic, FinishedDeal, SheetEntry

_WIDTH = 36


def points_for_deal(public: BridgePublic, deal: FinishedDeal) -> str:
    entries = [entry for entry in public["sheet"] if entry.deal == deal["deal"]]
    points = [sum(entry.points for entry in entries if entry.side == side) for side in (0, 1)]
    return ", ".join(f"{SIDE_NAMES[side]} +{points[side]}" for side in (0, 1) if points[side])


def sheet_lines(public: BridgePublic, shown: Callable[[str], str]) -> list[Line]:
    entries = [entry._replace(label=shown(entry.label)) for entry in public["sheet"]]
    # As on paper, the figures above the line are written upwards from it.
    above = _rows([entry for entry in entries if not entry.game])[::-1]
    lines = [_pair([name.center(_WIDTH) for name in SIDE_NAMES], "bold"), *above]
    lines.append([("bold", f"{'═' * _WIDTH}═┼═{'═' * _WIDTH}")])
    games = sorted({entry.game for entry in entries if entry.game})
    for game in games:
        lines += _rows([entry for entry in entries if entry.game == game])
        lines.append([("class:dim", f"{'─' * _WIDTH}─┼─{'─' * _WIDTH}")])
    lines.append(_pair([_figure("TOTAL", total) for total in public["total"]], "bold"))
    comparisons = [
        f"Deal {c['deal']}: {shown(c['summary'])}" for c in public.get("comparisons", ())
    ]
    return [*lines, "", *comparisons] if comparisons else lines


def _rows(entries: Sequence[SheetEntry]) -> list[Line]:
    columns = [
        [_figure(f"{e.deal:>2}  {e.label}", e.points) for e in entries if e.side == side]
        for side in (0, 1)
    ]
    return [_pair(row) for row in zip_longest(*columns, fillvalue="")]


def _figure(label: str, points: int) -> str:
    return f"{label[: _WIDTH - 6]:{_WIDTH - 6}}{points:6}"


def _pair(sides: Sequence[str], style: str = "") -> Line:
    left, right = sides
    return [(style, f"{left:{_WIDTH}}"), ("class:dim", " │ "), (style, right)]
