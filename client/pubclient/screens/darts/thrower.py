"""Working the dartboard with keys or a mouse: aiming, throwing, and pointing to a real dart."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import partial
from time import monotonic

from pubclient.screens.darts import flick
from pubclient.screens.darts.hand import Hand
from pubclient.screens.darts.playback import Playback
from pubclient.screens.darts.scene import Gauge
from pubclient.screens.game import GameScreen
from pubclient.shell.canvas import Action, Pointer
from pubclient.shell.screen import Command
from pubprotocol.dartboard import Point
from pubprotocol.darts import notation
from pubprotocol.darts.moves import Chalk, Release, Throw, point_of
from pubprotocol.darts.options import DartsOptions
from pubprotocol.darts.views import DartsPrivate, DartsPublic
from pubprotocol.refusal import Refusal
from pubprotocol.text import listed

_ARROWS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}
# Millimetres, without Shift and with it.
_STEPS = {"": 4, "s-": 20}


class Thrower:
    def __init__(
        self,
        screen: GameScreen[DartsOptions, DartsPublic, DartsPrivate],
        playback: Playback,
        open_chart: Callable[[], None],
    ) -> None:
        self._screen, self._playback, self._open_chart = screen, playback, open_chart
        self._hands: defaultdict[int | None, Hand] = defaultdict(Hand)
        # The mouse since its button went down, and what a click there would do.
        self._trail: list[Pointer] = []
        self._click: Action | None = None
        # Whether the dartboard is shown, or only the scores.
        self.on_the_board = screen.options.entry != "visits"

    @property
    def hand(self) -> Hand:
        return self._hands[self._screen.acting_seat]

    @property
    def is_throwing(self) -> bool:
        return self._screen.may_move and self._screen.public["simulated"]

    @property
    def style(self) -> str:
        own, private = self._hands[self._screen.seat].style, self._screen.private
        return own or (private["style"] if private else "")

    def table_moved(self) -> None:
        for hand in self._hands.values():
            hand.meter = None

    def keys(self) -> Mapping[str, Action]:
        if not self._screen.may_move or self._screen.public["phase"] == "who_won":
            return {}
        return {"backspace": self.hand.aim_again} | {
            shift + arrow: partial(self._nudge, step * right, step * up)
            for shift, step in _STEPS.items()
            for arrow, (right, up) in _ARROWS.items()
        }

    def commands(self) -> list[Command]:
        return [
            Command("throw", "A steady throw, with no timing.", self._throw_at, "[BED]"),
            Command("style", "Meter, flick or steady.", self._set_style, "STYLE"),
        ]

    def submit(self, text: str) -> None:
        if text:
            self.aim_at(read_aim(text))
        elif self.style == "steady":
            self.throw()
        else:
            raise Refusal("no_throw", "Space works the meter. /throw throws without it.")

    def space(self) -> None:
        screen, now = self._screen, monotonic()
        if screen.result_waits and not self._playback.flight:
            screen.go_on()
            return
        self._playback.skip()
        if not self.is_throwing:
            self._chalk_the_cross()
        elif self.style == "steady":
            self.throw()
        elif release := self.hand.press(now):
            self.throw(release)

    def aim_at(self, point: Point) -> None:
        self._playback.skip()
        self.hand.aim_at(point, self._screen.public)

    def throw(self, release: Release | None = None) -> None:
        self._screen.play(Throw(aim=self.hand.aim(self._screen.public), release=release))

    def choose(self, point: Point) -> None:
        """A click on the board or the magnifier."""
        if self.is_throwing:
            self.aim_at(point)
        else:
            self._screen.play(Chalk(darts=(point,)))

    def mouse(self, pointer: Pointer, click: Action | None) -> None:
        if pointer.kind == "middle":
            self._open_chart()
        elif pointer.kind == "right":
            self.hand.aim_again()
        elif pointer.kind == "down":
            self._trail, self._click = [pointer], click
        elif self._trail:
            self._trail.append(pointer)
            if pointer.kind == "up":
                self._let_go()

    def gauge(self, turn: int | None, now: float) -> Gauge | None:
        """`turn` is whose it appears to be, which lags while a dart is in the air."""
        if meter := self.hand.meter:
            return Gauge(*meter.reading(now), running=True)
        public = self._screen.public
        darts = public["darts"]
        if darts and "release" in darts[-1] and (self._playback.flight or self._playback.fresh):
            return Gauge(darts[-1]["release"][0], darts[-1]["release"][1])
        if turn is None or turn != self._screen.acting_seat or not public["simulated"]:
            return None
        if self.style == "steady":
            return None
        own = darts[-1].get("release") if darts and darts[-1]["seat"] == turn else None
        return Gauge(own[0], own[1]) if own else Gauge()

    def _chalk_the_cross(self) -> None:
        screen = self._screen
        if screen.may_move and self.on_the_board and (cross := self.hand.chosen_aim(screen.public)):
            screen.play(Chalk(darts=(cross,)))
            self.hand.aim_again()

    def _nudge(self, right: int, up: int) -> None:
        self._playback.skip()
        self.hand.nudge(right, up, self._screen.public)

    def _throw_at(self, text: str) -> None:
        if text and self.is_throwing:
            self.aim_at(read_aim(text))
        self.throw()

    def _let_go(self) -> None:
        trail, self._trail = self._trail, []
        if self._screen.result_waits:
            self.space()
        elif flick.is_click(trail):
            if self._click:
                self._click()
        elif self._screen.options.throw == "simulated":
            self.throw(flick.release_of(trail))

    def _set_style(self, text: str) -> None:
        styles, seat = self._screen.options.styles, self._screen.seat
        if text.lower() not in styles:
            raise Refusal("bad_style", f"A style is {listed(list(styles), 'or')}.")
        if seat is None:
            raise Refusal("not_seated", "Only the players can do that.")
        hand = self._hands[seat]
        hand.style, hand.meter = text.lower(), None


def read_aim(text: str) -> Point:
    throw = notation.read_throw(text)
    if throw.release:
        raise Refusal("typed_release", "Type only the aim. The meter or a flick gives vx and vy.")
    return point_of(throw.aim)
