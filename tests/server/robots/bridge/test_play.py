from itertools import islice
from random import Random

import pytest

from pubprotocol.bridge.hands import in_order, write_hands
from pubprotocol.players import Player
from pubserver.robots.bridge.expert.sampling import likely_layouts
from pubserver.robots.bridge.robot import ROBOT
from pubserver.robots.bridge.solver import Series
from tests.scripts import verdict
from tests.server.robots.bridge.tables import SKILLS, Table, deal_of, needs_solver, random_table

THINKERS = SKILLS[1:]


def rearranged(table, generator):
    """The same auction and play, with the cards that the player on turn cannot see dealt again."""
    deal = table.deal
    seen = {table.view.seat, deal.contract.dummy} if deal.plays else {table.view.seat}
    hidden = [seat for seat in range(4) if seat not in seen]
    hands = [list(hand) for hand in deal.board.hands]
    for suit in "SHDC":
        places = [
            (seat, hands[seat].index(card))
            for seat in hidden
            for card in deal.hands[seat]
            if card[0] == suit
        ]
        cards = generator.sample([hands[seat][index] for seat, index in places], len(places))
        for (seat, index), card in zip(places, cards, strict=True):
            hands[seat][index] = card
    return Table(list(map(in_order, hands)), " ".join(deal.calls[:-3]), " ".join(deal.plays))


@pytest.mark.parametrize("skill", SKILLS)
@pytest.mark.parametrize("cards", [0, 9, 16, 22, 27, 32])
def test_rearranging_unseen_cards_never_changes_a_seeded_choice(skill, cards):
    table = random_table(cards).play_to(cards)
    other = rearranged(table, Random(1))
    assert other.deal.hands != table.deal.hands
    assert other.advice(skill, seed=7) == table.advice(skill, seed=7)


@pytest.mark.parametrize("skill", ["beginner", "intermediate"])
def test_rules_of_thumb_find_a_legal_card_whatever_was_played_before(skill):
    generator = Random(1)
    for seed in range(40):
        table = random_table(seed)
        while not table.match.over:
            assert table.advice(skill) in table.deal.legal_cards
            table.play(generator.choice(table.deal.legal_cards))


@needs_solver
def test_the_referee_gives_experts_card():
    deal = write_hands(
        deal_of(north="AQ2.543.5432.432", south="543.AK2.AK6.AK65", west="KJT9.QJT.QJT.QJT")
    )
    moves = ["P", "P", "3N", "P", "P", "P", "SJ", "SQ"]
    assert verdict("bridge", moves, deals=[deal], seed=1, advise="expert")["advice"] == "S6"


FINESSE = deal_of(north="AQ.543.5432.5432", south="543.AK2.AK6.AK76", west="K96.QJT9.QJT.QJT")


@pytest.mark.parametrize("skill", THINKERS)
def test_declarer_takes_a_finesse(skill):
    assert Table(FINESSE, "2N", "HQ H3 H6 HA S3 S6").advice(skill) == "SQ"


@pytest.mark.parametrize("skill", THINKERS)
def test_a_person_who_plays_the_hand_for_a_robot_is_advised_as_declarer(skill):
    players = [Player(), Player(robot=True), Player(robot=True), Player(robot=True)]
    table = Table(FINESSE, "2N", "HQ H3 H6 HA S3 S6", players)
    assert table.view.seat == 0
    assert table.advice(skill) == "SQ"


@pytest.mark.parametrize("skill", SKILLS)
def test_third_hand_plays_the_lowest_of_equal_honours(skill):
    hands = deal_of(north="765.K43.Q432.K32", east="QJ2.765.765.7654", west="K943.982.98.JT98")
    assert Table(hands, "1N P 3N", "S3 S5").advice(skill) == "SJ"


@pytest.mark.parametrize("skill", SKILLS)
def test_partners_winner_is_not_ruffed(skill):
    hands = deal_of(north="K765.543.Q43.K32", east="432..J8765.87654", west="8.AKQ92.T92.JT9Q")
    assert Table(hands, "1S P 4S", "HA H3").advice(skill)[0] != "S"


@pytest.mark.parametrize("skill", THINKERS)
def test_declarer_holds_up_the_only_stopper(skill):
    hands = deal_of(north="65.K43.QJT92.K32", south="A72.AQ2.K83.A654", west="KQJT9.987.54.987")
    assert Table(hands, "1N P 3N", "SK S5 S3").advice(skill) == "S2"


@pytest.mark.parametrize("skill", THINKERS)
def test_a_defender_cashes_the_setting_trick(skill):
    hands = deal_of(north="K765.543.AKQJ.32", east="43.876.8765.8765", west="82.AKQ.T92.AJT94")
    table = Table(hands, "1S P 4S", "HA H3 H6 H2 HK H4 H7 H9 HQ H5 H8 HT")
    assert table.advice(skill) == "CA"


