"""Bidding: choosing a call, explaining one, and reading an auction."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from pubprotocol.bridge.notation import BIDS, PASS, read_call
from pubprotocol.bridge.options import BridgeOptions
from pubprotocol.bridge.views import BridgePrivate, BridgePublic
from pubprotocol.cards import SUIT_NAMES, SUITS
from pubprotocol.players import Skill
from pubprotocol.refusal import Refusal
from pubserver.games.bridge.auction import check_call, legal_calls
from pubserver.robots.robot import SeatView

View = SeatView[BridgeOptions, BridgePublic, BridgePrivate]


class Picture(NamedTuple):
    """What a player's calls show of the hand as dealt."""

    points: tuple[int, int]
    lengths: Mapping[str, tuple[int, int]]

    def misfit(self, hand: Sequence[str]) -> float:
        points = sum("JQKA".find(card[1]) + 1 for card in hand)
        measured = [(points, self.points)]
        measured += [(sum(card[0] == suit for card in hand), self.lengths[suit]) for suit in SUITS]
        return sum(max(low - value, 0, value - high) for value, (low, high) in measured)


def _meaning(calls: Sequence[str], call: str) -> Picture:
    lengths = dict.fromkeys(SUITS, (0, 13))
    if call not in BIDS:
        return Picture((0, 37), lengths)
    partners = [bid for bid in calls[-2::-4] if bid in BIDS]
    level = int(call[0])
    if call[1] != "N":
        lengths[call[1]] = (4 if any(bid[1] == call[1] for bid in partners) else 5, 13)
    return Picture((3 * level if partners else 9 + 3 * level, 37), lengths)


def choose_call(view: View, skill: Skill, generator: Random) -> str:
    calls, hand = view.public["calls"], view.private["hand"]
    if any(call != PASS for call in calls[-4::-4]):
        return PASS
    fitting = [bid for bid in legal_calls(calls) if not _meaning(calls, bid).misfit(hand)]
    return max((bid for bid in fitting if bid in BIDS[:18]), default=PASS)


def explain_call(view: View, subject: str) -> str:
    calls = view.public["calls"]
    if subject.startswith("#"):
        if subject[1:] not in map(str, range(len(calls))):
            raise Refusal("no_explanation", "There is no such call in this auction.")
        calls, call = calls[: int(subject[1:])], calls[int(subject[1:])]
    else:
        call = read_call(subject).call
        check_call(calls, call)
    shown = _meaning(calls, call)
    suits = [f"{low}+ {SUIT_NAMES[suit]}" for suit, (low, _) in shown.lengths.items() if low]
    return ", ".join([f"{shown.points[0]}+ points", *suits])


def read_auction(public: BridgePublic, options: BridgeOptions) -> Sequence[Picture]:
    calls = public["calls"]
    pictures = [_meaning((), PASS)] * 4
    for index, call in reversed(list(enumerate(calls))):
        if call in BIDS:
            pictures[(public["dealer"] + index) % 4] = _meaning(calls[:index], call)
    return pictures
