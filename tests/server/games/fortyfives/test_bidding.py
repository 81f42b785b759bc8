import pytest

from pubprotocol.refusal import Refusal
from tests.server.games.fortyfives.tables import Table


def test_the_last_seat_deals_first_and_the_deal_moves_clockwise():
    table = Table()
    assert (table.public["dealer"], table.turn) == (3, 0)
    table.contract("15", "S").play_out()
    assert (table.public["dealer"], table.turn, table.public["number"]) == (0, 1, 2)


def test_the_dealer_may_pass_or_raise_a_standing_bid():
    assert Table().type("P", "20", "").legal == ["P", "25", "30"]


@pytest.mark.parametrize("move", ["P", "", "pass"])
def test_a_bagged_dealer_may_not_pass(move):
    table = Table().type("P", "P", "P")
    assert table.legal == ["15", "20", "25", "30"]
    assert "enter" not in table.private(3)
    assert table.events[-1] == "{3} is bagged and must bid."
    with pytest.raises(Refusal, match="bagged"):
        table.type(move)


def test_everyone_speaks_even_after_a_thirty():
    table = Table().type("30")
    assert (table.turn, table.legal) == (1, ["P"])
    assert (table.type("P", "P", "P").turn, table.legal) == (0, ["C", "D", "H", "S"])


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("17", "A bid is 15, 20, 25 or 30"),
        ("10", "A bid is 15, 20, 25 or 30"),
        ("35", "A bid is 15, 20, 25 or 30"),
        ("15", "15 does not beat the bid of 20. Type P, 25 or 30."),
        ("20", "does not beat"),
        ("hold", "no holding at this table"),
    ],
)
def test_a_bad_bid_is_explained(move, reason):
    with pytest.raises(Refusal, match=reason):
        Table().type("20", move)


@pytest.mark.parametrize("typed", ["h", "Hearts", "heart", "♥"])
def test_trumps_are_named_by_letter_word_or_sign(typed):
    assert Table().type("15", "P", "P", "P", typed).step.move == "H"


@pytest.mark.parametrize("typed", ["", "N", "P", "S5"])
def test_nothing_else_names_trumps(typed):
    with pytest.raises(Refusal, match="C, D, H or S"):
        Table().type("15", "P", "P", "P", typed)


def test_after_a_hold_only_the_bidder_and_the_dealer_speak():
    table = Table(dealer_hold=True).type("15", "20", "P")
    assert table.legal == ["P", "HOLD", "25", "30"]
    assert (table.type("hold").turn, table.legal) == (1, ["P", "25", "30"])
    assert (table.type("25").turn, table.legal) == (3, ["P", "HOLD"])
    with pytest.raises(Refusal, match="only hold again or pass"):
        table.type("30")
    public = table.type("HOLD", "P").public
    assert (public["phase"], public["bidder"], public["bid"]) == ("naming", 3, 25)


@pytest.mark.parametrize(
    ("calls", "bidder", "bid"),
    [("HOLD 20 P", 0, 20), ("20", 3, 20), ("P", 0, 15), ("HOLD 30 HOLD P", 3, 30)],
)
def test_the_bidding_ends_when_either_gives_way_or_the_dealer_raises(calls, bidder, bid):
    public = Table(dealer_hold=True).type("15", "P", "P", *calls.split()).public
    assert (public["phase"], public["turn"], public["bid"]) == ("naming", bidder, bid)


@pytest.mark.parametrize(("calls", "reason"), [(["15"], "Only the dealer"), ("PPP", "bagged")])
def test_only_the_dealer_holds_and_only_a_bid(calls, reason):
    with pytest.raises(Refusal, match=reason):
        Table(dealer_hold=True).type(*calls, "HOLD")
