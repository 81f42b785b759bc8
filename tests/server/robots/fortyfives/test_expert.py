import numpy as np
import pytest

from pubprotocol.cards import DECK
from pubserver.robots.fortyfives.inference import imagine, replayed
from pubserver.robots.fortyfives.masks import BITS, TRUMPS, count, mask_of, one
from pubserver.robots.fortyfives.seat import Seat
from pubserver.robots.registry import seat_view
from tests.server.robots.fortyfives.games import TABLES, choice, erratic_hand, table_of


def seat_to_act(match):
    return Seat(seat_view(match, match.actors[0]))


def imagined(table):
    """The possible deals' hands, by seat, and their weights."""
    hands, weights, *_ = imagine(seat_to_act(table.match), 2000, np.random.default_rng(0))
    return hands[:, weights > 0], weights[weights > 0]


def ever_held(hands, trumps):
    return {card for card in DECK if (hands & BITS[trumps][card]).any()}


@pytest.mark.parametrize("settings", TABLES, ids=str)
def test_imagined_play_follows_the_real_rules(settings):
    for seed in range(4):
        positions = [m for m in erratic_hand(settings, seed) if m.state.deal.phase == "play"]
        first = positions[0].state.deal
        hands = np.array([one(mask_of(hand, first.trumps)) for hand in first.hands])
        playout = seat_to_act(positions[0]).playout(hands)
        deals = [match.state.deal for match in positions]
        end = deals[-1].play(deals[-1].legal[0])
        for deal, card in zip(deals, end.plays, strict=True):
            assert playout.legal()[0] == mask_of(deal.legal, deal.trumps)
            playout.play(one(BITS[deal.trumps][card]))
        assert tuple(5 * playout.won()[:, 0]) == end.took


@pytest.mark.parametrize("settings", TABLES, ids=str)
def test_every_imagined_deal_allows_the_cards_that_were_played(settings):
    for match in erratic_hand(settings):
        if match.state.deal.phase == "play":
            seat = seat_to_act(match)
            hands, weights, *_ = imagine(seat, 50, np.random.default_rng(0))
            hands = hands[:, weights > 0]
            assert hands.size
            assert (count(hands) == 5).all()
            assert (count(np.bitwise_or.reduce(hands)) == 5 * len(hands)).all()
            assert not (hands & mask_of(seat.private["discards"], seat.trumps)).any()
            playout = seat.playout(hands)
            for card in match.state.deal.plays:
                assert (playout.legal() & BITS[seat.trumps][card]).all()
                playout.play(np.full(hands.shape[1], BITS[seat.trumps][card]))


@pytest.mark.parametrize(
    ("led", "reneged"), [("S9", {"S5", "SJ", "HA"}), ("HA", {"S5", "SJ"}), ("S5", set())]
)
def test_a_player_who_did_not_follow_trumps_may_hold_only_what_can_be_reneged(led, reneged):
    table = table_of(led, "D2 D3 D4 D6 D7", "C2 C3 C4 C6 C7").contract("15", "S").type(led, "D2")
    assert ever_held(imagined(table)[0][1] & TRUMPS, "S") == reneged


@pytest.mark.parametrize(("answer", "void"), [("C2", True), ("S9", False)])
def test_throwing_away_shows_a_void_and_trumping_does_not(answer, void):
    table = table_of("DK", "C2 C3 C4 C6 S9").contract("15", "S").type("DK", answer)
    diamonds = {card for card in ever_held(imagined(table)[0][1], "S") if card[0] == "D"}
    assert (not diamonds) == void


def test_whoever_draws_fewer_is_imagined_with_more_trumps():
    table = table_of("S5 C2 C3 C4 C6", "S2 S3 S4 S6", "D2").type("15", *"PPP", "S")
    table.type("keep S5", "keep S2 S3 S4 S6", "keep D2").keep_all()
    hands, weights = imagined(table)
    four_kept, one_kept = np.average(count(hands[1:3] & TRUMPS), axis=1, weights=weights)
    assert four_kept > one_kept + 1.5


def test_a_player_who_throws_a_high_trump_under_the_five_is_expected_to_lapse_again():
    def whim(card):
        table = table_of("S5", "SA ST D2 D3 D4").contract("15", "S").type("S5", card)
        seat = seat_to_act(table.match)
        _, weights, whims = replayed(seat, imagine(seat, 2000, np.random.default_rng(0)))
        return np.average(whims[1], weights=weights)

    assert whim("SA") > whim("ST") + 0.1


@pytest.mark.parametrize(("scores", "call"), [((0, 0), "P"), ((115, 100), "25")])
def test_expert_overbids_only_when_the_opponents_would_go_out(scores, call):
    table = table_of("", "", "", "SJ SK S9 D3 H4", scores=scores).type("20", "P", "P")
    assert choice(table, "expert") == call


@pytest.mark.parametrize(("thirty_for_sixty", "call"), [(False, "15"), (True, "30")])
def test_a_bagged_expert_bids_thirty_only_for_sixty(thirty_for_sixty, call):
    table = table_of("", "", "", "S5 SJ HA SA SK", thirty_for_sixty=thirty_for_sixty)
    assert choice(table.type(*"PPP"), "expert") == call
