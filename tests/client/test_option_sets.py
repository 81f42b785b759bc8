import pytest

from pubclient.screens.option_sets import OptionSets
from pubclient.screens.table_plan import TablePlan
from pubclient.shell.preferences import Preferences
from pubprotocol.messages.client import Guest
from pubprotocol.refusal import Refusal


@pytest.fixture
def sets(tmp_path):
    """Read afresh from the disk each time."""
    return lambda: OptionSets(Preferences(tmp_path / "settings.json"))


def changed(plan, **values):
    for key, value in values.items():
        seats = [field for n in range(plan.options.players) for field in plan.seat_fields(n)]
        next(field for field in plan.table_fields() + seats if field.key == key).change(value)
    return plan


@pytest.mark.parametrize(
    ("game", "values"),
    [
        ("bridge", {"scoring": "chicago", "claims": "declarer"}),
        ("darts", {"variant": "501", "throw": "chalk", "entry": "darts"}),
        ("45s", {"players": 3, "target": 150}),
    ],
)
def test_the_form_opens_as_it_was_last_started(sets, game, values):
    first = changed(TablePlan("ann", game, [], [], sets()), **values)
    sets().remember(first.options)
    assert TablePlan("ann", game, [], [], sets()).options == first.options


def test_options_that_will_not_seat_the_guests_are_passed_over(sets):
    sets().remember(changed(TablePlan("ann", "darts", [], []), variant="practice").options)
    assert TablePlan("ann", "darts", [Guest(name="bob")], [], sets()).options.players == 2


def test_saved_options_are_chosen_on_the_form_until_they_are_forgotten(sets):
    sets().save("Friday", changed(TablePlan("ann", "45s", [], []), kitty=True).options)
    assert changed(TablePlan("ann", "bridge", [], [], sets()), preset="friday").options.kitty
    sets().forget("FRIDAY")
    with pytest.raises(Refusal, match="No options are saved"):
        sets().named("friday")


def test_a_scorer_names_every_player_on_the_form():
    values = {
        "variant": "501",
        "throw": "chalk",
        "scorer": True,
        "name1": "bob",
        "name2": "COMP:55",
    }
    invite = changed(TablePlan("ann", "darts", [], []), **values).invitation()
    assert (invite.scorer, invite.defaults) == (True, {"entry": "visits"})
    guests = [(guest.name, guest.roster, guest.style) for guest in invite.guests]
    assert guests == [("bob", True, ""), ("COMP", False, "55")]
