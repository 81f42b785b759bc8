"""The auction, as functions of the calls made so far."""

from collections.abc import Sequence

from pubprotocol.bridge.moves import BIDS, DOUBLE, PASS, REDOUBLE
from pubprotocol.refusal import illegal
from pubserver.games.bridge.contract import Contract

_HEIGHT = {bid: height for height, bid in enumerate(BIDS)}


def is_finished(calls: Sequence[str]) -> bool:
    return len(calls) >= 4 and calls[-1] == calls[-2] == calls[-3] == PASS


def standing_bid(calls: Sequence[str]) -> str | None:
    return next(filter(_HEIGHT.__contains__, reversed(calls)), None)


def legal_calls(calls: Sequence[str]) -> tuple[str, ...]:
    bid = standing_bid(calls)
    if bid is None:
        return (PASS, *BIDS)
    higher = BIDS[_HEIGHT[bid] + 1 :]
    # An opponent has the last word if it was followed by no pass, or by two.
    passes = 0 if calls[-1] != PASS else 1 if calls[-2] != PASS else 2
    last_word = calls[-1 - passes]
    if passes == 1 or last_word == REDOUBLE:
        return (PASS, *higher)
    return (PASS, REDOUBLE if last_word == DOUBLE else DOUBLE, *higher)


def check_call(calls: Sequence[str], call: str) -> None:
    if call in legal_calls(calls):
        return
    if call == DOUBLE:
        raise illegal("You can double only an opponent's bid that is not yet doubled.")
    if call == REDOUBLE:
        raise illegal("You can redouble only when an opponent has doubled your side's bid.")
    bid = standing_bid(calls)
    if bid == BIDS[-1]:
        raise illegal(f"No bid is higher than {bid}.")
    raise illegal(f"{call} is not higher than {bid}: bid {BIDS[_HEIGHT[bid or ''] + 1]} or more.")


def contract_of(dealer: int, calls: Sequence[str]) -> Contract | None:
    """The contract if everyone passed from here on; None if nobody has bid."""
    bid = standing_bid(calls)
    if bid is None:
        return None
    made_at = calls.index(bid)
    since = calls[made_at:]
    doubling = 2 if REDOUBLE in since else 1 if DOUBLE in since else 0
    first_named = next(
        position for position in range(made_at % 2, made_at + 1, 2) if calls[position][1:] == bid[1]
    )
    return Contract(int(bid[0]), bid[1], doubling, (dealer + first_named) % 4)
