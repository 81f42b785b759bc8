"""Who meets whom in each round. Entrants are numbers from 0, and the first of two is at home."""

from collections.abc import Sequence
from functools import cache

from pubserver.events.event import Fixture

Round = Sequence[tuple[int, int]]


@cache
def all_play_all(entrants: int) -> tuple[Round, ...]:
    """Home and away come by turns, as nearly as they can. Of an odd number, each rests once."""
    circle = entrants - 1 + entrants % 2
    rounds = []
    for turn in range(circle):
        meetings = [(turn, circle) if turn % 2 else (circle, turn)] if circle < entrants else []
        for step in range(1, circle // 2 + 1):
            ahead, behind = (turn + step) % circle, (turn - step) % circle
            meetings.append((ahead, behind) if step % 2 else (behind, ahead))
        rounds.append(tuple(meetings))
    return tuple(rounds)


@cache
def mitchell(pairs: int) -> tuple[Round, ...]:
    """The first half sit still, and the rest move up a table. Boards do not move, so none skips."""
    tables = (pairs + 1) // 2
    seatings = (
        [(t, tables + (t - turn) % tables) for t in range(tables)] for turn in range(tables)
    )
    return tuple(tuple(pair for pair in seating if pair[1] < pairs) for seating in seatings)


@cache
def seeding(size: int) -> tuple[int, ...]:
    """The seeds from the top of a bracket to its foot, so that the best meet last."""
    if size == 1:
        return (0,)
    return tuple(seed for better in seeding(size // 2) for seed in (better, size - 1 - better))


def numbered(rounds: Sequence[Round]) -> list[Fixture]:
    meetings = ((turn, sides) for turn, all_ in enumerate(rounds, 1) for sides in all_)
    return [Fixture(number, turn, sides) for number, (turn, sides) in enumerate(meetings, 1)]
