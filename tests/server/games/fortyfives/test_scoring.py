import pytest
from msgspec.structs import replace

from pubprotocol.fortyfives.options import FortyFivesOptions
from pubserver.games.fortyfives.scoring import Result, settle
from pubserver.games.fortyfives.state import Tally, tallies
from tests.server.games.fortyfives.tables import Table


@pytest.mark.parametrize(
    ("before", "bid", "took", "after", "marks", "winner"),
    [
        ((0, 0), 20, (25, 5), (25, 5), ("", ""), None),
        ((0, 0), 15, (15, 15), (15, 15), ("", ""), None),
        ((10, 40), 20, (15, 15), (-10, 55), ("S", ""), None),
        ((0, 0), 15, (30, 0), (30, 0), ("T", ""), None),
        ((50, 50), 30, (25, 5), (20, 55), ("S", ""), None),
        ((0, 0), 15, (0, 30), (-15, 30), ("S", "T"), None),
        ((100, 115), 15, (20, 10), (120, 125), ("", ""), 0),
        ((90, 115), 15, (20, 10), (110, 125), ("", ""), 1),
        ((100, 110), 20, (15, 15), (80, 125), ("S", ""), 1),
        ((60, 115), 20, (25, 5), (85, 120), ("", ""), 1),
        ((40, 110, 115), 20, (5, 10, 15), (20, 120, 130), ("S", "", ""), 2),
        ((40, 110, 110), 20, (10, 10, 10), (20, 120, 120), ("S", "", ""), None),
    ],
)
def test_a_hand_is_scored_and_may_end_the_game(before, bid, took, after, marks, winner):
    options, result = FortyFivesOptions(players=len(before)), Result(0, bid, took)
    assert settle(options, before, result) == (after, winner)
    assert result.marks(options) == marks


@pytest.mark.parametrize(
    ("before", "bid", "took", "winner"),
    [
        ((90, 115), 15, (20, 10), None),
        ((100, 115), 15, (20, 10), 0),
        ((100, 110), 20, (15, 15), 1),
        ((60, 115), 20, (25, 5), 1),
        ((85, 115), 20, (25, 5), 1),
    ],
)
def test_with_must_bid_a_made_bid_stops_others_if_two_were_on_the_green(before, bid, took, winner):
    assert settle(FortyFivesOptions(must_bid=True), before, Result(0, bid, took))[1] == winner


@pytest.mark.parametrize(
    ("bid", "took", "points"),
    [(30, (30, 0), (60, 0)), (30, (25, 5), (-30, 5)), (25, (30, 0), (30, 0))],
)
def test_thirty_for_sixty_doubles_only_a_made_bid_of_thirty(bid, took, points):
    assert Result(0, bid, took).points(FortyFivesOptions(thirty_for_sixty=True)) == points


@pytest.mark.parametrize(
    ("options", "calls", "marks"),
    [
        ({}, "15 20 P 25", "S"),
        ({"double_sheets": True}, "15 20 P 25", "SSS"),
        ({"double_sheets": True}, "P P P 25", "S"),
        ({"double_sheets": True, "dealer_hold": True}, "15 P P HOLD 25 HOLD P", "SS"),
        ({"double_sheets": True, "dealer_hold": True}, "15 20 P HOLD 25 P", "SSS"),
    ],
)
def test_double_sheets_adds_a_set_for_each_other_player_who_bid(options, calls, marks):
    public = Table(**options).type(*calls.split(), "S").keep_all().play_out().public
    assert (public["scores"][1], public["marks"][1]) == (-25, marks)


def test_the_next_hand_is_dealt_at_once_and_the_view_keeps_the_result():
    table = Table().contract("20", "S").play_out()
    assert table.public["phase"] == "bidding"
    assert table.public["sheet"] == ((0, 20, "S", (30, 0), ("T", "")),)
    assert table.public["last"]["made"]
    assert table.events[-4:] == [
        "{0} makes 20, taking 30.",
        "Thirty for {0} & {2}!",
        "Score: {0} & {2} 30, {1} & {3} 0.",
        "{0} deals hand 2.",
    ]


@pytest.mark.parametrize(
    ("must_bid", "meaning"), [(False, "may still go out"), (True, "no other side can win")]
)
def test_two_sides_on_the_green_are_told_what_that_means(must_bid, meaning):
    table = Table(scores=(60, 90), must_bid=must_bid).contract("20", "S").play_out()
    assert table.events[-4:-2] == ["{0} & {2} are on the green.", "{1} & {3} are on the green."]
    assert table.events[-2].startswith("Bidder goes up or out")
    assert meaning in table.events[-2]


def test_one_side_on_the_green_is_announced_alone():
    table = Table(scores=(60, 85)).contract("20", "S").play_out()
    assert table.events[-2] == "{0} & {2} are on the green."


def test_a_loser_owes_for_the_game_its_own_sets_and_the_winners_thirties():
    table = Table(scores=(90, 0))
    table.match = replace(table.match, state=table.match.state._replace(marks=("S", "SST")))
    table.contract("20", "S").play_out()
    assert table.match.outcome == (True, (0,), (120, 0))
    assert tallies(table.match.state) == (Tally(1, 1, (0, 0, 0)), Tally(2, 1, (1, 2, 1)))
    assert table.events[-2:] == [
        "{0} & {2} win with 120!",
        "{1} & {3} owe 4: 1 game + 2 sets + 1 thirty.",
    ]


@pytest.mark.parametrize(("scores", "winners"), [((10, 40), (1,)), ((25, 25), (0, 1))])
def test_a_game_ended_early_goes_to_the_highest_score_and_nothing_is_owed(scores, winners):
    match = Table(scores=scores).match.end().match
    assert match.outcome == (True, winners, scores)
    assert [sum(tally.debt) for tally in tallies(match.state)] == [0, 0]
