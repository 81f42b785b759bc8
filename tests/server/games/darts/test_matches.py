"""Legs and sets, the diddle, and rubbing out."""

import pytest

from tests.server.games.darts.oche import NOTHING, chalked, on, thrown


def test_the_first_throw_moves_one_seat_each_set_and_each_leg_within_it():
    # Seat 0 takes every leg.
    legs = [["D20"], [NOTHING, NOTHING, "D20"], [NOTHING, NOTHING, "D20"], [NOTHING, "D20"]]
    moves, openers = [], []
    for leg in legs:
        openers.append(on(40, *moves, players=3, legs=2, sets=2)["turn"])
        moves += leg
    after = on(40, *moves, players=3, legs=2, sets=2)
    assert (openers, after["winners"], after["sets"]) == ([0, 1, 1, 2], [0], (2, 0, 0))


def test_a_won_leg_is_not_a_won_match():
    after = on(40, "D20", legs=2)
    assert (after["over"], after["winners"], after["scores"]) == (False, [], [40, 40])


def test_a_match_ended_early_goes_to_the_leader_if_there_is_one():
    assert on(40, "D20", "end", legs=2)["winners"] == [0]
    assert on(40, "20", "end")["winners"] == []


def diddled(*landings, **options):
    return thrown("clock", *(f"bull @{at}" for at in landings), diddle=True, **options)


def test_the_nearest_dart_throws_first_and_scores_nothing():
    after = diddled("0,50", "20,60", "0,30", players=3)
    assert (after["phase"], after["turn"], after["scores"]) == ("play", 2, [1, 1, 1])


def test_a_diddle_dart_that_bounces_out_is_thrown_again():
    assert diddled("bounce")["turn"] == 0


def test_only_those_in_the_same_bull_ring_diddle_again():
    level = ("0,50", "0,8", "0,15")
    assert [diddled(*level, players=3)[key] for key in ("phase", "turn")] == ["diddle", 1]
    assert diddled(*level, "0,8", "0,1", players=3)["turn"] == 2


def test_at_a_real_board_the_pub_asks_who_won_the_diddle_once_a_match():
    assert on(40, diddle=True)["legal"] == ["P1", "P2"]
    assert on(40, "3", diddle=True)["refused"]
    assert on(40, "2", diddle=True)["turn"] == 1
    after = on(40, "P2", "D20", diddle=True, legs=2)
    assert (after["phase"], after["turn"]) == ("play", 0)


@pytest.mark.parametrize("legs", [1, 2])
def test_undo_takes_back_a_dart_across_visits_and_a_finished_leg(legs):
    darts = ["20", "1", "T5", "T20", "T20", "T20", "D2"]
    for kept in range(len(darts)):
        undone = on(101, *darts[:kept], darts[kept], "undo", legs=legs)
        assert undone == on(101, *darts[:kept], legs=legs)
    assert on(40, "D20", "undo", legs=legs) == on(40, legs=legs)


def test_undo_takes_one_dart_off_a_line_of_three():
    assert on(301, "t20 5 1", "undo") == on(301, "t20 5")


def test_a_robot_at_a_real_board_throws_simulated_darts_that_stand():
    seats = [{"name": "ann"}, {"name": "COMP"}]
    after = chalked("501", NOTHING, "T20 @0,103", "undo", seats=seats)
    assert after["scores"] == [501, 441]
    assert after["refused"]["reason"] == "A simulated throw is never undone."


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("T25", "no such bed"),
        ("20 D21", "no such bed"),
        ("nan,0", "two numbers"),
        ("1e999,0", "off the wall"),
        ("", "Type where"),
        ("1 1 1 1", "no fourth"),
        ("1 1 1", "2 darts left"),
        ("T20 1", "is a bust"),
    ],
)
def test_bad_chalk_is_refused_with_the_reason_and_changes_nothing(line, reason):
    after = on(60, "5", line)
    assert reason in after["refused"]["reason"]
    assert after | {"refused": None} == on(60, "5")
