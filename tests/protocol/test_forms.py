import pytest

from pubprotocol.catalogue import GAME_TYPES
from pubprotocol.forms import form_for
from pubprotocol.refusal import Refusal


def values(game, **wishes):
    return {field.key: field.value for field in form_for(GAME_TYPES[game].options, wishes).fields}


@pytest.mark.parametrize("game", GAME_TYPES)
def test_every_choice_that_a_form_offers_leads_to_a_table_that_can_be_opened(game):
    model = GAME_TYPES[game].options
    for field in form_for(model, {}).fields:
        for choice in field.choices:
            chosen = values(game, **{field.key: choice.value})
            assert getattr(model.read(chosen), field.key) == choice.value


def test_a_form_has_only_what_applies_and_starts_from_what_todays_terminal_prefers():
    assert "boards" not in values("bridge")
    assert values("bridge", scoring="duplicate")["boards"] == 8
    assert values("bridge")["claims"] == "anyone"


def test_earlier_choices_give_way_to_the_latest():
    chosen = values("45s", kitty=True, players=6, sides=3)
    assert (chosen["players"], chosen["sides"]) == (6, 3)
    chosen = values("45s", kitty=True, sides=3, players=4)
    assert (chosen["players"], chosen["sides"], chosen["kitty"]) == (4, 2, True)


def test_a_bad_value_is_refused_with_its_fault():
    with pytest.raises(Refusal, match=r"target.*250"):
        values("45s", kitty=True, target=999)
