"""Statistics in words, in columns and as a graph."""

from collections.abc import Iterator, Sequence

from pubclient.screens.catalogue import GAMES, options_type_for
from pubclient.screens.records.extras import records_for
from pubclient.shell.canvas import Canvas
from pubclient.shell.text import clipped, width_of
from pubprotocol.records import Figure, StatsLine
from pubprotocol.text import counted, listed

_BARS, _ASCII_BARS = "▁▂▃▄▅▆▇█", "_.-=+*%#"
_WIDEST_NAME = 20
_TREND_IN_WORDS = 10


def kind_of(line: StatsLine) -> str:
    """`Bridge`, `Darts, chalk, 501`."""
    game = line["game"]
    title = options_type_for(game).title if game in GAMES else game
    return ", ".join(filter(None, (title, line["kind"], line.get("variant"))))


def by_kind(lines: Sequence[StatsLine]) -> dict[str, list[StatsLine]]:
    kinds: dict[str, list[StatsLine]] = {}
    for line in lines:
        kinds.setdefault(kind_of(line), []).append(line)
    return dict(sorted(kinds.items(), key=lambda item: (item[0][0].isdigit(), item[0])))


def shown(value: float) -> str:
    return str(value) if isinstance(value, int) else f"{value:.2f}"


def record_of(line: StatsLine) -> str:
    if not line["games"]:
        return "no opponent"
    return f"{counted(line['games'], 'game')}, {counted(line['wins'], 'win')}"


def debts_of(line: StatsLine) -> list[str]:
    return [
        f"{line['name']} owes {other} {amount}."
        if amount > 0
        else f"{line['name']} is owed {-amount} by {other}."
        for other, amount in sorted(line["owes"].items(), key=lambda debt: -debt[1])
    ]


def trends_of(line: StatsLine) -> list[Figure]:
    return [figure for figure in line["figures"] if len(figure.get("trend", ())) > 1]


def summary_of(line: StatsLine) -> str:
    figures = "".join(f", {f['label']} {shown(f['value'])}" for f in line["figures"])
    return f"{line['name']}: {record_of(line)}{figures}."


def in_words(line: StatsLine) -> Iterator[str]:
    yield f"{kind_of(line)}. {summary_of(line)}"
    for figure in trends_of(line):
        latest = [shown(value) for value in figure["trend"][-_TREND_IN_WORDS:]]
        yield f"{figure['label']} in the last {len(latest)} games: {listed(latest)}."
    yield from debts_of(line)
    yield from records_for(line["game"]).describe_heat(line["heat"])


def columns(lines: Sequence[StatsLine], width: int) -> list[str]:
    """A heading, and a row for each line, with as many figures as fit."""
    cells = [
        ({"Games": str(line["games"]), "Wins": str(line["wins"])} if line["games"] else {})
        | ({"Owes": str(sum(line["owes"].values()))} if line["owes"] else {})
        | {figure["label"]: shown(figure["value"]) for figure in line["figures"]}
        for line in lines
    ]
    names = ["", *(clipped(line["name"], _WIDEST_NAME) for line in lines)]
    used = max(map(width_of, names))
    rows = [name + " " * (used - width_of(name)) for name in names]
    # The fullest line has the figures in the game's own order.
    for label in dict.fromkeys(key for row in sorted(cells, key=len, reverse=True) for key in row):
        column = [label, *(row.get(label, "-") for row in cells)]
        size = 2 + max(map(len, column))
        if (used := used + size) > width:
            break
        rows = [row + cell.rjust(size) for row, cell in zip(rows, column, strict=True)]
    return rows


def draw_career(canvas: Canvas, line: StatsLine) -> None:
    """One name's figures, trends and debts, beside its heat map."""
    left = records_for(line["game"]).draw_heat(canvas, line["heat"]) if line["heat"] else 0
    # The bottom row is left for the heat map's key.
    text = canvas.area(left + 1, 0, min(canvas.width - left - 2, 60), canvas.height - 1)
    text.text(0, 0, clipped(f"{line['name']}: {kind_of(line)}", text.width), "class:heading")
    text.text(0, 1, record_of(line))
    half, rows = text.width // 2, (len(line["figures"]) + 1) // 2
    for index, figure in enumerate(line["figures"]):
        cell = text.area(index // rows * (half + 1), 3 + index % rows, min(half - 1, 20), 1)
        cell.text(0, 0, figure["label"], "class:dim")
        cell.right(0, shown(figure["value"]), "bold")
    y, trends = 4 + rows, trends_of(line)
    for figure in trends:
        height = max(2, min(5, (text.height - 4 - rows) // len(trends)))
        _draw_trend(text.area(0, y, text.width, height), figure)
        y += height
    debts = debts_of(line)
    if len(debts) > (room := text.height - y):
        debts[max(0, room - 1) :] = [
            f"And {len(debts) - room + 1} more, in pubclient stats --json."
        ]
    for row, debt in enumerate(debts, y):
        text.text(0, row, clipped(debt, text.width))


def _draw_trend(canvas: Canvas, figure: Figure) -> None:
    values = figure["trend"][-canvas.width :]
    low, high, rows = min(values), max(values), canvas.height - 1
    canvas.text(0, 0, f"{figure['label']}, last {len(values)}", "class:dim")
    canvas.right(0, f"{low:.1f} to {high:.1f}", "class:dim")
    bars, wide = _ASCII_BARS if canvas.look.ascii else _BARS, min(3, canvas.width // len(values))
    for x, value in enumerate(values):
        eighths = 1 + round((8 * rows - 1) * ((value - low) / (high - low) if high > low else 0.5))
        for row in range((eighths + 7) // 8):
            canvas.text(
                x * wide, rows - row, bars[min(eighths - 8 * row, 8) - 1] * wide, "class:key"
            )
