"""One game from its start, as numbered journal entries. Tables and the referee both drive it."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from pubprotocol.moves import Action
from pubprotocol.options import GameOptions
from pubprotocol.players import Player
from pubprotocol.refusal import Refusal, illegal
from pubprotocol.text import listed
from pubserver.games.chance import Chance, recorded_chance
from pubserver.games.game import AnyGame, Outcome, Step

EntryKind = Literal["start", "move", "undo", "reseat", "end"]

# A game with no more entries than this is quickly replayed from its start.
_SHORT_GAME = 100


# These and the games' states are frozen values that hold no table, so they can be in no cycle.
class Entry(Struct, frozen=True, gc=False):
    """A line of the journal: enough to repeat a step without a generator."""

    sequence: int
    kind: EntryKind
    seat: int | None = None
    # A canonical move; or for `start` and `reseat`, the players as JSON.
    text: str = ""
    chances: tuple[str, ...] = ()
    # The sender's id for a move, by which a repeat is recognised.
    move_id: str = ""


class Bookmark(NamedTuple):
    """Where a hand ended, and enough to replay the later ones without the earlier."""

    hand: int
    # The number of the entry that ended it.
    sequence: int
    # The game was over.
    final: bool
    players: str
    carried: str


class UndoPoint(Struct, frozen=True, gc=False):
    """The state just before a seat's last move, and the number of that move's entry."""

    state: Any
    sequence: int


class Aside(Struct, frozen=True):
    # The number of its entry.
    sequence: int
    seat: int
    move: Action


class Progress(Struct, frozen=True, gc=False):
    """A match one entry further on. A table adopts it only once the entry is stored."""

    match: "Match"
    entry: Entry
    # The move and the chance that followed it, taken as one.
    step: Step[Any]
    is_aside: bool = False


class Match(Struct, frozen=True, gc=False):
    game: AnyGame
    options: GameOptions
    players: tuple[Player, ...]
    state: Any
    # The number of the view. An aside has an entry but no number, which would give it away.
    sequence: int
    # For each seat that may act, the sequence number since which it has faced the same question.
    asked: dict[int, int]
    undo_points: dict[int, UndoPoint]
    draws: int
    # Who sat where until each change of seating, and the state at that change.
    seatings: tuple[tuple[tuple[Player, ...], Any], ...] = ()
    entries: int = 0
    # The asides that an undo might reach back past.
    asides: tuple[Aside, ...] = ()
    # The sequence number of the latest deal or undo, before which an aside may mean something else.
    steady_since: int = 0
    # How many hands or legs have ended.
    hands: int = 0

    @staticmethod
    def start(
        game: AnyGame, options: GameOptions, players: Sequence[Player], chance: Chance
    ) -> Progress:
        empty = Match(game, options, tuple(players), None, 0, {}, {}, 0)
        step = Step(game.start(options, players))
        return empty._advance("start", None, json.dumps(players), step, chance)

    @property
    def actors(self) -> tuple[int, ...]:
        return tuple(self.asked)

    @property
    def over(self) -> bool:
        return not self.asked

    @property
    def outcome(self) -> Outcome:
        return self.game.outcome(self.state)

    def bookmark(self, hand: int) -> Bookmark | None:
        """Just after that hand has ended, if the game is long and its rules can make one."""
        carried = self.game.carried(self.state) if self.entries > _SHORT_GAME else None
        players = json.dumps(self.players)
        return Bookmark(hand, self.entries, self.over, players, carried) if carried else None

    def resumed_at(self, bookmark: Bookmark) -> "Match":
        """For reading only: its views are right once one more hand has ended."""
        game, players = self.game, _players(bookmark.players)
        state = game.carrying(game.reseat(self.state, players), bookmark.carried)
        asked = dict.fromkeys(game.actors(state), self.sequence)
        resumed = replace(self, players=tuple(players), state=state, asked=asked)
        return replace(resumed, entries=bookmark.sequence, hands=bookmark.hand)

    def is_stale(self, seat: int, sequence: int) -> bool:
        """Whether a move made on seeing `sequence` answers a question that has since changed."""
        return not self.asked.get(seat, self.sequence) <= sequence <= self.sequence

    def interrupts(self, move: Action | str) -> bool:
        """Whether the rules allow it out of turn."""
        if not self.game.interruptions:
            return False
        try:
            return self.game.interrupts(self.state, self._fitting(move))
        except Refusal:
            return False

    def aside(self, move: Action | str) -> Action | None:
        """The move, if it is an aside."""
        try:
            fitting = self._fitting(move)
        except Refusal:
            return None
        return fitting if type(fitting) in self.game.asides and not self.over else None

    def play(self, seat: int, move: Action | str, chance: Chance, move_id: str = "") -> Progress:
        if seat not in self.asked and not self.interrupts(move) and not self.aside(move):
            self._require_unfinished()
            raise Refusal("not_your_turn", "It is not your turn.")
        made = self._fitting(move)
        if not self.options.undo and self.game.interrupts(self.state, made):
            raise _no_undo_here()
        step = self.game.apply(self.state, seat, made)
        if type(made) in self.game.asides:
            entry = Entry(self.entries + 1, "move", seat, step.move, (), move_id)
            asides = (*self.asides, Aside(entry.sequence, seat, made))
            match = replace(self, state=step.state, entries=entry.sequence, asides=asides)
            return Progress(match, entry, step, is_aside=True)
        return self._advance("move", seat, step.move, step, chance, move_id)

    def undo(self, seat: int) -> Progress:
        """Take back the seat's last move, and everything since."""
        self._require_unfinished()
        if not self.options.undo:
            raise _no_undo_here()
        point = self.undo_points.get(seat)
        if point is None:
            raise Refusal(
                "no_undo",
                "You have no move to take back. A move stands once cards have been shown or dealt.",
            )
        earlier = {s: p for s, p in self.undo_points.items() if p.sequence < point.sequence}
        state, asides = self.game.reseat(point.state, self.players), []
        for aside in self.asides:
            # One that is about a move which has been taken back goes with it.
            with suppress(Refusal):
                if aside.sequence > point.sequence:
                    state = self.game.apply(state, aside.seat, aside.move).state
                asides.append(aside)
        undone = replace(self, asked={}, undo_points=earlier, asides=tuple(asides))
        return undone._advance("undo", seat, "", Step(state, (f"{{{seat}}} takes back a move.",)))

    def reseat(self, players: Sequence[Player]) -> Progress:
        step = Step(self.game.reseat(self.state, players))
        # Who sits where can change who sees what, so the moves before it stand.
        seatings = (*self.seatings, (self.players, self.state))
        seated = replace(self, players=tuple(players), undo_points={}, seatings=seatings)
        return seated._advance("reseat", None, json.dumps(players), step)

    def end(self) -> Progress:
        self._require_unfinished()
        return self._advance("end", None, "", self.game.end(self.state))

    def _fitting(self, move: Action | str) -> Any:
        if isinstance(move, str):
            return self.game.read(self.state, move)
        kinds = self.game.kinds(self.state)
        if type(move) not in kinds:
            wanted = listed([repr(kind.model_fields["kind"].default) for kind in kinds], "or")
            raise illegal(f"That is no move here. 'action.kind' must now be {wanted}.")
        return move

    def _require_unfinished(self) -> None:
        if self.over:
            raise Refusal("game_over", "The game is over.")

    def _advance(
        self,
        kind: EntryKind,
        seat: int | None,
        text: str,
        step: Step[Any],
        chance: Chance | None = None,
        move_id: str = "",
    ) -> Progress:
        game, sequence = self.game, self.sequence + 1
        entries = self.entries + 1
        chances: tuple[str, ...] = ()
        while chance and game.awaits_chance(step.state):
            chances += (chance(game, step.state, self.draws + len(chances)),)
            step = _followed_by(step, game.resolve(step.state, chances[-1]))

        actors = game.actors(step.state)
        unchanged = kind == "reseat" or (seat in self.asked and not step.reveals)
        asked = {}
        for actor in actors:
            is_the_same = unchanged and actor != seat
            asked[actor] = self.asked.get(actor, sequence) if is_the_same else sequence
        undo_points = {} if step.reveals else self.undo_points
        if kind == "move" and seat is not None and game.allows_undo and not step.reveals:
            undo_points = {**undo_points, seat: UndoPoint(self.state, entries)}
        draws = self.draws + len(chances)
        match = Match(
            game,
            self.options,
            self.players,
            step.state,
            sequence,
            asked,
            undo_points,
            draws,
            self.seatings,
            entries,
            () if step.reveals else self.asides,
            sequence if step.reveals or kind == "undo" else self.steady_since,
            self.hands + step.closes_hand - step.reopens,
        )
        return Progress(match, Entry(entries, kind, seat, text, chances, move_id), step)


