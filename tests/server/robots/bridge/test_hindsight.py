from random import Random

import pytest

from pubserver.games.bridge.tricks import open_trick
from pubserver.robots.bridge import solver
from pubserver.robots.bridge.expert import hindsight, search
from pubserver.robots.bridge.play.position import Position
from tests.server.robots.bridge.tables import Table, deal_of, needs_solver, random_table

pytestmark = needs_solver


def odds(tables, most_work=10**9):
    """Of each table's layout, to the defender on turn, who has seen the same at all of them."""
    position = Position.of(tables[0].view)
    series = solver.Series(position.trumps, position.leaders[-1], position.trick)
    layouts = [table.deal.hands for table in tables]
    solved = [(hands, max(series.every_card(hands).values())) for hands in layouts]
    return hindsight.odds_in_hindsight(position, solved, series, most_work)


def trumps_drawn(south, east):
    """Dummy could have ruffed two diamonds first."""
    hands = deal_of(north="JT9.7654.2.A7654", east=east, south=south, west="43.KQJ.JT98.KQJT")
    return Table(hands, "1S P 2S P 4S", "HK H4 H8 HA SA S3 S9 S2 SK S4 ST S5 SQ")


def test_a_declarer_who_draws_dummys_trumps_is_taken_to_have_nothing_to_ruff():
    winners = trumps_drawn("AKQ876.A32.AKQ.2", "52.T98.76543.983")
    losers = trumps_drawn("AKQ876.A32.A43.2", "52.T98.KQ765.983")
    likely, unlikely = odds([winners, losers])
    assert unlikely <= likely * hindsight._DECLARERS_SLIP < likely


def test_layouts_are_all_left_alike_when_the_work_runs_out():
    table = trumps_drawn("AKQ876.A32.A43.2", "52.T98.KQ765.983")
    assert all(len(set(odds([table] * 3, work))) == 1 for work in range(0, 40_000, 400))
    assert odds([table], 0) > odds([table])


@pytest.mark.parametrize("seed", range(6))
def test_taking_cards_back_finds_what_each_cost_when_it_was_played(seed):
    table, generator, costs = random_table(seed).play_to(8), Random(seed), []
    while len(table.deal.plays) < 38 or table.deal.turn % 2 == 0:
        deal = table.deal
        trick, card = open_trick(deal.plays), generator.choice(deal.legal_cards)
        tricks = solver.card_tricks(deal.hands, deal.contract.strain, deal.leaders[-1], trick)
        costs.append(max(tricks.values()) - tricks[card])
        table.play(card)
    position, tricks = Position.of(table.view), table.most_tricks()
    series = solver.Series(position.trumps, position.leaders[-1], position.trick)
    found = hindsight._slips(position, table.deal.hands, tricks, series)
    assert [next(found) for _ in costs] == costs[::-1]
    assert any(costs)


@pytest.mark.parametrize("seed", range(3))
def test_expert_finds_a_switch_that_it_misses_without_hindsight(seed, monkeypatch):
    hands = deal_of(north="KQ5.AT4.AJ2.QJ97", east="A3.632.QT43.T853", south="T76.KJ95.9875.A2")
    plays = "S4 SK SA S6 S3 S7 S8 SQ HT H2 H5 HQ SJ S5 D3 ST H7 HA H3 H9 H4 H6 HJ H8 C2 CK C7 C8"
    table = Table(hands, "2H", plays)
    assert table.advice("expert", seed)[0] == "D"
    monkeypatch.setattr(search, "odds_in_hindsight", lambda _, solved, *rest: [1] * len(solved))
    assert table.advice("expert", seed)[0] != "D"
