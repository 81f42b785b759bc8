"""A league: all play all, in any order and on any day."""

from collections.abc import Collection

from pubprotocol.events.views import Standing
from pubserver.events.event import Fixture
from pubserver.events.format import Decision, placed
from pubserver.events.head_to_head import HeadToHead
from pubserver.events.schedules import all_play_all, numbered


class League(HeadToHead):
    most = 32
    is_one_evening = False
    unit = "Points"

    def _schedule(self) -> list[Fixture]:
        at_home = all_play_all(len(self.event.entrants))
        away = [[(second, first) for first, second in meetings] for meetings in at_home]
        turns = range(self.event.options.meetings)
        return numbered(
            [meetings for turn in turns for meetings in (away if turn % 2 else at_home)]
        )

    def standings(self) -> list[Standing]:
        rows = [self._row(number) for number in range(len(self.event.entrants))]
        merits = [(row["score"], row["figures"]["For"] - row["figures"]["Against"]) for row in rows]
        level = [[other for other, its in enumerate(merits) if its == merit] for merit in merits]
        return placed(
            [((*merits[n], self._points_among(n, level[n])), row) for n, row in enumerate(rows)]
        )

    def _row(self, entrant: int) -> Standing:
        parts = self.parts_of(entrant)
        points = [_points(decision, side) for decision, side in parts]
        scored = [(decision.scores, side) for decision, side in parts if decision.scores]
        figures: dict[str, float] = {
            "P": len(parts),
            "W": points.count(2),
            "D": points.count(1),
            "L": points.count(0),
            "For": sum(scores[side] for scores, side in scored),
            "Against": sum(scores[1 - side] for scores, side in scored),
        }
        name = self.event.entrants[entrant].name
        return {
            "place": 0,
            "name": name,
            "score": sum(points),
            "figures": figures | self.figures(parts),
        }

    def _points_among(self, entrant: int, level: Collection[int]) -> int:
        met = (
            (decision, self.fixtures[number].sides) for number, decision in self.decisions.items()
        )
        return sum(
            _points(decision, sides.index(entrant))
            for decision, sides in met
            if entrant in sides and all(side in level for side in sides)
        )


def _points(decision: Decision, side: int) -> int:
    return int(decision.played) if decision.winner is None else 2 * (decision.winner == side)
