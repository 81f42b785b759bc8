import numpy as np
import pytest

from pubserver.robots.bridge.bidding.judgement.tricks import fitted_weights
from pubserver.robots.bridge.expert.lead_costs import WEIGHTS, layers, lead_costs
from tests.benchmarks import bridge_leads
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
        ("1D P 1H P 1S P 2C X 2N P 3N", "J853.984.Q962.43", "C4"),
        ("1D P 1S 2H 2N P 3N X", "QJT85.4.963.J843", "H4"),
        ("1S P 3S P 4N P 5H P 6S P P X", "85.984.Q96432.J4", "D4"),
        ("P P P 2H 2N P 3N", "J8532.K84.962.94", "H4"),
        ("2N P 7N", "A742.JT98.62.T94", "SA"),
        ("2N P 6N", "AK742.JT98.62.T9", "SA"),
        ("2N P 6N", "A742.JT98.A2.T94", "SA DA"),
    ],
)
def test_partners_double_and_the_setting_tricks_come_first(skill, auction, west, leads):
    assert Table(deal_of(west=west), auction).advice(skill) in leads.split()


def estimated_costs(worths, **hands):
    contract = Table(deal_of(**hands), "4S").deal.contract
    return lead_costs([deal_of(seed, **hands) for seed in range(40)], contract, worths)


def test_the_estimate_sees_a_lead_into_a_tenace_and_a_ruff_to_be_had():
    hands = {"south": "KQJT9.AQ2.K32.Q2", "north": "8765.43.QJT9.AKJ", "west": "A32.KJ95.4.86543"}
    costs = estimated_costs(range(14), **hands)
    assert costs["H"] > costs["D"] + 0.5


def test_a_lead_costs_what_its_trick_is_worth():
    west = "83.KJ62.AQ2.K964"
    plain, dear = (estimated_costs(range(0, 14 * step, step), west=west) for step in (1, 3))
    assert min(plain.values()) > 0
    assert dear == pytest.approx({suit: 3 * cost for suit, cost in plain.items()})


@needs_solver
def test_the_estimate_follows_the_solver_on_deals_that_it_was_not_fitted_to():
    known, lost = bridge_leads.arrays([bridge_leads.example(10**6 + n) for n in range(30)])
    weights = fitted_weights(WEIGHTS)
    held = lost != bridge_leads.VOID
    estimate = np.logaddexp(0, layers(known, weights)[-1])
    assert np.corrcoef(estimate[held], lost[held])[0, 1] > 0.5
