"""A 45s table's whole state. It never leaves the server."""

from typing import NamedTuple

from pubprotocol.fortyfives.options import FortyFivesOptions
from pubprotocol.fortyfives.views import Debt, FinishedHand, SheetRow
from pubserver.games.fortyfives.deal import Deal
from pubserver.games.fortyfives.scoring import SET, THIRTY


class FortyFivesState(NamedTuple):
    options: FortyFivesOptions
    # By side.
    scores: tuple[int, ...]
    marks: tuple[str, ...]
    sheet: tuple[SheetRow, ...] = ()
    # The hand in play, or the last one. None only before the first shuffle.
    current: Deal | None = None
    last: FinishedHand | None = None
    # The side that went out. A game that is ended early has none.
    out: int | None = None
    over: bool = False

    @property
    def deal(self) -> Deal:
        assert self.current, "nothing has been dealt"
        return self.current

    @property
    def winners(self) -> tuple[int, ...]:
        if self.out is not None:
            return (self.out,)
        best = max(self.scores)
        return tuple(side for side, score in enumerate(self.scores) if self.over and score == best)


class Tally(NamedTuple):
    """A side's marks, and what it owes. `sum(debt)` is the whole of that."""

    sets: int
    thirties: int
    debt: Debt


def tallies(state: FortyFivesState) -> tuple[Tally, ...]:
    """Each side's sets, thirties and debts. Nothing is owed unless a side has gone out."""

    def tally(side: int, marks: str) -> Tally:
        sets, debt = marks.count(SET), Debt()
        if state.out not in (None, side):
            debt = Debt(1, sets, state.marks[state.winners[0]].count(THIRTY))
        return Tally(sets, marks.count(THIRTY), debt)

    return tuple(tally(side, marks) for side, marks in enumerate(state.marks))
