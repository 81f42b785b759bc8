"""Seeded boards, and robots bidding them."""

from random import Random

from pubprotocol.bridge.hands import shuffled
from pubprotocol.bridge.options import BridgeOptions
from pubprotocol.cards import SUITS
from pubserver.games.bridge.auction import is_finished
from pubserver.games.bridge.board import Board, standard_conditions
from pubserver.robots.bridge.bidding import choose_call
from pubserver.robots.robot import SeatView

OPTIONS = BridgeOptions()


def boards(seed, count):
    random = Random(seed)
    return [Board(*standard_conditions(n + 1), shuffled(random), n + 1) for n in range(count)]


def cards(text):
    """From `AKQ2.K3.T98.7654`."""
    hand = [suit + rank for suit, held in zip(SUITS, text.split("."), strict=True) for rank in held]
    assert len(set(hand)) == 13
    return hand


def view_of(hand, calls, dealer=0, vulnerable=(False, False), score=(0, 0), options=OPTIONS):
    """What bidding reads of the view of the player who is next to call."""
    seat = (dealer + len(calls)) % 4
    public = {"calls": tuple(calls), "dealer": dealer, "turn": seat}
    return SeatView(
        seat, options, public | {"vulnerable": vulnerable, "score": score}, {"hand": hand}
    )


def view_at(board, calls, score=(0, 0), options=OPTIONS):
    hand = board.hands[(board.dealer + len(calls)) % 4]
    return view_of(hand, calls, board.dealer, board.vulnerable, score, options)


def auction(board, skills=("intermediate", "intermediate"), score=(0, 0), start=()):
    """`skills` are by side."""
    calls, random = list(start), Random(board.number)
    while not is_finished(calls):
        view = view_at(board, calls, score)
        calls.append(choose_call(view, skills[view.seat % 2], random))
    return calls
