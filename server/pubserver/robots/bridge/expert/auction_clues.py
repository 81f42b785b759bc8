"""What the auction suggests about the hidden hands.

People bid other systems than the robots', so no clue rules a layout out, and most of them hold in
any system. Each is a named amount for every layout; `weights` says how much it counts.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pubprotocol.bridge.moves import BIDS, PASS
from pubprotocol.cards import SUITS
from pubserver.robots.bridge.bidding import Picture, read_auction
from pubserver.robots.bridge.bidding.book import pages_of
from pubserver.robots.bridge.bidding.likelihood import likelihood
from pubserver.robots.bridge.expert.layouts import Counts, Layouts
from pubserver.robots.bridge.play.position import BridgeView

Clue = tuple[str, NDArray[Any]]

# By level, the points that the declaring side usually has when it is left to bid alone.
_POINTS_IN_A_SUIT = (20, 22, 23, 25, 26, 29, 31)
_POINTS_AT_NO_TRUMP = (21, 23, 26, 29, 30, 32, 34)
# The likelihood of any calls from a player of another system, and the least from one of ours.
_OFF_THE_CARD, _ON_THE_CARD = 0.003, 0.05


def auction_clues(layouts: Layouts, view: BridgeView) -> Iterator[Clue]:
    public, pictures = view.public, read_auction(view.public, view.options)
    calls = public["calls"]
    turns = [range((seat - public["dealer"]) % 4, len(calls), 4) for seat in range(4)]
    spoke = [any(calls[turn] != PASS for turn in turns[seat]) for seat in range(4)]
    for seat in layouts.hidden:
        yield from _system(layouts, seat, pictures[seat], "bidder" if spoke[seat] else "passer")
        yield from _strength(layouts, seat, calls, turns[seat], spoke[seat])
        yield from _suits(layouts, seat, pictures[seat])
    yield from _the_card(layouts, view)
    defender = 1 - layouts.position.contract.side
    yield from _contract(layouts, contested=spoke[defender] or spoke[defender + 2])


def _excess(amount: Counts, most: int) -> Counts:
    return np.minimum(np.maximum(amount, 0), most)


def _the_card(layouts: Layouts, view: BridgeView) -> Iterator[Clue]:
    """How likely a robot is to have made the same calls: key cards, controls, denials and all.

    A hand in view shows whether its side keeps to the card.
    """
    made = list(zip(pages_of(view.public, view.options), view.public["calls"], strict=False))
    chances = [
        likelihood(
            layouts.as_bid(seat)[: len(layouts) if seat in layouts.hidden else 1],
            made[(seat - view.public["dealer"]) % 4 :: 4],
        )
        for seat in range(4)
    ]
    for seat in layouts.hidden:
        partner = (seat + 2) % 4
        kept = "kept to it" if chances[partner][0] > _ON_THE_CARD else "strayed"
        kept = "is unseen" if partner in layouts.hidden else kept
        yield f"on the card, when partner {kept}", np.log(chances[seat] + _OFF_THE_CARD)
    together = np.prod([chances[seat] for seat in layouts.hidden], axis=0)
    yield "all on the card", np.log(together + _OFF_THE_CARD)


def _system(layouts: Layouts, seat: int, picture: Picture, who: str) -> Iterator[Clue]:
    """How far a hand is from what a robot would have shown by the same calls."""
    points, (fewest, most) = layouts.points(seat), picture.points
    weak, strong = _excess(fewest - points, 5), _excess(points - most, 5)
    short = long = np.zeros_like(points)
    for suit, (fewest, most) in picture.lengths.items():
        short = short + _excess(fewest - layouts.length(seat, suit), 2)
        long = long + _excess(layouts.length(seat, suit) - most, 2)
    yield f"{who} weaker than shown", weak
    yield f"{who} stronger than shown", strong
    yield f"{who} shorter than shown", short
    yield f"{who} longer than shown", long
    yield f"{who} off the system", weak + strong + short + long > 0


def _strength(
    layouts: Layouts, seat: int, calls: Sequence[str], turns: range, spoke: bool
) -> Iterator[Clue]:
    points = layouts.points(seat)
    opening = next(turn for turn, call in enumerate(calls) if call != PASS)
    if turns[0] < opening:
        yield "passed an opening hand", _excess(points - 11, 4)
    elif turns[0] == opening and calls[opening][0] == "1":
        yield "opened light", _excess(11 - points, 4)
    if spoke:
        yield "spoke with nothing", _excess(7 - points, 5)
        if any(calls[turn] == "X" for turn in turns):
            yield "doubler's points", _excess(points, 15)
        return
    yield "silent with points", _excess(points - 10, 7)
    turn = next(turn for turn in turns if turn > opening)
    to_beat = max((call for call in calls[:turn] if call in BIDS), key=BIDS.index)
    if to_beat[0] == "1":
        longest = np.maximum.reduce([layouts.length(seat, suit) for suit in SUITS[:2]])
        yield "silent with a major to bid", _excess(longest - 4, 2) * _excess(points - 5, 5)


def _suits(layouts: Layouts, seat: int, picture: Picture) -> Iterator[Clue]:
    position = layouts.position
    bid, partners = position.suits_bid[seat], position.suits_bid[(seat + 2) % 4]
    for suit in SUITS:
        length, (shown, _) = layouts.length(seat, suit), picture.lengths[suit]
        if suit not in bid:
            if shown < 4:
                yield "long unbid suit", _excess(length - (4 if bid else 5), 3)
                if bid and suit in SUITS[:2]:
                    yield "unbid major", _excess(length - 3, 2)
            if suit in partners and suit != position.trumps:
                yield "unshown support", _excess(length - 2, 3)
            continue
        kind = "shared" if suit in partners else "rebid" if bid.count(suit) > 1 else "bid"
        if shown < 3:
            kind = "doubtful"
        yield f"length of {kind} suit", _excess(length, 6)
        yield f"short in {kind} suit", _excess((5 if kind == "rebid" else 4) - length, 2) ** 2
        yield f"points in {kind} suit", _excess(layouts.suit_points(seat, suit), 6)


def _contract(layouts: Layouts, contested: bool) -> Iterator[Clue]:
    contract = layouts.position.contract
    declarer, dummy, strain = contract.declarer, contract.dummy, contract.strain
    usual = (_POINTS_AT_NO_TRUMP if strain == "N" else _POINTS_IN_A_SUIT)[contract.level - 1]
    spare = layouts.points(declarer) + layouts.points(dummy) - usual
    fits = {suit: layouts.length(declarer, suit) + layouts.length(dummy, suit) for suit in SUITS}
    if strain == "N":
        yield "odd points for no trump", np.minimum(spare**2, 50)
        bid = layouts.position.suits_bid
        for suit in SUITS:
            yield "shortage at no trump", _excess(2 - layouts.length(declarer, suit), 2)
            if any(suit in bid[defender] for defender in contract.defenders):
                yield "their suit stopped", _excess(layouts.suit_points(declarer, suit), 3)
    else:
        # Shape stands in for points.
        spare = spare + (fits[strain] - 8) + 2 * contested + 2 * (contract.doubling > 0)
        kind = "contested" if contested else "free"
        yield f"odd points for a {kind} suit", np.minimum(spare**2, 80)
        yield "trumps short of eight", _excess(8 - fits[strain], 3)
        yield "trumps short of seven", _excess(7 - fits[strain], 3)
        yield "trumps for the level", _excess(fits[strain] - 8, 2) * (min(contract.level, 5) - 2)
        if contract.level > 3:
            shapes = [layouts.length(declarer, suit) for suit in SUITS]
            yield "declarer's shape", np.maximum.reduce(shapes) - np.minimum.reduce(shapes)
    if strain not in SUITS[:2]:
        yield "missed major fit", _excess(np.maximum(fits["S"], fits["H"]) - 7, 2)
