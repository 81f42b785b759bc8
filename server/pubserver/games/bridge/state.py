"""A bridge table's whole state. It never leaves the server."""

from typing import NamedTuple

from msgspec import Struct

from pubprotocol.bridge.views import BoardResult, Comparison, FinishedDeal
from pubserver.games.bridge.board import Board, Line
from pubserver.games.bridge.contract import Contract
from pubserver.games.bridge.deal import Deal
from pubserver.games.bridge.field import Compared
from pubserver.games.bridge.scorecard import Scorecard

# Until the first shuffle, which comes before anything is shown.
_UNDEALT = Deal(Board(0, (False, False), ()), (), "over", 0)


class PlayedContract(NamedTuple):
    # Declarer's seat, or that of a lone person who played the hand for a robot.
    player: int
    contract: Contract
    tricks: int


class BridgeState(Struct, frozen=True, gc=False):
    scorecard: Scorecard
    # The seat of a lone person who plays the hand when their robot partner declares.
    lone_person: int | None
    # The deal in play, or the last one.
    deal: Deal = _UNDEALT
    last: FinishedDeal | None = None
    over: bool = False
    # The whole of the deal that `last` sums up.
    finished: Deal | None = None
    comparisons: tuple[Comparison, ...] = ()
    played: tuple[PlayedContract, ...] = ()
    # At duplicate.
    results: tuple[BoardResult, ...] = ()
    # The travellers of the boards that came with a club's results.
    field: tuple[tuple[Line, ...], ...] = ()
    matchpoints: Compared | None = None

    @property
    def actors(self) -> tuple[int, ...]:
        if self.over:
            return ()
        deal = self.deal
        contract = deal.contract
        if contract and deal.undecided:
            # Who plays declarer's cards changes when someone sits down or leaves.
            return tuple(
                sorted(
                    s if s in contract.defenders else self.player_of(contract)
                    for s in deal.undecided
                )
            )
        if contract is None or (deal.turn - contract.declarer) % 2:
            return (deal.turn,)
        return (self.player_of(contract),)

    @property
    def imps(self) -> tuple[int, int] | None:
        """Those that each side has won against the file, if they decide the game."""
        if self.scorecard.options.decided_by != "imps" or not self.comparisons:
            return None
        swings = [comparison["imps"] for comparison in self.comparisons]
        return sum(max(swing, 0) for swing in swings), sum(max(-swing, 0) for swing in swings)

    def player_of(self, contract: Contract) -> int:
        lone = self.lone_person
        return lone if lone is not None and lone == contract.dummy else contract.declarer
