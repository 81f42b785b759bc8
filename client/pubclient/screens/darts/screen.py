"""The darts table: what it shows, and whether a key is for throwing or for chalking up."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import cast

from pubclient.screens.darts import rules, words
from pubclient.screens.darts.chalkboard import Chalked, draw_chalkboard
from pubclient.screens.darts.chalker import ASK_DOUBLES, Chalker
from pubclient.screens.darts.figures import StatisticsPage, figures_in_words
from pubclient.screens.darts.flight import Flight
from pubclient.screens.darts.oche import draw_oche
from pubclient.screens.darts.out_chart import OutChart
from pubclient.screens.darts.playback import Playback
from pubclient.screens.darts.prompts import how_to_chalk, throw_prompt, typed_prompt, who_won_prompt
from pubclient.screens.darts.scene import Scene, Standing, flights_of
from pubclient.screens.darts.thrower import Thrower, read_aim
from pubclient.screens.game import GameScreen
from pubclient.screens.table_commands import seat_named
from pubclient.shell.canvas import Action, Canvas
from pubclient.shell.commands import read_switch
from pubclient.shell.page import Page
from pubclient.shell.screen import Command, Prompt, Screen
from pubclient.shell.session import Session
from pubprotocol.dartboard import MISS
from pubprotocol.darts import notation
from pubprotocol.darts.moves import DartsMove, First, Undo
from pubprotocol.darts.options import DartsOptions
from pubprotocol.darts.views import DartsPrivate, DartsPublic, FinishedLeg
from pubprotocol.messages.server import Refused, Report, TableInfo, View
from pubprotocol.refusal import Refusal

_FAST_DRAW = "fastdraw"


class DartsScreen(GameScreen[DartsOptions, DartsPublic, DartsPrivate]):
    def __init__(self, session: Session, table: TableInfo, view: View) -> None:
        super().__init__(session, table, view)
        self._playback = Playback(session)
        # A line-by-line client never draws, and so is shown no flight.
        self._is_drawn = False
        self._chalker = Chalker(self)
        self._thrower = Thrower(self, self._playback, self._open_chart)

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
        self._thrower.table_moved()
        last, went_on = public["last"], public["thrown"] > earlier["thrown"]
        still_unread = went_on and self.result_waits and bool(self.table.mine)
        is_new = last is not None and public["leg"] > earlier["leg"]
        self.result_waits = not self.over and (still_unread or is_new)
        if not (went_on and self._is_drawn and self._thrower.on_the_board) or self.view.whole:
            self._playback.skip()
        elif "aim" in (dart := public["darts"][-1]):
            fast = self.session.preferences.flag(_FAST_DRAW, False)
            flight = Flight(dart, flights_of(self.options, dart["seat"]), monotonic(), fast)
            self._playback.launch(flight, earlier, public)
        else:
            self._playback.land(public)

    @property
    def animating(self) -> bool:
        return bool(self._playback.flight or self._thrower.hand.meter)

    def draw(self, canvas: Canvas) -> None:
        self._is_drawn = True
        chalker, scene = self._chalker, self._scene()
        if self._thrower.on_the_board:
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
        public, hand = self.public, self._thrower.hand
        if public["phase"] == "who_won":
            return who_won_prompt(self._standing())
        is_shared = len(self.table.mine) > 1
        who = f"{self.name_of(self.seat)}: " if is_shared and self.seat is not None else ""
        if not public["simulated"]:
            on_the_board = self._is_drawn and self._thrower.on_the_board
            how = how_to_chalk(self.options, on_the_board, hand.chosen_aim(public))
            prompt = self._chalker.prompt(draft, how)
        elif self._is_drawn or hand.meter:
            prompt = throw_prompt(draft, hand.aim(public), hand.meter, self._thrower.style)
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
        elif self._thrower.is_throwing:
            self._thrower.submit(text)
        else:
            self.play(text)

    def keys(self) -> Mapping[str, Action]:
        # Space is always taken: left on the prompt, it would keep the next from the meter.
        keys: dict[str, Action] = {" ": self._thrower.space} | dict.fromkeys("oO", self._open_chart)
        return {**keys, **(self._thrower if self._thrower.on_the_board else self._chalker).keys()}

    def commands(self) -> Sequence[Command]:
        fast_draw = partial(self._switch, _FAST_DRAW, "FastDraw")
        own = [Command("fastdraw", "A short, plain flight.", fast_draw, "[on|off]")]
        if self.options.variant == "x01":
            own.append(Command("outs", "The out chart.", lambda _: self._open_chart()))
        if self.options.throw == "chalk":
            own += self._chalk_commands()
        elif self.table.mine:
            own += self._thrower.commands()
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
        aim = read_aim(move)
        if self._thrower.is_throwing:
            self._thrower.aim_at(aim)
        self.session.tell(f"A robot would aim for {words.aim_name(aim)}.")

    def remark_on(self, seat: int) -> str:
        info = self.table.seats[seat]
        return super().remark_on(seat) or (f"avg {info.style}" if info.style.isdecimal() else "")

    def _chalk_commands(self) -> list[Command]:
        chalker = self._chalker

        def list_visits(_: str) -> None:
            lines = words.visits_in_words(self._standing(), chalker.visits)
            self.session.toggle_overlay(Page(self.session, "This leg", lambda: lines))

        def turn_round(_: str) -> None:
            self._thrower.on_the_board = (
                not self._thrower.on_the_board or self.options.variant == "practice"
            )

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
        self._thrower.hand.meter = None
        self.session.toggle_overlay(OutChart(self.session, self._standing()))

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
        aim = (
            self._thrower.hand.aim(public)
            if public["simulated"]
            else self._thrower.hand.chosen_aim(public)
        )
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
            gauge=self._thrower.gauge(standing.public["turn"], now),
            buttons=self._buttons(),
            result=None if playback.flight else self._result(),
            mouse=self._thrower.mouse,
            choose=self._thrower.choose,
            space=self._thrower.space,
        )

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
        elif self._thrower.is_throwing:
            buttons.append(("Throw", self._thrower.throw))
        elif self.may_move and self._thrower.on_the_board:
            buttons.append(("Miss", partial(self.play, str(MISS))))
        if public["can_undo"] and self.table.mine:
            buttons.append(("Undo", partial(self._chalker.send, Undo())))
        if self.options.throw == "chalk" and self.options.variant != "practice":
            other = "F6 Scores" if self._thrower.on_the_board else "F6 Board"
            buttons.append((other, lambda: self.session.submit("/board")))
        return buttons


SCREEN = DartsScreen
