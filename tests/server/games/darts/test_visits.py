"""Visit totals, corrections and handicaps at a real board."""

import pytest

from tests.scripts import new_match
from tests.server.games.darts.oche import NOTHING, chalked, on

WITH_A_ROBOT = [{"name": "ann"}, {"name": "COMP"}]


def refusal(after):
    return after["refused"]["reason"]


def test_a_bare_number_is_a_bed_unless_the_table_enters_visits():
    assert on(501, "50", "=60")["refused"]["move"] == 1
    assert [on(501, "50")[key] for key in ("scores", "turn")] == [[451, 501], 0]
    assert [on(501, "50", entry="visits")[key] for key in ("scores", "turn")] == [[451, 501], 1]
    assert on(501, "=60", "=45")["scores"] == [441, 456]


def test_by_visits_a_bed_needs_its_letter():
    assert "its letter" in refusal(on(501, "t20 5 1", entry="visits"))
    assert on(501, "t20 s5 miss", "bull", entry="visits")["scores"] == [436, 451]


def test_exactly_the_totals_that_three_darts_cannot_make_are_refused():
    refused = [total for total in range(183) if on(501, f"={total}")["refused"]]
    assert refused == [163, 166, 169, 172, 173, 175, 176, 178, 179, 181, 182]


@pytest.mark.parametrize("entry", ["=41", "=39", "bust"])
def test_a_bust_scores_nothing_and_costs_three_darts(entry):
    after = on(100, "=60", "=0", entry)
    assert (after["scores"], after["turn"], after["call"]) == ([40, 100], 1, "BUST!")
    assert after["figures"][0]["average"] == 30


def test_bust_undoes_the_darts_of_its_visit():
    assert on(100, "T20", "bust")["scores"] == [100, 100]


def test_one_may_be_left_without_double_out():
    assert on(40, "=39", double_out=False)["scores"] == [1, 40]


def test_with_double_in_any_total_that_counted_opens():
    after = chalked("301", "=0", "=32")
    assert (after["scores"], after["opened"]) == ([301, 269], (False, True))


@pytest.mark.parametrize(
    ("left", "entry", "darts", "percent"),
    [
        (40, "=40", 3, None),
        (40, "=40/2", 2, None),
        (40, "=40/2/1", 2, 100),
        (40, "=40/3/3", 3, 33.33),
        (40, "=40/1", 1, 100),
        (170, "=170", 3, 100),
    ],
)
def test_a_finish_says_how_many_darts_it_took(left, entry, darts, percent):
    after = on(left, entry)
    own = after["figures"][0]
    assert (after["winners"], own["best_leg"], own.get("checkout_percent")) == ([0], darts, percent)


def test_darts_that_missed_a_double_count_if_the_scorer_says_so():
    assert on(40, "=20/3/3", "=20/1", players=1)["figures"][0]["checkout_percent"] == 25


@pytest.mark.parametrize(
    ("left", "entry", "reason"),
    [
        (159, "=159", "Nobody can finish"),
        (180, "=180", "Nobody can finish"),
        (100, "=100/1", "takes 2 darts"),
        (100, "=100/3/3", "2 darts at a double at most"),
        (40, "=40/2/0", "at least one"),
        (501, "=60/2", "Only a finish"),
        (501, "=60/3/1", "0 darts at a double"),
        (40, "=40/4", "A total is"),
        (40, "=", "A total is"),
    ],
)
def test_a_total_that_cannot_have_been_thrown_is_refused(left, entry, reason):
    assert reason in refusal(on(left, entry))


def test_only_x01_has_totals():
    assert "dart by dart" in refusal(chalked("cricket", "=60"))


def test_a_total_has_the_figures_of_its_darts_but_adds_nothing_to_the_heat_map():
    assert on(501, "=180")["figures"] == on(501, "T20 T20 T20")["figures"]
    match, chance = new_match("darts", {"variant": "501", "throw": "chalk"})
    assert match.game.public(match.play(0, "=180", chance).match.state)["hits"] == [{}, {}]


def test_undo_takes_back_whole_totals_and_several_at_once():
    assert on(501, "=60", "=45", "undo") == on(501, "=60")
    assert on(100, "=60", "=100", "=26", "20", "undo 3", legs=2) == on(100, "=60", legs=2)
    assert "Only 1" in refusal(on(501, "=60", "undo 3"))


def test_a_corrected_visit_is_as_if_it_had_been_right():
    rest = ("=45", "T20 20 1", "=26", "T19")
    assert on(501, "=60", *rest, "fix 1 =100") == on(501, "=100", *rest)
    assert on(501, "=60", *rest, "fix 1 =100", "undo") == on(501, "=60", *rest)


def test_a_correction_scores_busts_and_finishes_again():
    assert on(100, "=20", "=0", "T20 1 1", "fix 1 =60")["scores"] == [40, 100]
    assert on(100, "=60", "=0", "T20", "fix 1 =20")["scores"] == [20, 100]
    assert on(100, "=20", "=0", "=40", "fix 1 =60")["winners"] == [0]
    reopened = on(100, "=60", "=0", "=40/1", "fix 1 =20")
    assert (reopened["over"], reopened["scores"], reopened["turn"]) == (False, [40, 100], 1)


@pytest.mark.parametrize(
    ("fix", "reason"),
    [
        ("fix 1 =100", "visit 2 would never have been thrown"),
        ("fix 3 =5", "2 finished visits"),
        ("fix 1 T20", "whole visit"),
        ("fix 1", "fix 3 =60"),
    ],
)
def test_a_correction_that_cannot_stand_changes_nothing(fix, reason):
    after = on(100, "=60", "=45", fix)
    assert reason in refusal(after)
    assert after | {"refused": None} == on(100, "=60", "=45")


def test_a_visit_is_corrected_behind_a_robots_darts_but_those_are_not():
    moves = ("=60", *["T20 @0,103"] * 3)
    assert on(501, *moves, "fix 1 =41", seats=WITH_A_ROBOT)["scores"] == [460, 321]
    assert "simulated" in refusal(on(501, *moves, "fix 2 =0", seats=WITH_A_ROBOT))


def test_a_visit_of_cricket_is_corrected_too():
    after = chalked("cricket", "T20 0 0", "T20 T20 0", f"fix 1 {NOTHING}")
    assert after["scores"] == [0, 60]


def test_each_side_has_its_own_start_in_every_leg():
    assert on(301, "=0", "=40", starts=[501, 40], legs=2)["scores"] == [501, 40]


def test_eight_play_in_turn_alone_or_in_two_teams():
    visits = [f"={score}" for score in range(1, 9)]
    assert on(100, *visits, players=8)["scores"] == list(range(99, 91, -1))
    assert on(100, *visits, players=8, teams=True)["scores"] == [84, 80]
