"""A seat's totals as counts that the pub can keep for a lifetime."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from pubprotocol.darts.options import AVERAGES, DartsOptions
from pubprotocol.options import Settings
from pubserver.games.darts.rounds import ROUND_GAMES
from pubserver.games.darts.state import DartsState, seat_totals
from pubserver.games.darts.statistics import Totals
from pubserver.games.statistics import HEAT, Figure, Statistics

# A best is no sum, so the matches are counted for each value: `best_leg/15`.
_BESTS = {"best_leg": min, "highest_finish": max, "best_score": max}
_SUMS = [field for field in Totals._fields if field not in (*_BESTS, "beds", "spots")]
# For someone who has no average yet, and how many games make one.
_PUB_AVERAGE, _GAMES_OF_FORM = 40, 10
_LABELS = {
    "mean_score": "Mean score",
    "best_score": "Best score",
    "shanghais": "Shanghais",
    "lives_taken": "Lives taken",
    "average": "Average",
    "first_nine": "First 9",
    "checkout_percent": "Checkout %",
    "marks_per_round": "Marks/round",
    "hit_percent": "Hit %",
    "best_leg": "Best leg",
    "highest_finish": "Best finish",
    "tons": "100+",
    "ton_forties": "140+",
    "maximums": "180s",
    "darts": "Darts",
}


class DartsStatistics(Statistics[DartsState]):
    trends = ("average", "marks_per_round", "hit_percent")

    in_standings = ("average", "marks_per_round", "maximums", "highest_finish")

    def kind(self, state: DartsState) -> str:
        return state.position.options.throw

    def variant(self, state: DartsState, seat: int) -> str:
        options = state.position.options
        if options.variant != "x01":
            return "cut-throat" if options.cutthroat else options.variant
        ways = [str(options.side_starts[options.side_of(seat)])]
        ways += ["double in"] if options.double_in else []
        return " ".join(ways if options.double_out else [*ways, "straight out"])

    def tally(self, state: DartsState) -> tuple[int, ...]:
        options, standing = state.position.options, state.position.standing
        one_game = options.legs == options.sets == 1
        if one_game and options.variant in ROUND_GAMES:
            return ()
        return standing.sets if options.sets > 1 else standing.legs

    def plain_tally(self, settings: Settings, winners: Sequence[int]) -> tuple[int, ...] | None:
        options = DartsOptions.read(settings)
        if options.legs > 1 or options.sets > 1:
            return None
        return tuple(int(side in winners) for side in range(options.sides))

    def robot_like(self, latest: Sequence[Counter[str]]) -> str:
        form = sum([game for game in latest if game["x01_darts"]][-_GAMES_OF_FORM:], Counter[str]())
        average = round(3 * form["points"] / form["x01_darts"]) if form else _PUB_AVERAGE
        return str(min(max(average, AVERAGES[0]), AVERAGES[-1]))

    def counts(self, state: DartsState, seat: int) -> Counter[str]:
        totals = seat_totals(state)[seat]
        counts = Counter({field: getattr(totals, field) for field in _SUMS})
        counts.update(f"{field}/{best}" for field in _BESTS if (best := getattr(totals, field)))
        counts.update({HEAT + spot: darts for spot, darts in totals.spots.items()})
        return +counts

    def figures(self, counts: Counter[str]) -> Iterator[Figure]:
        fields: dict[str, Any] = {}
        for key, count in counts.items():
            field, _, value = key.partition("/")
            if field in _BESTS:
                reached = int(value)
                fields[field] = _BESTS[field](reached, fields.get(field, reached))
            elif key in _SUMS:
                fields[key] = count
        values: dict[str, Any] = dict(Totals(**fields).figures())
        values["darts"] = max(values["darts"], counts["x01_darts"])
        if "tons" in values:
            values |= {band: counts[band] for band in ("tons", "ton_forties", "maximums")}
        return (Figure(key, label, values[key]) for key, label in _LABELS.items() if key in values)
