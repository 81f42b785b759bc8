"""Whose consent a proposal needs. Robots always give theirs."""

from pubserver.house.table import Ballot, Table


def awaited(table: Table, ballot: Ballot) -> list[str]:
    """The name keys of those who have yet to agree."""
    if ballot.motion == "show_hands":
        # A robot that stands in cannot give away cards that their owner may come back to.
        return [person for person in table.record.seated if person not in ballot.agreed]
    side_of = table.options.side_of
    people = dict.fromkeys(
        seat.owner
        for number, seat in enumerate(table.record.seats)
        if not seat.robot and (ballot.motion != "undo" or side_of(number) != side_of(ballot.seat))
    )
    # Nobody loses by an adjournment, so it does not wait for those who have gone.
    asked = table.present if ballot.motion == "adjourn" else people
    return [person for person in people if person in asked and person not in ballot.agreed]
