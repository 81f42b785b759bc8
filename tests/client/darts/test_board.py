from itertools import product

import pytest

from pubclient.screens.darts import inks
from pubclient.screens.darts.board import board_within, magnifier_on
from pubclient.screens.darts.heat_map import draw_heat_map
from pubclient.shell.canvas import Canvas
from pubclient.shell.look import Look
from pubprotocol.dartboard import BEDS, MISS, NUMBERS, Point, bed_at, read_bed

LOOKS = [Look(), Look(16), Look(0), Look(256, True), Look(0, True)]


def cells_of(face):
    return list(product(range(face.width), range(face.height)))


@pytest.mark.parametrize("rows", [19, 20, 25, 31, 47])
def test_every_bed_can_be_clicked_and_a_click_finds_a_bed_drawn_in_that_cell(rows):
    board = board_within(200, rows)
    clicked = {(x, y): bed_at(board.point_in(x, y)) for x, y in cells_of(board)}
    assert set(clicked.values()) == {*BEDS, MISS}
    for (x, y), bed in clicked.items():
        assert bed in (board.beds[2 * y][x], board.beds[2 * y + 1][x])
        assert board.cell_of(board.point_in(x, y)) == (x, y)


@pytest.mark.parametrize("look", LOOKS)
def test_the_board_shows_its_twenty_numbers_and_four_kinds_of_bed_on_any_terminal(look):
    canvas, board = Canvas(40, 19, look), board_within(40, 19)
    board.paint(canvas)
    text = "\n".join(canvas.lines())
    digits = "".join(letter if letter.isdigit() else " " for letter in text)
    assert sorted(map(int, digits.split())) == sorted(NUMBERS)
    assert text.isascii() or not look.ascii
    places = [board.cell_of(read_bed(name).middle) for name in ("S11", "S3", "D11", "D25")]
    assert len({canvas.cells[y][x] for x, y in places}) == 4


def test_no_number_hides_a_bed():
    for rows in range(19, 50, 2):
        board = board_within(200, rows)
        canvas = Canvas(board.width, rows, Look())
        board.paint(canvas)
        numbered = [(x, y) for x, y in cells_of(board) if canvas.cells[y][x][0].isdigit()]
        assert {bed_at(board.point_in(x, y)) for x, y in numbered} == {MISS}


def test_the_magnifier_is_true_to_scale():
    glass = magnifier_on(21, 11, Point(0, 103))
    assert glass.cell_of(Point(0, 103)) == (10, 5)
    assert glass.cell_of(Point(10, 111)) == (15, 3)
    # The ring is 8 mm wide.
    assert [str(row[10]) for row in glass.beds].count("T20") == 4


def shaded(hits):
    canvas = Canvas(40, 19, Look(0, True))
    draw_heat_map(canvas, hits)
    board, letters = board_within(40, 19), [ink.letter for ink in inks.HEAT]
    cells = [(x, y) for x, y in cells_of(board) if canvas.cells[y][x][0] in letters]
    return [(str(bed_at(board.point_in(x, y))), canvas.cells[y][x][0]) for x, y in cells]


def test_the_heat_map_shades_a_typed_bed_whole_and_a_point_where_it_is():
    assert set(shaded({"T20": 8, "S3": 1, "MISS": 50, "4000,0": 9})) == {("T20", "#"), ("S3", "-")}
    assert 0 < len(shaded({"0,-135": 1})) <= 4 < len(shaded({"S3": 1}))
    assert shaded({}) == []
