"""Building what each seat sees."""

from pubprotocol.fortyfives.moves import PASS
from pubprotocol.fortyfives.views import (
    FinishedHand,
    FortyFivesPrivate,
    FortyFivesPublic,
    HandSoFar,
)
from pubserver.games.fortyfives.deal import Deal
from pubserver.games.fortyfives.state import FortyFivesState, tallies
from pubserver.games.fortyfives.tricks import winning_position


def public_view(state: FortyFivesState) -> FortyFivesPublic:
    deal, options = state.deal, state.options
    winning = None
    if trick := deal.open_trick:
        winning = (deal.leaders[-1] + winning_position(trick, deal.trumps)) % options.players
    return {
        **_so_far(deal, len(state.sheet) + (deal.phase != "over")),
        "phase": "over" if state.over else deal.phase,
        "turn": None if state.over else deal.turn,
        "winning": winning,
        "scores": state.scores,
        "marks": state.marks,
        "sheet": state.sheet,
        "last": state.last,
        "winners": state.winners,
        "debts": () if state.out is None else tuple(tally.debt for tally in tallies(state)),
        "hands": deal.hands if options.show_all_cards else (),
    }


def private_view(state: FortyFivesState, seat: int) -> FortyFivesPrivate:
    deal = state.deal
    view: FortyFivesPrivate = {"hand": deal.hands[seat], "discards": deal.discards[seat]}
    if deal.kitty and deal.trumps and seat == deal.bidder:
        view["kitty"] = deal.kitty
    if seat == deal.turn and not state.over:
        legal = view["legal"] = deal.legal
        if PASS in legal:
            view["enter"] = PASS
    return view


def face_up_view(state: FortyFivesState) -> FortyFivesPrivate:
    return {"hand": (), "discards": (), "hands": state.deal.hands, "kitty": state.deal.kitty}


def finished_hand(deal: Deal, number: int, made: bool) -> FinishedHand:
    return {
        **_so_far(deal, number),
        "made": made,
        "took": deal.took,
        "high_card": deal.high_card,
        "high_seat": deal.high_seat,
    }


def _so_far(deal: Deal, number: int) -> HandSoFar:
    auction, high_seat = deal.auction, deal.high_seat
    return {
        "number": number,
        "dealer": auction.dealer,
        "bids": auction.bids,
        "bid": auction.bid,
        "bidder": auction.bidder,
        "trumps": deal.trumps or None,
        "draws": deal.draws,
        "plays": deal.plays,
        "leaders": deal.leaders,
        "tricks": deal.tricks_won,
        "high_side": None if high_seat is None else deal.options.side_of(high_seat),
    }
