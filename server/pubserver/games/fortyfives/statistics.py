"""Sets, thirties, and who owes whom."""

from collections import Counter
from collections.abc import Iterator

from pubserver.games.fortyfives.state import FortyFivesState, tallies
from pubserver.games.statistics import Debt, Figure, Statistics


class FortyFivesStatistics(Statistics[FortyFivesState]):
    def counts(self, state: FortyFivesState, seat: int) -> Counter[str]:
        side = state.options.side_of(seat)
        tally = tallies(state)[side]
        bids = [row for row in state.sheet if row.bidder == seat]
        return +Counter(
            hands=len(state.sheet),
            sets=tally.sets,
            thirties=tally.thirties,
            bids=len(bids),
            made=sum(row.points[side] > 0 for row in bids),
        )

    def debts(self, state: FortyFivesState) -> Iterator[Debt]:
        """Each loser owes their side's debt to one of the winners, so that debts cancel."""
        options, owed = state.options, tallies(state)
        for seat in range(options.players):
            side = options.side_of(seat)
            if amount := sum(owed[side].debt):
                yield Debt(seat, seat - side + state.winners[0], amount)

    def figures(self, counts: Counter[str]) -> Iterator[Figure]:
        yield Figure("sets", "Sets", counts["sets"])
        yield Figure("thirties", "Thirties", counts["thirties"])
        yield Figure("bids", "Bids", counts["bids"])
        yield Figure("bids_made", "Made", counts["made"])
        yield Figure("hands", "Hands", counts["hands"])
