"""A piece of the board laid out in pixels, two to a cell, and painted."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from pubclient.screens.darts import inks
from pubclient.screens.darts.inks import Ink
from pubclient.shell.canvas import Canvas, Cell
from pubclient.shell.look import Look
from pubprotocol.dartboard import BULL, MISS, NUMBERS, Bed, Point, bed_at

# A column, and a row of pixels.
Pixel = tuple[int, int]


class Face:
    """A click finds what is drawn, because both go by `points`."""

    def __init__(self, width: int, height: int, point_of: Callable[[int, int], Point]) -> None:
        self.width, self.height = width, height
        self.points = [[point_of(x, y).rounded() for x in range(width)] for y in range(2 * height)]
        self.beds = [[bed_at(point) for point in row] for row in self.points]
        self.inks = [[_ink_of(bed) for bed in row] for row in self.beds]
        self._cells: dict[Look, list[list[Cell]]] = {}

    def point_in(self, x: int, y: int) -> Point:
        """What a click on this cell means."""
        return self.points[self._leading_row(x, y)][x]

    def paint(self, canvas: Canvas, tints: Sequence[Sequence[Ink]] | None = None) -> None:
        """In the board's own colours, or with an ink for each pixel."""
        look = canvas.look
        if tints is None and look not in self._cells:
            self._cells[look] = self._cells_of(self.inks, look)
        for y, row in enumerate(self._cells_of(tints, look) if tints else self._cells[look]):
            canvas.put(0, y, row)

    def stamp(self, canvas: Canvas, sprite: Mapping[Pixel, Ink]) -> None:
        """Draw something over the painted face."""
        look = canvas.look
        for (x, row), ink in sprite.items():
            if 0 <= x < self.width and 0 <= row < 2 * self.height:
                pair = (row - row % 2, row - row % 2 + 1)
                upper, lower = (sprite.get((x, each), self.inks[each][x]) for each in pair)
                whole = (ink.letter, inks.badge(look, ink))
                cell = _halves(upper, lower, look) if inks.has_pixels(look) else whole
                canvas.put(x, row // 2, [cell])

    def _leading_row(self, x: int, y: int) -> int:
        """Of a cell's two pixels, the one in the smaller bed, which is the harder to click."""
        return max(2 * y, 2 * y + 1, key=lambda row: _smallness(self.beds[row][x]))

    def _cells_of(self, pixels: Sequence[Sequence[Ink]], look: Look) -> list[list[Cell]]:
        def cell(x: int, y: int) -> Cell:
            if inks.has_pixels(look):
                return _halves(pixels[2 * y][x], pixels[2 * y + 1][x], look)
            ink = pixels[self._leading_row(x, y)][x]
            if look.colours:
                return (" ", inks.style(look, on=ink))
            return (ink.letter if look.ascii else ink.shade, "")

        return [[cell(x, y) for x in range(self.width)] for y in range(self.height)]


def is_dark(bed: Bed) -> bool:
    """Black singles and red rings, as the 20 has."""
    return bed.is_double if bed.number == BULL else NUMBERS.index(bed.number) % 2 == 0


def _ink_of(bed: Bed) -> Ink:
    if bed == MISS:
        return inks.SURROUND
    if bed.multiplier > 1 or bed.number == BULL:
        return inks.RED if is_dark(bed) else inks.GREEN
    return inks.BLACK if is_dark(bed) else inks.CREAM


def _smallness(bed: Bed) -> tuple[bool, int]:
    return bed.number == BULL, bed.multiplier


@lru_cache(maxsize=1024)
def _halves(upper: Ink, lower: Ink, look: Look) -> Cell:
    if upper.colour(look) == lower.colour(look):
        return (" ", inks.style(look, on=lower))
    return ("▀", inks.style(look, upper, lower))
