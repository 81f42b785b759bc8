"""45s behind the game interface."""

from collections.abc import Sequence
from random import Random

from pubprotocol.fortyfives.moves import Bid, FortyFivesMove, Keep, NameTrumps
from pubprotocol.fortyfives.notation import read_move
from pubprotocol.fortyfives.options import FortyFivesOptions
from pubprotocol.fortyfives.ranks import arranged
from pubprotocol.fortyfives.views import SheetRow
from pubprotocol.moves import Follow, Play
from pubprotocol.players import Player
from pubserver.games.fortyfives import commentary, views
from pubserver.games.fortyfives.deal import Deal
from pubserver.games.fortyfives.pack import read_pack, shuffled
from pubserver.games.fortyfives.scoring import Result, settle
from pubserver.games.fortyfives.state import FortyFivesState
from pubserver.games.fortyfives.statistics import FortyFivesStatistics
from pubserver.games.game import Game, Outcome, Step, View

_PAUSE_AFTER_KEEP = 0.6
_PAUSE_TO_TAKE_IN = 1.8
_PAUSE_AFTER_HAND = 4.0
_KINDS: dict[str, tuple[type[FortyFivesMove], ...]] = {
    "bidding": (Bid,),
    "naming": (NameTrumps,),
    "keeping": (Keep,),
}
_IN_VERDICT = ("phase", "dealer", "bid", "bidder", "trumps", "draws", "tricks", "marks")


class FortyFives(Game[FortyFivesOptions, FortyFivesState, FortyFivesMove]):
    options_type = FortyFivesOptions
    sheets = ("sheet",)
    statistics = FortyFivesStatistics()

    def start(self, options: FortyFivesOptions, players: Sequence[Player]) -> FortyFivesState:
        return FortyFivesState(options, (0,) * options.sides, ("",) * options.sides)

    def actors(self, state: FortyFivesState) -> tuple[int, ...]:
        return () if state.over else (state.deal.turn,)

    def legal(self, state: FortyFivesState, seat: int) -> Sequence[str]:
        return state.deal.legal

    def read(self, state: FortyFivesState, text: str) -> FortyFivesMove:
        return read_move(text, state.deal.phase)

    def kinds(self, state: FortyFivesState) -> tuple[type[FortyFivesMove], ...]:
        return _KINDS.get(state.deal.phase, (Play, Follow))

    def apply(
        self, state: FortyFivesState, seat: int, move: FortyFivesMove
    ) -> Step[FortyFivesState]:
        deal, text, reveals, pause = state.deal, str(move), False, 1.0
        match move:
            case Bid(bid=call):
                after = deal.call(call)
                events = commentary.describe_call(seat, call, after)
            case NameTrumps(suit=suit):
                after = deal.name_trumps(suit)
                events = commentary.describe_trumps(after)
                reveals, pause = bool(deal.kitty), _PAUSE_TO_TAKE_IN
            case Keep(cards=cards):
                after = deal.keep(cards)
                text = str(Keep(cards=arranged(cards, deal.trumps)))
                events = commentary.describe_keep(seat, after)
                reveals = after.stock != deal.stock
                pause = _PAUSE_TO_TAKE_IN if after.phase == "play" else _PAUSE_AFTER_KEEP
            case Play() | Follow():
                after = deal.play(text)
                text, events = after.plays[-1], commentary.describe_card(seat, after)
                if not after.open_trick:
                    pause = _PAUSE_TO_TAKE_IN
        step = Step(state._replace(current=after), tuple(events), text, reveals, False, pause)
        return _scored(step) if after.phase == "over" else step

    def awaits_chance(self, state: FortyFivesState) -> bool:
        return not state.over and (state.current is None or state.current.phase == "over")

    def draw(self, state: FortyFivesState, generator: Random) -> str:
        return shuffled(generator)

    def resolve(self, state: FortyFivesState, chance: str) -> Step[FortyFivesState]:
        dealer = (len(state.sheet) - 1) % state.options.players
        dealt = state._replace(
            current=Deal.of(state.options, dealer, read_pack(chance), state.scores)
        )
        return Step(dealt, tuple(commentary.describe_deal(dealt)), reveals=True)

    def check_deal(self, deal: str) -> None:
        read_pack(deal)

    def end(self, state: FortyFivesState) -> Step[FortyFivesState]:
        ended = state._replace(over=True)
        return Step(ended, tuple(commentary.describe_early_end(ended)), closes_hand=True)

    def outcome(self, state: FortyFivesState) -> Outcome:
        return Outcome(state.over, state.winners, state.scores)

    def public(self, state: FortyFivesState) -> View:
        return views.public_view(state)

    def privates(self, state: FortyFivesState) -> Sequence[View]:
        return [views.private_view(state, seat) for seat in range(state.options.players)]

    def face_up(self, state: FortyFivesState) -> View:
        return views.face_up_view(state)

    def verdict(self, state: FortyFivesState) -> View:
        public = views.public_view(state)
        debts = [debt._asdict() for debt in public["debts"]]
        return {key: value for key, value in public.items() if key in _IN_VERDICT} | {
            "debts": debts
        }


def _scored(step: Step[FortyFivesState]) -> Step[FortyFivesState]:
    """The step that played a hand's last card, with the hand written on the sheet."""
    state = step.state
    deal, options = state.deal, state.options
    result = Result(options.side_of(deal.bidder), deal.auction.bid, deal.took, deal.auction.outbid)
    scores, out = settle(options, state.scores, result)
    row = SheetRow(
        deal.bidder, result.bid, deal.trumps, result.points(options), result.marks(options)
    )
    after = state._replace(
        scores=scores,
        marks=tuple(old + new for old, new in zip(state.marks, row.marks, strict=True)),
        sheet=(*state.sheet, row),
        last=views.finished_hand(deal, len(state.sheet) + 1, result.made),
        out=out,
        over=out is not None,
    )
    events = (*step.events, *commentary.describe_result(state, result, after))
    return Step(after, events, step.move, reveals=True, closes_hand=True, pause=_PAUSE_AFTER_HAND)
