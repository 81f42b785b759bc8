"""A knock-out: the winners meet until one is left."""

from functools import cached_property
from itertools import count

from pubprotocol.events.orders import GiveResult, Order
from pubprotocol.events.views import Standing
from pubprotocol.refusal import Refusal
from pubserver.events.acts import Closed
from pubserver.events.event import Fixture
from pubserver.events.format import placed
from pubserver.events.head_to_head import HeadToHead
from pubserver.events.schedules import seeding

# In a bracket, beside the entrants' numbers.
_BYE, _UNKNOWN = -1, -2


class Knockout(HeadToHead):
    most = 64
    unit = "Rounds"

    @cached_property
    def _played_out(self) -> tuple[list[list[int]], list[Fixture]]:
        entrants, numbers = len(self.event.entrants), count(1)
        size = 1 << max(entrants - 1, 1).bit_length()
        columns = [[seed if seed < entrants else _BYE for seed in seeding(size)]]
        fixtures = []
        while len(places := columns[-1]) > 1:
            winners = []
            for upper, lower in zip(places[::2], places[1::2], strict=True):
                if lower == _BYE:
                    winners.append(upper)
                    continue
                fixture = Fixture(next(numbers), len(columns), (upper, lower))
                decision = None if _UNKNOWN in fixture.sides else self.decision(fixture)
                fixtures += [] if _UNKNOWN in fixture.sides else [fixture]
                # If both have withdrawn, one goes on to lose the next match unplayed.
                winners.append(fixture.sides[decision.winner or 0] if decision else _UNKNOWN)
            columns.append(winners)
        return columns, fixtures

    def _schedule(self) -> list[Fixture]:
        return self._played_out[1]

    def is_played_again(self, result: Closed) -> bool:
        return len(result.winners) != 1

    def checked(self, order: Order, fixture: Fixture) -> Order:
        if isinstance(order, GiveResult) and order.first == order.second:
            raise Refusal("bad_order", "A knock-out match cannot be drawn: it is played again.")
        return super().checked(order, fixture)

    def standings(self) -> list[Standing]:
        rows: list[tuple[object, Standing]] = []
        for number, entrant in enumerate(self.event.entrants):
            parts = self.parts_of(number)
            survived = sum(number in column for column in self._played_out[0][1:])
            is_in = all(decision.winner == side for decision, side in parts)
            row: Standing = {
                "place": 0,
                "name": entrant.name,
                "score": survived,
                "figures": self.figures(parts),
            }
            rows.append(((survived, is_in), row))
        return placed(rows)

    def bracket(self) -> list[list[str | None]]:
        names: dict[int, str | None] = {n: e.name for n, e in enumerate(self.event.entrants)}
        names |= {_BYE: None, _UNKNOWN: ""}
        return [[names[place] for place in column] for column in self._played_out[0]]
