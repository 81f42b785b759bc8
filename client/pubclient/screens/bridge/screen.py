"""Playing bridge: what is typed, and what is put on the table."""

from collections.abc import Collection, Sequence
from typing import cast

from pubclient.screens.bridge import words
from pubclient.screens.bridge.explaining import Explaining
from pubclient.screens.bridge.felt import draw_felt
from pubclient.screens.bridge.panel import (
    draw_panel,
    draw_play_by_play,
    draw_sheet,
    draw_wide_panel,
)
from pubclient.screens.bridge.scene import Scene, hands_of_result, visible_hands
from pubclient.screens.bridge.sheet import (
    FULL_WIDTH,
    board_in_words,
    points_for_deal,
    rubber_sheet,
    score_card,
)
from pubclient.screens.events.pages import traveller, traveller_in_words
from pubclient.screens.game import GameScreen
from pubclient.shell.canvas import Canvas
from pubclient.shell.page import Page
from pubclient.shell.screen import Command, Prompt, Screen
from pubclient.shell.session import Session
from pubclient.shell.text import Line, clipped
from pubprotocol.bridge.compass import SEAT_NAMES, SIDE_NAMES, partner_of
from pubprotocol.bridge.moves import (
    PASS,
    BridgeMove,
    Call,
    Claim,
)
from pubprotocol.bridge.notation import read_move
from pubprotocol.bridge.options import BridgeOptions
from pubprotocol.bridge.views import BridgePrivate, BridgePublic, FinishedDeal
from pubprotocol.messages.server import Report, TableInfo, View
from pubprotocol.refusal import Refusal
from pubprotocol.text import counted

_SOUTH = 2
# In cells: a window of 120x36, less the talk.
_WIDE, _TALL = 120, 28
_PANEL = 46


