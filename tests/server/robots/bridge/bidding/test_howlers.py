import pytest

from tests.server.robots.bridge.bidding.auctions import boards, cards, view_of
from tests.server.robots.bridge.bidding.howlers import howlers, hunt


@pytest.mark.parametrize(
    ("skill", "deals"), [("beginner", 200), ("intermediate", 600), ("expert", 25)]
)
def test_a_robot_makes_no_howler_opposite_a_partner_who_strays(skill, deals):
    for board in boards(f"straying from {skill}", deals):
        for view, call, found in hunt(board, skill):
            assert not found, (view, call)


@pytest.mark.parametrize(
    ("hand", "calls", "below", "call", "howler"),
    [
        ("AQ5.KJ4.KT83.Q92", "1N P 5N P", 0, "P", "passes a force"),
        ("84.AKJ95.KQ3.972", "1H P 3S P", 0, "P", "leaves partner in it"),
        ("AQ752.K84.A93.72", "1S 2C 3C P", 0, "P", "leaves partner in it"),
        ("KJ764.83.A95.J72", "1N P 2H P 2S P 2N P 3S P", 0, "4S", "bids on"),
        ("K85.4.QJ73.K9642", "1H P 1N 2S 3S P", 0, "4H", "bids blind"),
        ("4.Q9765.Q94.K864", "1C 1H P 1S P", 0, "3N", "bids blind"),
        ("Q75.A62.J86.J643", "1S P", 90, "2S", "beyond the score"),
        ("KQ972.43.K762.J3", "1N P 2H P 2S P", 60, "2N", "beyond the score"),
    ],
)
def test_the_hunt_knows_a_howler_when_it_sees_one(hand, calls, below, call, howler):
    view = view_of(cards(hand), calls.split(), -len(calls.split()) % 4, score=(below, 0))
    assert howler in howlers(view, call)


@pytest.mark.parametrize(("answer", "found"), [("4N", []), ("5N", ["passes a force"])])
def test_only_four_notrump_declines_a_try_in_a_minor(answer, found):
    calls = ["2N", "P", "3C", "P", "3D", "P", "4C", "P", answer, "P"]
    assert list(howlers(view_of(cards("J83.QJ3.8.AJT975"), calls, 2), "P")) == found
