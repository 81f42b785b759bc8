"""The suits that were bid, and doubled for the lead, read in a way that holds in any system."""

from collections.abc import Sequence

from pubprotocol.bridge.compass import left_of
from pubprotocol.bridge.moves import BIDS, DOUBLE
from pubprotocol.cards import SUITS
from pubserver.games.bridge.contract import Contract


def suits_named(calls: Sequence[str], dealer: int) -> list[str]:
    """By seat, in order."""
    suits = ["", "", "", ""]
    for place, call in enumerate(calls):
        if call in BIDS and call[1] in SUITS and not _is_artificial(calls, place):
            suits[(dealer + place) % 4] += call[1]
    return suits


def doubled_for_the_lead(calls: Sequence[str], dealer: int, contract: Contract) -> list[str]:
    """By seat: the suits of the artificial bids that it doubled, and that were then left.

    A double of 3NT, by a side that has not bid, asks for dummy's first suit.
    """
    suits = ["", "", "", ""]
    for place, call in enumerate(calls):
        if call == DOUBLE:
            bid = max(at for at in range(place) if calls[at] in BIDS)
            suit = calls[bid][1]
            seat = (dealer + place) % 4
            if suit in SUITS and suit != contract.strain and _is_artificial(calls, bid):
                suits[seat] += suit
            elif calls[bid] == "3N" and seat == left_of(contract.dummy):
                silent = not any(call in BIDS for call in calls[place % 2 :: 2])
                suits[seat] += suits_named(calls, dealer)[contract.dummy][:silent]
    return suits


def _is_artificial(calls: Sequence[str], place: int) -> bool:
    """An answer to no trump, a cue bid, the fourth suit, or a new suit high up."""
    level, suit = int(calls[place][0]), calls[place][1]
    own_side = [call for call in calls[place % 2 : place : 2] if call in BIDS]
    other_side = [call for call in calls[1 - place % 2 : place : 2] if call in BIDS]
    if not own_side or any(call[1] == suit for call in own_side if level < 5):
        return False
    partners = calls[place - 2]
    answers = partners[1:] == "N" and (len(own_side) == 1 or partners != "1N")
    is_fourth = level > 1 and len({call[1] for call in own_side} & set(SUITS)) == 3
    return answers or is_fourth or level >= 4 or any(call[1] == suit for call in other_side)
