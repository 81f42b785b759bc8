"""A stored game as if nothing had ever been taken back, and without the hand in play."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from pubprotocol.options import Settings
from pubprotocol.refusal import Refusal
from pubserver.games.chance import recorded_chance
from pubserver.games.game import AnyGame, Step
from pubserver.games.match import Bookmark, Entry, Progress, UndoPoint, replay
from pubserver.games.registry import rules_of


class StoredGame(NamedTuple):
    game: str
    rules_version: int
    settings: Settings
    entries: Sequence[Entry]
    # The entries between the first and this are left out.
    skips_to: Bookmark | None = None

    @property
    def rules(self) -> AnyGame:
        return rules_of(self.game, self.rules_version)


def finished_steps(stored: StoredGame) -> list[Progress]:
    """Up to the end of the last finished hand. The last step may also hold the next shuffle."""
    try:
        steps = _standing(_history(stored))
    except (Refusal, ValueError):
        # Not the cause, which may quote a hand.
        reason = "That game cannot be replayed under this pub's rules. Its result stands."
        raise Refusal("unreadable_game", reason) from None
    while steps and not steps[-1].step.closes_hand:
        steps.pop()
    if not steps:
        raise Refusal("nothing_finished", "No hand or leg of this game is finished yet.")
    return steps


def _history(stored: StoredGame) -> Iterator[Progress]:
    game = stored.rules
    options = game.options_type.read(stored.settings)
    for start in replay(game, options, stored.entries[:1]):
        match = start.match.resumed_at(stored.skips_to) if stored.skips_to else start.match
        skipped = Progress(match, start.entry, Step(match.state, closes_hand=True))
        yield skipped if stored.skips_to else start
        yield from replay(game, options, stored.entries[1:], match)


def _standing(history: Iterable[Progress]) -> list[Progress]:
    steps: list[Progress] = []
    undo_points: dict[int, UndoPoint] = {}
    for progress in history:
        match, entry = progress.match, progress.entry
        if entry.kind == "undo" and entry.seat is not None:
            _take_back(steps, undo_points[entry.seat].sequence)
        elif entry.kind == "move" and steps[-1].match.interrupts(entry.text):
            _correct(steps, progress)
        else:
            steps.append(progress)
        undo_points = match.undo_points
    return steps


def _take_back(steps: list[Progress], sequence: int) -> None:
    """From that entry on, but for the asides about moves that stand."""
    undone: list[Progress] = []
    while steps[-1].entry.sequence >= sequence:
        undone.append(steps.pop())
    for entry in [progress.entry for progress in reversed(undone) if progress.is_aside]:
        with suppress(Refusal):
            again = steps[-1].match.play(entry.seat or 0, entry.text, recorded_chance(()))
            steps.append(replace(again, entry=entry))


def _correct(steps: list[Progress], correction: Progress) -> None:
    """A correction that the rules handle themselves shows by a return to an earlier state."""
    for at in reversed(range(len(steps))):
        if steps[at].match.state == correction.match.state:
            del steps[at + 1 :]
            # A correction that is itself taken back may have reopened a leg.
            if correction.step.closes_hand:
                steps[at] = replace(steps[at], step=replace(steps[at].step, closes_hand=True))
            return
    # What it corrects still has to be replayed, but no longer ends a leg.
    closing = [at for at, progress in enumerate(steps) if progress.step.closes_hand]
    for at in closing[len(closing) - correction.step.reopens :]:
        steps[at] = replace(steps[at], step=replace(steps[at].step, closes_hand=False))
    steps.append(correction)
