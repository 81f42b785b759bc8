from itertools import islice
from random import Random

import pytest

from pubserver.games.bridge.contract import Contract
from pubserver.robots.bridge.expert.sampling import likely_layouts
from pubserver.robots.bridge.play.doubles import doubled_for_the_lead
from tests.server.robots.bridge.tables import SKILLS, Table, deal_of

THINKERS = SKILLS[1:]
EAST, WEST = 1, 3


def share(table, holds):
    layouts = list(islice(likely_layouts(table.view, Random(1)), 200))
    return sum(map(holds, layouts)) / len(layouts)


def length(hand, suit):
    return sum(card[0] == suit for card in hand)


def ace_of_hearts_led(east):
    hands = deal_of(north="AT95.T83.K4.AJ72", east=east, west="73.AK52.J862.T94")
    return Table(hands, "1S P 3S P 4S", "HA H3")


@pytest.mark.parametrize("skill", THINKERS)
@pytest.mark.parametrize(
    ("east", "card"),
    [("62.Q96.T973.Q865", "H9"), ("62.976.T973.Q865", "H6"), ("62.96.T9753.Q865", "H9")],
)
def test_a_queen_or_a_doubleton_encourages_with_the_clearest_card(skill, east, card):
    assert ace_of_hearts_led(east).advice(skill) == card


@pytest.mark.parametrize(
    ("east", "card"),
    [("62.QJ6.T973.Q865", "HQ"), ("62.J6.T9753.Q865", "HJ"), ("62.Q6.T9753.Q865", "H6")],
)
def test_an_honour_is_a_signal_when_it_can_be_spared(east, card):
    assert ace_of_hearts_led(east).advice("intermediate") == card


@pytest.mark.parametrize(
    ("dummy", "west", "east", "plays", "card"),
    [
        ("84", "KQT92", "J73", "HK H4", "H7"),
        ("84", "KQT92", "J3", "HK H4", "HJ"),
        ("84", "QJT92", "K3", "HQ H4", "HK"),
        ("Q84", "J9752", "KT3", "H5 H4", "HT"),
        ("84", "QT95", "A732", "H5 H4 HA H6", "H2"),
    ],
)
def test_third_hand_helps_to_run_partners_suit(dummy, west, east, plays, card):
    south = "".join(rank for rank in "AKQJT98765432" if rank not in dummy + west + east)
    hands = deal_of(
        north=f"K73.{dummy}.QJT5.A72",
        east=f"986.{east}.976.T65",
        south=f".{south}..",
        west=f".{west}..",
    )
    assert Table(hands, "1N P 3N", plays).advice("intermediate") == card


def test_a_ten_is_read_as_a_high_card():
    hands = deal_of(north="AT95.3.K842.KJ72", east="62.QT962.AQ9.865", west="73.AK54.J763.T94")
    table = Table(hands, "1S P 3S P 4S", "HA H3 HT H7")
    assert table.advice("intermediate")[0] == "D"


def hearts_continued(east):
    hands = deal_of(north="AT95.QJT.K4.AJ72", east=east, south="KQJ84.83..", west="73.AK5.J862.T94")
    return Table(hands, "1S P 3S P 4S", "HA HT H2 H3 HK HJ")


@pytest.mark.parametrize(("east", "card"), [("62.972.T973.Q865", "H9"), ("62.9742.T97.Q865", "H4")])
def test_attitude_is_followed_by_the_count_of_what_is_left(east, card):
    assert hearts_continued(east).advice("intermediate") == card


def test_present_count_is_read():
    def holds_two_more(card):
        table = hearts_continued("62.9742.T97.Q865").play(f"{card} H8")
        return share(table, lambda hands: length(hands[EAST], "H") == 2)

    assert holds_two_more("H4") > 0.5 > holds_two_more("H9")


def test_a_spot_card_that_guards_dummys_suit_is_not_spent_on_a_signal():
    hands = deal_of(north="73.Q83.AKQ8.T632", east="962.T76.J952.A54", west="QJT4.J95.43.K987")
    assert Table(hands, "1N P 3N", "SQ S3 S2 SA D6 D4 DA").advice("intermediate") == "D5"


def test_partner_goes_on_when_encouraged_and_switches_when_not():
    hands = deal_of(north="AT95.T83.K4.AJ72", east="62.Q94.T973.Q865", west="73.AK52.QJ86.T94")
    encouraged, put_off = (Table(hands, "1S P 4S", f"HA H3 {card} H6") for card in ("H9", "H4"))
    assert (encouraged.advice("intermediate"), put_off.advice("intermediate")) == ("HK", "DQ")
    queens = [share(table, lambda hands: "HQ" in hands[EAST]) for table in (encouraged, put_off)]
    assert queens[0] > 0.5 > 0.25 > queens[1]


