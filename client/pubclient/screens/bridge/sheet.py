"""The score sheet: above and below the line, or at duplicate a line for each board."""

from collections.abc import Callable, Sequence
from itertools import zip_longest

from pubclient.screens.bridge.words import conditions, vulnerability
from pubclient.shell.text import Line
from pubprotocol.bridge.compass import SEAT_LETTERS, SEAT_NAMES, SIDE_NAMES
from pubprotocol.bridge.views import BoardResult, BridgePublic, Comparison, FinishedDeal, SheetEntry
from pubprotocol.cards import normalise
from pubprotocol.text import counted

FULL_WIDTH = 75

Shown = Callable[[str], str]

# Each column's width, and its alignment.
_COLUMNS = {
    "Bd": ">3",
    "Dlr": "<3",
    "Vul": "<4",
    "Contract": "<8",
    "By": "<2",
    "Lead": "<4",
    "Res": ">3",
    "N-S": ">6",
    "In the file": ">13",
    "N-S there": ">9",
    "IMPs": ">4",
}
_LEFT_OUT_IF_NARROW = ("Dlr", "In the file", "N-S there")
_COMPARING = ("In the file", "N-S there", "IMPs")


def points_for_deal(public: BridgePublic, deal: FinishedDeal) -> str:
    entries = [entry for entry in public["sheet"] if entry.deal == deal["deal"]]
    points = [sum(entry.points for entry in entries if entry.side == side) for side in (0, 1)]
    return ", ".join(f"{SIDE_NAMES[side]} +{points[side]}" for side in (0, 1) if points[side])


def rubber_sheet(public: BridgePublic, shown: Shown, width: int = FULL_WIDTH) -> list[Line]:
    entries = [entry._replace(label=shown(entry.label)) for entry in public["sheet"]]
    half = (width - 3) // 2

    def pair(sides: Sequence[str], style: str = "") -> Line:
        return [(style, f"{sides[0]:{half}}"), ("class:dim", " │ "), (style, sides[1])]

    def figure(label: str, points: int) -> str:
        return f"{label[: half - 5]:{half - 5}}{points:5}"

    def rows(some: Sequence[SheetEntry]) -> list[Line]:
        columns = [
            [figure(f"{e.deal:>2}  {e.label}", e.points) for e in some if e.side == side]
            for side in (0, 1)
        ]
        return [pair(row) for row in zip_longest(*columns, fillvalue="")]

    # As on paper, the figures above the line are written upwards from it.
    above = rows([entry for entry in entries if not entry.game])[::-1]
    lines = [pair([name.center(half) for name in SIDE_NAMES], "bold"), *above]
    lines.append([("bold", f"{'═' * half}═┼═{'═' * half}")])
    for game in sorted({entry.game for entry in entries if entry.game}):
        lines += rows([entry for entry in entries if entry.game == game])
        lines.append([("class:dim", f"{'─' * half}─┼─{'─' * half}")])
    return [*lines, pair([figure("TOTAL", total) for total in public["total"]], "bold")]


def score_card(public: BridgePublic, shown: Shown, width: int = FULL_WIDTH) -> list[Line]:
    comparisons = {comparison["deal"]: comparison for comparison in public.get("comparisons", ())}
    left_out = (
        *(_LEFT_OUT_IF_NARROW if width < FULL_WIDTH else ()),
        *(() if comparisons else _COMPARING),
    )
    columns = {name: form for name, form in _COLUMNS.items() if name not in left_out}

    def line(cells: dict[str, object], style: str = "") -> Line:
        return [
            (style, " ".join(f"{cells.get(name, ''):{form}}" for name, form in columns.items()))
        ]

    results = public.get("results", ())
    totals: dict[str, object] = {
        "Contract": "TOTAL",
        "N-S": _signed(sum(row.score for row in results)),
    }
    totals["IMPs"] = _signed(sum(comparison["imps"] for comparison in comparisons.values()))
    return [
        line({name: name for name in columns}, "underline"),
        *(line(_cells(row, comparisons.get(row.deal), shown)) for row in results),
        line(totals, "bold"),
    ]


def board_in_words(public: BridgePublic, row: BoardResult) -> str:
    played = "Passed out."
    if row.declarer is not None:
        lead = f", lead {normalise(row.lead)}" if row.lead else ""
        played = f"{row.contract} by {SEAT_NAMES[row.declarer]}{lead}, {row.tricks} tricks."
    swings = (c["summary"] for c in public.get("comparisons", ()) if c["deal"] == row.deal)
    return " ".join((f"{conditions(row)}.", played, f"N-S {row.score:+}.", *swings))


def _cells(row: BoardResult, comparison: Comparison | None, shown: Shown) -> dict[str, object]:
    cells: dict[str, object] = {
        "Bd": row.board,
        "Dlr": SEAT_LETTERS[row.dealer],
        "Vul": vulnerability(row.vulnerable).replace("NONE", "-"),
        "Contract": "Pass" if row.declarer is None else shown(row.contract),
        "By": "" if row.declarer is None else SEAT_LETTERS[row.declarer],
        "Lead": row.lead or "",
        "Res": _over_or_under(row.contract, row.tricks),
        "N-S": _signed(row.score),
    }
    if comparison:
        cells["In the file"] = _there(comparison, shown)
        cells["N-S there"], cells["IMPs"] = map(
            _signed, (comparison["table_score"], comparison["imps"])
        )
    return cells


def compared(comparison: Comparison, shown: Shown) -> tuple[str, str]:
    won = comparison["imps"]
    swing = f"{counted(abs(won), 'IMP')} to {SIDE_NAMES[won < 0]}" if won else "No swing"
    return f"File: {_there(comparison, shown)}", swing


def _there(comparison: Comparison, shown: Shown) -> str:
    contract, declarer = comparison["table_contract"], comparison["table_declarer"]
    if declarer is None:
        return "Pass"
    result = _over_or_under(contract, comparison["table_tricks"])
    return f"{shown(contract)} {SEAT_LETTERS[declarer]} {result}"


def _signed(figure: int) -> str:
    return f"{figure:+}" if figure else "0"


def _over_or_under(contract: str, tricks: int | None) -> str:
    if tricks is None:
        return ""
    extra = tricks - 6 - int(contract[0])
    return f"{extra:+}" if extra else "="
