from random import Random

import pytest

from pubserver.games.bridge.tricks import open_trick
from pubserver.robots.bridge import solver
from pubserver.robots.bridge.expert import hindsight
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
    assert unlikely < likely / 3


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
