"""What knock-outs and leagues share: each match is one game between two sides."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property

from pubprotocol.events.options import EventOptions
from pubprotocol.events.orders import GiveResult, Order, Void, Walkover
from pubprotocol.options import Settings
from pubprotocol.refusal import Refusal
from pubserver.events.acts import Closed, Member
from pubserver.events.event import Fixture, Sitting
from pubserver.events.format import Decision, Format
from pubserver.games.game import AnyGame
from pubserver.games.match import Match
from pubserver.games.statistics import HEAT


class HeadToHead(Format):
    @classmethod
    def table_settings(cls, game: AnyGame, given: Settings, options: EventOptions) -> Settings:
        table = game.options_type.read(game.options_type.defaults_beside(given) | dict(given))
        if (sides := len({table.side_of(seat) for seat in range(table.players)})) != 2:
            raise Refusal("bad_option", f"A match needs two sides, and those options make {sides}.")
        settings: Settings = table.settings()
        return settings

    @cached_property
    def side_size(self) -> int:
        return self.event.table_options.players // 2

    def seating(self, fixture: Fixture, room: int) -> list[Member]:
        options = self.event.table_options
        sides = [iter(self.event.players(side)) for side in fixture.sides]
        return [next(sides[options.side_of(seat)]) for seat in range(options.players)]

    def result_of(self, sitting: Sitting, match: Match) -> Closed:
        statistics, counts = match.game.statistics, (Counter[str](), Counter[str]())
        for seat in range(match.options.players):
            counts[match.options.side_of(seat)].update(statistics.counts(match.state, seat))
        return Closed(
            table=sitting.table,
            winners=match.outcome.winners,
            scores=statistics.tally(match.state) or match.outcome.scores,
            counts=tuple(
                {k: n for k, n in own.items() if not k.startswith(HEAT)} for own in counts
            ),
        )

    def checked(self, order: Order, fixture: Fixture) -> Order:
        if isinstance(order, Walkover | GiveResult) or (
            isinstance(order, Void) and order.board is None
        ):
            return order
        raise Refusal("bad_order", "Here a match has one result. Try result, walkover or void.")

    def decision(self, fixture: Fixture) -> Decision | None:
        """The latest word on it stands: the table's, or the director's."""
        decision = self._words.get((fixture.number, fixture.sides))
        out = [side in self.event.withdrawn for side in fixture.sides]
        if decision is None and any(out):
            return Decision(None if all(out) else out.index(False), (), 0.0, played=False)
        return decision

    @cached_property
    def decisions(self) -> dict[int, Decision]:
        return {n: found for n, f in self.fixtures.items() if (found := self.decision(f))}

    @cached_property
    def wanted(self) -> list[tuple[Fixture, int]]:
        return [(f, 1) for number, f in self.fixtures.items() if number not in self.decisions]

    def parts_of(self, entrant: int) -> list[tuple[Decision, int]]:
        """Its decided matches, each with the side that it was."""
        met = (
            (decision, self.fixtures[number].sides) for number, decision in self.decisions.items()
        )
        return [(decision, sides.index(entrant)) for decision, sides in met if entrant in sides]

    def figures(self, decisions: Sequence[tuple[Decision, int]]) -> dict[str, float]:
        """The game's own columns, for the side that had those parts in those matches."""
        statistics, counts = self.event.game.statistics, Counter[str]()
        for decision, side in decisions:
            counts.update(decision.counts[side] if decision.counts else {})
        shown = statistics.figures(counts) if counts else ()
        return {label: value for key, label, value in shown if key in statistics.in_standings}

    def is_played_again(self, result: Closed) -> bool:
        return not result.scores

    @cached_property
    def _words(self) -> dict[tuple[int, tuple[int, int]], Decision | None]:
        words = defaultdict[tuple[int, tuple[int, int]], list[tuple[int, Decision | None]]](list)
        for sitting in self.event.sittings.values():
            if (result := sitting.result) and not self.is_played_again(result):
                winner = result.winners[0] if len(result.winners) == 1 else None
                played = Decision(winner, result.scores, sitting.closed_at, True, result.counts)
                words[sitting.match, sitting.sides].append((sitting.closed_in, played))
        for version, at, _, order, sides in self.event.rulings:
            if sides and isinstance(order, GiveResult | Walkover | Void):
                earlier = [word for when, word in words[order.match, sides] if when < version]
                words[order.match, sides].append((version, self._ruled(order, at, sides, earlier)))
        return {key: max(said, key=lambda word: word[0])[1] for key, said in words.items()}

    def _ruled(
        self,
        order: GiveResult | Walkover | Void,
        at: float,
        sides: tuple[int, int],
        earlier: Sequence[Decision | None],
    ) -> Decision | None:
        if isinstance(order, Void):
            return None
        if isinstance(order, Walkover):
            return Decision(sides.index(self.event.entrant_named(order.winner)), (), at, False)
        winner = None if order.first == order.second else int(order.second > order.first)
        # A corrected score keeps the averages that were thrown.
        counts = earlier[-1].counts if earlier and earlier[-1] else ()
        return Decision(winner, (order.first, order.second), at, True, counts)
