import csv

import pytest

from pubprotocol.darts.outs import finish
from tests.scripts import corpus, new_match
from tests.server.games.darts.oche import NOTHING, chalked, on


def test_nothing_counts_until_a_double_which_itself_counts():
    assert chalked("301", "S20 D6 S20")["scores"] == [269, 301]


def test_the_inner_bull_doubles_in_and_the_outer_does_not():
    assert chalked("301", "25 bull")["scores"] == [251, 301]


@pytest.mark.parametrize(
    ("score", "darts"), [(20, "S20"), (4, "S2 S1"), (180, "T20 T20 T20"), (25, "25"), (10, "D6")]
)
def test_a_bust_ends_the_visit_and_undoes_all_of_it(score, darts):
    after = on(score, darts)
    assert (after["scores"][0], after["turn"], after["call"]) == (score, 1, "BUST!")


def test_a_bust_undoes_a_double_in():
    after = on(41, "D10 S20", NOTHING, "S1", double_in=True)
    assert (after["scores"], after["opened"]) == ([41, 41], (False, False))


def test_the_bull_finishes_50():
    after = on(50, "D25")
    assert (after["over"], after["winners"], after["turn"]) == (True, [0], None)


def test_three_misses_are_no_bust():
    after = on(40, NOTHING)
    assert (after["scores"], after["call"]) == ([40, 40], "")


def test_without_double_out_only_going_below_nothing_busts():
    assert on(21, "20", double_out=False)["scores"][0] == 1
    assert on(21, "20 1", double_out=False)["winners"] == [0]
    assert on(21, "20 2", double_out=False)["scores"][0] == 21


def test_a_team_shares_its_score_and_its_double_in():
    assert chalked("301", "D20 0 0", "20 20 20", "20", teams=True)["scores"] == [241, 301]


def test_the_hint_fits_the_darts_left():
    assert on(121)["hint_finishes"]
    last_dart = on(121, "S20 MISS")
    assert (last_dart["hint_finishes"], len(last_dart["hint"])) == (False, 1)


def test_every_entry_of_the_out_chart_wins_the_game():
    routes = {score: " ".join(map(str, finish(score))) for score in range(2, 171)}
    assert (
        sum(on(score, route)["winners"] == [0] for score, route in routes.items() if route) == 162
    )


def test_a_maximum_is_called():
    assert chalked("501", "T20 T20 T20")["call"] == "ONE HUNDRED AND EIGHTY!"


def test_professional_legs_replay_to_the_right_winner_and_remainder():
    start, chance = new_match("darts", {"variant": "501", "throw": "chalk"})
    with (corpus("darts") / "pdc2017_legs.tsv").open() as file:
        legs = list(csv.DictReader(file, delimiter="\t"))
    assert len(legs) == 3566
    for leg in legs:
        match, winner = start, int(leg["winner"]) - 1
        for number, visit in enumerate(leg["visits"].split("|")):
            match = match.play(number % 2, visit, chance).match
        _, winners, scores = match.outcome
        assert (winners, scores[1 - winner]) == ((winner,), int(leg["loser_left"])), leg["leg_id"]
