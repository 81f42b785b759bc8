"""A match's statistics: as a table, in sentences, and on a page with the heat map."""

from collections.abc import Callable, Mapping
from functools import partial

from pubclient.screens.darts.heat_map import draw_heat_key, draw_heat_map
from pubclient.screens.darts.scene import Standing
from pubclient.shell.canvas import Action, Canvas
from pubclient.shell.page import Page
from pubclient.shell.screen import Prompt
from pubclient.shell.session import Session
from pubclient.shell.text import clipped

_LABEL_WIDTH, _NARROWEST_COLUMN, _WIDEST_COLUMN = 14, 6, 12
_TABLE_WIDTH = 40
_NOTHING = "-"


def draw_figures(canvas: Canvas, standing: Standing, chosen: int | None = None) -> int:
    """Returns the rows taken."""
    if len(standing.names) * _NARROWEST_COLUMN > canvas.width - _LABEL_WIDTH:
        return _draw_by_player(canvas, standing, chosen)
    width = min((canvas.width - _LABEL_WIDTH) // len(standing.names), _WIDEST_COLUMN)
    rows = _rows(standing)
    for seat, name in enumerate(standing.names):
        column = canvas.area(_LABEL_WIDTH + seat * width, 0, width, canvas.height)
        column.right(0, clipped(name, width - 1), "reverse" if seat == chosen else "bold underline")
        for y, values in enumerate(rows.values(), 1):
            column.right(y, values[seat])
    for y, label in enumerate(rows, 1):
        canvas.text(0, y, label)
    return len(rows) + 1


def _draw_by_player(canvas: Canvas, standing: Standing, chosen: int | None) -> int:
    """For a crowd: a row each, with the first few figures."""
    x = 9
    for seat, name in enumerate(standing.names):
        canvas.text(0, seat + 1, clipped(name, x - 1), "reverse" if seat == chosen else "bold")
    for label, values in _rows(standing).items():
        if (x := x + len(label) + 1) <= canvas.width:
            for y, text in enumerate((label, *values)):
                canvas.text(x - len(text), y, text, "" if y else "bold underline")
    return len(standing.names) + 1


def figures_in_words(standing: Standing) -> list[str]:
    rows = _rows(standing).items()
    return [
        f"{name}: "
        + ", ".join(f"{label.lower()} {row[seat]}" for label, row in rows if row[seat] != _NOTHING)
        + "."
        for seat, name in enumerate(standing.names)
    ]


class StatisticsPage(Page):
    """It follows the game as it goes on underneath."""

    def __init__(self, session: Session, standing: Callable[[], Standing], seat: int) -> None:
        super().__init__(session, "Statistics", lambda: figures_in_words(standing()))
        self._standing, self._seat = standing, seat

    def draw(self, canvas: Canvas) -> None:
        standing = self._standing()
        room = canvas.area(0, 0, canvas.width - _TABLE_WIDTH, canvas.height)
        x = draw_heat_map(room, standing.public["hits"][self._seat])
        canvas.on_click(partial(self._turn, 1))
        bar = canvas.area(x, 0, canvas.width - x, 1, "class:bar")
        bar.text(1, 0, self.title)
        bar.right(0, "ESC closes ", click=self.session.close_overlay)
        page = canvas.area(x + 1, 2, canvas.width - x - 2, canvas.height - 2)
        y = draw_figures(page, standing, self._seat) + 1
        page.text(0, y, f"Where {clipped(standing.names[self._seat], 16)}'s darts went", "bold")
        draw_heat_key(page.area(0, y + 1, page.width, 1))

    def prompt(self, draft: str) -> Prompt:
        if draft:
            return self.session.screen.prompt(draft)
        return Prompt("Reading", "← → another player · Space or ESC closes")

    def keys(self) -> Mapping[str, Action]:
        turns = {"left": partial(self._turn, -1), "right": partial(self._turn, 1)}
        return {**turns, " ": self.session.close_overlay}

    def _turn(self, by: int) -> None:
        self._seat = (self._seat + by) % len(self._standing().names)


def _rows(standing: Standing) -> dict[str, list[str]]:
    """Those in which anyone has something to show."""
    columns = [figures_of(standing, seat) for seat in range(len(standing.names))]
    return {
        label: [column[label] or _NOTHING for column in columns]
        for label in columns[0]
        if any(column[label] for column in columns)
    }


def figures_of(standing: Standing, seat: int) -> dict[str, str]:
    """By label. Those that do not apply are empty."""
    figures = standing.public["figures"][seat]

    def shown(key: str, form: str = "{}") -> str:
        return form.format(dict(figures)[key]) if key in figures else ""

    attempts = shown("checkout_darts")
    return {
        "Darts": shown("darts_charged") or shown("darts"),
        "Average": shown("average", "{:.1f}"),
        "First nine": shown("first_nine", "{:.1f}"),
        "Checkout": shown("checkout_percent", "{:.0f}%"),
        "Finishes": f"{shown('checkouts')}/{attempts}" if attempts else "",
        "100+": shown("tons", "{[0]}"),
        "140+": shown("tons", "{[1]}"),
        "180": shown("tons", "{[2]}"),
        "Best leg": shown("best_leg"),
        "Highest finish": shown("highest_finish"),
        "Marks a round": shown("marks_per_round", "{:.2f}"),
        "On target": shown("hit_percent", "{:.0f}%"),
        "Best score": shown("best_score"),
        "Shanghais": shown("shanghais"),
        "Lives taken": shown("lives_taken"),
    }
