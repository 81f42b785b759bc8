import pytest

from pubclient.screens.table_plan import TablePlan
from pubprotocol.refusal import Refusal


def change(plan, key, value):
    next(field for field in plan.table_fields() if field.key == key).change(value)


def test_an_option_that_does_not_fit_the_chosen_number_of_players_is_refused():
    plan = TablePlan("ann", "darts", [], [])
    change(plan, "players", 3)
    with pytest.raises(Refusal):
        change(plan, "teams", True)
    assert (plan.options.players, plan.options.teams) == (3, False)


def test_a_number_of_players_that_was_not_chosen_gives_way():
    plan = TablePlan("ann", "darts", [], [])
    change(plan, "variant", "practice")
    assert plan.invitation().guests == []


def test_partners_give_way_to_five_players():
    plan = TablePlan("ann", "45s", [], [])
    change(plan, "players", 5)
    assert plan.options.summary() == "45s for 5, cutthroat"
