"""Building what each seat sees."""

from collections.abc import Sequence

from pubprotocol.bridge.compass import partner_of
from pubprotocol.bridge.hands import write_hands
from pubprotocol.bridge.moves import PASS
from pubprotocol.bridge.views import BoardResult, BridgePrivate, BridgePublic, FinishedDeal
from pubprotocol.cards import SUIT_SIGNS
from pubserver.games.bridge import alerts
from pubserver.games.bridge.auction import legal_calls
from pubserver.games.bridge.commentary import claimed_result, describe_result
from pubserver.games.bridge.deal import Deal
from pubserver.games.bridge.scoring import north_south_score
from pubserver.games.bridge.state import BridgeState


def public_view(state: BridgeState) -> BridgePublic:
    deal, card = state.deal, state.scorecard
    contract = deal.contract
    view: BridgePublic = {
        "phase": "over" if state.over else deal.phase,
        "deal": card.deals + (deal.phase != "over"),
        "dealer": deal.board.dealer,
        "vulnerable": deal.board.vulnerable,
        "turn": None if state.over else deal.turn,
        "calls": deal.calls,
        "contract": str(contract) if contract else None,
        "declarer": contract.declarer if contract else None,
        "dummy": deal.hands[contract.dummy] if contract and deal.plays else None,
        "plays": deal.plays,
        "leaders": deal.leaders,
        "tricks": deal.tricks,
        "claim": deal.claim,
        "undecided": state.actors if deal.undecided else (),
        "claim_refused": deal.claim_refused,
        "score": card.below,
        "total": card.total,
        "sheet": card.sheet,
        "last": state.last,
    }
    if contract and deal.phase == "claim":
        view["claimant"] = state.player_of(contract) if deal.is_declarers_turn else deal.turn
        view["claim_result"] = claimed_result(deal)
    if state.results:
        view["results"] = state.results
    if deal.board.number is not None:
        view["board"] = deal.board.number
    if state.comparisons:
        view["comparisons"] = state.comparisons
    return view


def private_views(state: BridgeState) -> list[BridgePrivate]:
    """By seat."""
    deal = state.deal
    contract = deal.contract
    views: list[BridgePrivate] = [{"hand": hand} for hand in deal.hands]
    if state.over:
        return views
    if deal.remarks:
        for seat, view in enumerate(views):
            if notes := alerts.notes(deal, hidden_seat=partner_of(seat)):
                view["alerts"] = notes
            if asked := alerts.unanswered(deal, seat):
                view["asked"] = asked
    for seat in state.actors:
        view = views[seat]
        legal = view["legal"] = legal_moves(deal)
        if deal.phase == "auction":
            view["enter"] = PASS
        elif deal.phase == "play" and deal.may_play_lowest:
            view["enter"] = legal[-1]
    if contract and deal.phase == "claim":
        for seat in contract.defenders if deal.is_declarers_turn else [state.player_of(contract)]:
            views[seat]["hands"] = deal.hands
    lone = state.lone_person
    if lone is not None and contract and deal.plays and lone == contract.dummy:
        views[lone]["declarer_hand"] = deal.hands[contract.declarer]
    return views


def face_up_view(deal: Deal) -> BridgePrivate:
    view: BridgePrivate = {"hand": (), "hands": deal.hands}
    if deal.remarks:
        view["alerts"] = alerts.notes(deal)
    return view


def legal_moves(deal: Deal) -> Sequence[str]:
    if deal.phase == "auction":
        return legal_calls(deal.calls)
    return ("Y", "N") if deal.phase == "claim" else deal.legal_cards


def finished_deal(deal: Deal, number: int) -> FinishedDeal:
    contract, whole_tricks = deal.contract, len(deal.plays) // 4
    return {
        "deal": number,
        "vulnerable": deal.board.vulnerable,
        "hands": write_hands(deal.board.hands),
        "contract": str(contract) if contract else PASS,
        "declarer": contract.declarer if contract else None,
        "tricks": deal.declarer_tricks if contract else None,
        "claimed": deal.claim is not None,
        "last_trick": deal.plays[: 4 * whole_tricks][-4:],
        "last_leader": deal.leaders[whole_tricks - 1] if whole_tricks else None,
        "summary": describe_result(deal),
    }


def board_result(deal: Deal, finished: FinishedDeal) -> BoardResult:
    board, contract, lead = deal.board, deal.contract, "".join(deal.plays[:1])
    return BoardResult(
        finished["deal"],
        finished["deal"] if board.number is None else board.number,
        board.dealer,
        board.vulnerable,
        finished["contract"],
        finished["declarer"],
        SUIT_SIGNS[lead[0]] + lead[1].replace("T", "10") if lead else None,
        finished["tricks"],
        north_south_score(contract, deal.declarer_tricks, board.vulnerable) if contract else 0,
    )
