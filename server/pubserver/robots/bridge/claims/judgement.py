"""When to claim, and which claims to accept."""

from collections.abc import Sequence
from dataclasses import replace

from pubprotocol.bridge.compass import left_of
from pubserver.robots.bridge import solver
from pubserver.robots.bridge.claims.defence import sure_tricks
from pubserver.robots.bridge.claims.ending import Ending, highest
from pubserver.robots.bridge.claims.establishing import Establishing
from pubserver.robots.bridge.claims.proof import Proof
from pubserver.robots.bridge.play.position import BridgeView, Position

# Positions that each attempt at a proof may visit.
_FULL_WORK = 20_000
# The solver settles most of what a longer proof would, and sooner.
_WORK_BEFORE_SOLVING = 6_000
_QUICK_WORK = 150
_PLAIN_WORK = 400


def has_the_rest(position: Position) -> bool:
    """Declarer is on lead with nothing but winners, whatever the defenders hold."""
    if not position.declaring or position.trick or position.tricks_left < 2:
        return False
    proof = Proof(position, _PLAIN_WORK, plainly=True)
    return proof.holds(Ending.of(position), position.tricks_left)


def accepts(view: BridgeView, *, quickly: bool = False) -> bool:
    """The answer to the open claim. `quickly` uses no solver, so any process may ask."""
    position, to_declarer = Position.of(view), view.public["claim"] or 0
    tricks = to_declarer if position.declaring else position.tricks_left - to_declarer
    solving = not quickly and solver.available()
    if view.seat % 2 == position.turn % 2:
        return not _sees_more(position, view.seat, tricks, solving)
    hands = view.private["hands"]
    if position.declaring:
        left_hand = hands[left_of(position.contract.declarer)]
        work = _QUICK_WORK if quickly else _WORK_BEFORE_SOLVING if solving else _FULL_WORK
        proved = is_sound(position, tricks, left_hand, work)
    else:
        face_up = replace(position, hands=dict(enumerate(hands)))
        proved = any(sure_tricks(face_up, seat) >= tricks for seat in position.contract.defenders)
    if proved or not solving:
        return proved
    # It brings numpy, which the server's own process has no use for.
    from pubserver.robots.bridge.claims.guessing import needs_no_guess

    return needs_no_guess(position, hands, tricks)


def _sees_more(position: Position, seat: int, tricks: int, solving: bool) -> bool:
    """Whether the claimant's partner can tell that the defence has more than it asks for."""
    if sure_tricks(position, seat) > tricks:
        return True
    if not solving or tricks == position.tricks_left:
        return False
    from pubserver.robots.bridge.claims.guessing import always_takes

    return always_takes(position, tricks + 1)


def is_sound(position: Position, tricks: int, left_hand: Sequence[str], work: int) -> bool:
    """Whether declarer's claim can be proved. `left_hand` is the defender's on the left."""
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
