import pytest

from pubprotocol.players import SKILLS
from tests.scripts import verdict
from tests.server.games.fortyfives.tables import pack
from tests.server.robots.fortyfives.games import choice, table_of

JUNK = "C8 D3 H4 S9 D7"


@pytest.mark.parametrize("skill", SKILLS)
@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_a_worthless_hand_is_passed(skill, players):
    assert choice(table_of(JUNK, players=players), skill) == "P"


@pytest.mark.parametrize("skill", SKILLS)
def test_a_bagged_dealer_bids_the_least(skill):
    assert choice(table_of("", "", "", JUNK).type(*"PPP"), skill) == "15"


@pytest.mark.parametrize("skill", SKILLS)
def test_a_strong_hand_bids_and_names_its_suit(skill):
    table = table_of("D5 DJ HA DK C9")
    assert choice(table, skill) != "P"
    assert choice(table.type("20", *"PPP"), skill) == "D"


@pytest.mark.parametrize(
    ("calls", "options", "call"),
    [
        ("15 P P", {}, "20"),
        ("P 15 P", {}, "P"),
        ("P P 25", {}, "P"),
        ("20 P P", {"dealer_hold": True}, "HOLD"),
    ],
)
def test_the_dealer_takes_an_opponents_bid_cheaply_and_leaves_a_partners(calls, options, call):
    assert choice(table_of("", "", "", "S5 SJ C8 D3 H4", **options).type(*calls.split())) == call


@pytest.mark.parametrize(
    ("hand", "players", "kept"),
    [("S9 HA DK C8 H4", 4, "HA S9"), ("C8 DQ H4 D3 HK", 4, "HK"), ("S9 DQ H4 D3 C8", 6, "DQ S9")],
)
def test_trumps_are_kept_and_then_the_best_cards_that_must_be(hand, players, kept):
    table = table_of(hand, players=players).type("15", *"P" * (players - 1), "S")
    assert choice(table) == f"keep {kept}"


def test_the_best_five_trumps_are_kept_from_the_kitty():
    table = table_of("S5 SJ ST S2 D3", stock="HA SK S9", kitty=True).type("15", *"PPP", "S")
    assert choice(table) == "keep S5 SJ HA SK S2"


@pytest.mark.parametrize(
    ("hands", "plays", "card"),
    [
        pytest.param(["S5 SK S9 D3 D4"], "", "S5", id="the bidder draws trumps"),
        pytest.param(["S9", "SJ S8 SA D3 D4"], "S9", "S8", id="second hand low"),
        pytest.param(["S9", "S5 C8 C9 D3 D4"], "S9", "C9", id="the five is reneged"),
        pytest.param(["D9", "DK", "S8 SJ D3 C8 C9"], "D9 DK", "S8", id="third hand trumps low"),
        pytest.param(["DK", "D9", "S8 SJ D3 D4 D6"], "DK D9", "D3", id="partner's king stands"),
        pytest.param(["SK", "S9", "S5 S8 D3 D4 D6"], "SK S9", "S8", id="partner's trump stands"),
        pytest.param(["D2", "D9", "D3", "DK S8 D4 C8 C9"], "D2 D9 D3", "D4", id="partner has won"),
        pytest.param(["DQ", "D9", "D3", "DK S8 D4 C8 C9"], "DQ D9 D3", "DK", id="a cheap win"),
    ],
)
def test_intermediate_plays_by_the_rules_of_thumb(hands, plays, card):
    assert choice(table_of(*hands).contract("15", "S").type(*plays.split())) == card


@pytest.mark.parametrize("skill", SKILLS)
def test_the_referee_advises_the_same_move_for_the_same_seed(skill):
    script = {"deals": [pack("S5 SJ HA SA C9", "", "", "")], "advise": skill, "seed": 7}
    moves = ["20", "P", "P", "P"]
    assert verdict("45s", moves, **script)["advice"] == "S"
    assert verdict("45s", [*moves, "S"], **script)["advice"] == "keep S5 SJ HA SA"
    assert verdict("45s", **script) == verdict("45s", **script)
    assert verdict("45s", ["end"], **script)["advice"] is None
