import pytest

from pubprotocol.darts.options import DartsOptions
from pubprotocol.refusal import Refusal

read = DartsOptions.read


def test_the_default_is_round_the_clock_for_two():
    assert (read({}).summary(), read({}).players) == ("Round-the-Clock", 2)


@pytest.mark.parametrize(("variant", "double_in"), [("301", True), (501, False), ("701", False)])
def test_a_number_is_shorthand_for_x01(variant, double_in):
    options = read({"variant": variant})
    assert (options.variant, options.start, options.double_in) == ("x01", int(variant), double_in)
    assert read(options.settings()) == options


def test_teams_mean_four_players_and_practice_one():
    teams = read({"teams": "true"})
    assert [teams.side_of(seat) for seat in range(teams.players)] == [0, 1, 0, 1]
    assert read({"variant": "practice"}).players == 1


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"teams": True, "players": 3}, "Teams need four players"),
        ({"variant": "practice", "players": 2}, "Practice is for one player"),
        ({"variant": "cricket", "start": 501}, "does not apply to Cricket"),
        ({"variant": "clock", "safety": False}, "does not apply"),
        ({"variant": "501", "start": 301}, "501 starts at 501"),
        ({"variant": "x01", "start": 3}, "Nobody could finish from 3"),
        ({"variant": "killer"}, "variant"),
        ({"players": 5}, "players"),
        ({"wobble": "nan"}, "wobble"),
        ({"legs": 0}, "legs"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused_with_the_reason(settings, reason):
    with pytest.raises(Refusal, match=reason):
        read(settings)


def test_the_form_has_words_for_every_option():
    assert all(field.title and field.description for field in DartsOptions.model_fields.values())
