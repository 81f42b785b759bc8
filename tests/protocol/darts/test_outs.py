from collections import Counter

import pytest

from pubprotocol.dartboard import BEDS
from pubprotocol.darts.outs import finish, known_finish, set_up


def spelt(route):
    return " ".join(map(str, route))


def reachable(darts, double_out):
    scores = {bed.score for bed in BEDS if bed.is_double or not double_out}
    for _ in range(darts - 1):
        scores |= {score + bed.score for score in scores for bed in BEDS}
    return scores


@pytest.mark.parametrize("double_out", [True, False])
@pytest.mark.parametrize("darts", [1, 2, 3])
def test_every_score_gets_a_finish_if_it_has_one_and_else_a_safe_set_up(darts, double_out):
    possible = reachable(darts, double_out)
    for score in range(1 + double_out, 200):
        route = known_finish(score, darts, double_out)
        assert bool(route) == (score in possible)
        if route:
            assert len(route) <= darts
            assert sum(bed.score for bed in route) == score
            assert route[-1].is_double or not double_out
        else:
            route = set_up(score, darts, double_out)
            assert 1 <= len(route) <= darts
            assert score - sum(bed.score for bed in route) > double_out


def test_seven_scores_under_170_have_no_finish():
    assert [s for s in range(2, 171) if not finish(s)] == [159, 162, 163, 165, 166, 168, 169]


@pytest.mark.parametrize(
    ("score", "darts", "route"),
    [
        (170, 3, "T20 T20 D25"),
        (136, 3, "T20 T20 D8"),
        (141, 3, "T20 T19 D12"),
        (81, 3, "T19 D12"),
        (100, 2, "T20 D20"),
        (60, 3, "S20 D20"),
        (50, 1, "D25"),
        (32, 3, "D16"),
    ],
)
def test_the_chart_gives_the_outs_that_players_know(score, darts, route):
    assert spelt(known_finish(score, darts)) == route


def test_there_are_3944_ways_to_finish_501_in_nine_darts():
    ways = Counter({0: 1})
    for _ in range(8):
        further = Counter()
        for scored, count in ways.items():
            for bed in BEDS:
                further[scored + bed.score] += count
        ways = further
    assert sum(ways[501 - bed.score] for bed in BEDS if bed.is_double) == 3944
