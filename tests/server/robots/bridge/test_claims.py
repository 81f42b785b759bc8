import pytest

from pubserver.robots.bridge import solver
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
        trick = deal.plays[len(deal.plays) // 4 * 4 :]
        most = solver.most_tricks(deal.hands, deal.contract.strain, deal.leaders[-1], trick)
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
