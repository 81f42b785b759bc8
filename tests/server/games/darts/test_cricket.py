from tests.server.games.darts.oche import NOTHING, chalked


def test_marks_past_the_third_score_from_the_closing_dart_too():
    after = chalked("cricket", "D20 T20")
    assert (after["marks"][0][0], after["scores"]) == (3, [40, 0])


def test_a_number_that_all_have_closed_scores_nothing():
    assert chalked("cricket", "T20 0 0", "T20 T20")["scores"] == [0, 0]


def test_the_bulls_are_one_mark_and_two_and_low_numbers_none():
    after = chalked("cricket", "T14 bull bull")
    assert (after["marks"][0], after["scores"]) == ((0, 0, 0, 0, 0, 0, 3), [25, 0])


def test_closing_the_last_number_wins_when_level():
    moves = ("T20 D20 T18", "T15 0 0", "T19 T17 T16", NOTHING, "T15 25 50")
    assert chalked("cricket", *moves)["winners"] == [0]
    level = ("T20 D20 T18", "T15 0 0", "T19 T17 T16", "25 50 25", "0 0 0", "15 0 0", "T15 25 50")
    after = chalked("cricket", *level)
    assert (after["scores"], after["winners"]) == ([40, 40], [0])


def test_a_side_that_has_closed_all_but_is_behind_must_score():
    moves = ("T20 T19 T18", "T15 15 0", "T17 T16 T15", NOTHING, "25 50")
    assert not chalked("cricket", *moves)["over"]
    assert chalked("cricket", *moves, "16")["winners"] == [0]


def test_cutthroat_points_go_to_each_opponent_who_is_open():
    after = chalked("cricket", "T20 0 0", "T20 D20", players=3, cutthroat=True)
    assert after["scores"] == [0, 0, 40]


def test_in_cutthroat_another_players_dart_can_win_the_game():
    first = ("0 0 0", "T15 15 0", "T16 0 0")
    closing = ("T20 T19 T18", NOTHING, NOTHING, "T17 T16 T15", NOTHING, NOTHING, "25 50 0")
    options = {"players": 3, "cutthroat": True}
    assert not chalked("cricket", *first, *closing, **options)["over"]
    after = chalked("cricket", *first, *closing, NOTHING, "16", **options)
    assert (after["scores"], after["winners"]) == ([15, 16, 15], [0])


def test_marks_per_round_counts_only_marks_that_close_or_score():
    after = chalked("cricket", "T20 20 1", "D20 T20 T20")
    assert [seat["marks_per_round"] for seat in after["figures"]] == [4, 3]
