"""What could have been made, and which cards cost a trick, with all four hands in view."""

from collections.abc import Iterator

from pubprotocol.bridge.views import BridgePublic, CostlyCard, Findings, ParContract
from pubprotocol.refusal import Refusal
from pubserver.robots.bridge import solver


def findings(hands: solver.Hands, ended: BridgePublic) -> Findings:
    if not solver.available():
        raise Refusal("no_solver", f"The post-mortem needs the solver. {solver.why_not()}")
    makeable = solver.makeable(hands)
    par = solver.par(makeable, ended["dealer"], ended["vulnerable"])
    return {
        "makeable": makeable,
        "par": par.score,
        "par_contracts": [
            ParContract(str(way), way.declarer, makeable[way.strain][way.declarer])
            for way in par.contracts
        ],
        "costly": list(_costly_cards(hands, ended)),
    }


def _costly_cards(dealt: solver.Hands, ended: BridgePublic) -> Iterator[CostlyCard]:
    hands, plays, contract = [list(hand) for hand in dealt], ended["plays"], ended["contract"] or ""
    # Nobody has a choice at the last trick.
    for at, card in enumerate(plays[:48]):
        leader, trick = ended["leaders"][at // 4], plays[at - at % 4 : at]
        tricks = solver.card_tricks(hands, contract[1], leader, trick)
        best = max(tricks.values())
        if tricks[card] < best:
            held = hands[(leader + at) % 4]
            yield CostlyCard(card, best - tricks[card], [c for c in held if tricks.get(c) == best])
        hands[(leader + at) % 4].remove(card)
