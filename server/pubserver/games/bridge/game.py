"""Bridge behind the game interface."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from pubprotocol.bridge.compass import left_of
from pubprotocol.bridge.hands import shuffled, write_hands
from pubprotocol.bridge.moves import (
    AlertCall,
    Answer,
    AskAboutCall,
    BridgeMove,
    Call,
    Claim,
    PlayLowest,
)
from pubprotocol.bridge.notation import read_move
from pubprotocol.bridge.options import BridgeOptions
from pubprotocol.moves import Follow, Play
from pubprotocol.players import Player
from pubprotocol.refusal import illegal
from pubserver.games.bridge import alerts, commentary, views
from pubserver.games.bridge.comparison import against_the_field, compare, with_our_line
from pubserver.games.bridge.deal import Deal
from pubserver.games.bridge.field import compare as compare_field
from pubserver.games.bridge.prepared import PreparedDeal
from pubserver.games.bridge.scorecard import new_scorecard
from pubserver.games.bridge.state import BridgeState, PlayedContract
from pubserver.games.bridge.statistics import BridgeStatistics
from pubserver.games.game import Game, Outcome, Step, View, Whisper

_PAUSE_AFTER_TRICK = 1.8
_PAUSE_AFTER_DEAL = 4.0
_ASIDES = (AlertCall, AskAboutCall)
_IN_PLAY = (Play, Follow, PlayLowest, Claim, *_ASIDES)
_KINDS: dict[str, tuple[type[BridgeMove], ...]] = {
    "auction": (Call, *_ASIDES),
    "claim": (Answer, *_ASIDES),
}


class Bridge(Game[BridgeOptions, BridgeState, BridgeMove]):
    options_type = BridgeOptions
    statistics = BridgeStatistics()
    asides = _ASIDES
    sheets = ("sheet", "results", "comparisons")

    def start(self, options: BridgeOptions, players: Sequence[Player]) -> BridgeState:
        return self.reseat(BridgeState(new_scorecard(options), None), players)

    def reseat(self, state: BridgeState, players: Sequence[Player]) -> BridgeState:
        people = [seat for seat, player in enumerate(players) if not player.robot]
        alone = len(people) == 1 and state.scorecard.options.play_for_robot
        return replace(state, lone_person=people[0] if alone else None)

    def actors(self, state: BridgeState) -> tuple[int, ...]:
        return state.actors

    def legal(self, state: BridgeState, seat: int) -> Sequence[str]:
        return views.legal_moves(state.deal)

    def read(self, state: BridgeState, text: str) -> BridgeMove:
        return read_move(text, state.deal.phase)

    def kinds(self, state: BridgeState) -> tuple[type[BridgeMove], ...]:
        return _KINDS.get(state.deal.phase, _IN_PLAY)

    def alert(self, state: BridgeState, seat: int, text: str) -> BridgeMove | None:
        place = alerts.call_meant(state.deal, seat)
        return None if place is None else AlertCall(place=place, text=text)

    def scripted_seat(self, state: BridgeState, move: BridgeMove) -> int | None:
        if not isinstance(move, AlertCall | AskAboutCall):
            return None
        caller = (state.deal.board.dealer + move.place) % 4
        return caller if isinstance(move, AlertCall) else left_of(caller)

    def apply(self, state: BridgeState, seat: int, move: BridgeMove) -> Step[BridgeState]:
        deal, text, reveals, pause = state.deal, str(move), False, 1.0
        whisper: Whisper | None = None
        events: tuple[str, ...] = ()
        match move:
            case Play() | Follow() | PlayLowest():
                after = deal.play(text)
                text, events = after.plays[-1], commentary.describe_card(deal.turn, after)
                # The opening lead puts dummy on the table.
                reveals = not deal.plays
                if reveals or len(after.plays) % 4 == 0:
                    pause = _PAUSE_AFTER_TRICK
            case Call(call=call, alert=meaning):
                after = deal.call(call)
                events = commentary.describe_call(seat, after)
                if meaning is not None:
                    after, whisper = alerts.alerted(after, seat, len(deal.calls), meaning)
                if after.contract:
                    pause = _PAUSE_AFTER_TRICK
            case AlertCall(place=place, text=meaning):
                after, whisper = alerts.alerted(deal, seat, place, meaning)
            case AskAboutCall(place=place):
                after, whisper = alerts.asked(deal, seat, place)
            case Claim(tricks=tricks):
                _check_may_claim(state)
                after, reveals = deal.make_claim(tricks), True
                events = (commentary.describe_claim(seat, after),)
            case Answer(accepts=accepts):
                after = deal.answer_claim(seat, accepts)
                # A first `Y` changes nothing for the other to answer; a refusal cannot be unsaid.
                reveals = not accepts
                events = (f"{{{seat}}} {'accepts' if accepts else 'refuses'} the claim.",)
        if after.phase == "over":
            return _finish_deal(state, after, events, text)
        return Step(replace(state, deal=after), events, text, reveals, False, pause, whisper)

    def awaits_chance(self, state: BridgeState) -> bool:
        return not state.over and state.deal.phase == "over"

    def draw(self, state: BridgeState, generator: Random) -> str:
        return write_hands(shuffled(generator))

    def resolve(self, state: BridgeState, chance: str) -> Step[BridgeState]:
        board = state.scorecard.next_board(PreparedDeal.read(chance))
        which = "" if board.number is None else f" board {board.number}"
        events = (f"{{{board.dealer}}} deals{which}.",)
        return Step(replace(state, deal=Deal.of(board)), events, reveals=True)

    def check_deal(self, deal: str) -> None:
        PreparedDeal.read(deal)

    def end(self, state: BridgeState) -> Step[BridgeState]:
        ended = replace(state, scorecard=state.scorecard.ended_early(), over=True)
        events = ("The game is ended early.", commentary.describe_ending(ended))
        return Step(ended, events, closes_hand=True)

    def outcome(self, state: BridgeState) -> Outcome:
        total, deciding = state.scorecard.total, state.imps or state.scorecard.total
        winners = tuple(side for side in (0, 1) if state.over and deciding[side] == max(deciding))
        return Outcome(state.over, winners, total)

    def public(self, state: BridgeState) -> View:
        return views.public_view(state)

    def privates(self, state: BridgeState) -> Sequence[View]:
        return views.private_views(state)

    def face_up(self, state: BridgeState) -> View:
        return views.face_up_view(state.deal)

    def verdict(self, state: BridgeState) -> View:
        public = views.public_view(state)
        shown = ("phase", "dealer", "vulnerable", "contract", "declarer", "tricks", "score")
        at_times = ("board", "comparisons", "claimant", "claim_result")
        sheet = [entry._asdict() for entry in public["sheet"]]
        verdict = {key: value for key, value in public.items() if key in shown + at_times}
        if notes := alerts.notes(state.deal):
            verdict["alerts"] = [note._asdict() for note in notes]
        return verdict | {"sheet": sheet}


def _check_may_claim(state: BridgeState) -> None:
    claims = state.scorecard.options.claims
    if claims == "none":
        raise illegal("This table plays every card: it has no claims.")
    if claims == "declarer" and not state.deal.is_declarers_turn:
        raise illegal("Only declarer may claim.")


def _finish_deal(
    state: BridgeState, deal: Deal, events: tuple[str, ...], move: str
) -> Step[BridgeState]:
    card = state.scorecard.after(deal)
    last = views.finished_deal(deal, card.deals)
    events += (last["summary"], *commentary.describe_games(state.scorecard, card))
    comparisons = state.comparisons
    if comparison := compare(deal, card.deals, comparisons[-1]["total"] if comparisons else 0):
        last["comparison"] = comparison
        comparisons += (comparison,)
        events += (comparison["summary"],)
    results = state.results
    if card.options.scoring == "duplicate":
        results += (views.board_result(deal, last),)
    field, matchpoints = state.field, state.matchpoints
    if deal.board.field:
        field += (with_our_line(deal),)
        matchpoints = compare_field(field, by_imps=False, so_far=matchpoints)
        last["field"] = against_the_field(field, matchpoints, results[-1].board)
        events += (last["field"]["summary"],)
    played = state.played
    if contract := deal.contract:
        played += (PlayedContract(state.player_of(contract), contract, deal.declarer_tricks),)
    after = BridgeState(
        card,
        state.lone_person,
        deal,
        last,
        card.complete,
        deal,
        comparisons,
        played,
        results,
        field,
        matchpoints,
    )
    if card.complete:
        events += (commentary.describe_ending(after),)
    return Step(after, events, move, reveals=True, closes_hand=True, pause=_PAUSE_AFTER_DEAL)
