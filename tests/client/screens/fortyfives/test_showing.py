import re

import pytest

from pubclient.screens.cards import label_of
from pubclient.shell.look import Look
from pubclient.shell.text import in_ascii
from pubprotocol.messages.server import Refused
from tests.client.screens.fortyfives.desk import HANDS, NAMES, Desk
from tests.server.robots.fortyfives.games import TABLES, move_in

MIXED = ("S9 HA C8 DK H5", "C2 C3 C4 D2 S5", "H2 H3 H4 D4 D6", "C6 C7 S8 H6 H7")
PLAIN_LOOK = Look(colours=0, ascii=True)


def test_a_plate_shows_the_bid_the_draw_and_the_sides_tricks():
    desk = Desk(MIXED).moves("15", "20", "P", "P")
    assert [desk.plate(name)[0] for name in NAMES[:4]] == ["15", "20", "", ""]
    desk.moves("S", "keep S9 HA", "keep S5").keeps().moves("S5")
    assert desk.plate("bob") == ("20S", "4", "0 + H")
    desk.moves("H2", "S8", "S9")
    assert desk.plate("dan") == ("", "0", "1 + H")
    assert desk.plate("ann") == ("15", "3", "0")


def test_the_name_of_whoever_is_to_act_is_green_and_pointed_at():
    desk = Desk().moves("P")
    x, y = desk.place_of("▶bob")
    assert "class:prompt-turn" in desk.canvas.cells[y][x + 1][1]
    assert "▶ann" not in desk.text
    assert "bob to bid." in desk.text


def test_my_cards_are_sorted_with_the_ace_of_hearts_marked_among_the_trumps():
    desk = Desk(MIXED).contract()
    _, y = desk.place_of("♣8")
    lines = desk.canvas.lines()
    assert re.findall("[♠♥♦♣]\\w", lines[y]) == ["♣8", "♦K", "♥5", "♥A", "♠9"]
    marked = [tag.start() + 1 for tag in re.finditer("trump", lines[y + 2][:49])]
    assert marked == [lines[y].index(card) for card in ("♥A", "♠9")]


@pytest.mark.parametrize(
    ("trumps", "order"),
    [("S", "5 J ♥A A K Q 2 3 4 6 7 8 9 10"), ("H", "5 J ♥A K Q 10 9 8 7 6 4 3 2")],
)
def test_the_order_of_trumps_is_always_in_view(trumps, order):
    desk = Desk(show_all_cards=True)
    assert "5 J ♥A A K Q, then high in red, low in black" in desk.text
    assert order in desk.contract(trumps=trumps).text
    assert order in desk.keeps().play_out().text


def test_the_sheet_has_its_marks_above_the_scores():
    desk = Desk(double_sheets=True).moves("15", "20", "P", "P", "S").keeps().play_out()
    sheet = [line[49:].split() for line in desk.canvas.lines()[2:7]]
    assert sheet == [["ann", "bob"], ["cat", "dan"], ["T", "SS"], ["+30", "-20"], ["30", "-20"]]
    assert re.search(r"1 +bob 20♠ +\+30 +30 +-20 +-20", desk.type("/sheet").text)
    assert "Hand 1: bob bid 20 in spades. Scored: ann and cat 30; bob and dan -20." in desk.spoken


@pytest.mark.parametrize(
    ("scores", "note"), [((90, 85), "* on the green"), ((90, 95), "* bidder goes up or out")]
)
def test_the_green_is_marked_without_colour(scores, note):
    desk = Desk(scores=scores, look=PLAIN_LOOK)
    assert note in desk.text
    assert "90*" in desk.text
    assert "85*" not in desk.text


def test_the_end_shows_the_winner_and_every_debt_of_six_players():
    desk = Desk(("S5 SJ HA SA SK", *[""] * 5), sides=6, scores=(100, 0, 0, 0, 0, 0))
    desk.contract().keeps().play_out()
    for shown in (desk.text, desk.spoken):
        assert "ann wins with 130." in shown
        assert all(f"{name} owes 2: game 1, sets 0, thirties 1." in shown for name in NAMES[1:])
    assert "[ Play again ] [ New game ]" in desk.text


