from pubserver.games.darts.state import seat_totals
from tests.scripts import new_match
from tests.server.games.darts.oche import on

SIXTY = "20 20 20"


def figures(score, *moves, **options):
    return on(score, *moves, players=1, **options)["figures"][0]


def test_501_in_twenty_darts_averages_75_15():
    leg = figures(501, "T20 T20 T20", "T20 20 1", SIXTY, SIXTY, SIXTY, "20 0 0", "0 D20")
    assert (leg["darts"], leg["best_leg"], leg["average"]) == (20, 20, 75.15)


def test_the_first_nine_is_the_first_three_visits():
    assert figures(501, SIXTY, SIXTY, SIXTY, "T20 T20 T20")["first_nine"] == 60


def test_checkouts_are_counted_against_darts_at_a_one_dart_finish():
    assert figures(40, "D20")["checkout_percent"] == 100
    assert figures(60, "20 20 D10")["checkout_percent"] == 50


def test_a_bust_is_no_points_and_three_darts():
    assert figures(100, SIXTY, "T20")["average"] == 30


def test_big_visits_are_counted_in_their_bands():
    assert figures(701, "T20 20 20", "T20 T20 20", "T20 T20 T20", "T20 20 19")["tons"] == (1, 1, 1)


def test_figures_are_pooled_over_legs():
    match = figures(100, "T20 D20", SIXTY, "D20", legs=2)
    assert (match["average"], match["best_leg"], match["highest_finish"]) == (100, 2, 100)


def test_totals_add_up_across_matches_with_their_landing_points():
    start, chance = new_match("darts", {"variant": "501", "throw": "chalk"})
    first, second = (
        seat_totals(start.play(0, line, chance).match.state)[0] for line in ("T20 1,104", "T20")
    )
    both = first.plus(second)
    assert (both.points, both.beds, both.spots) == (180, {"T20": 3}, {"T20": 2, "0,105": 1})
