"""Playing darts: aiming, throwing and chalking up."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import cast

from pubclient.screens.darts import flick, rules, words
from pubclient.screens.darts.chalkboard import Chalked, draw_chalkboard
from pubclient.screens.darts.chalker import ASK_DOUBLES, Chalker
from pubclient.screens.darts.figures import StatisticsPage, figures_in_words
from pubclient.screens.darts.flight import Flight
from pubclient.screens.darts.hand import Hand
from pubclient.screens.darts.oche import draw_oche
from pubclient.screens.darts.out_chart import OutChart
from pubclient.screens.darts.playback import Playback
from pubclient.screens.darts.prompts import how_to_chalk, throw_prompt, typed_prompt, who_won_prompt
from pubclient.screens.darts.scene import Gauge, Scene, Standing, flights_of
from pubclient.screens.game import GameScreen
from pubclient.screens.table_commands import seat_named
from pubclient.shell.canvas import Action, Canvas, Pointer
from pubclient.shell.commands import read_switch
from pubclient.shell.page import Page
from pubclient.shell.screen import Command, Prompt, Screen
from pubclient.shell.session import Session
from pubprotocol.dartboard import MISS, Point
from pubprotocol.darts import notation
from pubprotocol.darts.moves import Chalk, DartsMove, First, Release, Throw, Undo, point_of
from pubprotocol.darts.options import DartsOptions
from pubprotocol.darts.views import DartsPrivate, DartsPublic, FinishedLeg
from pubprotocol.messages.server import Refused, Report, TableInfo, View
from pubprotocol.refusal import Refusal
from pubprotocol.text import listed

_ARROWS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}
# Millimetres, without Shift and with it.
_STEPS = {"": 4, "s-": 20}
_FAST_DRAW = "fastdraw"


class DartsScreen(GameScreen[DartsOptions, DartsPublic, DartsPrivate]):
    def __init__(self, session: Session, table: TableInfo, view: View) -> None:
        super().__init__(session, table, view)
        self._hands: defaultdict[int | None, Hand] = defaultdict(Hand)
        self._playback = Playback(session)
        # The mouse since its button went down, and what a click there would do.
        self._trail: list[Pointer] = []
        self._click: Action | None = None
        # A line-by-line client never draws, and so is shown no flight.
        self._is_drawn = False
        self._chalker = Chalker(self)
        # Whether the dartboard is shown, or only the scores.
        self._on_the_board = self.options.entry != "visits"

    def receive(self, message: Report) -> None:
        was_pending = self.pending
        super().receive(message)
        if was_pending and not self.pending and isinstance(message, Refused):
            self.session.tell(message.reason + self._chalker.drop_typed_ahead(), is_error=True)
        self._chalker.take_typed_ahead()

    def changed(self, before: View) -> None:
        public, earlier = self.public, cast(DartsPublic, before.public)
        if all(public.get(key) == earlier.get(key) for key in ("thrown", "turn", "visits")):
            return
        self._chalker.table_moved()
        for hand in self._hands.values():
            hand.meter = None
        last, went_on = public["last"], public["thrown"] > earlier["thrown"]
        still_unread = went_on and self.result_waits and bool(self.table.mine)
        is_new = last is not None and public["leg"] > earlier["leg"]
        self.result_waits = not self.over and (still_unread or is_new)
        if not (went_on and self._is_drawn and self._on_the_board) or self.view.whole:
            self._playback.skip()
        elif "aim" in (dart := public["darts"][-1]):
            fast = self.session.preferences.flag(_FAST_DRAW, False)
            flight = Flight(dart, flights_of(self.options, dart["seat"]), monotonic(), fast)
            self._playback.launch(flight, earlier, public)
        else:
            self._playback.land(public)

    @property
    def animating(self) -> bool:
        return bool(self._playback.flight or self._hand.meter)

    def draw(self, canvas: Canvas) -> None:
        self._is_drawn = True
        chalker, scene = self._chalker, self._scene()
        if self._on_the_board:
            draw_oche(canvas, scene)
        else:
            scene = scene._replace(result=None) if chalker.picked else scene
            draw_chalkboard(canvas, scene, Chalked(chalker.visits, chalker.picked, chalker.pick))

    def describe(self) -> list[str]:
        standing = self._standing()
        if result := self._result():
            scores = words.result_scores(standing, result)
            return [*filter(None, (result["summary"], scores)), *figures_in_words(standing)]
        return words.table_in_words(standing)

    def prompt(self, draft: str) -> Prompt:
        if self._playback.flight:
            return Prompt("Dart", "in the air")
        if self.result_waits and self.wants_me and self.options.throw == "chalk":
            usual = Prompt("Result", "Space = go on · or type the next visit", True)
            return self._chalker.asking() or usual
        return self._chalker.asking() or super().prompt(draft)

    def turn_prompt(self, draft: str) -> Prompt:
        public, hand = self.public, self._hand
        if public["phase"] == "who_won":
            return who_won_prompt(self._standing())
        who = f"{self.name_of(self._own_seat())}: " if len(self.table.mine) > 1 else ""
        if not public["simulated"]:
            on_the_board = self._is_drawn and self._on_the_board
            how = how_to_chalk(self.options, on_the_board, hand.chosen_aim(public))
            prompt = self._chalker.prompt(draft, how)
        elif self._is_drawn or hand.meter:
            prompt = throw_prompt(draft, hand.aim(public), hand.meter, self._style)
        else:
            prompt = typed_prompt(hand.aim(public))
        return prompt._replace(label=who + prompt.label)

    def read(self, text: str) -> DartsMove:
        if self.public["phase"] == "who_won":
            with suppress(Refusal):
                return First(seat=seat_named(self.table, text))
            return notation.read_first(text)
        return notation.read_throw(text) if self.public["simulated"] else self._chalker.read(text)

    def submit(self, text: str) -> None:
        if text.lower() == "o":
            self._open_chart()
        elif self.table.proposal and text.lower() in ("y", "yes", "n", "no"):
            super().submit(text)
        elif self.options.throw == "chalk" or text.lower() in ("u", "undo"):
            self._chalker.submit(text)
        elif not self._is_throwing:
            self.play(text)
        elif text:
            self._aim_at(_read_aim(text))
        elif self._style == "steady":
            self._throw()
        else:
            raise Refusal("no_throw", "Space works the meter. /throw throws without it.")

    def keys(self) -> Mapping[str, Action]:
        # Space is always taken: left on the prompt, it would keep the next from the meter.
        keys: dict[str, Action] = {" ": self._space, **dict.fromkeys("oO", self._open_chart)}
        if not self._on_the_board:
            keys |= self._chalker.keys()
        elif self.may_move and self.public["phase"] != "who_won":
            keys["backspace"] = self._hand.aim_again
            for shift, step in _STEPS.items():
                for arrow, (right, up) in _ARROWS.items():
                    keys[shift + arrow] = partial(self._nudge, step * right, step * up)
        return keys

    def commands(self) -> Sequence[Command]:
        fast_draw = partial(self._switch, _FAST_DRAW, "FastDraw")
        own = [Command("fastdraw", "A short, plain flight.", fast_draw, "[on|off]")]
        if self.options.variant == "x01":
            own.append(Command("outs", "The out chart.", lambda _: self._open_chart()))
        if self.options.throw == "chalk":
            own += self._chalk_commands()
        elif self.table.mine:
            own += [
                Command("throw", "A steady throw, with no timing.", self._throw_at, "[BED]"),
                Command("style", "Meter, flick or steady.", self._set_style, "STYLE"),
            ]
        unwanted = ("undo", "showhands", "hidehands")
        return own + [command for command in super().commands() if command.name not in unwanted]

    def help(self) -> list[str]:
        how = rules.CHALKING if self.options.throw == "chalk" else rules.THROWING
        return [*rules.GAMES[self.options.variant], "", *how]

    def sheet(self) -> Screen:
        return StatisticsPage(self.session, self._standing, self.seat or 0)

    def ask_hint(self) -> None:
        if self.public["phase"] == "who_won":
            raise Refusal("no_hint", "Only those at the board can tell who was nearest.")
        super().ask_hint()

    def advised(self, move: str) -> None:
        aim = _read_aim(move)
        if self._is_throwing:
            self._aim_at(aim)
        self.session.tell(f"A robot would aim for {words.aim_name(aim)}.")

    @property
    def _hand(self) -> Hand:
        return self._hands[self.acting_seat]

    @property
    def _is_throwing(self) -> bool:
        return self.may_move and self.public["simulated"]

    @property
    def _style(self) -> str:
        own = self._hands[self.seat].style
        return own or (self.private["style"] if self.private else "")

    def remark_on(self, seat: int) -> str:
        info = self.table.seats[seat]
        return super().remark_on(seat) or (f"avg {info.style}" if info.style.isdecimal() else "")

    def _own_seat(self) -> int:
        if self.seat is None:
            raise Refusal("not_seated", "Only the players can do that.")
        return self.seat

    def _space(self) -> None:
        now = monotonic()
        if self.result_waits and not self._playback.flight:
            self.go_on()
            return
        self._playback.skip()
        if not self._is_throwing:
            self._chalk_the_cross()
        elif self._style == "steady":
            self._throw()
        elif release := self._hand.press(now):
            self._throw(release)

    def _chalk_the_cross(self) -> None:
        if self.may_move and self._on_the_board and (cross := self._hand.chosen_aim(self.public)):
            self.play(Chalk(darts=(cross,)))
            self._hand.aim_again()

    def _aim_at(self, point: Point) -> None:
        self._playback.skip()
        self._hand.aim_at(point, self.public)

    def _nudge(self, right: int, up: int) -> None:
        self._playback.skip()
        self._hand.nudge(right, up, self.public)

    def _throw(self, release: Release | None = None) -> None:
        self.play(Throw(aim=self._hand.aim(self.public), release=release))

    def _throw_at(self, text: str) -> None:
        if text and self._is_throwing:
            self._aim_at(_read_aim(text))
        self._throw()

    def _choose(self, point: Point) -> None:
        """A click on the board or the magnifier."""
        if self._is_throwing:
            self._aim_at(point)
        else:
            self.play(Chalk(darts=(point,)))

    def _mouse(self, pointer: Pointer, click: Action | None) -> None:
        if pointer.kind == "middle":
            self._open_chart()
        elif pointer.kind == "right":
            self._hand.aim_again()
        elif pointer.kind == "down":
            self._trail, self._click = [pointer], click
        elif self._trail:
            self._trail.append(pointer)
            if pointer.kind == "up":
                self._let_go()

    def _let_go(self) -> None:
        trail, self._trail = self._trail, []
        if self.result_waits:
            self._space()
        elif flick.is_click(trail):
            if self._click:
                self._click()
        elif self.options.throw == "simulated":
            self._throw(flick.release_of(trail))

    def _chalk_commands(self) -> list[Command]:
        chalker = self._chalker

        def list_visits(_: str) -> None:
            lines = words.visits_in_words(self._standing(), chalker.visits)
            self.session.toggle_overlay(Page(self.session, "This leg", lambda: lines))

        def turn_round(_: str) -> None:
            self._on_the_board = not self._on_the_board or self.options.variant == "practice"

        ask = partial(self._switch, ASK_DOUBLES, "Asking about missed doubles")
        return [
            Command("undo", "Rub out the last entries.", lambda n: chalker.submit(f"u{n}"), "[N]"),
            Command("fix", "Correct a visit.", lambda to: chalker.submit(f"fix {to}"), "N VISIT"),
            Command("visits", "This leg's visits, by number.", list_visits),
            Command("board", "The dartboard, or the big scores.", turn_round, key="f6"),
            Command("doubles", "Ask about missed doubles too.", ask, "[on|off]"),
        ]

    def _open_chart(self) -> None:
        if self.options.variant != "x01":
            raise Refusal("no_chart", "The out chart is for 301 and the other x01 games.")
        self._hand.meter = None
        self.session.toggle_overlay(OutChart(self.session, self._standing()))

    def _set_style(self, text: str) -> None:
        if text.lower() not in self.options.styles:
            raise Refusal("bad_style", f"A style is {listed(list(self.options.styles), 'or')}.")
        hand = self._hands[self._own_seat()]
        hand.style, hand.meter = text.lower(), None

    def _switch(self, flag: str, name: str, text: str) -> None:
        is_on = read_switch(text, self.session.preferences.flag(flag, False))
        self.session.tell(f"{name} is {'on' if is_on else 'off'}.")
        self.session.preferences.set_flag(flag, is_on)

    def _standing(self) -> Standing:
        names = [self.name_of(seat) for seat in range(self.options.players)]
        return Standing(self.options, self.public, names)

    def _result(self) -> FinishedLeg | None:
        public, last = self.public, self.public["last"]
        if last and (self.result_waits or (self.over and last["leg"] == public["leg"])):
            return {**last, "summary": self._named(last["summary"])}
        if not self.over:
            return None
        summary = words.early_ending(self._standing())
        return {"leg": public["leg"], "winners": (), "scores": public["scores"], "summary": summary}

    def _scene(self) -> Scene:
        playback, public, now = self._playback, self.public, monotonic()
        standing, events = self._standing(), list(self.events)
        aim = self._hand.aim(public) if public["simulated"] else self._hand.chosen_aim(public)
        if playback.held:
            standing = standing._replace(public=playback.held)
            del events[len(events) - len(self.view.events) :]
        return Scene(
            standing=standing,
            remarks=[self.remark_on(seat) for seat in range(self.options.players)],
            events=events,
            now=now,
            flight=playback.flight,
            fresh=playback.fresh,
            aim=aim if self.may_move and not playback.flight else None,
            gauge=self._gauge(standing, now),
            buttons=self._buttons(),
            result=None if playback.flight else self._result(),
            mouse=self._mouse,
            choose=self._choose,
            space=self._space,
        )

    def _gauge(self, standing: Standing, now: float) -> Gauge | None:
        if meter := self._hand.meter:
            return Gauge(*meter.reading(now), running=True)
        darts, seat = self.public["darts"], standing.public["turn"]
        if darts and "release" in darts[-1] and (self._playback.flight or self._playback.fresh):
            return Gauge(darts[-1]["release"][0], darts[-1]["release"][1])
        if seat is None or seat != self.acting_seat or not self.public["simulated"]:
            return None
        if self._style == "steady":
            return None
        own = darts[-1].get("release") if darts and darts[-1]["seat"] == seat else None
        return Gauge(own[0], own[1]) if own else Gauge()

    def _buttons(self) -> list[tuple[str, Action]]:
        public = self.public
        buttons: list[tuple[str, Action]] = []
        if self._playback.flight:
            return buttons
        if question := self._chalker.question:
            return [(str(n), partial(self._chalker.answer, str(n))) for n in question[1]]
        if self.result_waits:
            buttons.append(("Go on", self.go_on))
        elif self.may_move and public["phase"] == "who_won":
            names = enumerate(self._standing().names)
            return [(name, partial(self.play, First(seat=seat))) for seat, name in names]
        elif self._is_throwing:
            buttons.append(("Throw", self._throw))
        elif self.may_move and self._on_the_board:
            buttons.append(("Miss", partial(self.play, str(MISS))))
        if public["can_undo"] and self.table.mine:
            buttons.append(("Undo", partial(self._chalker.send, Undo())))
        if self.options.throw == "chalk" and self.options.variant != "practice":
            other = "F6 Scores" if self._on_the_board else "F6 Board"
            buttons.append((other, lambda: self.session.submit("/board")))
        return buttons


def _read_aim(text: str) -> Point:
    throw = notation.read_throw(text)
    if throw.release:
        raise Refusal("typed_release", "Type only the aim. The meter or a flick gives vx and vy.")
    return point_of(throw.aim)


SCREEN = DartsScreen
