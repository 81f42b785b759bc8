"""The target, the size of the kitty, the first lead, and twenty on a hundred."""

from random import Random

import pytest

from pubprotocol.fortyfives.options import FortyFivesOptions
from pubprotocol.players import SKILLS
from pubprotocol.refusal import Refusal
from pubserver.robots.fortyfives.robot import ROBOT
from pubserver.robots.registry import seat_view
from tests.server.games.fortyfives.tables import Table


@pytest.mark.parametrize(("target", "score", "over"), [(45, 15, True), (250, 200, False)])
def test_the_game_is_won_at_the_target(target, score, over):
    table = Table(scores=(score, 0), target=target).contract("20", "S").play_out()
    assert table.match.over == over


@pytest.mark.parametrize(("score", "green"), [(135, False), (140, True)])
def test_the_green_begins_thirty_below_the_target(score, green):
    table = Table(scores=(score, 0), target=200).contract("20", "S").play_out()
    assert any("on the green" in event for event in table.events) == green


def test_the_bidder_takes_a_kitty_of_the_size_chosen():
    table = Table(kitty=True, kitty_size=5).type("20", "P", "P", "P", "S")
    assert len(table.private(0)["hand"]) == 10


def test_six_players_leave_room_for_a_kitty_of_four():
    assert FortyFivesOptions.read({"players": 6, "kitty": True, "kitty_size": 4}).kitty_cards == 4
    with pytest.raises(Refusal, match="a kitty of 4"):
        FortyFivesOptions.read({"players": 6, "kitty": True, "kitty_size": 5})


@pytest.mark.parametrize(("lead", "seat"), [("bidder", 0), ("left", 1)])
def test_who_leads_first(lead, seat):
    table = Table(lead=lead).contract("20", "S")
    assert table.turn == seat
    assert table.play_out().public["scores"] == (30, 0)


def test_a_side_on_a_hundred_may_not_bid_fifteen_unless_it_is_bagged():
    table = Table(scores=(95, 100), twenty_on_hundred=True)
    assert "15" in table.legal
    assert table.type("P").legal == ["P", "20", "25", "30"]
    with pytest.raises(Refusal, match="at least 20"):
        table.type("15")
    assert table.type("P", "P").legal == ["15", "20", "25", "30"]


def test_nor_may_its_dealer_hold_fifteen():
    table = Table(scores=(0, 100), twenty_on_hundred=True, dealer_hold=True).type("15", "P", "P")
    assert table.legal == ["P", "20", "25", "30"]


@pytest.mark.parametrize("skill", SKILLS)
@pytest.mark.parametrize(("players", "kitty_size"), [(2, 5), (5, 5), (6, 4)])
def test_robots_play_legally_under_all_four(skill, players, kitty_size):
    rules = {"target": 150, "lead": "left", "twenty_on_hundred": True, "dealer_hold": True}
    scores = (100,) * FortyFivesOptions.read({"players": players}).sides
    table = Table([""] * players, scores=scores, kitty=True, kitty_size=kitty_size, **rules)
    while len(table.public["sheet"]) < 2 and not table.match.over:
        table.type(ROBOT.choose(seat_view(table.match, table.turn), skill, Random(0)))
    assert table.public["sheet"]
