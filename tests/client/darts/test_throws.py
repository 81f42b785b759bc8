import pytest

from pubclient.screens.darts import flick
from pubclient.screens.darts.meter import Meter
from pubclient.shell.canvas import Pointer
from pubprotocol.darts.moves import PERFECT, Throw
from pubprotocol.darts.notation import read_throw
from pubprotocol.refusal import Refusal
from tests.benchmarks.darts_throws import TARGETS, TOLERANCE, average, by_flick, by_meter


def metered(first, second):
    return Meter(100).pressed(100 + first).pressed(100 + first + second)


def test_the_meter_is_perfect_in_the_middle_of_each_sweep_either_way():
    assert metered(0.64, 0.64) == metered(1.92, 3.2) == PERFECT


def test_forty_milliseconds_early_or_late_is_one_unit():
    assert metered(0.60, 0.68) == (-1, 17)


def test_a_held_key_does_not_stop_the_meter():
    meter = Meter(0)
    for repeat in range(1, 60):
        meter = meter.pressed(repeat / 30)
    assert meter.vx is None


def dragged(cells, rows_a_second=30, held=0.0):
    """The button is pressed, and a second later the mouse moves through these cells."""
    moves = [Pointer("drag", *cell, 1 + n / rows_a_second) for n, cell in enumerate(cells[1:])]
    up = moves[-1]._replace(kind="up", time=moves[-1].time + held)
    return [Pointer("down", *cells[0], 0), *moves, up]


STRAIGHT = [(20, y) for y in range(18, 6, -1)]


def test_a_straight_even_flick_is_perfect_however_long_the_button_was_held_first():
    assert flick.release_of(dragged(STRAIGHT)) == PERFECT


def test_drawing_the_hand_back_first_changes_nothing():
    assert flick.release_of(dragged([(25, 15), (23, 16), (22, 17), *STRAIGHT])) == PERFECT


def test_a_flick_that_leans_left_goes_left_and_a_quick_one_goes_high():
    vx, vy = flick.release_of(dragged([(y // 3, y) for _, y in STRAIGHT], 40))
    assert -3 < vx < -2
    assert 18 < vy < 19


@pytest.mark.parametrize("rows_a_second", [0.5, 1e12])
def test_the_wildest_flick_is_still_a_throw_that_the_pub_accepts(rows_a_second):
    release = flick.release_of(dragged([(9 * y, y) for _, y in STRAIGHT], rows_a_second))
    assert read_throw(str(Throw(aim=read_throw("T20").aim, release=release))).release == release


@pytest.mark.parametrize(
    ("trail", "reason"),
    [
        (dragged(STRAIGHT, held=0.5), "Follow through"),
        (dragged(STRAIGHT[:3]), "well up the screen"),
        (dragged(STRAIGHT[::-1]), "well up the screen"),
    ],
)
def test_a_drag_that_is_no_throw_keeps_the_dart(trail, reason):
    with pytest.raises(Refusal, match=reason):
        flick.release_of(trail)


@pytest.mark.parametrize(("skill", "target"), TARGETS.items())
def test_the_meter_is_calibrated_and_an_even_flick_does_as_well(skill, target):
    assert average(by_meter, skill, 6000) == pytest.approx(target, abs=TOLERANCE)
    assert average(by_flick, skill, 1000) > target - TOLERANCE
