import pytest

from pubserver.games.bridge.scoring import imps
from tests.server.games.bridge.tables import FLAT, PASS_OUT, SOLID, bridge, contract, series

NORTH, EAST = 0, 1
GAME_TO_NORTH, GAME_TO_EAST = ("3N", NORTH, 9), ("3N", EAST, 9)


def last_deal(found, side):
    """Its points below the line, and above it."""
    rows = [row for row in found["sheet"] if row["deal"] == found["sheet"][-1]["deal"]]
    own = [row for row in rows if row["side"] == side]
    return tuple(sum(r["points"] for r in own if bool(r["game"]) == below) for below in (1, 0))


@pytest.mark.parametrize(
    ("text", "tricks", "below", "above"),
    [
        ("2C", 10, 40, 40),
        ("2D", 8, 40, 0),
        ("3H", 10, 90, 30),
        ("1S", 7, 30, 0),
        ("2N", 9, 70, 30),
        ("2HX", 8, 120, 50),
        ("1CX", 9, 40, 250),
        ("1CXX", 9, 80, 450),
        ("6S", 13, 180, 530),
        ("7N", 13, 220, 1000),
    ],
)
def test_a_contract_made_not_vulnerable(text, tricks, below, above):
    assert last_deal(series((text, NORTH, tricks)), NORTH) == (below, above)


@pytest.mark.parametrize(
    ("text", "tricks", "below", "above"),
    [("1CX", 9, 40, 450), ("1CXX", 8, 80, 450), ("6C", 12, 120, 1450), ("7C", 13, 140, 2200)],
)
def test_a_contract_made_vulnerable(text, tricks, below, above):
    assert last_deal(series(GAME_TO_NORTH, (text, NORTH, tricks)), NORTH) == (below, above)


def test_modern_laws_pay_100_for_making_a_redoubled_contract():
    assert last_deal(series(("1CXX", NORTH, 7), laws="modern"), NORTH) == (80, 100)


@pytest.mark.parametrize(
    ("doubling", "vulnerable", "laws", "penalties"),
    [
        ("", False, "classic", [50, 100, 150, 200, 250]),
        ("", True, "classic", [100, 200, 300, 400, 500]),
        ("X", False, "classic", [100, 300, 500, 700, 900]),
        ("X", False, "modern", [100, 300, 500, 800, 1100]),
        ("X", True, "classic", [200, 500, 800, 1100, 1400, 1700, 2000, 2300, 2600, 2900]),
        ("XX", False, "modern", [200, 600, 1000, 1600, 2200]),
        ("XX", True, "modern", [400, 1000, 1600, 2200, 2800]),
    ],
)
def test_undertricks_go_to_the_defenders(doubling, vulnerable, laws, penalties):
    for down, penalty in enumerate(penalties, 1):
        deals = [GAME_TO_NORTH] * vulnerable + [("4C" + doubling, NORTH, 10 - down)]
        assert series(*deals, laws=laws)["scores"] == [100 * vulnerable, penalty]


def test_a_doubled_part_score_can_be_a_game():
    assert series(("2HX", NORTH, 8))["vulnerable"] == (True, False)


def test_a_game_wipes_out_the_other_sides_part_score_but_not_its_total():
    assert series(("2H", NORTH, 8))["score"] == (60, 0)
    found = series(("2H", NORTH, 8), GAME_TO_EAST)
    assert (found["score"], found["scores"]) == ((0, 0), [60, 100])
    assert found["vulnerable"] == (False, True)


def test_part_scores_add_up_to_a_game():
    assert series(("2H", NORTH, 8), ("1N", NORTH, 7))["vulnerable"] == (True, False)


def test_the_rubber_is_worth_700_in_two_games_and_500_in_three():
    swift = series(GAME_TO_NORTH, GAME_TO_NORTH)
    assert (swift["over"], swift["winners"], swift["scores"]) == (True, [0], [900, 0])
    assert series(GAME_TO_NORTH, GAME_TO_EAST, GAME_TO_EAST)["scores"] == [100, 700]


def test_the_higher_total_wins_whoever_took_the_rubber():
    found = series(("7NX", NORTH, 0), GAME_TO_NORTH, GAME_TO_NORTH)
    assert (found["winners"], found["scores"]) == ([1], [900, 2500])


FOUR_HONOURS = "N:AKQJ.J73.Q84.K95 T95.AT62.J73.Q84 864.K95.AT62.J73 732.Q84.K95.AT62"
FOUR_ACES = "N:AT62.A73.A84.A95 K95.JT62.J73.Q84 Q84.K95.QT62.J73 J73.Q84.K95.KT62"


