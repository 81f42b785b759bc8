"""The Expert's simulation."""

from random import Random

import numpy as np
import pytest

from pubprotocol.bridge.options import BridgeOptions
from pubserver.games.bridge.contract import Contract
from pubserver.robots.bridge import solver
from pubserver.robots.bridge.bidding import choose_call
from pubserver.robots.bridge.bidding.book import pages_of
from pubserver.robots.bridge.bidding.judgement.choices import choices
from pubserver.robots.bridge.bidding.judgement.layouts import likely_layouts
from pubserver.robots.bridge.bidding.judgement.tricks import estimated_tricks
from pubserver.robots.bridge.bidding.judgement.worth import Stakes, by_tricks
from pubserver.robots.bridge.bidding.situation import Standing
from pubserver.robots.bridge.bidding.valuation import HIGH_CARD_POINTS, LENGTH, Batch, holdings_of
from tests.scripts import verdict
from tests.server.robots.bridge.bidding.auctions import OPTIONS, boards, cards, view_of


def layouts_for(hand, calls, seed=0):
    pages = pages_of(view_of(hand, calls).public, OPTIONS)
    made = list(zip(pages, calls, strict=False))
    return likely_layouts(hand, pages[-1], made, 200, np.random.default_rng(seed))


def test_layouts_hold_every_card_once_and_fit_the_auction():
    hand = cards("75.KQ84.K932.762")
    layouts = layouts_for(hand, ["1N", "2S"])
    assert (np.bitwise_or.reduce(layouts) == 2**13 - 1).all()
    assert (LENGTH[layouts].sum(2) == 13).all()
    assert (layouts[2] == holdings_of(hand)).all()
    assert np.isin(HIGH_CARD_POINTS[layouts[0]].sum(1), (15, 16, 17)).mean() > 0.98
    assert (LENGTH[layouts[1, :, 0]] >= 5).mean() > 0.98


@pytest.mark.parametrize("seed", range(3))
def test_a_rare_hand_is_dealt_to_the_player_who_showed_it_in_many_forms(seed):
    layouts = layouts_for(cards("AQ52.854.J6.Q654"), ["2N", "P", "3C", "P", "3S", "P"], seed)
    assert (np.bitwise_or.reduce(layouts) == 2**13 - 1).all()
    assert np.isin(HIGH_CARD_POINTS[layouts[0]].sum(1), (20, 21)).mean() > 0.95
    assert len(np.unique(layouts[0], axis=0)) > 100


@pytest.mark.parametrize(
    ("hand", "calls", "sound"),
    [
        ("AJ943.KQJ7.AJ2.J", "1D P 1S 1N P P", ("X", "3N")),
        ("AKQ42.A.T853.AJ6", "P 1H X P 1N 2H", ("X", "2S", "3N", "4S")),
    ],
)
def test_the_expert_does_not_sell_out_with_the_values_for_game(hand, calls, sound):
    assert choose_call(view_of(cards(hand), calls.split()), "expert", Random(0)) in sound


@pytest.mark.parametrize("calls", ["2S", "1S P 2S"])
def test_the_expert_does_not_pass_a_hand_with_a_clear_bid(calls):
    view = view_of(cards("T.A643..AKQ87543"), calls.split())
    assert choose_call(view, "expert", Random(0)) in ("3C", "4C", "5C", "X")


@pytest.mark.parametrize("seed", range(3))
def test_the_expert_asks_for_partners_help_when_it_can_use_the_answer(seed):
    calls = ["P", "P", "P", "2C", "P", "2D", "P", "3C", "P", "4C", "P"]
    view = view_of(cards("Q4.AQ.AQJ3.AK862"), calls, options=BridgeOptions(scoring="duplicate"))
    assert choose_call(view, "expert", Random(seed)) == "4D"


def margins_of(hand, calls):
    page = pages_of(view_of(cards(hand), calls.split()).public, OPTIONS)[-1]
    return choices(page, Batch.of(cards(hand)))


def test_only_a_departure_from_the_book_needs_a_margin():
    (book, margin), *others = margins_of("KJ952.84.K83.972", "1D").items()
    assert (book, margin) == ("1S", 0)
    assert dict(others)["P"] > 0.3


@pytest.mark.parametrize(
    ("hand", "calls", "may"),
    [
        # Partner's double may be left in, and an answer in our suit may be high enough.
        ("Q75.J53.T732.A96", "3S X P", True),
        ("32.A5.AKJ2.AKT94", "1C P 1S P 2D P 3C P 4N P 5C P", True),
        # A bid on its minimum is a matter of judgement, and one with points to spare is not.
        ("AQ7.Q654.K643.J5", "1H P P", True),
        ("AKJ874.T43.T7.K9", "1D", False),
        ("Q985.QJ74.A86.85", "1H X", False),
    ],
)
def test_the_expert_may_pass_only_when_partner_does_not_count_on_a_bid(hand, calls, may):
    margins = margins_of(hand, calls)
    assert next(iter(margins)) != "P"
    assert ("P" in margins) == may


