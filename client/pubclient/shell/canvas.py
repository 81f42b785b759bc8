"""A grid of cells to draw on, and the places in it that answer to the mouse."""

from collections.abc import Callable, Sequence
from copy import copy
from typing import Literal, NamedTuple

from pubclient.shell.look import Look
from pubclient.shell.text import Line, cells_for, in_ascii, spans_of, unstyled, width_of
from pubprotocol.text import clean

Action = Callable[[], None]
# A character and its style. The cell after a wide character holds an empty string.
Cell = tuple[str, str]
BLANK: Cell = (" ", "")


class Pointer(NamedTuple):
    """The left button, or a press of another, in the asking canvas's cells at a monotonic time."""

    kind: Literal["down", "drag", "up", "middle", "right"]
    x: int
    y: int
    time: float


class Target(NamedTuple):
    columns: range
    rows: range
    # Takes positions on the whole window.
    handle: Callable[[Pointer], None]


class Canvas:
    """Whatever falls outside is cut off. All text is cleaned, so anyone's may be drawn."""

    def __init__(self, width: int, height: int, look: Look) -> None:
        self.width, self.height, self.look = width, height, look
        self.cells: list[list[Cell]] = [[BLANK] * width for _ in range(height)]
        self.targets: list[Target] = []
        self._left = self._top = 0
        self._columns, self._rows = range(width), range(height)
        self._style = ""

    def area(self, x: int, y: int, width: int, height: int, style: str | None = None) -> "Canvas":
        """A part with its own origin. Given a style, it is cleared to that, under all its text."""
        part = copy(self)
        part.width, part.height = width, height
        part._left, part._top = self._left + x, self._top + y
        part._columns = _overlap(self._columns, part._left, width)
        part._rows = _overlap(self._rows, part._top, height)
        if style is not None:
            part._style = style
            blank = [(" ", style)] * len(part._columns)
            for row in part._rows:
                self.cells[row][part._columns.start : part._columns.stop] = blank
        return part

    def text(self, x: int, y: int, line: Line, style: str = "", click: Action | None = None) -> int:
        """Draw, and return the column after the text."""
        cells: list[Cell] = []
        for own_style, text in spans_of(line):
            combined = f"{self._style} {style} {own_style}"
            text = in_ascii(clean(text)) if self.look.ascii else clean(text)
            cells += _cells_of(text, combined)
        self.put(x, y, cells)
        if click:
            self.area(x, y, len(cells), 1).on_click(click)
        return x + len(cells)

    def centred(self, y: int, line: Line, style: str = "", click: Action | None = None) -> None:
        self.text(max(0, (self.width - width_of(unstyled(line))) // 2), y, line, style, click)

    def right(self, y: int, line: Line, style: str = "", click: Action | None = None) -> None:
        self.text(self.width - width_of(unstyled(line)), y, line, style, click)

    def put(self, x: int, y: int, cells: Sequence[Cell]) -> None:
        """Copy a row of ready-made cells as they are: the quick way to draw a cached picture."""
        start = self._left + x
        shown = _overlap(self._columns, start, len(cells))
        if self._top + y in self._rows and shown:
            part = cells[shown.start - start : shown.stop - start]
            self.cells[self._top + y][shown.start : shown.stop] = part

    def box(self, title: str = "", style: str = "") -> "Canvas":
        """Draw a border round this canvas, and return the inside."""
        edge = "─" * (self.width - 2)
        self.text(0, 0, f"┌{edge}┐", style)
        self.text(0, self.height - 1, f"└{edge}┘", style)
        for y in range(1, self.height - 1):
            self.text(0, y, "│", style)
            self.text(self.width - 1, y, "│", style)
        if title:
            self.area(2, 0, self.width - 4, 1).text(0, 0, f" {title} ", "class:heading")
        return self.area(1, 1, self.width - 2, self.height - 2)

    def on_click(self, action: Action) -> None:
        self.on_mouse(lambda pointer: action() if pointer.kind == "down" else None)

    def on_mouse(self, handle: Callable[[Pointer], None]) -> None:
        """A press here, and then its drags and release, wherever those are."""

        def relay(pointer: Pointer) -> None:
            handle(pointer._replace(x=pointer.x - self._left, y=pointer.y - self._top))

        self.targets.append(Target(self._columns, self._rows, relay))

    def target_at(self, x: int, y: int) -> Target | None:
        """What was drawn last is on top."""
        return next((t for t in reversed(self.targets) if x in t.columns and y in t.rows), None)

    def lines(self) -> list[str]:
        return ["".join(letter for letter, _ in row).rstrip() for row in self.cells]


def _overlap(within: range, start: int, length: int) -> range:
    first = max(within.start, start)
    return range(first, max(first, min(within.stop, start + length)))


def _cells_of(text: str, style: str) -> list[Cell]:
    if text.isascii():
        return [(letter, style) for letter in text]
    cells: list[Cell] = []
    for letter in text:
        width = cells_for(letter)
        if width > 0:
            cells += [(letter, style), ("", style)][:width]
        elif cells:
            base = -1 if cells[-1][0] else -2
            cells[base] = (cells[base][0] + letter, style)
    return cells
