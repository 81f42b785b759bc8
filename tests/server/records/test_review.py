import pytest

from pubserver.games.registry import find_game
from pubserver.house.handlers.history import jobs
from pubserver.records.review import Excerpt, finished_hands, moments
from pubserver.records.standing import finished_steps
from tests.server.records.stored import SETTINGS, random_game


@pytest.mark.parametrize(("name", "settings"), SETTINGS)
def test_the_changes_in_each_moment_add_up_to_the_whole_view(name, settings):
    game, (stored, _, _) = find_game(name), random_game(name, settings, 1)
    for hand in finished_hands(finished_steps(stored)):
        public, face_up = {}, {}
        for step, moment in zip(hand, moments(game, hand), strict=True):
            public |= moment["public"]
            face_up |= moment["face_up"]
            assert (public, face_up) == (game.public(step.state), game.face_up(step.state))


def test_a_long_leg_comes_in_parts_that_leave_nothing_out():
    stored, _, _ = random_game("darts", {"variant": "practice"}, 0, moves=200)
    first, second = (jobs.review(Excerpt(stored), 1, part)[0] for part in (1, 2))
    assert (first["parts"], second["part"]) == (2, 2)
    [leg] = finished_hands(finished_steps(stored))
    events = [moment["events"] for moment in first["moments"] + second["moments"]]
    assert events == [list(step.events) for step in leg]
