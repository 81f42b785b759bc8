"""The interface between a game's rules and everything else in the server."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from msgspec import Struct

from pubprotocol.moves import Action
from pubprotocol.options import GameOptions
from pubprotocol.players import Player
from pubprotocol.refusal import Refusal
from pubserver.games.statistics import Statistics

OptionsT = TypeVar("OptionsT", bound=GameOptions)
StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT", bound=Action)

View = Mapping[str, Any]


class Whisper(NamedTuple):
    """A line for some seats alone. The first `{name}` in it stands for whoever moved."""

    seats: tuple[int, ...]
    text: str


class Step(Struct, Generic[StateT], frozen=True, gc=False):
    """A new state, and what happened on the way to it."""

    state: StateT
    # Public sentences for the play-by-play. `{2}` stands for the name of whoever is in seat 2.
    events: tuple[str, ...] = ()
    # The move in canonical notation, with any shortcut resolved. This is what is journalled.
    move: str = ""
    # Something hidden was shown or dealt, so no move up to here can be taken back.
    reveals: bool = False
    # A hand or a leg ended here.
    closes_hand: bool = False
    # How many beats a robot waits before its next move, so that people can follow.
    pause: float = 1.0
    whisper: Whisper | None = None
    # For a correction: how many hands or legs that had ended no longer end where they did.
    reopens: int = 0


class Outcome(NamedTuple):
    over: bool
    # The winning sides: all that tie, and none until the game is over.
    winners: tuple[int, ...]
    scores: tuple[int, ...]


class Game(ABC, Generic[OptionsT, StateT, MoveT]):
    """Functions over an immutable state: no clock, no I/O and no random source of their own."""

    options_type: type[OptionsT]
    # Stored with each game. A change that would replay a journal differently is a new version.
    rules_version: ClassVar[int] = 1
    # Whether a player may take back a move with the opponents' consent.
    allows_undo: ClassVar[bool] = True
    # Moves made beside the play, at any time, of which only the seats in their whisper learn.
    asides: tuple[type[MoveT], ...] = ()
    # The lists in the public view that only grow, and only when a hand closes.
    sheets: tuple[str, ...] = ()
    # The kinds of move for which `interrupts` can hold.
    interruptions: tuple[type[MoveT], ...] = ()
    statistics: Statistics[StateT] = Statistics()

    @property
    def name(self) -> str:
        return self.options_type.game

    @abstractmethod
    def start(self, options: OptionsT, players: Sequence[Player]) -> StateT:
        """The state before anything is dealt or thrown."""

    def reseat(self, state: StateT, players: Sequence[Player]) -> StateT:
        """The same position after a robot has stood in, or a person has come back."""
        return state

    @abstractmethod
    def actors(self, state: StateT) -> tuple[int, ...]:
        """The seats whose input is awaited, lowest first. Empty only once the game is over."""

    def interrupts(self, state: StateT, move: MoveT) -> bool:
        """Whether any seat may make this move, out of turn and even after the end."""
        return False

    def alert(self, state: StateT, seat: int, text: str) -> MoveT | None:
        """The aside that fixes these words to a move of that seat's, if there is one."""
        return None

    def scripted_seat(self, state: StateT, move: MoveT) -> int | None:
        """Who makes this aside in a game script, which names no seats."""
        return None

    def overrules(self, state: StateT, move: MoveT) -> set[int]:
        """The seats whose entries this legal move would change. Their holders must agree."""
        return set()

    @abstractmethod
    def legal(self, state: StateT, seat: int) -> Sequence[str]:
        """The canonical moves open to an acting seat, where they can be listed."""

    @abstractmethod
    def read(self, state: StateT, text: str) -> MoveT:
        """The move that the text spells. Raises an `unreadable` Refusal."""

    @abstractmethod
    def kinds(self, state: StateT) -> tuple[type[MoveT], ...]:
        """The kinds of move that fit this point of the game: those that `read` can give."""

    @abstractmethod
    def apply(self, state: StateT, seat: int, move: MoveT) -> Step[StateT]:
        """Make an acting seat's move, of one of those kinds. Raises an `illegal` Refusal."""

    @abstractmethod
    def awaits_chance(self, state: StateT) -> bool:
        """Whether a shuffle or a scatter comes next. No such state is ever shown."""

    @abstractmethod
    def draw(self, state: StateT, generator: Random) -> str:
        """What chance does next, as text for the journal and for game scripts."""

    @abstractmethod
    def resolve(self, state: StateT, chance: str) -> Step[StateT]:
        """Apply what chance did. Raises a Refusal if a script's text is malformed."""

    def check_deal(self, deal: str) -> None:
        """Refuse a prepared deal that `resolve` could not use."""
        raise Refusal("bad_deal", f"{self.options_type.title} has no deals.")

    def cards_of(self, deal: str) -> str:
        """The same for two prepared deals that differ only in what is said about them."""
        return deal.partition(";")[0]

    @abstractmethod
    def end(self, state: StateT) -> Step[StateT]:
        """Stop an unfinished game here, with the score that the rules give for that."""

    @abstractmethod
    def outcome(self, state: StateT) -> Outcome: ...

    @abstractmethod
    def public(self, state: StateT) -> View:
        """What everyone may see, with all the history that a robot needs. A new dict each time."""

    @abstractmethod
    def privates(self, state: StateT) -> Sequence[View]:
        """For each seat, what only it may see."""

    def private(self, state: StateT, seat: int) -> View:
        return self.privates(state)[seat]

    def face_up(self, state: StateT) -> View:
        """A private part that shows every hand: for reviews, and for watchers by consent."""
        return {}

    def carried(self, state: StateT) -> str | None:
        """As a hand ends, what later views need of the game so far. It must not grow with it."""
        return None

    def carrying(self, state: StateT, carried: str) -> StateT:
        """An opening state, or a final one, as if those hands had come before."""
        raise NotImplementedError

    def verdict(self, state: StateT) -> View:
        """Further keys for the referee's verdict."""
        return {}


AnyGame = Game[Any, Any, Any]