def replay(
    game: AnyGame, options: GameOptions, entries: Iterable[Entry], match: Match | None = None
) -> Iterator[Progress]:
    """Every step of a stored game, in order: from its start, or else going on from `match`."""
    for entry in entries:
        chance = recorded_chance(entry.chances)
        if match is None:
            progress = Match.start(game, options, _players(entry.text), chance)
        elif entry.kind == "move" and entry.seat is not None:
            progress = match.play(entry.seat, entry.text, chance, entry.move_id)
        elif entry.kind == "undo" and entry.seat is not None:
            progress = match.undo(entry.seat)
        elif entry.kind == "reseat":
            progress = match.reseat(_players(entry.text))
        elif entry.kind == "end":
            progress = match.end()
        else:
            raise ValueError(f"journal entry {entry.sequence} makes no sense")
        if progress.entry.sequence != entry.sequence:
            raise ValueError(f"the journal has a gap before entry {entry.sequence}")
        match = progress.match
        yield progress


def _no_undo_here() -> Refusal:
    return Refusal("no_undo", "This table plays without undo.")


def _players(text: str) -> list[Player]:
    return [Player(*fields) for fields in json.loads(text)]


def _followed_by(first: Step[Any], second: Step[Any]) -> Step[Any]:
    return Step(
        second.state,
        first.events + second.events,
        first.move,
        first.reveals or second.reveals,
        first.closes_hand or second.closes_hand,
        max(first.pause, second.pause),
    )
