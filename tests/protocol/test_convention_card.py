import pytest

from pubprotocol.bridge.convention_card import STANDARD_CARD, SWITCHES, Convention
from pubprotocol.bridge.options import BridgeOptions
from pubprotocol.refusal import Refusal


@pytest.mark.parametrize(
    "text", ["keycard,no-transfers", "No transfers, Key-card", "standard+no_transfers keycard"]
)
def test_a_card_is_read_as_people_type_it_and_belongs_to_one_side(text):
    options = BridgeOptions.read({"ew_card": text})
    assert options.settings()["ew_card"] == "keycard,no-transfers"
    assert options.card(1) == STANDARD_CARD - {Convention.TRANSFERS} | {Convention.KEY_CARD}
    assert options.card(0) == STANDARD_CARD


def test_an_unknown_switch_is_refused_with_the_list_of_them():
    with pytest.raises(Refusal, match="'drury'") as refusal:
        BridgeOptions.read({"ns_card": "keycard,drury"})
    assert all(switch in str(refusal.value) for switch in SWITCHES)


def test_options_left_as_they_were_are_not_sent_to_a_pub_that_may_not_know_them():
    settings = BridgeOptions.read({"scoring": "duplicate", "ns_card": "michaels"}).settings()
    assert set(settings) == {"players", "scoring", "boards", "hints", "play_for_robot"}


def test_only_duplicate_is_played_for_matchpoints():
    settings = {"scoring": "duplicate", "played_for": "matchpoints"}
    assert BridgeOptions.read(settings).settings().items() >= settings.items()
    with pytest.raises(Refusal, match="does not apply"):
        BridgeOptions.read({"played_for": "matchpoints"})
