from random import Random

import pytest

from pubprotocol.dartboard import bed_at
from pubprotocol.darts.notation import read_spot
from pubprotocol.darts.options import AVERAGES
from pubprotocol.players import SKILLS, Player
from pubserver.games.darts.flight import form, robot_scatter
from pubserver.robots.darts.odds import OUTCOMES, chances
from pubserver.robots.darts.robot import ROBOT
from pubserver.robots.darts.x01 import plan_for
from pubserver.robots.registry import seat_view
from tests.scripts import new_match, verdict

NOTHING = "0 0 0"


def advised(skill, variant, *moves, **options):
    options = {"variant": variant, "throw": "chalk", **options}
    return bed_at(read_spot(verdict("darts", moves, options=options, advise=skill)["advice"]))


@pytest.mark.parametrize(("scatter", "points"), [(7.5, 35.28), (20, 17.78), (40, 13.57)])
def test_the_odds_give_the_best_possible_points_a_dart(scatter, points):
    best = (chances(scatter) @ [bed.score for bed in OUTCOMES]).max()
    assert best == pytest.approx(points, abs=0.05)


def test_the_experts_plan_needs_the_fewest_possible_darts_for_501():
    assert plan_for(7.5, True).darts_needed(501) == pytest.approx(16.21, abs=0.03)


@pytest.mark.parametrize("skill", SKILLS)
def test_every_robot_goes_for_a_double_to_start_and_to_finish(skill):
    assert advised(skill, "301").is_double
    assert str(advised(skill, "x01", start=32, double_in=False)) == "D16"


def test_the_expert_plays_a_huge_score_like_any_other_big_one():
    assert str(advised("expert", "x01", "20", start=9999, double_in=False)) == "T20"


def test_the_expert_finishes_on_a_single_when_it_may():
    bed = advised("expert", "x01", start=18, double_in=False, double_out=False)
    assert str(bed) == "S18"


@pytest.mark.parametrize("skill", SKILLS)
@pytest.mark.parametrize("safety", [True, False])
def test_in_slider_a_robot_aims_at_its_number(skill, safety):
    assert advised(skill, "slider", "3", safety=safety).number == 9


def test_with_multiple_the_expert_goes_for_the_treble_until_it_gains_nothing():
    assert str(advised("expert", "clock", multiple=True)) == "T1"
    assert str(advised("expert", "slider", "T10 T13 T16", multiple=True, players=1)) == "S19"


def test_in_cricket_the_expert_scores_when_behind_and_shuts_the_door_when_ahead():
    closed = ("T20 T19 T18", "T19 T18 T17", "T16 T15 0", "T16 T15 0", "50 25 0")
    assert advised("expert", "cricket", *closed, "T17 T17 0").number in (20, 25)
    assert advised("expert", "cricket", *closed[:4], "T20 0 0", "17 0 0").number == 17


def test_with_everything_closed_and_behind_the_expert_scores_where_it_can():
    closed = ("T20 T19 T18", "T17 T17 T17", "T17 T16 T15", NOTHING, "50 25 0", "T20 0 0")
    assert advised("expert", "cricket", *closed).number == 19


def test_in_cutthroat_the_expert_puts_points_on_the_leader():
    moves = ("T20 T19 0", "T20 T18 T18", "T18 0 0")
    assert advised("expert", "cricket", *moves, players=3, cutthroat=True).number == 19


def test_a_robot_diddles_at_the_bull():
    assert str(advised("expert", "cricket", diddle=True, throw="simulated")) == "D25"


@pytest.mark.parametrize(
    "options",
    [
        {"variant": "clock", "multiple": True, "players": 1},
        {"variant": "slider", "safety": False, "players": 4},
        {"variant": "301", "teams": True, "diddle": True, "throw": "chalk"},
        {"variant": "x01", "start": 23, "double_out": False, "players": 3, "legs": 3},
        {"variant": "shanghai", "teams": True},
        {"variant": "halveit", "players": 3, "throw": "chalk"},
        {"variant": "bobs27"},
        {"variant": "killer", "players": 8},
        {"variant": "cricket", "players": 1},
        {"variant": "cricket", "teams": True},
        {"variant": "cricket", "cutthroat": True, "players": 4},
    ],
)
@pytest.mark.parametrize("first", range(len(SKILLS)))
def test_robots_finish_any_game_by_themselves(options, first):
    seats = new_match("darts", options)[0].options.players
    players = [Player(True, SKILLS[(first + seat) % len(SKILLS)]) for seat in range(seats)]
    match, chance = new_match("darts", options, players=players)
    while not match.over and match.sequence < 2000:
        [seat] = match.actors
        aim = ROBOT.choose(seat_view(match, seat), players[seat].skill, Random(0))
        match = match.play(seat, aim, chance).match
    assert match.outcome.winners


def test_in_shanghai_a_robot_goes_for_the_bed_that_completes_it():
    assert str(advised("expert", "shanghai", "T1 1")) == "D1"


def test_in_killer_a_robot_arms_itself_and_then_goes_for_a_killer():
    assert str(advised("expert", "killer", numbers="20,16,8")) == "D20"
    moves = ("D20 0 0", NOTHING, "D8 0 0")
    assert str(advised("expert", "killer", *moves, numbers="20,16,8")) == "D8"


def test_a_higher_average_is_a_steadier_arm_and_a_robot_that_lags_tightens_up():
    scatters = [robot_scatter("intermediate", str(average)) for average in AVERAGES]
    assert scatters == sorted(set(scatters), reverse=True)
    assert form("60", 100, 9) < form("60", 180, 9) == 1 < form("60", 300, 9)