@pytest.mark.parametrize(
    ("deal", "played", "lead", "scores"),
    [
        (FOUR_HONOURS, ("1S", NORTH, 7), "S5", [130, 0]),
        (FOUR_HONOURS, ("1S", NORTH, 6), "S5", [100, 50]),
        (FOUR_HONOURS, ("1N", NORTH, 7), "S5", [40, 0]),
        (FOUR_ACES, ("1N", NORTH, 7), "S5", [190, 0]),
        (FOUR_ACES, ("1S", NORTH, 7), "S5", [30, 0]),
        (SOLID, ("1H", NORTH, 0), "H2", [0, 500]),
    ],
)
def test_honours_count_in_any_one_hand_made_or_not(deal, played, lead, scores):
    moves = contract(*played, lead=lead)
    assert bridge(moves[:-1], [deal])["scores"] == [0, 0]
    assert bridge(moves, [deal])["scores"] == scores


def test_honours_can_be_turned_off():
    assert bridge(contract("1S", NORTH, 7), [FOUR_HONOURS], honours=False)["scores"] == [30, 0]


@pytest.mark.parametrize(
    ("deals", "laws", "scores"),
    [
        ([GAME_TO_NORTH], "classic", [400, 0]),
        ([GAME_TO_NORTH, GAME_TO_EAST], "classic", [100, 100]),
        ([GAME_TO_NORTH, ("1C", EAST, 7)], "classic", [400, 70]),
        ([("1C", EAST, 7)], "modern", [0, 120]),
        ([("1C", EAST, 7), ("1H", NORTH, 7)], "classic", [30, 20]),
    ],
)
def test_a_rubber_ended_early_pays_for_the_only_game_and_the_only_part_score(deals, laws, scores):
    moves = [move for dealer, deal in enumerate(deals) for move in contract(*deal, dealer=dealer)]
    found = bridge([*moves, "end"], laws=laws)
    assert (found["over"], found["scores"]) == (True, scores)


def test_chicago_is_four_deals_with_fixed_vulnerability():
    games = [series(*[GAME_TO_EAST] * n, scoring="chicago") for n in range(5)]
    assert [(g["dealer"], *g["vulnerable"]) for g in games[:4]] == [
        (0, False, False),
        (1, False, True),
        (2, True, False),
        (3, True, True),
    ]
    assert [g["scores"][EAST] for g in games] == [0, 400, 1000, 1400, 2000]
    assert [g["over"] for g in games] == [False] * 4 + [True]


def test_chicago_carries_part_scores_and_pays_for_one_on_the_fourth_deal():
    part = ("2H", NORTH, 8)
    assert series(part, part, scoring="chicago")["scores"] == [420, 0]
    assert series(part, part, ("1C", EAST, 7), part, scoring="chicago")["scores"] == [580, 20]
    assert series(part, part, part, part, scoring="chicago")["scores"] == [1040, 0]


def test_after_a_pass_out_at_chicago_the_same_dealer_deals_again():
    found = bridge(contract(*GAME_TO_NORTH) + PASS_OUT * 5, scoring="chicago")
    assert (found["over"], found["dealer"], found["vulnerable"]) == (False, 1, (False, True))


@pytest.mark.parametrize(
    ("played", "scores"),
    [
        (("7N", NORTH, 13), [1520, 0]),
        (("2H", NORTH, 9), [140, 0]),
        (("4S", EAST, 10), [0, 420]),
        (("4SX", EAST, 6), [800, 0]),
        (("1CXX", NORTH, 7), [230, 0]),
    ],
)
def test_duplicate_scores_each_board_alone_by_the_modern_laws(played, scores):
    assert series(played, scoring="duplicate")["scores"] == scores


def test_duplicate_carries_no_part_score_and_counts_no_honours():
    assert series(("2H", EAST, 8), ("2H", EAST, 8), scoring="duplicate")["scores"] == [0, 220]
    assert bridge(contract("1S", NORTH, 7), [FOUR_HONOURS], scoring="duplicate")["scores"] == [
        80,
        0,
    ]


def test_duplicate_follows_the_sixteen_board_cycle_and_a_pass_out_uses_a_board():
    letters = {(False, False): "-", (True, False): "N", (False, True): "E", (True, True): "B"}
    boards = [bridge(PASS_OUT * n, [FLAT] * 17, scoring="duplicate", boards=17) for n in range(17)]
    assert "".join(letters[board["vulnerable"]] for board in boards) == "-NEBNEB-EB-NB-NE-"
    assert [board["dealer"] for board in boards] == [0, 1, 2, 3] * 4 + [0]
    assert [bridge(PASS_OUT * n, scoring="duplicate")["over"] for n in (7, 8)] == [False, True]


@pytest.mark.parametrize(
    ("difference", "won"),
    [(10, 0), (20, 1), (40, 1), (420, 9), (430, 10), (-620, -12), (3990, 23), (7600, 24)],
)
def test_a_difference_is_turned_into_imps(difference, won):
    assert imps(difference) == won
