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
        ({"variant": "golf"}, "variant"),
        ({"variant": "killer", "players": 1}, "two players or more"),
        ({"variant": "killer", "numbers": "5,5"}, "2 different numbers"),
        ({"variant": "killer", "numbers": "5,21"}, "from 1 to 20"),
        ({"variant": "501", "starts": "501,301", "players": 3}, "Give 3 starts"),
        ({"variant": "501", "starts": "501,x"}, "from 1 to 9999"),
        ({"variant": "501", "starts": "501,1"}, "Nobody could finish from 1"),
        ({"variant": "501", "entry": "visits"}, "does not apply"),
        ({"best_of": 4}, "odd number"),
        ({"best_of": 5, "legs": 5}, "first to 3"),
        ({"first": 3}, "no player 3"),
        ({"teams": True, "players": 5}, "six or eight"),
        ({"players": 9}, "players"),
        ({"wobble": "nan"}, "wobble"),
        ({"legs": 0}, "legs"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused_with_the_reason(settings, reason):
    with pytest.raises(Refusal, match=reason):
        read(settings)


def test_the_form_has_words_for_every_option():
    assert all(field.title and field.description for field in DartsOptions.model_fields.values())


def test_best_of_five_is_first_to_three():
    assert read({"best_of": "5"}) == read({"legs": 3})


@pytest.mark.parametrize("starts", ["501,401,301", "501, 401, 301", [501, 401, 301]])
def test_handicaps_are_text_or_a_list_and_say_how_many_play(starts):
    options = read({"variant": "x01", "starts": starts})
    assert (options.side_starts, options.players) == ((501, 401, 301), 3)
    assert options.settings()["starts"] == "501,401,301"


def test_a_new_chalk_table_of_x01_is_asked_for_by_visits_and_no_other_is():
    chalk = {"variant": "501", "throw": "chalk"}
    assert DartsOptions.defaults_beside(chalk) == {"entry": "visits"}
    assert read(chalk).entry == "darts"
    for other in ({"entry": "darts"}, {"variant": "cricket"}, {"throw": "simulated"}):
        assert DartsOptions.defaults_beside(chalk | other) == {}
