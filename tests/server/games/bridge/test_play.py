import pytest

from pubprotocol.players import Player
from tests.scripts import new_match
from tests.server.games.bridge.tables import FLAT, SOLID, bridge

ONE_SPADE = ["1S", "P", "P", "P"]
# In SOLID, North ruffs the lead and cashes five more spades.
SIX_TRICKS = [*ONE_SPADE, "H2", "", "", "", *(m for r in "AKQJT" for m in (f"S{r}", "", "", ""))]


def after(moves, deal=FLAT, players=None):
    match, chance = new_match("bridge", deals=[deal], players=players)
    for text in moves:
        match = match.play(match.actors[0], text, chance).match
    return match


def public(match):
    return match.game.public(match.state)


def private(match, seat):
    return match.game.private(match.state, seat)


def with_south(hand):
    """A deal in which South holds this, and East, on lead, every heart."""
    rest = [s + r for s in "SDC" for r in "AKQJT98765432" if s + r not in hand]
    hands = (rest[:13], [f"H{rank}" for rank in "AKQJT98765432"], hand, rest[13:])
    suits = (".".join("".join(c[1] for c in h if c[0] == s) for s in "SHDC") for h in hands)
    return "N:" + " ".join(suits)


@pytest.mark.parametrize("strain", "SCN")
def test_enter_plays_the_lowest_card_whatever_is_trumps(strain):
    south = ["S2", "DA", "C9", *(f"D{rank}" for rank in "KQJT987654")]
    match = after([f"1{strain}", "P", "P", "P", "HA", ""], with_south(south))
    assert public(match)["plays"] == ("HA", "C9")


def test_a_rank_alone_names_the_suit_led_and_no_other():
    south = ["SJ", "C2", *(f"D{rank}" for rank in "AKQT9876543")]
    refused = bridge([*ONE_SPADE, "HA", "J"], [with_south(south)])["refused"]
    assert refused["move"] == 5
    assert "not hold HJ" in refused["reason"]
    assert public(after([*ONE_SPADE, "HA", "k"]))["plays"] == ("HA", "HK")


@pytest.mark.parametrize("typed", ["HT", "ht", "H10", "10h", "TH", "♥10", " h t "])
def test_cards_are_read_as_people_type_them(typed):
    assert public(after([*ONE_SPADE, typed]))["plays"] == ("HT",)


@pytest.mark.parametrize("typed", ["", "A"])
def test_a_lead_needs_its_suit_and_rank(typed):
    assert bridge([*ONE_SPADE, typed])["refused"]["move"] == 4


def test_enter_leads_to_the_last_trick():
    cashing = (move for rank in "987654" for move in (f"S{rank}", "", "", ""))
    found = bridge([*SIX_TRICKS, *cashing, "", "", "", ""], [SOLID], honours=False)
    assert (found["refused"], found["scores"]) == (None, [210, 0])


def test_a_revoke_is_refused_with_the_cards_that_would_do():
    refused = bridge([*ONE_SPADE, "HA", "SQ"])["refused"]
    assert refused["reason"] == "You must follow hearts: HK H9 H5"


def test_dummy_is_shown_after_the_lead_and_played_by_declarer():
    assert public(after(ONE_SPADE))["dummy"] is None
    match = after([*ONE_SPADE, "HA"])
    assert public(match)["dummy"] == private(match, 2)["hand"]
    assert match.actors == (0,)
    assert set(private(match, 0)["legal"]) == {"HK", "H9", "H5"}


def test_a_lone_person_plays_the_hand_for_a_robot_partner():
    players = [Player(True), Player(True), Player(), Player(True)]
    assert "declarer_hand" not in private(after(ONE_SPADE, players=players), 2)
    match = after([*ONE_SPADE, "HA"], players=players)
    assert match.actors == (2,)
    assert private(match, 2)["declarer_hand"] == private(match, 0)["hand"]


@pytest.mark.parametrize(("claim", "tricks"), [("F3", 9), ("f", 13), ("F0", 6), ("F7", 13)])
def test_a_claim_is_for_so_many_more_tricks(claim, tricks):
    assert public(after([*SIX_TRICKS, claim, "Y", "y"], SOLID))["last"]["tricks"] == tricks


def test_a_trick_in_progress_counts_among_those_left():
    opened = [*SIX_TRICKS, "S9", ""]
    assert bridge([*opened, "F7"], [SOLID])["refused"] is None
    assert "F0 to F7" in bridge([*opened, "F8"], [SOLID])["refused"]["reason"]


def test_a_defender_cannot_claim():
    assert bridge([*ONE_SPADE, "F"])["refused"]["reason"] == "Only declarer may claim."


def test_only_the_defenders_see_more_during_a_claim():
    before, during = after([*ONE_SPADE, "HA"]), after([*ONE_SPADE, "HA", "F"])
    assert during.actors == (1, 3)
    assert ["hands" in private(during, seat) for seat in range(4)] == [False, True, False, True]
    changed = {key for key, value in public(during).items() if value != public(before).get(key)}
    assert changed == {"phase", "claim", "undecided", "claimant", "claim_result"}


@pytest.mark.parametrize("answers", [["N"], ["Y", "N"]])
def test_one_refusal_resumes_play_and_hides_the_cards_again(answers):
    before, resumed = after([*ONE_SPADE, "HA"]), after([*ONE_SPADE, "HA", "F", *answers])
    assert public(resumed) == public(before) | {"claim_refused": True}
    assert all(private(resumed, seat) == private(before, seat) for seat in range(4))


def test_enter_is_no_answer_to_a_claim():
    found = bridge([*ONE_SPADE, "HA", "F", ""])
    assert (found["refused"]["move"], found["phase"]) == (6, "claim")
