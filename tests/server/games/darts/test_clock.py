import pytest

from tests.server.games.darts.oche import NOTHING, chalked, thrown


def alone_on(point, *darts, **options):
    return chalked("clock", *map(str, range(1, point)), *darts, players=1, **options)


def test_any_bed_of_the_point_advances_it_by_one():
    assert chalked("clock", "T1 D2 4")["scores"] == [3, 1]


@pytest.mark.parametrize(
    ("point", "dart", "reached"), [(5, "T5", 8), (5, "D5", 7), (19, "T19", 20)]
)
def test_with_multiple_the_point_leaps_but_never_past_20(point, dart, reached):
    after = alone_on(point, dart, multiple=True)
    assert (after["scores"], after["over"]) == ([reached], False)


def test_hitting_20_while_on_20_wins():
    assert alone_on(20, "D20")["winners"] == [0]


def test_slider_starts_at_10_and_another_number_slides():
    assert chalked("slider", "10 11 3", "1")["scores"] == [11, 9]


@pytest.mark.parametrize(("safety", "point"), [(True, 10), (False, 7)])
def test_safety_decides_whether_a_bull_a_miss_and_a_bounce_out_slide(safety, point):
    after = thrown("slider", "bull @0,0", "miss @0,200", "10 @bounce", safety=safety)
    assert after["scores"][0] == point


def slid_out(players, **options):
    round_ = ["20 20 20", *[NOTHING] * (players - 1)]
    return [*round_ * 3, "20"], {"players": players, **options}


def test_the_last_side_left_wins_slider():
    moves, options = slid_out(2)
    after = chalked("slider", *moves, **options)
    assert (after["scores"], after["winners"]) == ([0, 10], [1])


def test_a_side_that_is_out_ends_its_visit_and_is_passed_over():
    moves, options = slid_out(3)
    assert chalked("slider", *moves, **options)["turn"] == 1
    assert chalked("slider", *moves, NOTHING, NOTHING, **options)["turn"] == 1


def test_a_lone_player_who_slides_out_leaves_no_winner():
    moves, options = slid_out(1, legs=3)
    after = chalked("slider", *moves, **options)
    assert (after["over"], after["winners"]) == (True, [])
