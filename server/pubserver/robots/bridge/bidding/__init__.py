"""Bidding: choosing a call, explaining one, and reading an auction, all from one book of rules."""

from collections.abc import Sequence
from random import Random

from pubprotocol.bridge.notation import read_call
from pubprotocol.bridge.options import BridgeOptions
from pubprotocol.bridge.views import BridgePrivate, BridgePublic
from pubprotocol.players import Skill
from pubprotocol.refusal import Refusal
from pubserver.games.bridge.auction import check_call, is_finished
from pubserver.robots.bridge.bidding.beginner import beginners_call
from pubserver.robots.bridge.bidding.book import Page, pages_of
from pubserver.robots.bridge.bidding.judgement import experts_call
from pubserver.robots.bridge.bidding.judgement.worth import Stakes
from pubserver.robots.bridge.bidding.pictures import Picture, picture_of
from pubserver.robots.bridge.bidding.valuation import Batch
from pubserver.robots.bridge.bidding.wording import describe
from pubserver.robots.robot import SeatView

__all__ = ["Picture", "choose_call", "explain_call", "read_auction"]

View = SeatView[BridgeOptions, BridgePublic, BridgePrivate]


def choose_call(view: View, skill: Skill, generator: Random, effort: float = 1) -> str:
    pages, hand = pages_of(view.public, view.options), Batch.of(view.private["hand"])
    if skill == "beginner":
        return beginners_call(pages[-1], hand)
    if skill == "intermediate":
        return pages[-1].rule_for(hand).call
    return experts_call(pages, view.private["hand"], Stakes.of(view.options), generator, effort)


def explain_call(view: View, subject: str) -> str:
    """`#N` is the call at that place in the auction, from 0; anything else is the next call."""
    calls, pages = view.public["calls"], pages_of(view.public, view.options)
    if subject.startswith("#"):
        if subject[1:] not in map(str, range(len(calls))):
            raise Refusal("no_explanation", "There is no such call in this auction.")
        return _meaning(pages[int(subject[1:])], calls[int(subject[1:])])
    call = read_call(subject).call
    if is_finished(calls):
        raise Refusal("no_explanation", "The auction is over: ask about a call that was made.")
    if view.public["turn"] != view.seat:
        raise Refusal(
            "no_explanation",
            "It is not your turn. Ask again when it is: the calls before yours decide its meaning.",
        )
    check_call(calls, call)
    return _meaning(pages[-1], call)


def _meaning(page: Page, call: str) -> str:
    shown = page.situation.me
    return describe(page.full_meaning(call), shown.low, shown.high)


def read_auction(public: BridgePublic, options: BridgeOptions) -> Sequence[Picture]:
    """By seat."""
    pages = pages_of(public, options)
    meanings = [page.meaning(call) for page, call in zip(pages, public["calls"], strict=False)]
    return [picture_of(meanings[(seat - public["dealer"]) % 4 :: 4]) for seat in range(4)]