def test_a_game_ended_early_says_so():
    desk = Desk().contract()
    ending = desk.table.match.end()
    desk.table.match = ending.match
    desk.show(ending.step.events)
    assert "ann, cat, bob and dan tie with 0." in desk.text
    assert "nothing is owed" in desk.spoken


def test_the_play_by_play_scrolls_back_to_the_first_bid_and_no_further():
    desk = Desk().contract().keeps().moves("S5", "C2", "H2", "C6")
    assert "ann leads ♠5: high card." in desk.text
    assert "ann bids 15." not in desk.text
    assert "ann bids 15." in desk.press(*["up"] * 30).text
    assert "ann bids 15." not in desk.press("down").text


def test_a_watcher_sees_hands_only_when_they_are_face_up():
    assert "♣2" not in Desk(mine=[]).text
    desk = Desk(mine=[], show_all_cards=True)
    assert "Face up" in desk.text
    assert all(label_of(card) in desk.text for hand in desk.table.public["hands"] for card in hand)
    assert "bob holds: 2 of clubs" in desk.spoken


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
def test_each_of_two_hands_that_are_face_up_lies_in_one_row(size):
    desk = Desk(HANDS[:2], mine=[], size=size, show_all_cards=True)
    assert "♣2  ♣3  ♣4  ♦3  ♦2" in desk.text
    assert "♣2  ♣3  ♣4  ♦3  ♦2" in desk.contract().keeps().moves("S5").text


def test_a_screen_reader_is_told_the_whole_position_and_what_to_type():
    desk = Desk(MIXED, mine=[2], scores=(95, 20)).contract("20").keeps().moves("HA", "S5").settle()
    assert desk.session.top.describe() == [
        "Score: ann and cat 95, on the green; bob and dan 20.",
        "Hand 1, dealt by dan.",
        "ann bid 20, and spades are trumps.",
        "Trumps, best first: 5, jack, ace of hearts, ace, king, queen, 2, 3, 4, 6, 7, 8, 9, 10.",
        "Draws: ann 0, bob 0, cat 0, dan 0.",
        "Tricks: ann and cat 0; bob and dan 0 and high card.",
        "This trick: ann ace of hearts, bob 5 of spades. bob is winning.",
        "You hold: 6 of diamonds, 4 of diamonds, 4 of hearts, 3 of hearts, 2 of hearts.",
    ]
    assert desk.prompt == "Play> D6 D4 H4 H3 H2 · Enter = H2"


@pytest.mark.parametrize("suggested", [True, False])
def test_a_screen_reader_is_asked_once_the_suggestion_has_come_or_failed(suggested):
    desk = Desk(MIXED).contract()
    assert not desk.session.top.worth_describing
    if suggested:
        desk.settle()
    else:
        desk.session.receive(Refused(code="busy", reason="Ask again.", request="hint"))
    assert desk.session.top.worth_describing
    assert "Type keep and at least 1 of C8 DK H5 HA S9." in desk.spoken


@pytest.mark.parametrize("settings", TABLES[1::2], ids=str)
@pytest.mark.parametrize(("size", "look"), [((80, 24), PLAIN_LOOK), ((120, 40), Look())])
def test_every_name_and_card_is_in_view_throughout_a_hand(settings, size, look):
    names = [f"{name}abel" for name in NAMES]
    desk = Desk([""] * settings["players"], names=names, size=size, look=look, **settings)
    while not desk.table.match.state.sheet:
        deal, width = desk.table.match.state.deal, size[0] - (31 if look.ascii else 41)
        felt = "\n".join(line[:width] for line in desk.canvas.lines()[1:-5])
        labels = [label_of(card) for card in (*deal.hands[0], *deal.open_trick)]
        assert all((in_ascii(label) if look.ascii else label) in felt for label in labels)
        assert all(name in felt for name in names[: settings["players"]])
        assert felt.count("Bid Draw Tricks") == settings["players"]
        assert desk.text.isascii() == look.ascii
        desk.moves(move_in(desk.table.match, "intermediate")).settle()
