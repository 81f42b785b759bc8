import pytest

from pubprotocol.refusal import Refusal
from tests.server.games.fortyfives.tables import HANDS, Table

NAMED = ("15", "P", "P", "P", "S")


def test_hands_are_sorted_by_suit_and_the_ace_of_hearts_joins_the_trumps():
    table = Table(("S2 HA D3 CA C5", "SK"))
    assert table.private(0)["hand"] == ("C5", "CA", "D3", "HA", "S2")
    assert table.type("15", "P", "C").private(0)["hand"] == ("C5", "HA", "CA", "D3", "S2")


def test_hands_are_filled_from_the_dealers_left_once_all_have_spoken():
    table = Table(stock="DK DQ DJ CK CQ CJ").type("P", "P", "15", "P", "S")
    table.type("keep S5 SJ HA", "k c2, 3c c4 D2", "KEEP H2 H3 H4 D4 D6")
    assert table.private(0)["hand"] == ("S5", "SJ", "HA")
    assert not table.step.reveals
    table.type("keep C6 C7")
    assert table.step.reveals
    assert table.public["draws"] == (2, 1, 0, 3)
    assert table.private(0) == {"hand": ("DK", "DQ", "S5", "SJ", "HA"), "discards": ("SA", "SK")}
    assert "DJ" in table.private(1)["hand"]
    assert table.private(3)["hand"] == ("CK", "CQ", "CJ", "C6", "C7")
    assert table.turn == 2


def test_the_number_drawn_is_told_but_not_the_cards():
    step = Table().type(*NAMED, "keep HA S5").step
    assert (step.events, step.move) == (("{0} draws 3.",), "keep S5 HA")


def test_keeping_one_card_is_legal_with_five_players_and_refused_with_six():
    five = Table(("S5", *[""] * 4)).type("15", *"PPPP", "S", "keep S5")
    assert five.public["draws"][0] == 4
    with pytest.raises(Refusal, match="draw 3 at most: keep at least 2 cards"):
        Table(("S5", *[""] * 5)).type("15", *"PPPPP", "S", "keep S5")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("keep", "at least 1 card"),
        ("", "Type keep"),
        ("S5", "Type keep"),
        ("keep S5 X9", "Cannot read 'X9'"),
        ("keep S5 S5", "twice"),
        ("keep C2", "do not hold C2"),
    ],
)
def test_a_bad_keep_is_explained(move, reason):
    with pytest.raises(Refusal, match=reason):
        Table().type(*NAMED, move)


def test_the_bidder_takes_the_kitty_and_keeps_five_at_most():
    table = Table(stock="SQ DK DQ CK", kitty=True).type(*NAMED[:-1])
    assert "kitty" not in table.private(0)
    assert table.type("S").step.reveals
    assert len(table.private(0)["hand"]) == 8
    assert table.private(0)["kitty"] == ("SQ", "DK", "DQ")
    assert "kitty" not in table.private(1)
    with pytest.raises(Refusal, match="5 cards at most"):
        table.type(f"keep {HANDS[0]} SQ")
    table.type("keep S5 SJ HA SQ").keep_all()
    assert table.private(0)["hand"] == ("CK", "S5", "SJ", "HA", "SQ")


def test_a_keep_can_be_taken_back_until_the_cards_are_drawn():
    table = Table().type(*NAMED, "keep S5")
    assert table.match.undo(0).match.state.deal.hands[0] == tuple(HANDS[0].split())
    with pytest.raises(Refusal, match="no move to take back"):
        table.keep_all().match.undo(0)


def test_all_hands_are_public_only_when_the_table_shows_all_cards():
    assert not Table().public["hands"]
    table = Table(show_all_cards=True)
    assert table.public["hands"] == tuple(table.private(seat)["hand"] for seat in range(4))


def test_a_review_shows_every_hand_and_the_kitty():
    match = Table(stock="SQ DK DQ", kitty=True).match
    view = match.game.face_up(match.state)
    assert [set(hand) for hand in view["hands"]] == [set(hand.split()) for hand in HANDS]
    assert view["kitty"] == ("SQ", "DK", "DQ")
