"""What is stored about a table, beside its journal."""

import hmac
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from pubprotocol.players import Player, Skill

# `closed` is a table that never started, or that the landlord shut.
Status = Literal["waiting", "playing", "adjourned", "over", "closed"]
BEGUN: tuple[Status, ...] = ("playing", "adjourned")
UNFINISHED: tuple[Status, ...] = ("waiting", *BEGUN)

Tenure = Literal["none", "invited", "declined", "seated", "left"]


@dataclass(frozen=True, slots=True)
class Seat:
    name: str = ""
    # The name key of the person whose seat this is or was: `ann`, for `ann/bob` too.
    owner: str = ""
    tenure: Tenure = "none"
    # A robot plays here: in its own seat, or standing in for the owner.
    robot: bool = False
    skill: Skill = "beginner"
    style: str = ""
    # When an invitation lapses, in seconds since the epoch.
    expires: float = 0.0
    # The owner's name, if the owner only keeps score here and `name` is from the roster.
    scorer: str = ""
    # How many changes of seating the match had had when this person was given the seat.
    since: int = 0

    @property
    def is_empty(self) -> bool:
        return self.tenure == "none" and not self.robot

    @property
    def is_filled(self) -> bool:
        return self.tenure == "seated" or self.robot

    @property
    def has_played(self) -> bool:
        """A person sits or sat here: not a robot's own seat, nor that of a guest who never came."""
        return self.tenure in ("seated", "left")

    def is_held_by(self, person: str) -> bool:
        return self.tenure == "seated" and self.owner == person

    def is_kept_for(self, person: str, now: float) -> bool:
        invited = self.tenure == "invited" and now < self.expires
        return self.owner == person and (invited or self.tenure == "seated")

    def is_free(self, now: float) -> bool:
        return not self.is_filled and not self.is_kept_for(self.owner, now)

    def player(self, stand_in_skill: Skill) -> Player:
        if self.robot and self.owner:
            return Player(True, stand_in_skill)
        return Player(self.robot, self.skill, self.style)


@dataclass(frozen=True, slots=True)
class FormerSeat:
    number: int
    seat: Seat
    # As `Seat.since`.
    until: int


@dataclass(frozen=True, slots=True)
class Result:
    """Kept so that a later change to the rules does not rewrite history."""

    winners: tuple[int, ...]
    scores: tuple[int, ...]
    # Legs or sets won, in a game that has them. The first release did not keep it.
    tally: tuple[int, ...] | None = None


@dataclass(frozen=True, slots=True)
class TableRecord:
    id: int
    game: str
    rules_version: int
    settings: dict[str, Any]
    seats: tuple[Seat, ...]
    # The name key of whoever set the table up.
    host: str
    created: float
    updated: float
    status: Status = "waiting"
    open: bool = False
    # The host named the game or an option, rather than taking the defaults.
    chosen: bool = False
    result: Result | None = None
    # By name key, the seats whose cards in the hand in play someone who has no seat has seen.
    seen: dict[str, tuple[int, ...]] = field(default_factory=dict)
    # Those who left, and whose seats have since been offered to others.
    former: tuple[FormerSeat, ...] = ()
    # The event that it is part of, if any.
    event: int = 0
    # Prepared deals, from the host's file. They hold hands that are yet to be played.
    deals: tuple[str, ...] = field(default=(), repr=False)
    # In the table's link, once a player has asked for that.
    key: str = field(default="", repr=False)

    def is_opened_by(self, key: str) -> bool:
        return bool(self.key) and hmac.compare_digest(key.encode(), self.key.encode())

    @property
    def seated(self) -> list[str]:
        """The name keys of the people with seats here, in seat order."""
        return list(dict.fromkeys(seat.owner for seat in self.seats if seat.tenure == "seated"))

    @property
    def invited(self) -> list[str]:
        """The name keys of those who have yet to answer, even if it is now too late."""
        return [seat.owner for seat in self.seats if seat.tenure == "invited"]

    @property
    def every_seat(self) -> tuple[int, ...]:
        return tuple(range(len(self.seats)))

    @property
    def has_witnesses(self) -> bool:
        """Someone who has no seat knows every hand."""
        return self.every_seat in self.seen.values()

    @property
    def seats_ever(self) -> tuple[Seat, ...]:
        return (*self.seats, *(former.seat for former in self.former))

    def seats_of(self, person: str) -> tuple[int, ...]:
        return tuple(n for n, seat in enumerate(self.seats) if seat.is_held_by(person))

    def was_played_by(self, person: str) -> bool:
        return any(seat.owner == person and seat.has_played for seat in self.seats_ever)

    def result_for(self, number: int, side_of: Callable[[int], int]) -> str:
        """How the game went for a seat. A win needs a loser, and whoever walked out has none."""
        if self.seats[number].tenure == "left" and self.seats[number].robot:
            return "left"
        if self.result is None:
            return self.status
        sides, winners = set(map(side_of, range(len(self.seats)))), set(self.result.winners)
        scoreless = winners == sides and not any(self.result.scores)
        if len(sides) == 1 or not winners or scoreless:
            return "finished"
        return "tied" if winners == sides else "won" if side_of(number) in winners else "lost"

    def keeps_seat_for(self, person: str, now: float) -> bool:
        return any(seat.is_kept_for(person, now) for seat in self.seats)

    def name_of(self, person: str) -> str:
        names = (seat.scorer or seat.name for seat in self.seats if seat.owner == person)
        return next(names, "").split("/")[0]

    def with_seat(self, number: int, seat: Seat) -> "TableRecord":
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))
