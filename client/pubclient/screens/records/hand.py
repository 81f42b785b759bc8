"""One finished hand under review, drawn by its game's own screen as a watcher would see it."""

from collections.abc import Sequence
from typing import Any

from pubclient.screens.game import GameScreen
from pubclient.screens.loader import screen_for
from pubclient.shell.screen import Command
from pubclient.shell.session import Session
from pubprotocol.messages.answers import Replay
from pubprotocol.messages.codec import checked_view
from pubprotocol.messages.server import Report, SeatInfo, TableInfo, View
from pubprotocol.names import name_key

_EVENTS_SHOWN = 60


class ReviewedHand:
    """A game may add to it, in its `records` module."""

    noun = "hand"

    def __init__(self, session: Session, replay: Replay) -> None:
        self.session = session
        self.replay = replay
        self.views: list[View] = []
        self.step = 0
        self.add(replay)

    def add(self, part: Replay) -> None:
        self.replay = part
        for moment in part.moments:
            before = self.views[-1] if self.views else None
            view = View(
                table=part.table,
                sequence=len(self.views),
                actors=moment["actors"],
                events=moment["events"],
                public=(before.public if before else {}) | moment["public"],
                face_up=((before and before.face_up) or {}) | moment["face_up"] or None,
            )
            self.views.append(checked_view(view, part.game))

    @property
    def is_whole(self) -> bool:
        return self.replay.part == self.replay.parts

    @property
    def at_end(self) -> bool:
        return self.is_whole and self.step == len(self.views) - 1

    def go_to(self, step: int) -> None:
        self.step = max(0, min(step, len(self.views) - 1))

    def screen(self) -> GameScreen[Any, Any, Any]:
        """A new one for each step: no screen has to be able to go backwards."""
        replay = self.replay
        table = TableInfo(
            table=replay.table,
            game=replay.game,
            options=replay.options,
            status="playing",
            host="",
            seats=[SeatInfo(name=name, presence="here") for name in replay.names],
            mine=[],
        )
        recent = self.views[max(0, self.step - _EVENTS_SHOWN) : self.step + 1]
        events = [event for view in recent for event in view.events]
        view = self.views[self.step].model_copy(update={"events": events, "whole": True})
        screen = screen_for(replay.game)(self.session, table, view)
        screen.result_waits = self.at_end
        for seat, name in enumerate(replay.names):
            if name_key(name) == name_key(self.session.name):
                screen.vantage = seat
        return screen

    def remark(self) -> str:
        """On this step, beyond what the game's screen shows."""
        return ""

    def events(self) -> list[str]:
        """What happened at this step."""
        count = len(self.views[self.step].events)
        return list(self.screen().events)[-count:] if count else []

    def commands(self) -> Sequence[Command]:
        return []

    def help(self) -> list[str]:
        return []

    def receive(self, message: Report) -> None:
        """Every message from the pub comes here."""
