import pytest

from pubprotocol.dartboard import BEDS, MISS, Point, bed_at, distance_to_wire, read_bed


@pytest.mark.parametrize(
    ("x", "y", "bed"),
    [
        (0, 103, "T20"),
        (125, 125, "MISS"),
        (166, 0, "D6"),
        (0, -50, "S3"),
        (-103, 0, "T11"),
        (0, 0, "D25"),
    ],
)
def test_a_point_lies_in_its_bed(x, y, bed):
    assert str(bed_at(Point(x, y))) == bed


@pytest.mark.parametrize(
    ("radius", "inner", "outer"),
    [
        (6.35, "D25", "S25"),
        (15.9, "S25", "S20"),
        (99, "S20", "T20"),
        (107, "T20", "S20"),
        (162, "S20", "D20"),
        (170, "D20", "MISS"),
    ],
)
def test_a_ring_wire_belongs_to_the_inner_ring_and_the_radius_is_not_rounded(radius, inner, outer):
    assert [str(bed_at(Point(0, radius + beyond))) for beyond in (0, 0.001)] == [inner, outer]


def test_a_spoke_belongs_to_the_clockwise_wedge():
    clockwise = [1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5, 20]
    spokes = [9 + 18 * n for n in range(20)]
    assert [bed_at(Point.polar(60, spoke)).number for spoke in spokes] == clockwise
    assert [bed_at(Point.polar(60, s + 17.99)).number for s in spokes] == clockwise


def test_every_bed_holds_its_own_middle_and_reads_back_from_its_name():
    for bed in (*BEDS, MISS):
        assert bed_at(bed.middle) == bed == read_bed(str(bed).lower())


def test_a_single_is_aimed_at_in_its_outer_part():
    assert read_bed("20").middle == (0, 134.5)


def test_the_short_spellings_are_read():
    spellings = ("20", "25", "50", "Bull", "0", "s0")
    assert [str(read_bed(s)) for s in spellings] == ["S20", "S25", "D25", "D25", "MISS", "MISS"]


def test_the_nearest_wire_may_be_a_ring_or_a_spoke():
    assert distance_to_wire(Point(0, 106)) == pytest.approx(1)
    assert distance_to_wire(Point.polar(60, -9)) == pytest.approx(0, abs=1e-9)
    assert distance_to_wire(Point.polar(200, 9)) == pytest.approx(30)
