import pytest

from tests.server.robots.bridge.tables import SKILLS, Table, deal_of, needs_solver


@pytest.mark.parametrize("skill", ["beginner", "intermediate"])
@pytest.mark.parametrize(
    ("west", "lead"),
    [
        ("KJ742.83.952.Q64", "S4"),
        ("A9753.83.952.Q64", "S5"),
        ("KQJ42.83.952.764", "SK"),
        ("83.QJT52.952.K64", "HQ"),
        ("83.QJ952.952.K64", "HQ"),
        ("83.KJT52.952.K64", "HJ"),
        ("83.KQ752.952.J64", "H5"),
        ("83.97542.J52.K64", "H7"),
    ],
)
def test_against_no_trump_the_long_suit_is_led_fourth_best_or_from_a_sequence(skill, west, lead):
    assert Table(deal_of(west=west), "1N P 3N").advice(skill) == lead


@pytest.mark.parametrize(
    ("west", "lead"),
    [
        ("83.AK72.J952.Q64", "HA"),
        ("832.Q762.KJ952.4", "C4"),
        ("83.K762.QJT2.K64", "DQ"),
        ("832.A762.KJ5.AQ4", "S2"),
    ],
)
def test_against_a_suit_intermediate_finds_the_safe_or_telling_lead(west, lead):
    assert Table(deal_of(west=west), "1S P 4S").advice("intermediate") == lead


@pytest.mark.parametrize(
    ("hearts", "lead"), [("Q72.J952", "H2"), ("72.J9532", "H7"), ("A72.J952", "HA")]
)
def test_partners_suit_is_led(hearts, lead):
    table = Table(deal_of(west=f"83.{hearts}.Q764"), "1S P 2S 3H 4S")
    assert table.advice("intermediate") == lead


@pytest.mark.parametrize("skill", SKILLS)
def test_nobody_underleads_an_ace_against_a_suit(skill):
    table = Table(deal_of(west="8.A762.A952.A764"), "1S P 4S")
    assert table.advice(skill) in {"S8", "HA", "DA", "CA"}


@needs_solver
def test_expert_leads_the_top_of_a_solid_suit():
    assert Table(deal_of(west="83.KQJT9.A52.764"), "1N P 3N").advice("expert") == "HK"


@pytest.mark.parametrize("skill", SKILLS[1:])
@pytest.mark.parametrize(
    ("auction", "west", "leads"),
    [
        ("1N P 2C X 2D P 3N", "J8532.J84.962.94", "C9"),
        ("1N P 2D X 2H P 3N", "Q8532.J84.96.942", "D9"),
        ("1S P 3S P 4N P 5D X 6S", "85.QJT4.962.9432", "D2"),
        ("1D P 1H P 2N P 3N X", "Q853.84.962.J942", "H8"),
        ("2N P 7N", "A742.JT98.62.T94", "SA"),
        ("2N P 6N", "AK742.JT98.62.T9", "SA"),
        ("2N P 6N", "A742.JT98.A2.T94", "SA DA"),
    ],
)
def test_partners_double_and_the_setting_tricks_come_first(skill, auction, west, leads):
    assert Table(deal_of(west=west), auction).advice(skill) in leads.split()
