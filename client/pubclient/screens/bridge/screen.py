"""Playing bridge: what is typed, and what is put on the table."""

from collections.abc import Collection, Sequence
from typing import cast

from pubclient.screens.bridge import words
from pubclient.screens.bridge.felt import draw_felt
from pubclient.screens.bridge.panel import draw_panel
from pubclient.screens.bridge.scene import Scene, hands_of_result, visible_hands
from pubclient.screens.bridge.sheet import points_for_deal, sheet_lines
from pubclient.screens.game import GameScreen
from pubclient.shell.canvas import Canvas
from pubclient.shell.page import Page
from pubclient.shell.screen import Command, Prompt, Screen
from pubclient.shell.text import clipped
from pubprotocol.bridge.compass import SEAT_NAMES, partner_of
from pubprotocol.bridge.moves import PASS, BridgeMove, Claim
from pubprotocol.bridge.notation import read_call, read_move
from pubprotocol.bridge.options import BridgeOptions
from pubprotocol.bridge.views import BridgePrivate, BridgePublic, FinishedDeal
from pubprotocol.messages.client import Alert, Explain
from pubprotocol.messages.server import View
from pubprotocol.refusal import Refusal
from pubprotocol.text import counted

_SOUTH = 2


class BridgeScreen(GameScreen[BridgeOptions, BridgePublic, BridgePrivate]):
    hides_hands = True
    vantage = _SOUTH
    # In a review, the cards that cost a trick.
    costly: Collection[str] = ()
    # The deal before, as it was last seen.
    _ended: BridgePublic | None = None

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

    def draw(self, canvas: Canvas) -> None:
        scene, width = self._scene(), 24 if canvas.width < 104 else 30
        draw_panel(canvas.area(0, 0, width, canvas.height), scene, self.events)
        draw_felt(canvas.area(width, 0, canvas.width - width, canvas.height), scene)
        if self.held:
            canvas.on_click(self.go_on)

    def describe(self) -> list[str]:
        scene = self._scene()
        if scene.result:
            return [scene.result["summary"], points_for_deal(self.public, scene.result)]
        hands = [
            f"{'You' if seat == self.seat else SEAT_NAMES[seat]}: {words.hand_in_words(cards)}."
            for seat, cards in scene.hands.items()
        ]
        return [*words.table_in_words(scene), *hands]

    def turn_prompt(self, draft: str) -> Prompt:
        public, declarer = self.public, self.public["declarer"]
        if public["phase"] == "auction":
            label, advice = "Bid", "1C to 7N, X, XX"
        elif public["phase"] == "claim":
            label, advice = "Accept claim?", "Y accepts · N plays on"
        else:
            label = "Play" if len(public["plays"]) % 4 else "Lead"
            turn, declaring = public["turn"], declarer is not None and public["dummy"] is not None
            if turn is not None and turn != self.seat:
                label += (
                    " from dummy" if partner_of(turn) == declarer else f" for {SEAT_NAMES[turn]}"
                )
            legal = self.private.get("legal", ()) if self.private else ()
            advice = " ".join(legal) if len(legal) <= 7 else f"a card, as {legal[0]}"
            if declaring and turn is not None and turn % 2 == (declarer or 0) % 2:
                advice += " · F claims"
        enter = self._what_enter_does(draft)
        return Prompt(label, f"{advice} · Enter = {enter}" if enter else advice, active=True)

    def sheet(self) -> Screen:
        return Page(self.session, "Score sheet", lambda: sheet_lines(self.public, self.shown))

    def commands(self) -> Sequence[Command]:
        own = [
            Command(
                "explain", "What the last call means, or what mine would.", self._explain, "[CALL]"
            ),
            Command(
                "alert", "Explain a call to the opponents, unseen by partner.", self._alert, "TEXT"
            ),
        ]
        return [*(own if self.table.mine else []), *super().commands()]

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
        return "pass" if str(typed) == PASS else str(typed)

    def _result(self) -> FinishedDeal | None:
        last = self.public["last"]
        ended_with_it = self.over and last is not None and last["deal"] == self.public["deal"]
        return last if ended_with_it or (self.result_waits and not self.over) else None

    def _scene(self) -> Scene:
        result, private, mine = self._result(), self.private, self.table.mine
        seat = self.acting_seat if self.curtained else self.seat
        return Scene(
            public=self._going_with(result) if result else self.public,
            part_scores=self.options.scoring != "duplicate",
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
            explain=self._ask_meaning,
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
        return public

    def _caption(self, result: FinishedDeal | None) -> str:
        if result and not self.over:
            return ""
        if self.acting_seat is not None and self.curtained:
            name = clipped(self.name_of(self.acting_seat), 14)
            return f"Pass the keyboard to {name}, then press Space."
        if self.public["claim"] is not None and self.public["phase"] == "claim":
            claimant, tricks = self.public["declarer"] or 0, self.public["claim"]
            return f"{self.name_of(claimant)} claims {counted(tricks, 'more trick')}."
        return self.events[-1] if self.events else ""

    def _own_seat(self) -> int:
        if not self.table.mine:
            raise Refusal("not_seated", "Only the players can do that.")
        return self.table.mine[0] if self.seat is None else self.seat

    def _explain(self, call: str) -> None:
        if call.startswith("#"):
            self._ask_meaning(call[:8])
        elif call:
            # A call that has been made means what it meant then.
            made, typed = list(self.public["calls"]), str(read_call(call))
            is_past = typed in made and (typed[0].isdigit() or self.public["phase"] != "auction")
            self._ask_meaning(f"#{len(made) - 1 - made[::-1].index(typed)}" if is_past else typed)
        else:
            said = [index for index, made in enumerate(self.public["calls"]) if made != PASS]
            if not said:
                raise Refusal("no_call", "Nobody has bid yet. Try /explain 1N for a call of yours.")
            self._ask_meaning(f"#{said[-1]}")

    def _ask_meaning(self, subject: str) -> None:
        if self._result() and not self.over:
            raise Refusal("held", "That deal is over. Press Space for the next.")
        self.session.send(Explain(seat=self._own_seat(), subject=subject))

    def _alert(self, text: str) -> None:
        self.session.send(Alert(seat=self._own_seat(), text=text))


SCREEN = BridgeScreen
