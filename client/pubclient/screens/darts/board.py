"""The whole board with its numbers, at any size, and the magnifier."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import floor, hypot

from pubclient.screens.darts import inks
from pubclient.screens.darts.face import Face
from pubclient.screens.darts.inks import Ink
from pubclient.shell.canvas import Canvas
from pubprotocol.dartboard import (
    DOUBLE_RING,
    INNER_BULL,
    NUMBERS,
    OUTER_BULL,
    RING_WIRES,
    TREBLE_RING,
    Point,
    bearing_of,
)

MAGNIFIED_MM = 2
# Columns on each side of the board, for its numbers.
_MARGIN = 3
# In pixels. At true scale a small board's rings break up, and its bulls vanish.
_THINNEST_RING, _LEAST_INNER_BULL, _LEAST_OUTER_BULL = 1.5, 1.0, 2.0
_SURROUND = 4.2


class Board(Face):
    """Its rings are widened until they show, and every point is moved to match."""

    def __init__(self, rows: int) -> None:
        self.radius = rows - 2
        scale = self.radius / DOUBLE_RING[1]
        ring = max(_THINNEST_RING, scale * (DOUBLE_RING[1] - DOUBLE_RING[0]))
        treble = scale * sum(TREBLE_RING) / 2
        self._true = (0, *RING_WIRES, 2 * DOUBLE_RING[1])
        self._drawn = (
            0,
            max(_LEAST_INNER_BULL, scale * INNER_BULL),
            max(_LEAST_OUTER_BULL, scale * OUTER_BULL),
            treble - ring / 2,
            treble + ring / 2,
            self.radius - ring,
            self.radius,
            2 * self.radius,
        )
        self._middle = (self.radius + _MARGIN, rows)
        super().__init__(2 * self._middle[0], rows, self._point_of)
        for y, row in enumerate(self.inks):
            for x in range(self.width):
                if hypot(*self._offset(x, y)) > self.radius + _SURROUND:
                    row[x] = inks.WALL

    def place_of(self, point: Point) -> tuple[float, float]:
        """In pixels from the top left."""
        x, y = Point.polar(_mapped(point.radius, self._true, self._drawn), point.bearing)
        return self._middle[0] + x, self._middle[1] - y

    def cell_of(self, point: Point) -> tuple[int, int]:
        """A point that is out of the picture is shown at its edge."""
        x, y = self.place_of(point)
        return min(max(floor(x), 0), self.width - 1), min(max(floor(y / 2), 0), self.height - 1)

    def paint(self, canvas: Canvas, tints: Sequence[Sequence[Ink]] | None = None) -> None:
        super().paint(canvas, tints)
        for number in NUMBERS:
            self.label(canvas, number, inks.style(canvas.look, inks.CHALK, inks.SURROUND))

    def label(self, canvas: Canvas, number: int, style: str) -> None:
        across, up = Point.polar(self.radius + 2, bearing_of(number))
        text = str(number)
        x = round(self._middle[0] + across - len(text) / 2)
        y = floor((self._middle[1] - up) / 2)
        canvas.text(x, min(max(y, 0), self.height - 1), text, f"bold {style}")

    def _offset(self, x: int, y: int) -> Point:
        return Point(x + 0.5 - self._middle[0], self._middle[1] - y - 0.5)

    def _point_of(self, x: int, y: int) -> Point:
        offset = self._offset(x, y)
        return Point.polar(_mapped(offset.radius, self._drawn, self._true), offset.bearing)


class Magnifier(Face):
    """True to scale, with `centre` in the middle of the middle cell."""

    def __init__(self, width: int, height: int, centre: Point) -> None:
        self._corner = centre.moved(
            -MAGNIFIED_MM * (width // 2 + 0.5), MAGNIFIED_MM * (height // 2 * 2 + 1)
        )
        super().__init__(
            width,
            height,
            lambda x, y: self._corner.moved(MAGNIFIED_MM * (x + 0.5), -MAGNIFIED_MM * (y + 0.5)),
        )

    def cell_of(self, point: Point) -> tuple[int, int]:
        across, down = point.x - self._corner.x, self._corner.y - point.y
        return floor(across / MAGNIFIED_MM), floor(down / MAGNIFIED_MM / 2)


def board_within(width: int, height: int) -> Board:
    """The largest that fits. Its rows are odd in number, so that the bull has one to itself."""
    rows = min(height, width // 2 - _MARGIN + 2)
    return _board(rows - 1 + rows % 2)


_board = lru_cache(maxsize=4)(Board)
magnifier_on = lru_cache(maxsize=8)(Magnifier)


def _mapped(radius: float, source: Sequence[float], target: Sequence[float]) -> float:
    """From one set of ring radii to another, in proportion between them and beyond the last."""
    spans = list(zip(pairwise(source), pairwise(target), strict=True))
    (low, high), (start, end) = next((span for span in spans if radius <= span[0][1]), spans[-1])
    return start + (radius - low) * (end - start) / (high - low)
