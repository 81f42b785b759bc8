"""The play-by-play, in words."""

from pubprotocol.bridge.compass import SEAT_NAMES, SIDE_NAMES
from pubprotocol.bridge.moves import DOUBLE, PASS, REDOUBLE
from pubprotocol.text import counted
from pubserver.games.bridge.contract import Contract
from pubserver.games.bridge.deal import Deal
from pubserver.games.bridge.scorecard import Scorecard
from pubserver.games.bridge.state import BridgeState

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
    left, declarers = after.tricks_left, after.claim or 0
    claimed = declarers if after.is_declarers_turn else left - declarers
    if claimed in (0, left):
        what = f"{'claims' if claimed else 'concedes'} the rest"
    else:
        what = f"claims {counted(claimed, 'more trick')} of {left}"
    return f"{{{seat}}} {what}: {claimed_result(after)}."


def claimed_result(deal: Deal) -> str:
    contract = deal.final_contract
    return f"{str(contract).replace('N', 'NT')} {_outcome(contract, deal.declarer_tricks)}"


def describe_result(deal: Deal) -> str:
    if deal.contract is None:
        return "Passed out."
    return f"{describe_contract(deal.contract, deal.declarer_tricks)}."


def describe_contract(contract: Contract, tricks: int) -> str:
    return f"{contract} by {SEAT_NAMES[contract.declarer]}, {_outcome(contract, tricks)}"


def _outcome(contract: Contract, tricks: int) -> str:
    extra = tricks - contract.target
    if extra < 0:
        return f"down {-extra}"
    return f"made with {counted(extra, 'overtrick')}" if extra else "made"


def describe_games(before: Scorecard, after: Scorecard) -> tuple[str, ...]:
    return tuple(
        f"Game to {SIDE_NAMES[side]}." for side in (0, 1) if after.games[side] > before.games[side]
    )


def describe_ending(state: BridgeState) -> str:
    scores, unit = (state.imps, " IMPs") if state.imps else (state.scorecard.total, "")
    high, low = max(scores), min(scores)
    if high == low:
        return f"It ends in a tie at {high}{unit}."
    return f"{SIDE_NAMES[scores.index(high)]} win, {high}{unit} to {low}."
