"""Calls on which every book about Standard American agrees."""

from random import Random

import pytest

from pubserver.robots.bridge.bidding import choose_call
from tests.server.robots.bridge.bidding.auctions import cards, view_of

# The hand, the calls so far, and the right call.
TEXTBOOK = """
    AQ752.K84.A93.72  |                  | 1S
    AQ75.K843.A93.72  |                  | 1D
    AQ75.K84.A93.762  |                  | 1C
    AQ7.KJ84.A93.Q72  |                  | 1N
    AQ7.KJ8.AK93.K72  |                  | 2N
    AKQJ72.AK4.A9.K2  |                  | 2C
    72.KQJ984.Q93.72  |                  | 2H
    7.84.KQJ9832.972  |                  | 3D
    Q752.K84.A93.J72  |                  | P
    K75.Q843.K93.762  | 1S P             | 2S
    K752.A843.K9.762  | 1S P             | 3S
    K752.AQ43.KJ3.Q6  | 1S P             | 2N
    K7542.8.Q9432.76  | 1S P             | 4S
    75.Q843.KJ3.Q762  | 1S P             | 1N
    75.K84.K93.AQJ62  | 1S P             | 2C
    KJ75.Q843.J93.76  | 1D P             | 1H
    J75.8432.J93.762  | 1D P             | P
    KQ75.A843.K93.76  | 1N P             | 2C
    J7532.84.932.762  | 1N P             | 2H
    KJ65.Q986.J764.4  | 1N P 2C P 2D P   | P
    T62.853.JT976.J2  | 1N X             | 2S
    T62.853.JT976.J2  | 1N X 2S P 3C P   | 3D
    AK.AKT42.954.AQ7  | 2N P 5N P        | 7N
    JT93.KQ5.J72.KQ4  | 1S P             | 3S
    AQ543.KT3.KT62.Q  | 1C 2S            | P
    A9863.AKT752.J.7  | 1D 1H            | 1S
    AK7.KQ52.A984.32  | 1H 3C            | 4C
    2.KQ3.A75.AQJ865  | 1S P 2C P 3S P   | 6N
    KQ7.A84.Q932.762  | 1N P             | 3N
    KQ7.A84.KQ32.Q62  | 1N P             | 4N
    AQ7.KJ84.A93.Q72  | 1N P 2C P        | 2H
    AQ7.KJ8.A932.Q72  | 1N P 2C P        | 2D
    AQ.KJ84.A93.Q742  | 1N P 2H P        | 2S
    KQ75.A843.K93.76  | 1N P 2C P 2H P   | 4H
    KT.T974.QT95.KJ7  | 1N P 2C P 2S P   | 2N
    KQ753.A84.Q93.76  | 1N P 2H P 2S P   | 3N
    KQ7532.A84.Q9.76  | 1N P 2H P 2S P   | 4S
    AQ7.KJ84.A93.Q72  | 1N P 2H P 2S P 3N P | 4S
    7532.843.932.762  | 2C P             | 2D
    7532.843.932.762  | 2C P 2D P 2S P   | 4S
    AK7.KJ8.AK93.KQ2  | 2C P 2D P        | 2N
    AQ75.K84.A932.72  | 1D P 1S P        | 2S
    AQ7.K84.A932.762  | 1D P 1S P        | 1N
    AQ7.KJ8.AQ93.K72  | 1D P 1S P        | 2N
    A7.AQJ4.AKJ32.72  | 1D P 1S P        | 2H
    AQJ752.K84.K9.72  | 1S P 1N P        | 2S
    AQ752.K843.A93.7  | 1S P 2N P        | 3C
    AQJ75.K84.932.72  | 1D               | 1S
    AQ75.KJ84.9.K762  | 1D               | X
    AQ7.KJ8.AQ3.J762  | 1D               | 1N
    KQJ975.84.932.72  | 1D               | 2S
    KQJ75.KQ843.9.72  | 1D               | 2D
    7.84.KQJ93.KQ762  | 1S               | 2N
    Q75.K84.AJ93.Q72  | 1D               | P
    A975.K984.9.Q762  | 1D P P           | X
    8753.843.932.762  | 1D X P           | 1S
    AQ753.K84.932.76  | 1D X P           | 2S
    AKQJ9.A865.QT.A9  | 2D X P 3C P      | 3S
    75.KQ84.K932.762  | 1C 1S            | X
    KJ75.AQ8.A93.K72  | 1N               | X
    AQT9.A84.K93.762  | 1H 1S 2H 4S P P  | X
    AQ752.K84.A93.72  | 1S P 3S P 4S P   | P
    K752.A843.K9.762  | 1S P 3S P 4N P   | 5D
    AKQ752.AK4.KQ3.7  | 1S P 3S P        | 4N
    AKQ752.AK4.KQ3.7  | 1S P 3S P 4N P 5D P | 6S
    AKQ752.AK4.KQ3.7  | 1S P 3S P 4N P 5C P | 5S
    K75.Q843.J93.762  | 1S P 2S P 3C P   | 3S
    K752.A84.93.Q762  | 1S P 2S P 3C P   | 4S
    75.AQJ84.K93.762  | 1N 2S            | 3H
    AQ7.KJ8.A932.Q72  | 1N 2S 3H P       | 4H
    AQ7.K8.A932.QJ72  | 1N 2S 3H P       | 3N
    AQ7.KJ84.A93.Q72  | 1N P 4C P        | 4S
    AJ943.KQJ7.AJ2.J  | 1D P 1S 1N P P   | X
    AK954.85.AQ76.K2  | 1D 1H 1S 3H P P  | X
    A95.KQT94.Q3.KQ4  | 1C 1D 1H P 1N P  | 3N
    AK.T865.AKQ3.J94  | 1N 2C 2N P       | 3N
"""
CASES = [[cell.strip() for cell in row.split("|")] for row in TEXTBOOK.strip().splitlines()]


