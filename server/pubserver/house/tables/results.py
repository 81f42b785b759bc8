"""What a finished game adds to its players' statistics."""

from collections import Counter

from pubserver.games.match import Match, Progress
from pubserver.store.history import Line
from pubserver.store.table_record import TableRecord

# A count whose key starts so is what the player owes to that name; if negative, is owed by it.
OWES = "owes/"
# The count of games that had no opponent, and so were neither won nor lost.
UNOPPOSED = "unopposed"
_ANY_ROBOT = "the robots"


def lines_for(record: TableRecord, progress: Progress) -> list[Line]:
    """One for each person who played. None if the game is not over, or ended before it began."""
    match = progress.match
    statistics, seats = match.game.statistics, record.seats
    if not match.over:
        return []
    begun = any(statistics.counts(match.state, seat) for seat in range(len(seats)))
    if progress.entry.kind == "end" and not begun:
        return []
    counts = [_own_counts(match, number, seat.since) for number, seat in enumerate(seats)]
    names = [seat.name if seat.has_played else _ANY_ROBOT for seat in seats]
    for debtor, creditor, amount in statistics.debts(match.state):
        counts[debtor][OWES + names[creditor]] += amount
        counts[creditor][OWES + names[debtor]] -= amount
    won = [int(record.result_for(n, match.options.side_of) == "won") for n in range(len(seats))]
    if len(seats) == 1:
        counts[0][UNOPPOSED] = 1
    leavers = [
        Line(
            left.seat.name,
            record.game,
            _kind(match, left.number),
            1,
            0,
            _own_counts(match, left.number, left.seat.since, left.until),
        )
        for left in record.former
        if not any(seat.has_played and seat.name == left.seat.name for seat in seats)
    ]
    return leavers + [
        Line(seat.name, record.game, _kind(match, number), 1, won[number], counts[number])
        for number, seat in enumerate(seats)
        if seat.has_played
    ]


def _kind(match: Match, seat: int) -> str:
    statistics = match.game.statistics
    kind, variant = statistics.kind(match.state), statistics.variant(match.state, seat)
    return f"{kind}/{variant}" if variant else kind


def _own_counts(match: Match, seat: int, since: int, until: int | None = None) -> Counter[str]:
    """Without what a robot did while it stood in, or whoever had the seat at another time."""
    count = match.game.statistics.counts
    own, before = count(match.state, seat), Counter[str]()
    for seating, (players, state) in enumerate((*match.seatings, (match.players, match.state))):
        after = count(state, seat)
        if players[seat].robot or seating < since or (until is not None and seating >= until):
            own -= after - before
        before = after
    return own