@needs_solver
@pytest.mark.parametrize("seed", range(3))
def test_expert_gives_up_an_overtrick_to_make_sure_of_the_contract(seed):
    # Dummy has no other entry. Five diamond tricks are enough, and a duck survives a 3-1 break.
    hands = deal_of(north="43.43.AKQ432.432", south="AK2.AK52.65.A765", west="QJT9.QJT.JT87.KQ")
    table = Table(hands, "1N P 3N", "SQ S3 S5 SA D5 D7")
    assert table.advice("expert", seed) == "D2"


@needs_solver
def test_expert_draws_trumps_when_every_card_would_do():
    hands = deal_of(north="JT98.AK3.AK3.432", south="AKQ76.QJ2.QJ2.AK", west="54.T987.T987.T98")
    assert Table(hands, "6S", "CT C2 C5 CK").advice("expert")[0] == "S"


@needs_solver
@pytest.mark.parametrize("cards", [0, 4])
def test_with_little_effort_expert_still_searches_but_far_less(monkeypatch, cards):
    searches, begin = [], Series.__init__
    monkeypatch.setattr(Series, "__init__", lambda *made: searches.append(made[0]) or begin(*made))
    view = random_table(1).play_to(cards).view
    for effort in (0.5, 0.05):
        assert ROBOT.with_effort(effort).choose(view, "expert", Random(0)) in view.private["legal"]
    more, less = (series.work for series in searches)
    assert 0 < less < more / 3


def layouts(table, count=200):
    return list(islice(likely_layouts(table.view, Random(1)), count))


def test_layouts_keep_the_seen_hands_and_every_void():
    for seed in range(6):
        table = random_table(seed).play_to(30 + seed)
        deal, seen = table.deal, (table.view.seat, 0)
        tricks = [deal.plays[start : start + 4] for start in range(0, len(deal.plays), 4)]
        voids = {
            ((leader + place) % 4, trick[0][0])
            for leader, trick in zip(deal.leaders, tricks, strict=False)
            for place, card in enumerate(trick)
            if card[0] != trick[0][0]
        }
        assert voids
        for hands in layouts(table, 20):
            assert list(map(len, hands)) == list(map(len, deal.hands))
            assert set().union(*hands) == set().union(*deal.hands)
            assert all(set(hands[seat]) == set(deal.hands[seat]) for seat in seen)
            assert not any(card[0] == suit for seat, suit in voids for card in hands[seat])


def test_layouts_give_a_bidder_the_suit_that_was_bid():
    table = Table(deal_of(west="83.K762.QJT2.K64"), "1S P 2S P 4S")
    assert sum(sum(card[0] == "S" for card in hands[2]) >= 5 for hands in layouts(table)) > 160


@pytest.mark.parametrize(("answer", "aces"), [("5D", 1), ("5H", 2)])
def test_layouts_read_an_answer_to_blackwood(answer, aces):
    table = Table(deal_of(west="83.K762.QJT2.K64"), f"1S P 3S P 4N P {answer} P 6S")
    assert sum(sum(card[1] == "A" for card in hands[0]) == aces for hands in layouts(table)) > 100


def test_layouts_read_the_opening_lead():
    table = Table(FINESSE, "2N", "HQ")
    assert sum("HJ" in hands[3] for hands in layouts(table)) > 160


@needs_solver
def test_expert_plays_on_when_no_layout_fits_the_auction():
    table = Table(deal_of(west="AKQJT98.AK.AK.AK"), "1S P 2S P 7S")
    assert table.advice("expert") in {"SA", "HA", "DA", "CA"}


@needs_solver
@pytest.mark.parametrize(
    ("options", "card"),
    [
        ({"played_for": "imps"}, "D2"),
        ({"scoring": "rubber"}, "D2"),
        ({"played_for": "matchpoints"}, "DQ"),
    ],
)
def test_the_safety_play_depends_on_the_scoring(options, card):
    hands = deal_of(north="43.43.AKQ432.432", south="AK2.AK52.65.A765", west="QJT9.QJT.JT87.KQ")
    assert Table(hands, "1N P 3N", "SQ S3 S5 SA D5 D7", **options).advice("expert") == card


@needs_solver
@pytest.mark.parametrize("seed", range(2))
def test_expert_throws_a_defender_in_rather_than_put_off_a_guess(seed):
    hands = deal_of(north="KJT9.AQ3.KT3.A32", south="AQ87.K54.AJ2.K54", west="432.JT9.654.QJT9")
    trumps = "CQ C2 C6 CK SA S2 S9 S5 S7 S3 ST S6 SJ H2 S8 S4"
    table = Table(hands, "6S", f"{trumps} HA H6 H4 H9 HQ H7 H5 HT H3 H8 HK HJ C4 C9 CA C7")
    assert table.advice("expert", seed) == "C3"


@pytest.mark.parametrize(("south", "card"), [("A73", "HQ"), ("AT3", "H4")])
def test_a_doubleton_queen_is_tried_at_once_unless_the_ten_backs_the_ace(south, card):
    hands = deal_of(north="K73.Q4.QJT52.A72", south=f"AQ5.{south}.K94.K853", west=".KJ952..")
    assert Table(hands, "1N P 3N", "H5").advice("intermediate") == card
