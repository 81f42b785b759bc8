from random import Random
from statistics import pstdev

import pytest

from pubprotocol.dartboard import Point, read_bed
from pubprotocol.darts.moves import PERFECT, Throw
from pubprotocol.players import SKILLS, Player
from pubprotocol.refusal import Refusal
from pubserver.games.darts import flight
from tests.scripts import new_match
from tests.server.games.darts.oche import thrown


def landed(move, skill="beginner"):
    return thrown("practice", move, seats=[{"skill": skill}])["darts"][0]


def test_a_perfect_release_lands_on_the_aim_and_the_dart_is_reported_in_full():
    dart = landed("t20 0 16", "expert")
    reported = [dart[key] for key in ("at", "kind", "score", "text", "number")]
    assert reported == [[0, 103], "treble", 60, "T20", 1]


def test_negative_vx_goes_left_a_hard_throw_goes_high_and_skill_scales_both():
    xs, ys = zip(*(landed("0,0 -1 17", skill)["at"] for skill in SKILLS), strict=True)
    assert 0 > xs[0] > xs[1] > xs[2]
    assert 0 < ys[0] < ys[1] < ys[2]


@pytest.mark.parametrize(
    ("player", "release", "wobble", "scatter"),
    [
        (Player(False, "beginner"), None, 0, 14),
        (Player(False, "intermediate"), None, 0, 20),
        (Player(False, "expert"), None, 0, 30),
        (Player(False, "expert"), PERFECT, 8, 8),
        (Player(True, "beginner"), None, 0, 40),
        (Player(True, "intermediate"), None, 0, 20),
        (Player(True, "expert"), None, 8, 7.5),
    ],
)
def test_darts_scatter_as_the_thrower_deserves(player, release, wobble, scatter):
    throw, random = Throw(aim=Point(0, 0), release=release), Random(1)
    points = [flight.landing(throw, player, wobble, random) for _ in range(2000)]
    for axis in zip(*points, strict=True):
        assert pstdev(axis) == pytest.approx(scatter, rel=0.05)


def test_one_dart_in_five_on_a_wire_bounces_out_and_none_clear_of_it():
    random = Random(1)
    assert 350 < sum(flight.bounces(Point(0, 107.2), random) for _ in range(2000)) < 450
    assert not any(flight.bounces(Point(0, 107.3), random) for _ in range(200))


def test_about_one_professional_dart_in_a_hundred_bounces_out():
    throw, pro, random = Throw(aim=read_bed("T20")), Player(True, "expert"), Random(1)
    points = [flight.landing(throw, pro, 0, random) for _ in range(10000)]
    assert 60 < sum(flight.bounces(point, random) for point in points) < 140


def test_a_bounce_out_scores_nothing_but_uses_the_dart():
    after = thrown("501", "T20 0 16 @bounce")
    assert (after["scores"], after["in_hand"]) == ([501, 501], 2)


def test_practice_explains_the_miss():
    match, chance = new_match("darts", {"variant": "practice"})
    events = match.play(0, "T20 -2 17", chance).step.events
    assert events[1:] == ("vx -2.0: pulled 27 mm left.", "vy 17.0: hard, 14 mm high.")


def test_a_thrower_cannot_say_where_the_dart_lands():
    match, chance = new_match("darts")
    with pytest.raises(Refusal, match="Cannot read"):
        match.play(0, "T20 0 16 @0,103", chance)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("T25 0 16", "no such bed"),
        ("T20 nan 16", "vx must be a number"),
        ("T20 0 inf", "vy must be a number"),
        ("T20 0 1e9", "vy runs from 0 to 32"),
        ("T20 -17 16", "vx runs from -16 to 16"),
        ("T20 0", "A throw is an aim"),
        ("undo", "never undone"),
    ],
)
def test_a_bad_throw_is_refused_with_the_reason_and_changes_nothing(move, reason):
    after = thrown("501", "T20 0 16", move)
    assert reason in after["refused"]["reason"]
    assert after | {"refused": None} == thrown("501", "T20 0 16")