class BridgeScreen(GameScreen[BridgeOptions, BridgePublic, BridgePrivate]):
    hides_hands = True
    vantage = _SOUTH
    # In a review, the cards that cost a trick.
    costly: Collection[str] = ()
    # The deal before, as it was last seen.
    _ended: BridgePublic | None = None

    def __init__(self, session: Session, table: TableInfo, view: View) -> None:
        super().__init__(session, table, view)
        self._explaining = Explaining(self)

    def read(self, text: str) -> BridgeMove:
        return read_move(text, self.public["phase"])

    def in_signs(self, text: str) -> str:
        return words.in_signs(text)

    def changed(self, before: View) -> None:
        last = self.public["last"]
        self.result_waits = last is not None and (
            self.result_waits or last != before.public["last"]
        )
        if before.public["deal"] != self.public["deal"]:
            self._ended = cast(BridgePublic, before.public)
        self._explaining.changed(before)

    def draw(self, canvas: Canvas) -> None:
        scene, height = self._scene(), canvas.height
        left, right = 24 if canvas.width < 104 else 30, 0
        self._explaining.is_roomy = canvas.width >= _WIDE and height >= _TALL
        if not self._explaining.is_roomy:
            draw_panel(canvas.area(0, 0, left, height), scene, self.events)
        else:
            left, right = _PANEL, _PANEL if canvas.width >= _WIDE + _PANEL else 0
            self._draw_panels(canvas, scene, has_right=bool(right))
        draw_felt(canvas.area(left, 0, canvas.width - left - right, height), scene)
        if self.held:
            canvas.on_click(self.go_on)

    def describe(self) -> list[str]:
        scene = self._scene()
        if row := scene.board_result:
            field = scene.result.get("field") if scene.result else None
            told = [field["summary"], traveller_in_words(field["traveller"])] if field else []
            return [board_in_words(self.public, row), *told]
        if scene.result:
            return [scene.result["summary"], points_for_deal(self.public, scene.result)]
        hands = [
            f"{'You' if seat == self.seat else SEAT_NAMES[seat]}: {words.hand_in_words(cards)}."
            for seat, cards in scene.hands.items()
        ]
        return [*words.table_in_words(scene), *hands]

    def prompt(self, draft: str) -> Prompt:
        prompt, result = super().prompt(draft), self._result()
        if result and "field" in result:
            return prompt._replace(hint=f"F3 = traveller · {prompt.hint}")
        return prompt

    def banner(self) -> str:
        return super().banner() or self._explaining.question()

    def receive(self, message: Report) -> None:
        if not self._explaining.takes(message):
            super().receive(message)

    def turn_prompt(self, draft: str) -> Prompt:
        public, declarer = self.public, self.public["declarer"]
        if public["phase"] == "auction":
            label, advice = "Bid", "1C to 7N, X, XX · 1N! TEXT alerts"
        elif public["phase"] == "claim":
            result = f"{self.shown(public['claim_result'])} · " if "claim_result" in public else ""
            label, advice = "Accept claim?", f"{result}Y, or N to play on"
        else:
            label = "Play" if len(public["plays"]) % 4 else "Lead"
            turn, declaring = public["turn"], declarer is not None and public["dummy"] is not None
            if turn is not None and turn != self.seat:
                label += (
                    " from dummy" if partner_of(turn) == declarer else f" for {SEAT_NAMES[turn]}"
                )
            legal = self.private.get("legal", ()) if self.private else ()
            advice = " ".join(legal) if len(legal) <= 7 else f"a card, as {legal[0]}"
            is_declarers = turn is not None and turn % 2 == (declarer or 0) % 2
            claims = self.options.claims
            if declaring and (claims == "anyone" or (claims == "declarer" and is_declarers)):
                advice += " · F claims"
        enter = self._what_enter_does(draft)
        return Prompt(label, f"{advice} · Enter = {enter}" if enter else advice, active=True)

    def sheet(self) -> Screen:
        return Page(self.session, "Score sheet", lambda: [*self._traveller(), *self._sheet()])

    def _traveller(self) -> list[Line]:
        """Of the last board, if it came with a club's results."""
        last = self.public["last"]
        if last is None or "field" not in last:
            return []
        return [last["field"]["summary"], *traveller(last["field"]["traveller"], SIDE_NAMES[0]), ""]

    def commands(self) -> Sequence[Command]:
        return [*self._explaining.commands(), *super().commands()]

    def _what_enter_does(self, draft: str) -> str:
        if not draft.strip():
            move = self.private.get("enter", "") if self.private else ""
            return "pass" if move == PASS else move
        try:
            typed = read_move(draft, self.public["phase"])
        except Refusal:
            return ""
        if isinstance(typed, Claim):
            return f"claim {'the rest' if typed.tricks is None else counted(typed.tricks, 'trick')}"
        if isinstance(typed, Call) and typed.alert is not None:
            return f"{typed.call}, alerted"
        return "pass" if str(typed) == PASS else str(typed)

    def _draw_panels(self, canvas: Canvas, scene: Scene, has_right: bool) -> None:
        lines, height = self._sheet(_PANEL - 2), canvas.height
        rows = min(len(lines) + 1, height // 2 if has_right else height // 4)
        if has_right:
            right = canvas.area(canvas.width - _PANEL, 0, _PANEL, height)
            draw_sheet(right.area(0, 0, _PANEL, rows), lines)
            draw_play_by_play(
                right.area(0, rows + 1, _PANEL, height - rows - 1), scene, self.events
            )
        else:
            height -= rows
            draw_sheet(canvas.area(0, height, _PANEL, rows), lines)
        draw_wide_panel(canvas.area(0, 0, _PANEL, height), scene)
        # Only a window that shows the meanings asks for them, and a review has no table to ask.
        if self.session.screen is self:
            self._explaining.fetch_readings()

    def _sheet(self, width: int = FULL_WIDTH) -> list[Line]:
        # A pub of the first release sends no score card.
        results = self.public.get("results", ())
        if self.options.scoring != "duplicate" or (self.public["sheet"] and not results):
            return rubber_sheet(self.public, self.shown, width)
        if self.session.line_by_line:
            return [board_in_words(self.public, row) for row in results] or [
                "No board is finished."
            ]
        return score_card(self.public, self.shown, width)

    def _result(self) -> FinishedDeal | None:
        last = self.public["last"]
        ended_with_it = self.over and last is not None and last["deal"] == self.public["deal"]
        return last if ended_with_it or (self.result_waits and not self.over) else None

    def _scene(self) -> Scene:
        result, private, mine = self._result(), self.private, self.table.mine
        seat = self.acting_seat if self.curtained else self.seat
        return Scene(
            public=self._going_with(result) if result else self.public,
            duplicate=self.options.scoring == "duplicate",
            bottom=seat if seat is not None else mine[0] if mine else self.vantage,
            names=[self.name_of(seat) for seat in range(4)],
            remarks=[self.remark_on(seat) for seat in range(4)],
            hands=hands_of_result(result)
            if result
            else visible_hands(self.public, private, self.seat),
            legal=private.get("legal") if private and self.may_move else None,
            result=result,
            caption=self._caption(result),
            play=self.play,
            explain=self._explaining.ask_meaning,
            alerts={} if result and not self.over else self._explaining.alerts(),
            readings={} if result and not self.over else self._explaining.readings(),
            robots=[n for n, info in enumerate(self.table.seats) if info.presence == "robot"],
            explanation="" if result else self._explaining.explanation(),
            costly=self.costly,
        )

    def _going_with(self, result: FinishedDeal) -> BridgePublic:
        """The score as it is now, and that deal's auction: the next has been dealt already."""
        public = self.public.copy()
        if self.options.scoring != "rubber":
            public["vulnerable"] = result["vulnerable"]
        if result["deal"] != public["deal"]:
            seen = self._ended if self._ended and self._ended["deal"] == result["deal"] else None
            public["phase"], public["calls"] = "over", ()
            if seen and seen["contract"]:
                public["dealer"], public["calls"] = seen["dealer"], seen["calls"]
            for row in public.get("results", ())[-1:]:
                public["dealer"] = row.dealer
        return public

    def _caption(self, result: FinishedDeal | None) -> str:
        # A round of an event is won on the travellers, and not at its table.
        if result and (self.table.event or not self.over):
            return ""
        if self.acting_seat is not None and self.curtained:
            name = clipped(self.name_of(self.acting_seat), 14)
            return f"Pass the keyboard to {name}, then press Space."
        if self.public["claim"] is not None and self.public["phase"] == "claim":
            public = self.public
            declarer, claim = public["declarer"] or 0, public["claim"] or 0
            claimant = public.get("claimant", declarer)
            own = claim if claimant % 2 == declarer % 2 else 13 - sum(public["tricks"]) - claim
            outcome = self.shown(public.get("claim_result", counted(claim, "more trick")))
            return f"{self.name_of(claimant)} {'claims' if own else 'concedes'}: {outcome}."
        return self.events[-1] if self.events else ""


SCREEN = BridgeScreen
