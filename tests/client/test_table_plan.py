import pytest

from pubclient.screens.table_plan import TablePlan
from pubprotocol.messages.client import Guest
from pubprotocol.messages.server import SeatInfo, TableInfo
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


@pytest.mark.parametrize("guests", [1, 2, 3])
def test_what_gave_way_to_practice_comes_back(guests):
    plan = TablePlan("ann", "darts", [Guest(name=f"friend{n}") for n in range(guests)], [])
    change(plan, "legs", 3)
    before = plan.invitation()
    for variant in ("slider", "x01", "cricket", "practice"):
        change(plan, "variant", variant)
    change(plan, "wobble", 5)
    change(plan, "wobble", 0)
    assert plan.options.players == 1
    change(plan, "variant", "clock")
    assert plan.invitation() == before


@pytest.mark.parametrize(
    ("game", "changes", "expected"),
    [
        ("darts", "teams=true teams=false", {"players": 2}),
        ("darts", "teams=true variant=practice variant=clock", {"players": 4, "teams": True}),
        ("darts", "wobble=9 throw=chalk throw=simulated", {"wobble": 9}),
        ("darts", "variant=x01 start=400 variant=501 legs=2", {"start": 501, "double_in": False}),
        ("darts", "variant=501 start=400", {"variant": "x01", "start": 400}),
        ("45s", "players=5 players=4", {"sides": 2}),
        ("45s", "sides=4 players=5 players=4", {"sides": 4}),
        ("bridge", "honours=false scoring=duplicate scoring=rubber", {"honours": False}),
    ],
)
def test_passing_through_a_value_leaves_no_trace(game, changes, expected):
    plan = TablePlan("ann", game, [], [])
    for pair in changes.split():
        change(plan, *pair.split("="))
    assert {key: getattr(plan.options, key) for key in expected} == expected


def test_a_match_after_practice_has_an_opponent():
    seats = [SeatInfo(name="ann", presence="here")]
    options = {"variant": "practice", "players": 1}
    usual = {"table": 1, "game": "darts", "status": "over", "host": "ann", "mine": [0]}
    plan = TablePlan.like(TableInfo(options=options, seats=seats, **usual), "ann", "darts")
    change(plan, "variant", "cricket")
    assert plan.options.players == 2
