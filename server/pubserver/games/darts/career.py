"""A seat's totals as counts that the pub can keep for a lifetime."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from pubserver.games.darts.state import DartsState, seat_totals
from pubserver.games.darts.statistics import Totals
from pubserver.games.statistics import HEAT, Figure, Statistics

# A best is no sum, so the matches are counted for each value: `best_leg/15`.
_BESTS = {"best_leg": min, "highest_finish": max}
_SUMS = [field for field in Totals._fields if field not in (*_BESTS, "beds", "spots")]
_LABELS = {
    "average": "Average",
    "first_nine": "First 9",
    "checkout_percent": "Checkout %",
    "marks_per_round": "Marks/round",
    "hit_percent": "Clock hit %",
    "best_leg": "Best leg",
    "highest_finish": "Best finish",
    "tons": "100+",
    "ton_forties": "140+",
    "maximums": "180s",
    "darts": "Darts",
}


class DartsStatistics(Statistics[DartsState]):
    trends = ("average", "marks_per_round", "hit_percent")

    def kind(self, state: DartsState) -> str:
        return state.position.options.throw

    def counts(self, state: DartsState, seat: int) -> Counter[str]:
        totals = seat_totals(state)[seat]
        counts = Counter({field: getattr(totals, field) for field in _SUMS})
        counts.update(f"{field}/{best}" for field in _BESTS if (best := getattr(totals, field)))
        counts.update({HEAT + spot: darts for spot, darts in totals.spots.items()})
        return +counts

    def figures(self, counts: Counter[str]) -> Iterator[Figure]:
        fields: dict[str, Any] = {field: counts[field] for field in _SUMS}
        for field, best in _BESTS.items():
            reached = (key for key in counts if key.startswith(f"{field}/"))
            fields[field] = best((int(key.partition("/")[2]) for key in reached), default=0)
        values: dict[str, Any] = dict(Totals(**fields).figures())
        if "tons" in values:
            values |= {band: counts[band] for band in ("tons", "ton_forties", "maximums")}
        return (Figure(key, label, values[key]) for key, label in _LABELS.items() if key in values)
