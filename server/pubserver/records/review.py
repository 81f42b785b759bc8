"""A stored game cut into its finished hands, each as a series of views with the cards face up."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from msgspec.structs import replace

from pubprotocol.records import Moment
from pubprotocol.refusal import Refusal
from pubprotocol.text import counted
from pubserver.games.game import AnyGame, Step, View
from pubserver.games.match import Bookmark, Progress
from pubserver.records.standing import StoredGame, finished_steps

# Its first step is the deal, or the position before the first dart.
Hand = list[Step[Any]]


class Excerpt(NamedTuple):
    """As much of a stored game as it takes to show one hand."""

    # With the hand before it, at least, unless it is the first.
    around: StoredGame
    # From the last bookmark on, if `around` stops short of the end.
    tail: StoredGame | None = None
    final: Bookmark | None = None


class NeedsWholeGame(Exception):
    """The hand shows an end of the game that was then corrected, and no bookmark has that."""


class Found(NamedTuple):
    hand: Hand
    number: int
    hands: int
    # Those of a long game that had to be replayed from its start.
    bookmarks: list[Bookmark]


def find_hand(excerpt: Excerpt, number: int | None) -> Found:
    """With no number it is the last."""
    around, game = excerpt.around, excerpt.around.rules
    steps = finished_steps(around)
    hands, skipped = finished_hands(steps), _skipped(around)
    count = skipped + len(hands)
    if excerpt.tail:
        count = _skipped(excerpt.tail) + len(finished_hands(finished_steps(excerpt.tail)))
    if not count:
        raise Refusal("nothing_finished", "That game was ended before its first move.")
    number = number or count
    if number > count:
        raise Refusal("no_such_hand", f"That game has {counted(count, 'finished hand')}.")
    hand = hands[number - skipped - 1]
    if skipped and not all(game.actors(step.state) for step in hand[:-1]):
        raise NeedsWholeGame
    if skipped and excerpt.final and not game.actors(hand[-1].state):
        hand[-1] = replace(hand[-1], state=game.carrying(hand[-1].state, excerpt.final.carried))
    ends = [] if skipped else [progress.match for progress in steps if progress.step.closes_hand]
    bookmarks = (match.bookmark(ended) for ended, match in enumerate(ends, 1))
    return Found(hand, number, count, list(filter(None, bookmarks)))


def _skipped(stored: StoredGame) -> int:
    return stored.skips_to.hand if stored.skips_to else 0


def finished_hands(steps: Sequence[Progress]) -> list[Hand]:
    """A hand in which nobody had moved when the game was ended is left out."""
    hands: list[Hand] = []
    hand = [steps[0].step]
    for before, progress in pairwise(steps):
        kind = progress.entry.kind
        if kind == "end" and len(hand) > 1:
            hands.append([*hand, progress.step])
        elif kind == "move" and progress.step.closes_hand:
            last, first = _parted(before, progress)
            hands.append([*hand, last])
            hand = [first]
        elif kind == "move" and not progress.is_aside:
            hand.append(progress.step)
    return hands


def moments(game: AnyGame, steps: Sequence[Step[Any]]) -> Iterator[Moment]:
    shown: tuple[View, View] = ({}, {})
    for step in steps:
        views = game.public(step.state), game.face_up(step.state)
        public, face_up = map(_changes, shown, views)
        actors, events = list(game.actors(step.state)), list(step.events)
        yield {"actors": actors, "events": events, "public": public, "face_up": face_up}
        shown = views


def _parted(before: Progress, closing: Progress) -> tuple[Step[Any], Step[Any]]:
    """The move that ends a hand is journalled with the next shuffle, which must not be shown."""
    game, state, entry = before.match.game, before.match.state, closing.entry
    assert entry.seat is not None
    move = game.apply(state, entry.seat, game.read(state, entry.text))
    # Otherwise it was chance that ended the hand, as when a dart lands.
    last = move if move.closes_hand else closing.step
    return last, Step(closing.step.state, closing.step.events[len(last.events) :])


def _changes(before: View, after: View) -> dict[str, Any]:
    return {key: value for key, value in after.items() if key not in before or before[key] != value}
