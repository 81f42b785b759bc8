import pytest

from tests.client.screens.fortyfives.desk import Desk

MIXED = ("S5 S9 HA DK C8", "C2 C3 C4 D2 D3", "H2 H3 H4 D4 D6", "C6 C7 S8 H6 H7")


def keeping(**settings):
    return Desk(MIXED, **settings).contract().settle()


def following():
    """Dan, who holds C6 C7 S8 H6 H7, is last to play to a club."""
    return Desk(MIXED, mine=[3]).contract().keeps().moves("C8", "C2", "H2").settle()


def test_enter_passes_and_the_arrows_or_a_click_bid():
    desk = Desk()
    assert desk.prompt == "Bid> P 15 20 25 30 · Enter = pass"
    assert desk.press(" ", "right", "right").prompt.endswith("Enter = 20")
    assert desk.type().table.step.move == "20"
    assert Desk().type().table.step.move == "P"
    assert Desk().click("[25]").table.step.move == "25"


def test_enter_alone_neither_bids_for_a_bagged_dealer_nor_names_trumps():
    desk = Desk(mine=[3]).moves(*"PPP")
    assert "you are bagged" in desk.press(" ").type().text
    assert "Name trumps with C, D, H or S" in desk.type("15").type().text
    assert desk.click("[Hearts]").table.public["trumps"] == "H"


@pytest.mark.parametrize(
    ("line", "reason"), [("17", "A bid is 15, 20, 25 or 30"), ("15", "does not beat the bid of 20")]
)
def test_a_bad_bid_is_refused_with_the_reason_and_changes_nothing(line, reason):
    desk = Desk(mine=[1]).moves("20")
    before = desk.table.match
    assert reason in desk.type(line).text
    assert desk.table.match is before
    assert desk.type("25").table.step.move == "25"


def test_the_suggested_keep_is_ticked_and_enter_accepts_it():
    desk = keeping()
    assert desk.prompt.endswith("Enter = keep S5 HA S9")
    assert (desk.text.count("[x]"), desk.text.count("[ ]")) == (3, 2)
    assert desk.type().table.step.move == "keep S5 HA S9"


def test_keys_and_the_mouse_change_what_is_kept():
    assert keeping().press("right", " ").type().table.step.move == "keep DK S5 HA S9"
    assert keeping().click("♣8").click("[ Keep 4, draw 1 ]").table.step.move == "keep C8 S5 HA S9"


@pytest.mark.parametrize("unticked", [True, False])
def test_throwing_a_trump_takes_a_second_enter(unticked):
    desk = keeping()
    desk.click("♥A").type() if unticked else desk.type("keep S5 S9")
    assert "That discards a trump: the ace of hearts." in desk.text
    assert desk.table.turn == 0
    assert desk.type().table.step.move == "keep S5 S9"


def test_a_change_after_the_warning_is_warned_of_afresh():
    desk = keeping().type("keep S5 S9").click("♠9").type()
    assert "That discards trumps: the ace of hearts and the 9 of spades." in desk.text
    assert desk.table.turn == 0


def test_a_sixth_trump_from_the_kitty_goes_without_a_warning():
    desk = Desk(stock="S2 D7 D8", kitty=True).contract().settle()
    assert "Kitty ♠2 ♦7 ♦8" in desk.text
    assert desk.type().table.step.move == "keep S5 SJ HA SA SK"


@pytest.mark.parametrize(
    ("line", "reason"),
    [("keep", "You may draw 4 at most"), ("keep S5 S2", "You do not hold ♠2"), ("S5", "Type keep")],
)
def test_a_bad_keep_is_refused_and_the_ticks_stay(line, reason):
    desk = keeping().type(line)
    assert reason in desk.text
    assert desk.prompt.endswith("Enter = keep S5 HA S9")


def test_only_legal_cards_have_boxes_and_the_arrows_skip_the_rest():
    desk = following()
    assert desk.text.count("[x]") == 1
    assert desk.text.count("[ ]") == 2
    assert {desk.press("right").prompt[-2:] for _ in range(5)} == {"C6", "C7", "S8"}


def test_a_click_ticks_a_legal_card_and_explains_an_illegal_one():
    desk = following().click("♥6")
    assert "You must follow clubs or play a trump: ♣6 ♣7 ♠8" in desk.text
    assert desk.click("♣6").table.turn == 3
    assert desk.click("[ Play ♣6 ]").table.step.move == "C6"


def test_a_renege_that_is_not_allowed_is_refused():
    desk = Desk(("S5", "SJ D2 D3 D4 D6", "", ""), mine=[1]).contract().keeps().moves("S5")
    assert "You may not renege when a higher trump is led: ♠J" in desk.type("D2").text
    assert desk.type().table.step.move == "SJ"


def test_enter_plays_nothing_until_the_suggestion_can_be_seen():
    desk = Desk(MIXED).contract().keeps()
    desk.session.submit("")
    assert "Nothing is ticked yet" in desk.text
    assert not desk.settle().table.public["plays"]
    assert "Nothing is ticked yet" not in desk.text


def test_the_players_ticks_outlast_a_late_suggestion_and_a_fresh_view_but_not_a_hint():
    desk = Desk(MIXED).contract().press(" ").settle()
    desk.show(whole=True)
    assert desk.settle().prompt.endswith("Enter = keep C8")
    assert desk.type("/hint").prompt.endswith("Enter = keep S5 HA S9")


def test_a_result_stays_until_space_while_the_next_hand_goes_on():
    desk = Desk(mine=[2]).contract("20").keeps().play_out().moves("25")
    assert "ann makes 20, taking 30." in desk.text
    assert "bob bids 25." not in desk.text
    assert "Press Space first." in desk.type().text
    assert "bob bids 25." in desk.press(" ").text
    assert desk.table.turn == 2


def test_a_shared_keyboard_shows_a_hand_only_after_space():
    desk = Desk(MIXED, mine=[0, 1]).press(" ").type("15")
    for shown in (desk.text, desk.spoken):
        assert "Pass the keyboard to bob, then press Space." in shown
        assert not [card for card in ("♠5", "♣2", "of spades", "of clubs") if card in shown]
    assert "Press Space first." in desk.type().text
    assert "♣2" in desk.press(" ").text
    assert "♠5" not in desk.text
    assert "♣2" not in desk.type().text


def test_a_suggestion_is_not_shown_while_the_keyboard_changes_hands():
    desk = Desk(MIXED, mine=[0, 1]).contract().press(" ").settle().type()
    assert desk.prompt == "bob> Space = show my hand"
    assert "♠5" not in desk.text
    assert "keep" not in desk.spoken
    assert "Enter = keep C2" in desk.press(" ").prompt
