"""The play-by-play, in words."""

from pubprotocol.bridge.compass import SEAT_NAMES, SIDE_NAMES
from pubprotocol.bridge.moves import DOUBLE, PASS, REDOUBLE
from pubprotocol.text import counted
from pubserver.games.bridge.contract import Contract
from pubserver.games.bridge.deal import Deal
from pubserver.games.bridge.scorecard import Scorecard

_CALL_VERBS = {PASS: "passes", DOUBLE: "doubles", REDOUBLE: "redoubles"}


def describe_call(seat: int, after: Deal) -> tuple[str, ...]:
    call = after.calls[-1]
    said = f"{{{seat}}} {_CALL_VERBS.get(call) or f'bids {call}'}."
    if after.contract is None:
        return (said,)
    return said, f"The contract is {after.contract} by {{{after.contract.declarer}}}."


def describe_card(seat: int, after: Deal) -> tuple[str, ...]:
    position = len(after.plays) % 4
    said = f"{{{seat}}} {'leads' if position == 1 else 'plays'} {after.plays[-1]}."
    return (said,) if position else (said, f"{{{after.turn}}} wins the trick.")


def describe_claim(seat: int, after: Deal) -> str:
    if after.claim == 0:
        return f"{{{seat}}} concedes the rest."
    if after.claim == after.tricks_left:
        return f"{{{seat}}} claims the rest."
    return f"{{{seat}}} claims {counted(after.claim or 0, 'more trick')} of {after.tricks_left}."


def describe_result(deal: Deal) -> str:
    if deal.contract is None:
        return "Passed out."
    return f"{describe_contract(deal.contract, deal.declarer_tricks)}."


def describe_contract(contract: Contract, tricks: int) -> str:
    extra = tricks - contract.target
    if extra < 0:
        result = f"down {-extra}"
    else:
        result = f"made with {counted(extra, 'overtrick')}" if extra else "made"
    return f"{contract} by {SEAT_NAMES[contract.declarer]}, {result}"


def describe_games(before: Scorecard, after: Scorecard) -> tuple[str, ...]:
    return tuple(
        f"Game to {SIDE_NAMES[side]}." for side in (0, 1) if after.games[side] > before.games[side]
    )


def describe_ending(card: Scorecard) -> str:
    high, low = max(card.total), min(card.total)
    if high == low:
        return f"It ends in a tie at {high}."
    return f"{SIDE_NAMES[card.total.index(high)]} win, {high} to {low}."
