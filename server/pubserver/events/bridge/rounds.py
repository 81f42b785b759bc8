"""What pairs and teams share: every table plays the same boards in the same round."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import groupby
from math import inf
from operator import attrgetter
from random import Random
from typing import ClassVar

from pubprotocol.bridge.hands import shuffled
from pubprotocol.bridge.moves import Answer, Claim
from pubprotocol.bridge.options import BridgeOptions
from pubprotocol.events.options import EventOptions
from pubprotocol.events.orders import (
    AddTime,
    CorrectBoard,
    Finish,
    GiveResult,
    Order,
    Pause,
    Void,
    Walkover,
)
from pubprotocol.options import Settings
from pubprotocol.refusal import Refusal
from pubprotocol.text import counted
from pubserver.events.acts import Closed, Entrant, Member, Started
from pubserver.events.bridge import results
from pubserver.events.event import Fixture, Sitting
from pubserver.events.format import Decision, Format
from pubserver.events.schedules import Round, numbered
from pubserver.games.bridge.board import Board, Line
from pubserver.games.bridge.prepared import PreparedDeal
from pubserver.games.bridge.state import BridgeState
from pubserver.games.game import AnyGame
from pubserver.games.match import Match

_AN_EVENING, _MOST_BOARDS = 24, 256

# A match, a room, and a board's place among the event's, from 0.
Place = tuple[int, int, int]


class InRounds(Format):
    shares_deals = True
    rooms: ClassVar[tuple[int, ...]]

    @classmethod
    def table_settings(cls, game: AnyGame, given: Settings, options: EventOptions) -> Settings:
        if game.options_type is not BridgeOptions:
            raise Refusal("bad_option", "Pairs and teams are bridge. Try a knockout or a league.")
        if "boards" in given or given.get("scoring", "duplicate") != "duplicate":
            raise Refusal("bad_option", "This is duplicate: set rounds and boards_per_round.")
        by_imps = len(cls.rooms) > 1 or options.compare == "cross_imps"
        usual = {"scoring": "duplicate", "claims": "anyone", "hints": False, "undo": False}
        usual["played_for"] = "imps" if by_imps else "matchpoints"
        return BridgeOptions.read(usual | dict(given)).settings()

    @abstractmethod
    def movement(self, entrants: int, options: EventOptions) -> Sequence[Round]: ...

    def settled(self, entrants: Sequence[Entrant]) -> EventOptions:
        """The options, with what depends on the entry decided."""
        return self.event.options

    def needs_a_filler(self, entrants: int) -> bool:
        return entrants % 2 == 1 and self.event.options.half_table == "robots"

    def started(self, entrants: Sequence[Entrant], generator: Random) -> Started:
        options, file = self.settled(entrants), self.event.set_up.deals
        whole = len(self.movement(len(entrants), options))
        if options.rounds > whole:
            raise Refusal("bad_option", f"With this entry there are at most {whole} rounds.")
        fitting = len(file) // (options.boards_per_round or 1) if file else whole
        rounds = options.rounds or max(1, min(whole, fitting))
        nearest = min(round(_AN_EVENING / rounds), len(file) // rounds if file else _AN_EVENING)
        each = options.boards_per_round or max(1, nearest)
        if rounds * each > (len(file) or _MOST_BOARDS):
            limit = f"the file has {len(file)}" if file else f"the most is {_MOST_BOARDS}"
            raise Refusal("bad_option", f"That is {counted(rounds * each, 'board')}, and {limit}.")
        deals = [PreparedDeal.read(text) for text in file[: rounds * each]]
        deals = deals or [PreparedDeal(shuffled(generator)) for _ in range(rounds * each)]
        if len({deal.number for deal in deals} - {None}) < len(deals):
            deals = [deal._replace(number=number) for number, deal in enumerate(deals, 1)]
        title = self.event.set_up.title
        return Started(
            entrants=tuple(entrants),
            options=options.model_copy(update={"rounds": rounds, "boards_per_round": each}),
            deals=tuple(str(deal._replace(table=None, field=(), event=title)) for deal in deals),
        )

    def _schedule(self) -> list[Fixture]:
        options = self.event.options
        return numbered(self.movement(len(self.event.entrants), options)[: options.rounds])

    def places_in(self, round_: int) -> range:
        each = self.event.options.boards_per_round
        return range((round_ - 1) * each, round_ * each)

    def board(self, place: int) -> Board:
        return _board_of(self.event.deals[place])

    def table_for(self, fixture: Fixture) -> tuple[Settings, tuple[str, ...]]:
        deals = tuple(self.event.deals[place] for place in self.places_in(fixture.round))
        return self.event.set_up.settings | {"boards": len(deals)}, deals

    def pairs_at(self, fixture: Fixture, room: int) -> tuple[int, int]:
        """The entrants that sit North-South and East-West."""
        first, second = fixture.sides
        return (first, second) if room == 1 else (second, first)

    def seating(self, fixture: Fixture, room: int) -> list[Member]:
        ns, ew = (self.event.players(side) for side in self.pairs_at(fixture, room))
        return [ns[0], ew[-2], ns[1], ew[-1]]

    def result_of(self, sitting: Sitting, match: Match) -> Closed:
        state: BridgeState = match.state
        boards = tuple(map(results.as_played, state.results))
        return Closed(table=sitting.table, scores=match.outcome.scores, boards=boards)

    def claim_move(self, match: Match, tricks: int) -> str:
        state: BridgeState = match.state
        deal = state.deal
        if deal.contract is None:
            raise Refusal("bad_order", "That table is still bidding.")
        further = tricks - deal.tricks[deal.contract.side]
        if not 0 <= further <= deal.tricks_left:
            raise Refusal("bad_order", "The tricks that have been played rule that out.")
        if deal.phase == "claim":
            return str(Answer(accepts=deal.claim == further))
        return str(Claim(tricks=further if deal.is_declarers_turn else deal.tricks_left - further))

    def checked(self, order: Order, fixture: Fixture) -> Order:
        if isinstance(order, GiveResult):
            raise Refusal("bad_order", "Here each board has a result. Try board, or walkover.")
        if getattr(order, "room", 1) not in self.rooms:
            raise Refusal("no_such_match", "A match of pairs has only one table.")
        if isinstance(order, CorrectBoard | Void):
            self._places_named(fixture, order.board)
        if isinstance(order, CorrectBoard):
            return order.model_copy(update={"result": results.as_typed(order.result)})
        return order

    @cached_property
    def written(self) -> dict[Place, str | None]:
        """Each result so far, with None for one that is void. The director's word is the last."""
        written: dict[Place, str | None] = {}
        ended_in = next((r.version for r in self.event.rulings if isinstance(r.order, Finish)), inf)
        for sitting in self.event.sittings.values():
            if sitting.result:
                played = iter(sitting.result.boards)
                unplayed = results.AVERAGE if sitting.closed_in < ended_in else None
                for place in self.places_in(self.fixtures[sitting.match].round):
                    if text := next(played, unplayed):
                        written[sitting.match, sitting.room, place] = text
        for *_, order, _ in self.event.rulings:
            if isinstance(order, CorrectBoard | Void):
                result = order.result if isinstance(order, CorrectBoard) else None
                for place in self._places_named(self.fixtures[order.match], order.board):
                    written[order.match, order.room, place] = result
            elif isinstance(order, Walkover):
                fixture, winner = self.fixtures[order.match], self.event.entrant_named(order.winner)
                for room in self.rooms:
                    award = "60/40" if self.pairs_at(fixture, room)[0] == winner else "40/60"
                    places = self.places_in(fixture.round)
                    written |= {(order.match, room, place): award for place in places}
        return written

    def line(self, fixture: Fixture, room: int, place: int) -> Line | None:
        text = None if place in self._cut_short else self.written.get((fixture.number, room, place))
        ns, ew = (self.event.entrants[side].name for side in self.pairs_at(fixture, room))
        return results.line_of(text, ns, ew, self.board(place).vulnerable) if text else None

    @cached_property
    def wanted(self) -> list[tuple[Fixture, int]]:
        for round_, fixtures in groupby(self.fixtures.values(), key=attrgetter("round")):
            places, written = self.places_in(round_), self.written
            unplayed = {
                (fixture, room): None
                for fixture in fixtures
                for room in self.rooms
                for place in places
                if (fixture.number, room, place) not in written
            }
            if unplayed:
                return list(unplayed)
        return []

    @property
    def round(self) -> int:
        return self.wanted[0][0].round if self.wanted else 0

    def is_sealed(self, fixture: Fixture) -> bool:
        return self.status == "playing" and fixture.round >= self.round

    @cached_property
    def open_fixtures(self) -> list[Fixture]:
        """Those of the rounds that are over, or that the director ended after a board or more."""
        last = self.round - 1 if self.round else inf
        if self._cut_short and len(self._cut_short) < self.event.options.boards_per_round:
            last = self.round
        return [f for f in self.fixtures.values() if f.round <= last]

    @cached_property
    def _cut_short(self) -> set[int]:
        """The boards that some table had yet to finish when it was ended. They count nowhere."""
        return {
            place
            for fixture, room in (self.wanted if self.event.ended_early else ())
            for place in self.places_in(fixture.round)
            if (fixture.number, room, place) not in self.written
        }

    def sealed_deals(self) -> Sequence[str]:
        if self.status == "playing":
            return self.event.deals[self.places_in(self.round).start :]
        return self.event.set_up.deals if self.status == "entering" else ()

    def decided(self, fixture: Fixture, first: float, second: float) -> Decision:
        played = self._played_at.get(fixture.number)
        winner = None if first == second else int(second > first)
        return Decision(winner, (first, second), played or 0.0, played is not None)

    @cached_property
    def _played_at(self) -> dict[int, float]:
        sittings = self.event.sittings.values()
        return {s.match: s.closed_at for s in sittings if s.result and s.result.boards}

    def seconds_left(self, now: float) -> float | None:
        options, round_ = self.event.options, self.round
        matches = {f.number for f in self.fixtures.values() if f.round == round_}
        first = next((s for s in self.event.sittings.values() if s.match in matches), None)
        if first is None or not options.minutes_per_board or self.status != "playing":
            return None
        left = 60 * options.minutes_per_board * options.boards_per_round
        running_since: float | None = first.opened_at
        for version, at, _, order, _ in self.event.rulings:
            if version > first.opened_in and isinstance(order, AddTime):
                overrun = max(0.0, at - running_since - left) if running_since else max(0.0, -left)
                left += overrun + 60 * order.minutes
            elif version > first.opened_in and isinstance(order, Pause):
                left -= at - running_since if running_since else 0
                running_since = None if order.on else at
        return max(0.0, left - (now - running_since if running_since else 0))

    def is_ranked(self, entrant: int) -> bool:
        return self.event.entrants[entrant].ranked and entrant not in self.event.withdrawn

    def _places_named(self, fixture: Fixture, board: int | None) -> list[int]:
        """With no board named, all of the match's."""
        places = [p for p in self.places_in(fixture.round) if board in (None, self.board(p).number)]
        if not places:
            raise Refusal(
                "no_such_match", f"Board {board} is not played in match {fixture.number}."
            )
        return places


@lru_cache(1024)
def _board_of(deal: str) -> Board:
    return PreparedDeal.read(deal).duplicate_board(1)
