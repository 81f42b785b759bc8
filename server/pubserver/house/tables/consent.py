"""A proposal, and whose consent it needs. Robots always give theirs."""

from collections.abc import Sequence
from dataclasses import dataclass

from pubprotocol.messages.client import Motion
from pubprotocol.options import GameOptions
from pubserver.store.table_record import TableRecord


@dataclass(slots=True)
class Ballot:
    """A proposal that is waiting for consent. People are given by their name keys."""

    motion: Motion
    proposer: str
    # For an undo, the seat whose move goes.
    seat: int
    agreed: set[str]
    # An undo that is a move of the game's own, and those whose entries it would change.
    move: str = ""
    overruled: tuple[str, ...] = ()

    def awaited(
        self, record: TableRecord, options: GameOptions, present: Sequence[str]
    ) -> list[str]:
        """Those who have yet to agree."""
        if self.move:
            return [p for p in self.overruled if p in record.seated and p not in self.agreed]
        if self.motion == "show_hands":
            # A robot that stands in cannot give away cards that their owner may come back to.
            return [person for person in record.seated if person not in self.agreed]
        side_of = options.side_of
        people = dict.fromkeys(
            seat.owner
            for number, seat in enumerate(record.seats)
            if not seat.robot and (self.motion != "undo" or side_of(number) != side_of(self.seat))
        )
        # Nobody loses by an adjournment, so it does not wait for those who have gone.
        asked = present if self.motion == "adjourn" else people
        return [person for person in people if person in asked and person not in self.agreed]
