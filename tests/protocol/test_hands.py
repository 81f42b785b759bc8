from random import Random

import pytest

from pubprotocol.bridge.hands import read_hands, shuffled, write_hand, write_hands
from pubprotocol.refusal import Refusal

HANDS = shuffled(Random(1))
NORTH, EAST, SOUTH, WEST = map(write_hand, HANDS)


@pytest.mark.parametrize("first", range(4))
def test_a_deal_may_start_at_any_seat(first):
    assert write_hands(HANDS, first).startswith(f"{'NESW'[first]}:{write_hand(HANDS[first])} ")
    assert read_hands(write_hands(HANDS, first)) == HANDS


@pytest.mark.parametrize("blank", ["-", "..."])
def test_a_hand_that_is_left_out_gets_the_other_cards(blank):
    assert read_hands(f"e:{EAST} {blank} {WEST} {NORTH}".replace("T", "10")) == HANDS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"N:{NORTH} - {SOUTH} -", "more than one hand"),
        ("N:- - - -", "more than one hand"),
        (f"N:{NORTH} {NORTH} {SOUTH} -", "more than once"),
        (f"N:{NORTH} {EAST[1:]} {SOUTH} -", "East has 12 cards"),
    ],
)
def test_a_deal_that_cannot_be_completed_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_hands(text)
