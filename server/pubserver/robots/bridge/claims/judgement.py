"""When to claim, and which claims to accept."""

from collections.abc import Sequence

from pubserver.robots.bridge.claims.ending import Ending, highest
from pubserver.robots.bridge.claims.establishing import Establishing
from pubserver.robots.bridge.claims.proof import Proof
from pubserver.robots.bridge.play.position import Position

# Positions that each attempt at a proof may visit.
FULL_WORK = 20_000
QUICK_WORK = 150
_PLAIN_WORK = 400


def has_the_rest(position: Position) -> bool:
    """Declarer is on lead with nothing but winners, whatever the defenders hold."""
    if not position.declaring or position.trick or position.tricks_left < 2:
        return False
    proof = Proof(position, _PLAIN_WORK, plainly=True)
    return proof.holds(Ending.of(position), position.tricks_left)


def is_sound(position: Position, tricks: int, left_hand: Sequence[str], work: int) -> bool:
    """Whether the claim needs no guess. `left_hand` is the defender's on declarer's left."""
    unknown = Ending.of(position)
    # Suits may break as they do, except where declarer must choose between a finesse and the drop.
    actual = unknown.breaking_as(left_hand)
    guesses = tuple(_card_to_guess(unknown, suit) for suit in range(4))
    tenaces = [suit for suit in range(4) if guesses[suit]]
    return (
        Proof(position, work, plainly=True, guarded=tenaces).holds(actual, tricks)
        or Establishing(position, actual, guesses, work).holds(tricks)
        or Proof(position, work).holds(unknown, tricks)
        # With a trick to spare for each guess, it does not matter how they turn out.
        or Proof(position, work).holds(actual, tricks + len(tenaces))
    )


def _card_to_guess(ending: Ending, suit: int) -> int:
    """The defenders' card that might be either dropped or finessed, or nought."""
    ours, theirs = ending.declarer[suit] | ending.dummy[suit], ending.defence[suit]
    # Those above all of declarer's can be neither.
    catchable = theirs & highest(ours) - 1 if ours else 0
    best = highest(catchable)
    second = highest(catchable ^ best)
    falls_anyway = (ours >> best.bit_length()).bit_count() >= theirs.bit_count()
    return best if second and not falls_anyway and highest(ours & best - 1) > second else 0
