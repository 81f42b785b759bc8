"""A stored game cut into its finished hands, each as a series of views with the cards face up."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from pubprotocol.records import Moment
from pubserver.games.game import AnyGame, Step, View
from pubserver.games.match import Progress

# Its first step is the deal, or the position before the first dart.
Hand = list[Step[Any]]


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
