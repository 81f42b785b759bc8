"""An event's results as lines of text, for its screen and for the command line."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

from pubclient.screens.events.bracket import bracket_lines
from pubclient.shell.text import Line, clipped, width_of
from pubclient.shell.wording import with_game
from pubprotocol.events.views import EventMatch, Rating, Traveller
from pubprotocol.messages.server import EventReport
from pubprotocol.text import counted

_LONGEST_NAME = 26


def heading(report: EventReport) -> str:
    what = with_game(report.game, report.summary)
    return f"Event {report.event}, {report.title}: {report.kind}, {what} ({report.status})"


def standings(report: EventReport) -> list[Line]:
    if report.status != "over" and not any(m["scores"] or m["winner"] for m in report.matches):
        names = [f"{number:>3}  {row['name']}" for number, row in enumerate(report.standings, 1)]
        title = "# Entered" if report.status == "entering" else "# No results yet"
        return [title, *names] if names else ["Nobody has entered yet."]
    lines: list[Line] = []
    headings = list(dict.fromkeys(label for row in report.standings for label in row["figures"]))
    decimals = 2 if any(row["score"] % 1 for row in report.standings) else 0
    for section in sorted({row.get("section", "") for row in report.standings}, reverse=True):
        own = [row for row in report.standings if row.get("section", "") == section]
        places = [row["place"] for row in own]
        rows = [
            [
                f"{row['place']}{'=' if places.count(row['place']) > 1 else ' '}",
                row["name"],
                f"{row['score']:.{decimals}f}",
                *(
                    f"{row['figures'][label]:g}" if label in row["figures"] else ""
                    for label in headings
                ),
            ]
            for row in own
        ]
        lines += _table(["", section, report.unit, *headings], rows, {1}, report.mine)
        lines.append("")
    return lines[:-1]


def matches(report: EventReport, width: int, as_bracket: bool = True) -> list[Line]:
    lines: list[Line] = []
    if report.bracket and as_bracket:
        lines += [*bracket_lines(report.bracket, width, report.mine), ""]
    rows = [_match(match) for match in report.matches]
    return [*lines, *_table(["Match", "Round", "", "", "", ""], rows, {2, 4, 5}, report.mine)]


def travellers(report: EventReport) -> list[Line]:
    """The latest round first."""
    latest_first = sorted(report.travellers, key=lambda board: -board["round"])
    return [line for board in latest_first for line in (*traveller(board, report.mine), "")]


def traveller(board: Traveller, mine: str) -> list[Line]:
    rows = [
        [
            line["ns"],
            line["ew"],
            line["result"],
            _signed(line["score"]),
            *(f"{p:g}" for p in line["points"]),
        ]
        for line in sorted(board["lines"], key=lambda line: -line["points"][0])
    ]
    worth = f"top {board['top']}" if board["top"] else "IMPs"
    headings = ["N-S", "E-W", "Result", "Score", "N-S", "E-W"]
    return [f"# Board {board['board']} ({worth})", *_table(headings, rows, {0, 1, 2}, mine, 20)]


def narrow_traveller(board: Traveller, rows: int) -> list[Line]:
    """Equal scores share a row. The last line is this table's, and is shown however few fit."""
    mine = board["lines"][-1]
    lines: list[Line] = []
    best_first = sorted(board["lines"], key=lambda line: (-line["points"][0], line is not mine))
    at = 0
    for (points, score), group in groupby(best_first, lambda x: (x["points"][0], x["score"])):
        first, *same = group
        at = len(lines) if first is mine else at
        times = f"×{len(same) + 1}" if same else ""
        text = f"{first['result']:9}{_signed(score):>5}{round(points, 1):5g} {times}"
        lines.append([("class:selected" if first is mine else "", text)])
    start = max(0, min(at - (rows - 1) // 2, len(lines) - rows + 1))
    heading = f"{'Traveller':9}{'N-S':>5}{'MP' if board['top'] else 'IMP':>5}"
    return [[("class:heading underline", heading)], *lines[start : start + rows - 1]]


def traveller_in_words(board: Traveller) -> str:
    results = Counter(
        f"{line['result']} {_signed(line['score'])}".strip() for line in board["lines"]
    )
    said = (f"{result} at {counted(times, 'table')}" for result, times in results.most_common())
    return f"Traveller: {'; '.join(said)}."


def card(report: EventReport) -> list[Line]:
    """My boards; or in a game without them, my matches."""
    if not report.travellers:
        rows = [_match(match) for match in report.matches if report.mine in match["sides"]]
        return _table(["Match", "Round", "", "", "", ""], rows, {2, 4, 5})
    worth = "%" if report.travellers[0]["top"] else "IMPs"
    return _table(
        ["Board", "We sat", "Against", "Result", "Score", worth],
        list(_my_boards(report)),
        {1, 2, 3},
    )


def rulings(report: EventReport) -> list[Line]:
    return ["# The director", *report.rulings] if report.rulings else []


def ratings(all_: Sequence[Rating]) -> list[Line]:
    lines: list[Line] = []
    for game, own in groupby(all_, lambda rating: rating["game"]):
        rows = [[r["name"], f"{r['rating']:.1f}", str(r["games"])] for r in own]
        lines += [*_table([game, "Rating", "Games"], rows, {0}), ""]
    return lines[:-1] or [
        "Nobody is rated yet. Games between people at open tables and in events count."
    ]


def _my_boards(report: EventReport) -> Iterator[list[str]]:
    for board in report.travellers:
        for line in board["lines"]:
            if report.mine in (pairs := (line["ns"], line["ew"])):
                side = pairs.index(report.mine)
                score, points = line["score"], line["points"][side]
                ours = None if score is None else -score if side else score
                worth = f"{100 * points / board['top']:.0f}" if board["top"] else f"{points:+g}"
                yield [
                    str(board["board"]),
                    ("N-S", "E-W")[side],
                    pairs[1 - side],
                    line["result"],
                    _signed(ours),
                    worth,
                ]


def _match(match: EventMatch) -> list[str]:
    first, second = match["sides"]
    score = "-".join(f"{points:g}" for points in match["scores"])
    state = {"playing": "playing", "waiting": ""}.get(match["status"], "over")
    if match["winner"] and not score:
        state = f"walkover: {match['winner']}"
    return [
        str(match["match"]),
        str(match["round"]),
        first,
        score or "v",
        second,
        "" if score else state,
    ]


def _signed(score: int | None) -> str:
    return "" if score is None else f"{score:+}" if score else "0"


def _table(
    headings: Sequence[str],
    rows: Sequence[Sequence[str]],
    words: Collection[int],
    mine: str = "",
    widest: int = _LONGEST_NAME,
) -> list[Line]:
    """The columns of words are set left, and the rest right. A row that names me stands out."""
    widths = [
        min(widest, max(map(width_of, column))) for column in zip(headings, *rows, strict=True)
    ]

    def line(cells: Sequence[str], style: str) -> Line:
        padded = []
        for number, (cell, width) in enumerate(zip(cells, widths, strict=True)):
            gap = " " * (width - width_of(text := clipped(cell, width)))
            padded.append(text + gap if number in words else gap + text)
        return [(style, "  ".join(padded))]

    styled = (line(row, "class:key" if mine and mine in row else "") for row in rows)
    return [line(headings, "class:heading underline"), *styled]