def diamonds_attacked(west, south):
    hands = deal_of(
        north="73.Q83.KQJ74.T62",
        east="9862.T762.A63.A5",
        south=f"AK5.AK4.{south}.QJ8",
        west=f"QJT4.J95.{west}.K97",
    )
    return Table(hands, "1N P 3N", "SQ S3 S2 SA DT")


@pytest.mark.parametrize("skill", THINKERS)
@pytest.mark.parametrize(("west", "south", "card"), [("82", "T95", "D8"), ("852", "T9", "D2")])
def test_count_is_given_in_declarers_suit(skill, west, south, card):
    assert diamonds_attacked(west, south).advice(skill) == card


@pytest.mark.parametrize(
    ("west", "south", "plays", "card"),
    [("82", "T95", "D8 D4 D3 D9 D2 D7", "D6"), ("852", "T9", "D2 D4 D3 D9 D5 D7", "DA")],
)
def test_the_ace_is_held_up_for_as_long_as_the_count_says(west, south, plays, card):
    table = diamonds_attacked(west, south).play(plays)
    assert table.advice("intermediate") == card
    assert share(table, lambda hands: length(hands[WEST], "D") == len(west) - 2) > 0.75


def singleton_led(east):
    hands = deal_of(north="AT95.QT83.K4.K42", east=east, west="732.2.J8762.JT98")
    return Table(hands, "1S P 3S P 4S", "H2 H3 HA H4")


@pytest.mark.parametrize("skill", THINKERS)
@pytest.mark.parametrize(
    ("east", "card", "back"), [("6.A9765.AT93.765", "H9", "D"), ("6.A9765.T953.A76", "H5", "C")]
)
def test_a_ruff_is_given_with_suit_preference_and_the_suit_comes_back(skill, east, card, back):
    table = singleton_led(east)
    assert table.advice(skill) == card
    assert table.play(f"{card} HJ S2 H8").advice(skill)[0] == back


@pytest.mark.parametrize(
    ("minors", "card", "back"), [("A95.763", "H9", "D"), ("953.A76", "H5", "C")]
)
def test_the_ruff_after_an_echo_is_given_with_suit_preference(minors, card, back):
    hands = deal_of(north="KQ95.QJ3.KJ4.K42", east="862.82.8762.JT98", west=f"73.AK965.{minors}")
    table = Table(hands, "1S P 3S P 4S", "HA H3 H8 H4 HK HJ H2 H7")
    assert table.advice("intermediate") == card
    assert table.play(f"{card} HQ S2 HT").advice("intermediate")[0] == back


def test_a_spot_card_is_spare_under_partners_sequence():
    hands = deal_of(north="AT95.A73.K4.J872", east="62.K842.T973.Q96", west="73.QJT.J862.T543")
    assert Table(hands, "1S P 3S P 4S", "HQ HA").advice("intermediate") == "H8"


def test_a_lightner_double_makes_a_void_likely():
    def has_a_void(auction):
        table = Table(deal_of(west="85.984.Q96432.J4"), auction)
        return share(table, lambda hands: not length(hands[EAST], "D"))

    assert has_a_void("1S P 3S P 6S P P X") > 0.25 > 0.1 > has_a_void("1S P 3S P 6S")


@pytest.mark.parametrize(("diamonds", "card"), [("A98532", "D9"), ("J98532", "D2")])
def test_a_first_discard_shows_attitude(diamonds, card):
    hands = deal_of(north="AT95.T83.K4.AJ72", east=f".Q97.{diamonds}.Q865", west="732.K52.76.")
    assert Table(hands, "1S P 4S", "S2 S5").advice("intermediate") == card


@pytest.mark.parametrize(
    ("auction", "suits"),
    [
        ("1N P 2C X 2D P 3N", "C"),
        ("1N P 2D X 2H P 3N", "D"),
        ("1S P 3S P 4N P 5D X 6S", "D"),
        ("1S P 3S P 4C X 4S", "C"),
        # For takeout.
        ("1C X 1S P 2S", ""),
        ("1H P 2H X 2S P 4S", ""),
        ("1H P 1N P 2C X 2S", ""),
    ],
)
def test_only_the_double_of_an_artificial_bid_asks_for_its_suit(auction, suits):
    calls = auction.split()
    assert "".join(doubled_for_the_lead(calls, 0, Contract.read(calls[-1], 0))) == suits
