import pytest

from pubprotocol.refusal import Refusal
from pubserver.robots.bridge.bidding import explain_call, read_auction
from tests.server.robots.bridge.bidding.auctions import OPTIONS, cards, view_of

HAND = cards("AQ752.K84.A93.72")


def explained(calls, subject, **conditions):
    return explain_call(view_of(HAND, calls.split(), **conditions), subject)


def test_calls_already_made_are_counted_from_nought():
    assert explained("1N P 2H", "#0") == "Opening bid: 15-17 HCP, balanced."
    assert explained("1N P 2H", "#2") == "Transfer to spades: 5+ spades. Forcing."


def test_a_call_in_mind_means_what_it_will_mean_once_made():
    assert explained("1S P", "3s") == explained("1S P 3S", "#2")


def test_a_raise_means_more_when_it_is_game():
    assert "for game at this score" in explained("1S P", "2S", score=(60, 0))
    assert "for game at this score" not in explained("1S P", "2S", score=(0, 60))


def test_a_hand_is_not_told_again_with_more_conditions():
    assert explained("1S P 2S P 4C P", "4H") == (
        "Control bid: a control in hearts, no control in diamonds. Forcing to game."
    )


def test_a_call_that_no_robot_would_make_says_so():
    assert explained("", "5H").startswith("Outside the system, taken as natural")


@pytest.mark.parametrize(
    ("calls", "subject"),
    [("1S", "#1"), ("1S", "#-1"), ("1S", "#x"), ("1S", "1H"), ("", "X"), ("1S P P P", "2S")],
)
def test_a_call_that_was_not_or_cannot_be_made_is_refused(calls, subject):
    with pytest.raises(Refusal):
        explained(calls, subject)


def test_asking_about_a_call_out_of_turn_is_told_to_wait_for_the_turn():
    view = view_of(HAND, ["1S"])
    view.public["turn"] = 2
    with pytest.raises(Refusal, match="It is not your turn"):
        explain_call(view, "2C")


def test_pictures_are_by_seat_whoever_dealt():
    public = view_of(HAND, ["1N", "P", "2D"], dealer=3).public
    north, east, south, west = read_auction(public, OPTIONS)
    assert west.points == (15, 17)
    assert east.lengths["H"] == (5, 13)
    assert south.points == (0, 37)
    assert north.misfit(cards("8753.843.932.762")) == 0


def test_an_openers_rebid_is_not_said_to_start_from_no_points():
    view = view_of(cards("AKJ.52.AJT83.T62"), ["1D", "2S", "X", "P"])
    assert "up to 18 HCP (usually up to 14)" in explain_call(view, "2N")


def test_a_ceiling_above_what_was_already_shown_is_left_out():
    assert explained("2N P 3C P 3D P 4C P", "4N") == "Declines."


def test_stayman_with_either_minor_is_told_once():
    use = "for slam in a minor: 12-18 points with length (usually 14-16), a short suit; or weak"
    assert use in explained("1N P", "2C")
