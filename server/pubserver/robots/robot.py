"""The interface between a game's robots and the tables."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from random import Random
from typing import Any, Generic, NamedTuple, Self, TypeVar

from pubprotocol.players import Skill
from pubprotocol.refusal import Refusal

OptionsT = TypeVar("OptionsT")
PublicT = TypeVar("PublicT")
PrivateT = TypeVar("PrivateT")


class SeatView(NamedTuple, Generic[OptionsT, PublicT, PrivateT]):
    """All that a robot knows: exactly what a person in its seat is sent."""

    seat: int
    options: OptionsT
    public: PublicT
    private: PrivateT


class Robot(ABC, Generic[OptionsT, PublicT, PrivateT]):
    """Remembers nothing between moves, and bounds its search by a count of work."""

    @abstractmethod
    def choose(
        self, view: SeatView[OptionsT, PublicT, PrivateT], skill: Skill, generator: Random
    ) -> str:
        """A move for the acting seat, in canonical notation. Runs in a worker process."""

    def searches(self, view: SeatView[OptionsT, PublicT, PrivateT], skill: Skill) -> bool:
        """Whether choosing may be long work, which short work must not wait behind."""
        return False

    def with_effort(self, effort: float) -> Self:
        """The same robot, doing only that share of the work of each search."""
        return self

    def quick_move(self, view: SeatView[OptionsT, PublicT, PrivateT]) -> str:
        """A move within a few milliseconds, in the server's own process, when a worker fails."""
        return self.choose(view, "intermediate", Random())

    def advise(
        self, view: SeatView[OptionsT, PublicT, PrivateT], skill: Skill, generator: Random
    ) -> str:
        """What the referee's `advice` and a hint say."""
        return self.choose(view, skill, generator)

    def explain(self, view: SeatView[OptionsT, PublicT, PrivateT], subject: str) -> str:
        """What a move means, made or contemplated. Runs in a worker process."""
        raise Refusal("no_explanation", "There is nothing to explain in this game.")

    def post_mortem(self, dealt: PrivateT, ended: PublicT) -> Mapping[str, Any]:
        """On a finished hand, from its cards face up and its last view. Runs in a worker."""
        raise Refusal("no_post_mortem", "This game has no post-mortem.")

    def default_skill(self) -> Skill:
        return "intermediate"

    def limitation(self, skill: Skill) -> str | None:
        """What the table should be told, once, if this skill cannot be had here."""
        return None
