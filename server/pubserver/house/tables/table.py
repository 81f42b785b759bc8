"""A table in memory: its record, its match, and the connections at it."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple

from pubprotocol.names import name_key, robot_display
from pubprotocol.refusal import Refusal
from pubserver.games.match import Match, Progress
from pubserver.games.registry import rules_of
from pubserver.house.presence.rooms import Room, Visitor
from pubserver.house.tables.consent import Ballot
from pubserver.store.table_record import Seat, TableRecord

_EVENTS_KEPT = 40


class Clock(NamedTuple):
    # The people's seats that it runs for, each with the sequence number of its question.
    asked: dict[int, int]
    # By the event loop's time.
    deadline: float
    timers: tuple[asyncio.TimerHandle, ...]


class Table(Room):
    """Change the record or the match only under `lock`, through `Tables.commit`."""

    # Past thirty attributes, Python keeps an instance's in a slower and larger way.
    __slots__ = (
        "_on_departure", "aside_ids", "away_since", "ballot", "callers", "clock", "cutting",
        "displays", "events", "game", "hand_begun", "hands_shown", "id", "loaded_at", "lock",
        "match", "move_ids", "moved_at", "options", "pause", "paused", "plays_by_itself", "reach",
        "ready", "record", "robots", "seats_by_person", "summoned", "time_is_up",
    )  # fmt: skip

    def __init__(
        self, record: TableRecord, on_departure: Callable[["Table", Visitor], None]
    ) -> None:
        super().__init__()
        self.id = record.id
        self.game = rules_of(record.game, record.rules_version)
        self.lock = asyncio.Lock()
        self.match: Match | None = None
        self.events: deque[str] = deque(maxlen=_EVENTS_KEPT)
        # The id of each seat's latest move.
        self.move_ids: dict[int, str] = {}
        # Those of the asides that would not be stale if they came again, each with its seat.
        self.aside_ids: set[tuple[int | None, str]] = set()
        self.pause = 1.0
        # By the monotonic clock.
        self.loaded_at = self.moved_at = time.monotonic()
        self.away_since: dict[str, float] = {}
        # For each guest who is being rung, how the call is going.
        self.reach: dict[str, str] = {}
        # Players who are wanted back at a resumed table, and until when they are rung.
        self.summoned: dict[str, float] = {}
        # Who last rang each person.
        self.callers: dict[str, str] = {}
        self.ballot: Ballot | None = None
        self.ready: set[str] = set()
        self.cutting = False
        self.hands_shown = False
        # By name key, of those who have been here since it was loaded.
        self.displays: dict[str, str] = {}
        # An event sets these three.
        self.plays_by_itself = self.paused = self.time_is_up = False
        self.hand_begun = False
        self.clock: Clock | None = None
        self.robots: asyncio.Task[None] | None = None
        self._on_departure = on_departure
        self.adopt_record(record)

    def adopt_record(self, record: TableRecord) -> None:
        self.record = record
        self.options = self.game.options_type.read(record.settings)
        # Looked up for every frame.
        self.seats_by_person = {person: record.seats_of(person) for person in record.seated}

    def adopt_progress(self, progress: Progress) -> None:
        self.match, entry, step = progress.match, progress.entry, progress.step
        self.events.extend(step.events)
        if not progress.is_aside:
            self.hand_begun = not step.closes_hand and (self.hand_begun or entry.kind == "move")
            self.pause = step.pause
            self.moved_at = time.monotonic()
        if entry.move_id and entry.seat is not None:
            self.move_ids[entry.seat] = entry.move_id
        if progress.is_aside:
            self.aside_ids.add((entry.seat, entry.move_id))
        elif step.reveals:
            self.aside_ids.clear()

    def admit(self, visitor: Visitor) -> None:
        self.displays[visitor.person] = visitor.display
        super().admit(visitor)

    def release(self, visitor: Visitor) -> None:
        super().release(visitor)
        self.away_since[visitor.person] = time.monotonic()
        self._on_departure(self, visitor)

    def audience(self, speaker: Visitor) -> frozenset[str] | None:
        in_play = self.record.status != "over"
        if (
            (self.hands_shown or self.record.has_witnesses)
            and in_play
            and not self.seats_of(speaker)
        ):
            return frozenset(watcher.person for watcher in self.watchers)
        return None

    def seen_by_watchers(self) -> dict[str, tuple[int, ...]]:
        """For `TableRecord.seen`, when they are shown the hands."""
        return {watcher.person: self.record.every_seat for watcher in self.watchers}

    def seats_of(self, visitor: Visitor) -> tuple[int, ...]:
        return self.seats_by_person.get(visitor.person, ())

    @property
    def watchers(self) -> list[Visitor]:
        return [visitor for visitor in self.visitors if not self.seats_of(visitor)]

    @property
    def present(self) -> list[str]:
        """The seated people who are connected, in seat order."""
        here = {visitor.person for visitor in self.visitors}
        return [person for person in self.seats_by_person if person in here]

    @property
    def is_live(self) -> bool:
        """Play may go on by itself: a player is here, and no undo is being decided."""
        undoing = self.ballot is not None and self.ballot.motion == "undo"
        attended = self.plays_by_itself or bool(self.present)
        return self.record.status == "playing" and attended and not (undoing or self.is_held)

    @property
    def is_held(self) -> bool:
        return self.paused or (self.time_is_up and not self.hand_begun)

    @property
    def hides_cards(self) -> bool:
        return bool(self.match and not self.match.over and self.game.face_up(self.match.state))

    @property
    def host(self) -> str:
        """Hosting passes on while whoever set the table up is not here."""
        present = self.present
        return self.record.host if self.record.host in present or not present else present[0]

    def caller_of(self, person: str) -> str:
        """The host, if that is forgotten or the caller has given up the seat."""
        caller = self.callers.get(person, "")
        return caller if caller in self.record.seated else self.host

    def awaited_by(self, ballot: Ballot) -> list[str]:
        return ballot.awaited(self.record, self.options, self.present)

    def seconds_away(self, person: str) -> float:
        if person in self.present:
            return 0.0
        return time.monotonic() - self.away_since.get(person, self.loaded_at)

    def display_of(self, seat: Seat) -> str:
        """Empty if the seat goes by its name."""
        if seat.owner:
            return self.displays.get(seat.owner, "") if name_key(seat.name) == seat.owner else ""
        # An event's robots go by the numbers that they have in its standings.
        return "" if self.record.event else robot_display(seat.name)

    def names(self, people: Iterable[str]) -> list[str]:
        return [self.record.name_of(person) for person in people]

    def require_match(self) -> Match:
        if self.match is None:
            raise Refusal("not_started", "Play has not begun.")
        return self.match

    def require_seat(self, visitor: Visitor, seat: int) -> None:
        if seat not in self.seats_of(visitor):
            raise Refusal("not_your_seat", "That is not your seat.")

    def require_no_event(self) -> None:
        if self.record.event:
            raise Refusal(
                "in_an_event", "This table is part of an event. /director calls its director."
            )

    def require_player(self, visitor: Visitor) -> None:
        if not self.seats_of(visitor):
            raise Refusal("not_seated", "Only the players can do that.")


def table_of(visitor: Visitor) -> Table:
    if not isinstance(visitor.room, Table):
        raise Refusal("no_table", "You are not at a table.")
    return visitor.room
