import pytest
from msgspec.structs import replace

from pubprotocol.fortyfives.ranks import PLAIN_ORDER, TRUMP_ORDER
from pubprotocol.refusal import Refusal
from pubserver.games.fortyfives.tricks import winning_position
from tests.server.games.fortyfives.tables import Table


def after_lead(trumps, led, hand):
    """Two players, the second with exactly these cards left."""
    table = Table((led, hand)).contract("15", trumps).type(led)
    state = table.match.state
    deal = state.deal._replace(hands=(state.deal.hands[0], tuple(hand.split())))
    table.match = replace(table.match, state=state._replace(current=deal))
    return table


@pytest.mark.parametrize(
    ("order", "cards"),
    [
        (TRUMP_ORDER["D"], "D5 DJ HA DA DK DQ DT D9 D8 D7 D6 D4 D3 D2"),
        (TRUMP_ORDER["H"], "H5 HJ HA HK HQ HT H9 H8 H7 H6 H4 H3 H2"),
        (TRUMP_ORDER["C"], "C5 CJ HA CA CK CQ C2 C3 C4 C6 C7 C8 C9 CT"),
        (TRUMP_ORDER["S"], "S5 SJ HA SA SK SQ S2 S3 S4 S6 S7 S8 S9 ST"),
        (PLAIN_ORDER["D"], "DK DQ DJ DT D9 D8 D7 D6 D5 D4 D3 D2 DA"),
        (PLAIN_ORDER["H"], "HK HQ HJ HT H9 H8 H7 H6 H5 H4 H3 H2"),
        (PLAIN_ORDER["C"], "CK CQ CJ CA C2 C3 C4 C5 C6 C7 C8 C9 CT"),
        (PLAIN_ORDER["S"], "SK SQ SJ SA S2 S3 S4 S5 S6 S7 S8 S9 ST"),
    ],
)
def test_numbers_run_high_in_red_and_low_in_black(order, cards):
    assert " ".join(order) == cards


@pytest.mark.parametrize(
    ("trumps", "led", "hand", "legal"),
    [
        ("S", "DK", "D4 S7 C9", "D4 S7"),
        ("S", "DK", "S7 C9 H2", "S7 C9 H2"),
        ("S", "DK", "HA S7 C3", "HA S7 C3"),
        ("C", "HK", "HA D9 S4", "HA D9 S4"),
        ("C", "HK", "HA H2 S4", "HA H2"),
        ("C", "HA", "C9 HK D4", "C9"),
        ("C", "HA", "CJ HK D4", "CJ HK D4"),
        ("D", "D2", "D5 DJ HA SK", "D5 DJ HA SK"),
        ("D", "D2", "DJ D3 SK", "DJ D3"),
        ("D", "D5", "DJ SK C2", "DJ"),
        ("S", "SJ", "S5 DK", "S5 DK"),
        ("S", "SJ", "S5 HA DK", "S5 HA"),
        ("S", "ST", "SA DK", "SA"),
        ("H", "HK", "HA C2", "HA C2"),
        ("C", "C9", "HA D4", "HA D4"),
    ],
)
def test_the_card_led_decides_what_is_legal(trumps, led, hand, legal):
    assert after_lead(trumps, led, hand).legal == legal.split()
    for card in hand.split():
        if card in legal:
            assert after_lead(trumps, led, hand).type(card).step.move == card
        else:
            with pytest.raises(Refusal, match=f": {legal}$"):
                after_lead(trumps, led, hand).type(card)


def test_a_higher_trump_played_after_the_lead_forces_nothing():
    table = Table(("C9", "C5", "HA D4 D6 D7 D8")).contract("15", "C").type("C9", "C5")
    assert table.legal == ["HA", "D8", "D7", "D6", "D4"]


@pytest.mark.parametrize(
    ("trumps", "cards", "winner"),
    [
        ("S", "DA D2 CK HQ", "D2"),
        ("H", "CT C2 CA C9", "CA"),
        ("H", "CA CJ C2 DK", "CJ"),
        ("D", "DA HA DK D2", "HA"),
        ("C", "HA CJ C5 CA", "C5"),
        ("S", "HK ST HQ DK", "ST"),
        ("S", "ST S2 S9 S6", "S2"),
        ("C", "H4 H5 H3 H2", "H5"),
        ("D", "ST HK CK C5", "ST"),
        ("C", "HK HA CT HQ", "HA"),
    ],
)
def test_the_best_trump_or_the_best_of_the_suit_led_takes_the_trick(trumps, cards, winner):
    trick = cards.split()
    assert trick[winning_position(trick, trumps)] == winner


@pytest.mark.parametrize(
    ("trumps", "led", "hand", "typed", "card"),
    [
        ("S", "DK", "DT S7", "10", "DT"),
        ("C", "HA", "C9 H9", "9", "C9"),
        ("H", "HK", "HA H2", "a", "HA"),
        ("C", "C2", "HA CA", "A", "CA"),
        ("S", "DK", "DT S7", "7♠", "S7"),
    ],
)
def test_a_rank_alone_names_a_card_of_the_suit_led(trumps, led, hand, typed, card):
    assert after_lead(trumps, led, hand).type(typed).step.move == card


@pytest.mark.parametrize(
    ("trumps", "led", "hand", "typed", "reason"),
    [
        ("C", "HK", "HA H2", "A", "a trump, not a heart"),
        ("S", "DK", "D4 C9", "C9", "follow diamonds or play a trump: D4"),
        ("D", "D5", "DJ SK", "SK", "may not renege when a higher trump is led: DJ"),
        ("C", "HA", "C9 HK", "HK", "HA is a trump, so you must play one: C9"),
        ("S", "DK", "D4 C9", "SA", "do not hold SA"),
        ("S", "DK", "D4 C9", "", "Type a card"),
    ],
)
def test_a_refused_card_is_explained(trumps, led, hand, typed, reason):
    with pytest.raises(Refusal, match=reason):
        after_lead(trumps, led, hand).type(typed)


def test_a_lead_needs_its_suit():
    with pytest.raises(Refusal, match="To lead"):
        Table().contract("15", "S").type("5")


def test_the_winner_of_a_trick_leads_to_the_next():
    table = Table(("D2", "DK", "D3")).contract("15", "S").type("D2", "DK")
    assert table.public["winning"] == 1
    table.type("D3")
    assert (table.turn, table.public["tricks"]) == (1, (0, 1, 0))
    assert table.events[-1] == "{1} takes trick 1."


def test_high_card_shows_as_soon_as_the_five_falls():
    table = Table().contract("15", "S")
    assert table.public["high_side"] is None
    assert table.type("S5").public["high_side"] == 0


def test_without_the_five_the_best_trump_played_is_high_when_the_hand_ends():
    table = Table(("SA DK DQ DJ DT", "HA C2 C3 C4 C6")).contract("15", "S").type("SA", "HA")
    assert table.public["high_side"] is None
    last = table.play_out().public["last"]
    assert (last["high_card"], last["high_seat"], last["took"]) == ("HA", 1, (0, 30))
    assert "{1} has high card with HA." in table.events


def test_with_no_trump_played_nobody_has_high_card_or_thirty():
    table = Table(("DK DQ DJ DT D9", "C2 C3 C4 C6 C7")).contract("25", "S").play_out()
    assert (table.public["scores"], table.public["marks"]) == ((25, 0), ("", ""))
    assert table.public["last"]["high_card"] is None