def call_of(hand, calls, skill="intermediate", **conditions):
    return choose_call(view_of(cards(hand), calls.split(), **conditions), skill, Random(0))


@pytest.mark.parametrize(("hand", "calls", "call"), CASES)
def test_the_robot_makes_the_textbook_call(hand, calls, call):
    assert call_of(hand, calls) == call


@pytest.mark.parametrize("skill", ["beginner", "intermediate", "expert"])
@pytest.mark.parametrize(
    ("hand", "calls", "below", "with_it", "without"),
    [
        ("AKJ75.AQ4.KQ3.72", "1S P 2S P", 60, "P", "4S"),
        ("AKJ75.AQ4.KQ3.72", "1S P 2S P", 30, "3S", "4S"),
        ("AQ7.A84.Q932.762", "1N P", 60, "P", "3N"),
        ("AQ7.A84.Q932.762", "1N P", 30, "2N", "3N"),
        ("AQ7532.A84.Q9.76", "1N P 2H P 2S P", 60, "P", "4S"),
        ("AQ75.A8.AKQ32.72", "1D P 1S P", 60, "2S", "4S"),
        ("Q75.A62.J86.J643", "1S P", 90, "P", "2S"),
        ("AK62.A75.KQ6.K43", "2H P", 40, "P", "4H"),
        ("K752.AQ43.KJ3.76", "1S P", 60, "2S", "2N"),
        ("KQ7532.A84.Q9.76", "1N P", 60, "2H", "4H"),
        ("KQ972.A3.K76.J32", "1N P 2H P 2S P", 60, "P", "3N"),
        ("KJT94.Q642.53.54", "1C P 1S P 2H P", 60, "3H", "4H"),
        ("KJ5.AQ3.KQ85.Q52", "1D P", 40, "2N", "3N"),
        ("AT5.KQ7.AJT.KJ53", "2D P", 40, "3D", "2N"),
    ],
)
def test_nobody_bids_higher_than_game_needs(skill, hand, calls, below, with_it, without):
    dealer = -len(calls.split()) % 4
    assert call_of(hand, calls, skill, dealer=dealer, score=(below, 0)) == with_it
    assert call_of(hand, calls, skill, dealer=dealer, score=(0, below)) == without


def test_a_part_score_does_not_hide_a_slam():
    assert call_of("AKQ752.AK4.AKQ3.", "1S P 2S P", score=(60, 0)) in ("4N", "6S")


def test_a_thin_pre_empt_needs_the_right_vulnerability():
    hand = "7.84.QJ98532.K72"
    assert call_of(hand, "", vulnerable=(False, True)) == "3D"
    assert call_of(hand, "", vulnerable=(True, False)) != "3D"


def test_a_jump_off_the_system_is_taken_as_natural_and_left_in_game():
    assert call_of("AQ75.K84.A932.72", "1D P 4H P") == "P"


def test_an_unknown_cue_bid_is_not_left_in():
    assert call_of("AQ752.K84.A93.72", "1S 2C P 3C P P 4C P") != "P"


@pytest.mark.parametrize(
    ("hand", "calls"),
    [("AJ8.A84.J2.KJT42", "1C 1D 2D 3D P P"), ("2.AKT.AK9763.AK7", "2C P 2D 2S P P")],
)
def test_a_side_with_the_values_for_game_does_not_sell_out(hand, calls):
    assert call_of(hand, calls) != "P"
