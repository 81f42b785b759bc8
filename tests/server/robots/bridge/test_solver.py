from itertools import islice
from random import Random

import pytest

from pubserver.robots.bridge import solver
from pubserver.robots.bridge.expert.sampling import likely_layouts
from pubserver.robots.bridge.play.position import Position
from tests.server.robots.bridge.tables import deal_of, needs_solver, random_table

pytestmark = needs_solver


@pytest.mark.parametrize("guess", [0, 3, 13])
def test_leads_solved_one_by_one_agree_with_solving_them_all(guess):
    for seed in range(12):
        deal = random_table(seed).play_to(24).deal
        position = deal.contract.strain, deal.turn, ()
        found = solver.Series(*position).leads(deal.hands, deal.legal_cards, guess, 10**9)
        assert found == solver.card_tricks(deal.hands, *position)


def test_a_layout_is_left_when_the_work_runs_out():
    hands = deal_of(1)
    assert solver.Series("S", 3, ()).leads(hands, hands[3], 4, most_work=100) is None


def test_work_does_not_depend_on_what_was_solved_before():
    deal, work = random_table(1).play_to(4).deal, []
    for _ in range(2):
        series = solver.Series(deal.contract.strain, deal.turn, ())
        series.every_card(deal.hands)
        work.append(series.work)
    assert work[0] == work[1] > 1000


def test_what_a_series_keeps_from_one_layout_changes_no_answer_for_the_next():
    for seed in range(9):
        table = random_table(seed).play_to(17 + seed)
        position = Position.of(table.view)
        start = position.trumps, position.leaders[-1], position.trick
        layouts = list(islice(likely_layouts(table.view, Random(1), effort=0.1), 20))
        series = solver.Series(*start)
        kept = [series.every_card(hands) for hands in layouts]
        assert kept == [solver.card_tricks(hands, *start) for hands in layouts]
