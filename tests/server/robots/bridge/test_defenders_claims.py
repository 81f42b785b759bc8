from dataclasses import replace

import pytest

from pubserver.robots.bridge import solver
from pubserver.robots.bridge.claims.defence import sure_tricks
from pubserver.robots.bridge.play.position import Position
from tests.server.robots.bridge.tables import Table, deal_of, needs_solver, random_table

EAST, SOUTH = 1, 2
FIVE_CLUBS = deal_of(north="5432.5432.432.32", south="AKQJ8.AKQ.AKQ.54", west="T9.T98.T98.AKQJT")


@pytest.fixture(params=[False, pytest.param(True, marks=needs_solver)])
def either_way(request, monkeypatch):
    """With the solver, and without."""
    monkeypatch.setattr(solver, "available", lambda: request.param)


@pytest.mark.parametrize(
    ("auction", "claim", "answer"),
    [("1N", "F5", "Y"), ("1N", "F6", "N"), ("1S", "F2", "Y"), ("1S", "F3", "N"), ("1S", "F0", "Y")],
)
def test_declarer_grants_the_winners_that_can_be_cashed(either_way, auction, claim, answer):
    assert Table(FIVE_CLUBS, auction, claim).answer_of(SOUTH) == answer


@pytest.mark.parametrize(("claim", "answer"), [("F0", "N"), ("F1", "N"), ("F2", "Y"), ("F9", "Y")])
def test_partner_does_not_let_its_trump_tricks_be_conceded(either_way, claim, answer):
    hands = deal_of(north="5432.AK3.AK3.432", south="AK876.QJ2.QJ2.AK", east="QJT9.654.654.765")
    table = Table(hands, "4S", f"CQ C2 C5 CA HQ {claim}")
    assert table.answer_of(EAST) == answer


def test_partner_with_nothing_lets_a_concession_stand(either_way):
    hands = deal_of(north="JT98.AK3.AK3.432", south="AKQ76.QJ2.QJ2.AK", west="54.T987.T987.T98")
    assert Table(hands, "6S", "CT C2 C5 CK SA F0").answer_of(EAST) == "Y"


@needs_solver
def test_partner_sees_an_ace_that_declarer_cannot_do_without():
    hands = deal_of(north="KQJT.KQJT.KQJ.32", east="A432.A432.A32.54")
    table = Table(hands, "7N", "F0")
    assert table.answer_of(EAST) == "N"


def defenders_turns(count):
    for seed in range(count):
        table = random_table(seed).play_to(24 + seed % 21)
        while not table.deal.turn % 2:
            table.play_to(len(table.deal.plays) + 1)
        yield table


@needs_solver
def test_sure_tricks_are_never_more_than_the_defence_can_take():
    counted = 0
    for table in defenders_turns(200):
        face_up = replace(Position.of(table.view), hands=dict(enumerate(table.deal.hands)))
        sure = max(sure_tricks(face_up, seat) for seat in (1, 3))
        assert sure <= table.most_tricks()
        counted += sure
    assert counted > 50


@needs_solver
def test_declarer_refuses_a_trick_too_many_and_partner_does_not():
    answered = 0
    for table in defenders_turns(40):
        partner, most = (table.deal.turn + 2) % 4, table.most_tricks()
        if most < table.deal.tricks_left:
            table.play(f"F{most + 1}")
            assert (table.answer_of(SOUTH), table.answer_of(partner)) == ("N", "Y")
            answered += 1
    assert answered > 30
