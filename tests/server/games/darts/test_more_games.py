"""Shanghai, Halve-It, Bob's 27 and Killer."""

import pytest

from tests.scripts import verdict
from tests.server.games.darts.oche import NOTHING, chalked


def test_in_shanghai_only_the_rounds_number_scores():
    assert chalked("shanghai", "T1 2 1", "20 D1 0", "D2 1 0")["scores"] == [8, 2]


def test_a_single_a_double_and_a_treble_in_one_visit_win_at_once():
    after = chalked("shanghai", "T1 T1 T1", "D1 1 T1")
    assert (after["winners"], after["call"]) == ([1], "SHANGHAI!")
    assert after["figures"][1]["shanghais"] == 1


def test_shanghai_ends_when_everyone_has_had_seven_visits():
    moves = [NOTHING] * 12 + ["7 0 0"]
    assert not chalked("shanghai", *moves)["over"]
    assert chalked("shanghai", *moves, "D7 0 0")["winners"] == [1]
    assert chalked("shanghai", *moves, "7 0 0")["winners"] == [0, 1]


def test_halve_it_adds_hits_and_halves_a_blank_visit_rounding_up():
    visits = ("20 1 1", "19 0 0", "bull D3 T20", NOTHING, "T17 0 0", "T1 D1 0", "25 50 0")
    scores = [chalked("halveit", *visits[:n], players=1)["scores"][0] for n in range(8)]
    assert scores == [40, 60, 79, 135, 68, 119, 122, 197]
    assert chalked("halveit", *visits, players=1)["figures"][0]["best_score"] == 197


def test_a_perfect_bobs_27_is_1437():
    visits = [f"D{n} D{n} D{n}" for n in (*range(1, 21), 25)]
    after = chalked("bobs27", *visits, players=1)
    assert (after["scores"], after["winners"]) == ([1437], [0])


def test_in_bobs_27_a_blank_costs_the_double_once_and_nothing_left_is_out():
    assert chalked("bobs27", *[NOTHING] * 4, players=1)["scores"] == [7]
    alone = chalked("bobs27", *[NOTHING] * 5, players=1)
    assert (alone["over"], alone["winners"], alone["scores"]) == (True, [], [-3])
    moves = [move for n in range(1, 7) for move in (NOTHING, f"D{n} 0 0")]
    after = chalked("bobs27", *moves[:10], moves[11])
    assert (after["over"], after["turn"], after["scores"]) == (False, 1, [-3, 69])


def killer(*moves, numbers="20,16,8"):
    return chalked("killer", *moves, numbers=numbers)


def test_only_a_killer_takes_lives_and_their_own_too():
    assert killer("D16 D20 D16")["scores"] == [3, 2, 3]
    assert killer("D20 D20 T16")["scores"] == [2, 3, 3]


def test_the_dead_are_passed_over_and_the_last_alive_wins():
    moves = ("D20 D16 D16", NOTHING, NOTHING, "D16 D16 D8")
    assert [killer(*moves)[key] for key in ("scores", "turn")] == [[3, 0, 2], 2]
    after = killer(*moves, NOTHING, "D8 D8")
    assert (after["winners"], after["figures"][0]["lives_taken"]) == ([0], 6)


def test_a_killer_can_lose_by_their_own_hand():
    assert killer("D20 D20 D20", NOTHING, "D20", numbers="20,16")["winners"] == [1]


@pytest.mark.parametrize("players", [2, 8])
def test_numbers_that_are_not_given_are_drawn_and_all_differ(players):
    options = {"variant": "killer", "players": players}
    drawn = [verdict("darts", options=options, seed=seed)["numbers"] for seed in range(5)]
    assert all(len(set(numbers)) == players for numbers in drawn)
    assert len(set(drawn)) > 1


def test_when_all_are_out_of_bobs_27_whoever_lasted_longest_wins():
    after = chalked("bobs27", NOTHING, "D1 0 0", *[NOTHING] * 9)
    assert (after["scores"], after["winners"]) == ([-3, -11], [1])
