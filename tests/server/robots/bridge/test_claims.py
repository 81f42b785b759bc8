import pytest

from pubserver.robots.bridge.claims.ending import Ending
from pubserver.robots.bridge.claims.establishing import Establishing
from pubserver.robots.bridge.claims.judgement import is_sound
from pubserver.robots.bridge.play.position import Position
from pubserver.robots.bridge.robot import ROBOT
from tests.server.robots.bridge.tables import SKILLS, Table, deal_of, needs_solver, random_table

ALL_WINNERS = deal_of(north="JT98.AK3.AK3.432", south="AKQ76.QJ2.QJ2.AK", west="54.T987.T987.T98")
FIRST_TRICK = "CT C2 C5 CK"


def queen_to_find(west):
    hands = deal_of(north="AJT.AK3.AK3.5432", south="K32.QJ2.QJ4.AKQJ", west=f"{west}.T987.T98.T98")
    return Table(hands, "7N", "CT C2 C6 CK")


@pytest.mark.parametrize("skill", SKILLS)
def test_a_robot_with_nothing_but_winners_claims_and_is_believed(skill):
    table = Table(ALL_WINNERS, "6S", FIRST_TRICK)
    assert table.choice(skill) == "F"
    table.play("F")
    table.play(table.choice(skill)).play(table.choice(skill))
    assert table.deal.declarer_tricks == 13


def test_a_robot_once_refused_plays_the_deal_out():
    table = Table(ALL_WINNERS, "6S", f"{FIRST_TRICK} F N")
    while not table.match.over:
        assert table.choice() in table.deal.legal_cards
        table.play(table.choice())


def test_advice_is_a_card_even_when_a_robot_would_claim():
    table = Table(ALL_WINNERS, "6S", FIRST_TRICK)
    assert table.advice("intermediate") in table.deal.legal_cards


@pytest.mark.parametrize("west", ["Q54", "654"])
def test_a_two_way_finesse_is_neither_claimed_nor_granted(west):
    assert queen_to_find(west).choice() != "F"
    assert queen_to_find(west).play("F").choice() == "N"


@pytest.mark.parametrize("west", ["Q54", "654"])
def test_a_claim_that_gives_up_the_guess_is_accepted(west):
    assert queen_to_find(west).play("F11").choice() == "Y"


@pytest.mark.parametrize(("claim", "answer"), [("F", "N"), ("F11", "Y"), ("F0", "Y")])
def test_the_ace_of_trumps_must_be_lost(claim, answer):
    hands = deal_of(north="JT98.AK3.AK3.432", south="KQ765.QJ2.QJ2.AK", west="A4.T987.T987.T98")
    assert Table(hands, "6S", f"{FIRST_TRICK} {claim}").choice() == answer


def test_winners_that_cannot_be_reached_do_not_count():
    hands = deal_of(north="43.43.AKQJT9.432", south="AKQ2.AKQ2..AKQJ6", west="JT98.JT98.87.T98")
    assert Table(hands, "7N", f"{FIRST_TRICK} F").choice() == "N"


@pytest.mark.parametrize("claim", ["F1", "F2", "F3"])
def test_top_tricks_may_be_claimed_though_a_long_suit_is_run_first(claim):
    hands = deal_of(north="AJ943.KQJ7.AJ2.J", south="K6.T652.T9643.95", west="T8.93.87.KQ87643")
    assert Table(hands, "4N", f"C7 {claim}").choice() == "Y"


def established(table, tricks):
    position = Position.of(table.view)
    ending = Ending.of(position).breaking_as(table.deal.hands[3])
    return Establishing(position, ending, (0, 0, 0, 0), 3000).holds(tricks)


@pytest.mark.parametrize(
    ("west", "auction", "lead", "tricks"),
    [
        # Nine clubs leave room for only four of the winners.
        ("T9.T.T.AKQJT9876", "1N", "CA", 4),
        # With trumps, the third club is ruffed high.
        ("T9.T98.T98.AKQJT", "1S", "CA", 11),
    ],
)
def test_winners_count_only_if_they_can_be_kept(west, auction, lead, tricks):
    hands = deal_of(north="5432.5432.432.32", south="AKQJ8.AKQ.AKQ.54", west=west)
    assert established(Table(hands, auction, lead), tricks)
    assert not established(Table(hands, auction, lead), tricks + 1)


def test_a_queen_is_not_allowed_to_drop_after_the_lead_has_been_lost():
    hands = deal_of(north="5432.5432.AK2.32", south="AKJT9.AKQ.QJ3.54", west="Q6.T98.T98.AKQJT")
    assert Table(hands, "4S", "CA F10").choice() == "Y"
    table = Table(hands, "4S", "CA")
    assert established(table, 11)
    assert not is_sound(Position.of(table.view), 11, table.deal.hands[3], 4000)


@needs_solver
def test_giving_up_the_lead_proves_modest_claims_and_no_false_ones():
    modest = []
    for seed in range(30):
        table = random_table(seed).play_to(13 + seed)
        while table.deal.turn % 2:
            table.play_to(len(table.deal.plays) + 1)
        most = table.most_tricks()
        assert not established(table, most + 1)
        if most > 2:
            modest.append(established(table, most - 2))
    assert sum(modest) > 0.8 * len(modest) > 10


def test_the_quick_answer_still_tells_a_plain_claim_from_a_false_one():
    assert ROBOT.quick_move(Table(ALL_WINNERS, "6S", f"{FIRST_TRICK} F").view) == "Y"
    assert ROBOT.quick_move(queen_to_find("Q54").play("F").view) == "N"


@needs_solver
def test_no_claim_is_accepted_that_the_best_defence_would_beat():
    answered = 0
    for seed in range(60):
        table = random_table(seed).play_to(28 + seed % 12)
        if table.deal.turn % 2:
            table.play_to(len(table.deal.plays) + 1)
        deal = table.deal
        if deal.turn % 2:
            continue
        most = table.most_tricks()
        if most < deal.tricks_left:
            assert table.choice() != "F"
            assert table.play(f"F{most + 1}").choice() == "N"
            answered += 1
    assert answered > 30


def test_every_claim_that_a_robot_makes_is_accepted():
    claims = 0
    for seed in range(40):
        table = random_table(seed)
        while not table.match.over:
            move = table.choice()
            claims += move == "F"
            assert move != "N"
            table.play(move)
    assert claims > 3


def test_no_robot_claims_at_a_table_without_claims():
    table = Table(ALL_WINNERS, "6S", FIRST_TRICK, claims="none")
    assert table.choice() in table.deal.legal_cards


@needs_solver
def test_a_jack_that_falls_under_the_top_cards_is_no_guess():
    hands = deal_of(north="AKQT.AK3.AK3.432", south="432.QJ2.QJ4.AKQ7", west="J65.T9.T98.JT986")
    table = Table(hands, "7N", "CJ C2 C5 CA")
    assert not is_sound(Position.of(table.view), 12, table.deal.hands[3], 4000)
    assert table.play("F").choice() == "Y"