@pytest.mark.parametrize(
    ("hand", "calls"), [("9876.J2.KQ765.J8", "1C 1H P P X P P"), ("AQJ.65.AK864.K75", "1N X P P")]
)
def test_either_hand_may_run_to_five_cards_from_a_double_that_was_left_in(hand, calls):
    assert "2D" in margins_of(hand, calls)


@pytest.mark.parametrize(("hand", "may"), [("963.762.65.97652", False), ("A63.K62.65.97652", True)])
def test_a_raise_by_judgement_needs_some_values(hand, may):
    assert ("3D" in margins_of(hand, "2D 2H")) == may


def test_there_is_no_leaning_to_ask_for_aces_over_an_opponents_bid():
    assert margins_of("A87.J8.7.AQJT842", "1C 2H X 4H")["4N"] > 0


def test_a_close_choice_between_asking_and_stopping_leans_to_asking():
    asks, stops = (
        margins_of(hand, "1D P 1H P 4H P") for hand in ("KQ43.KT76.73.AJ2", "Q943.KT764.73.A2")
    )
    assert (asks["4N"], stops["P"]) == (0, 0)
    assert asks["P"] > 1
    assert stops["4N"] < -1


@pytest.mark.parametrize(("hand", "may"), [("AKQ752.A4.Q83.A7", False), ("AKQ752.A4.K83.A7", True)])
def test_nobody_asks_for_aces_with_two_quick_losers_in_a_suit_that_partner_denied(hand, may):
    assert ("4N" in margins_of(hand, "1S P 3S P 4C P 4H P")) == may


@pytest.mark.skipif(not solver.available(), reason="needs the solver")
@pytest.mark.parametrize("strain", "HN")
def test_the_estimate_of_tricks_is_usually_within_one_of_the_solver(strain):
    deals = [board.hands for board in boards("estimate", 12)]
    layouts = np.array([[holdings_of(hands[seat]) for hands in deals] for seat in range(4)])
    solved = np.array([solver.declarer_tricks(hands, strain, 1) for hands in deals])
    assert np.median(abs(estimated_tricks(layouts, strain, 1)[0] - solved)) < 1


def test_the_expert_stretches_to_game_more_often_when_vulnerable():
    def games(vulnerable):
        hand, at_imps = cards("74.853.AKQT2.T43"), BridgeOptions(scoring="duplicate")
        view = view_of(hand, ["1N", "P"], vulnerable=(vulnerable, False), options=at_imps)
        assert choose_call(view, "intermediate", Random(0)) == "2N"
        return sum(choose_call(view, "expert", Random(seed)) == "3N" for seed in range(8))

    assert games(True) > games(False)


def test_a_thin_vulnerable_game_is_bid_at_imps_but_not_at_matchpoints():
    def call(played_for):
        options = BridgeOptions(scoring="duplicate", played_for=played_for)
        hand, calls = cards("KQ752.Q84.AJ3.72"), ["1S", "P", "3S", "P"]
        view = view_of(hand, calls, vulnerable=(True, False), options=options)
        return choose_call(view, "intermediate", Random(0))

    assert (call("imps"), call("matchpoints")) == ("4S", "P")


@pytest.mark.parametrize(
    ("settings", "overtrick", "game"),
    [({"played_for": "matchpoints"}, 3, 3), ({}, 1, 10), ({"scoring": "chicago"}, 0.75, 11.25)],
)
def test_a_gain_is_weighed_as_the_table_is_scored(settings, overtrick, game):
    stakes = Stakes.of(BridgeOptions.read({"scoring": "duplicate"} | settings))
    assert stakes.gain(np.array([30, 450, -450, 0])).tolist() == [overtrick, game, -game, 0]


@pytest.mark.parametrize(
    ("scoring", "we", "they", "bonus"),
    [
        *(("rubber", False, False, 350), ("rubber", True, False, 350), ("rubber", True, True, 500)),
        *(("chicago", False, True, 300), ("chicago", True, False, 500)),
    ],
)
def test_a_game_is_worth_what_it_does_for_the_rubber(scoring, we, they, bonus):
    stakes = Stakes.of(BridgeOptions(scoring=scoring))
    points = by_tricks(Contract.read("4S", 0), Standing(we), Standing(they), stakes)
    assert points[10] == 120 + bonus


def test_the_expert_saves_against_a_vulnerable_game():
    view = view_of(cards("Q875.K2.T9432.KT"), ["1H", "2H", "4H"], vulnerable=(True, False))
    assert choose_call(view, "expert", Random(0)) == "4S"


def test_rearranging_the_unseen_cards_never_changes_the_advice():
    north, east, south, west = [
        "AQ8.KJ72.J54.AQ5",
        "KJ2.AQ6.98.KJ986",
        "74.853.AKQT2.T43",
        "T9653.T94.763.72",
    ]
    for seed in range(3):
        first, second = (
            verdict("bridge", ["1N", "P"], deals=[deal], seed=seed, advise="expert")["advice"]
            for deal in (f"N:{north} {east} {south} {west}", f"N:{west} {north} {south} {east}")
        )
        assert first == second
        assert first in ("2N", "3N")
