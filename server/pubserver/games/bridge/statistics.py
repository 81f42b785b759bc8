"""Contracts made and defeated."""

from collections import Counter
from collections.abc import Iterator

from pubserver.games.bridge.state import BridgeState
from pubserver.games.statistics import Figure, Statistics, percent


class BridgeStatistics(Statistics[BridgeState]):
    def tally(self, state: BridgeState) -> tuple[int, ...]:
        return state.imps or ()

    def counts(self, state: BridgeState, seat: int) -> Counter[str]:
        counts = Counter(deals=state.scorecard.deals)
        for player, contract, tricks in state.played:
            made = tricks >= contract.target
            if player == seat:
                counts.update(contracts=1, made=int(made), slams=int(made and contract.level >= 6))
            elif contract.side != seat % 2:
                counts.update(defended=1, defeated=int(not made))
        return +counts

    def figures(self, counts: Counter[str]) -> Iterator[Figure]:
        if counts["contracts"]:
            yield Figure("made_percent", "Made %", percent(counts["made"], counts["contracts"]))
        yield Figure("contracts", "Contracts", counts["contracts"])
        yield Figure("contracts_made", "Made", counts["made"])
        yield Figure("slams_made", "Slams", counts["slams"])
        yield Figure("defended", "Defended", counts["defended"])
        yield Figure("defeated", "Defeated", counts["defeated"])
        yield Figure("deals", "Deals", counts["deals"])
