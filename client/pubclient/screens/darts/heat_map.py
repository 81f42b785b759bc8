"""The board, tinted by where darts have landed."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from itertools import product
from math import ceil, floor

from pubclient.screens.darts import inks
from pubclient.screens.darts.board import Board, board_within
from pubclient.screens.darts.face import Pixel, is_dark
from pubclient.screens.darts.inks import Ink
from pubclient.shell.canvas import Canvas
from pubprotocol.dartboard import MISS, Bed
from pubprotocol.darts.notation import read_spot
from pubprotocol.refusal import Refusal


def draw_heat_map(canvas: Canvas, hits: Mapping[str, int]) -> int:
    """At the top left, as large as fits; 40 by 19 will do. Returns the columns taken.

    `hits` counts darts by bed (`T20`), which is shaded whole, or by point (`5,100`).
    """
    board = board_within(canvas.width, canvas.height)
    heat = _heat(board, hits)
    hottest = max(heat.values(), default=0)

    def tint(x: int, y: int) -> Ink:
        if heat[x, y] > 0:
            return inks.HEAT[ceil(len(inks.HEAT) * heat[x, y] / hottest) - 1]
        bed = board.beds[y][x]
        if bed == MISS:
            return board.inks[y][x]
        return inks.COLD[is_dark(bed) == (bed.multiplier > 1)]

    rows = range(2 * board.height)
    board.paint(canvas, [[tint(x, y) for x in range(board.width)] for y in rows])
    return board.width


def draw_heat_key(canvas: Canvas) -> None:
    """One row of 22 columns."""
    look, x = canvas.look, canvas.text(0, 0, "fewer ")
    for ink in inks.HEAT:
        sign = " " if look.colours else ink.letter if look.ascii else ink.shade
        x = canvas.text(x, 0, sign * 2, inks.style(look, on=ink))
    canvas.text(x, 0, " more")


def _heat(board: Board, hits: Mapping[str, int]) -> Counter[Pixel]:
    heat: Counter[Pixel] = Counter()
    by_bed: Counter[Bed] = Counter()
    for text, count in hits.items():
        # What cannot be read is too far off the board to draw.
        with suppress(Refusal):
            spot = read_spot(text)
            if isinstance(spot, Bed):
                by_bed[spot] += count
            else:
                x, y = (floor(axis - 0.5) for axis in board.place_of(spot))
                heat.update(dict.fromkeys(product((x, x + 1), (y, y + 1)), count))
    shown: Counter[Pixel] = Counter()
    for y, row in enumerate(board.beds):
        for x, bed in enumerate(row):
            shown[x, y] = heat[x, y] + (0 if bed == MISS else by_bed[bed])
    return shown
