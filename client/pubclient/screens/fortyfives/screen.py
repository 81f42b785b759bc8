"""Playing 45s: what is typed or ticked, and what is put on the table."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial

from pubclient.screens.cards import LARGE, SMALL, cards_in_signs, spoken
from pubclient.screens.fortyfives import words
from pubclient.screens.fortyfives.choice import Choice
from pubclient.screens.fortyfives.felt import PLATE_ROWS, draw_seats
from pubclient.screens.fortyfives.hand import EXTRA_ROWS, draw_hand, draw_notice
from pubclient.screens.fortyfives.panel import draw_play_by_play, draw_sheet
from pubclient.screens.fortyfives.scene import Scene
from pubclient.screens.fortyfives.sheet import SheetPage
from pubclient.screens.game import GameScreen
from pubclient.shell.canvas import Action, Canvas
from pubclient.shell.screen import Prompt, Screen
from pubclient.shell.session import Session
from pubclient.shell.text import clipped
from pubprotocol.fortyfives.moves import PASS, FortyFivesMove, Keep
from pubprotocol.fortyfives.notation import read_move
from pubprotocol.fortyfives.options import FortyFivesOptions
from pubprotocol.fortyfives.ranks import is_trump
from pubprotocol.fortyfives.views import (
    HAND_SIZE,
    FinishedHand,
    FortyFivesPrivate,
    FortyFivesPublic,
)
from pubprotocol.messages.client import Hint
from pubprotocol.messages.server import Refused, Report, TableInfo, View
from pubprotocol.refusal import Refusal
from pubprotocol.text import listed

_LABELS = {"bidding": "Bid", "naming": "Trumps", "keeping": "Keep", "play": "Play"}
_SUGGESTED = ("keeping", "play")
_NOTHING_TICKED = "Nothing is ticked yet. Tick a card, or type it."
# The eight cards of a hand with the kitty, at the larger size.
_WIDTH_FOR_LARGE = 66


class FortyFivesScreen(GameScreen[FortyFivesOptions, FortyFivesPublic, FortyFivesPrivate]):
    hides_hands = True

    def __init__(self, session: Session, table: TableInfo, view: View) -> None:
        super().__init__(session, table, view)
        self._choice: Choice | None = None
        # The play-by-play as it stood when the hand ended.
        self._story: Sequence[str] = list(self.events)
        self._scroll = 0
        self._wants_hint = False
        self._suggestion_due = False

    def receive(self, message: Report) -> None:
        super().receive(message)
        if isinstance(message, View | TableInfo):
            self._face_the_question()
        elif isinstance(message, Refused) and message.request == "hint":
            self._suggestion_due = False

    @property
    def worth_describing(self) -> bool:
        """A screen reader would otherwise be asked twice: without the suggestion, and with it."""
        return super().worth_describing and not (self._suggestion_due and self.may_move)

    def in_signs(self, text: str) -> str:
        return cards_in_signs(text)

    def changed(self, before: View) -> None:
        if self.public["last"] != before.public["last"]:
            self.result_waits = self.public["last"] is not None
            self._story, self._scroll = list(self.events), 0

    def go_on(self) -> None:
        super().go_on()
        self._scroll = 0

    def ask_hint(self) -> None:
        super().ask_hint()
        self._wants_hint = True

    def advised(self, move: str) -> None:
        if self._choice and (self._wants_hint or self._choice.ticked is None):
            self._choice.adopt(move)
            if self._wants_hint:
                chosen = self.shown(words.move_in_words(move))
                self.session.tell(f"A robot's choice is selected: {chosen}.")
            elif self.session.note and self.session.note.text == _NOTHING_TICKED:
                self.session.note = None
        self._wants_hint = self._suggestion_due = False

    def read(self, text: str) -> FortyFivesMove:
        choice, phase = self._choice, self.public["phase"]
        if choice and not text:
            text = choice.move
            if not text and phase in _SUGGESTED:
                raise Refusal("nothing_ticked", _NOTHING_TICKED)
        move = read_move(text, phase)
        if choice and isinstance(move, Keep):
            self._warn_of_trumps(choice, move)
        self._scroll = 0
        return move

    def turn_prompt(self, draft: str) -> Prompt:
        choice, phase = self._choice, self.public["phase"]
        label = "Lead" if phase == "play" and self.public["winning"] is None else _LABELS[phase]
        if choice is None:
            return Prompt(label, active=True)
        enter = "" if draft.strip() else choice.move
        with suppress(Refusal):
            enter = str(read_move(draft, phase)) if draft.strip() else enter
        advice = "keep CARDS · ← → Space ticks" if phase == "keeping" else " ".join(choice.offered)
        hint = f"{advice} · Enter = {words.move_in_words(enter)}" if enter else advice
        return Prompt(label, hint, active=True)

    def keys(self) -> Mapping[str, Action]:
        keys = {"up": partial(self._scroll_back, 1), "down": partial(self._scroll_back, -1)}
        choice = self._choice
        if not (choice and self.may_move):
            return {**keys, **super().keys()}
        # The Space that put a result away must not choose a bid if it is pressed twice.
        space = choice.tick if choice.phase in _SUGGESTED else lambda: None
        arrows = {"left": partial(choice.step, -1), "right": partial(choice.step, 1)}
        return {**keys, **arrows, " ": space}

    def sheet(self) -> Screen:
        return SheetPage(self.session, self._scene)

    def describe(self) -> list[str]:
        return list(words.table_in_words(self._scene()))

    def draw(self, canvas: Canvas) -> None:
        scene, hand = self._scene(), self._result() or self.public
        bar = canvas.area(0, 0, canvas.width, 1, "class:bar")
        bar.text(1, 0, words.order_of_trumps(hand["trumps"]))
        bar.right(0, f"{'Face up · ' * self.options.show_all_cards}Hand {hand['number']} ")
        side, height = min(31 + (canvas.width - 80) // 4, 49), canvas.height - 1
        self._draw_table(canvas.area(0, 1, canvas.width - side, height, "class:felt"), scene)
        self._draw_panel(canvas.area(canvas.width - side, 1, side, height), scene)
        if self.held:
            canvas.on_click(self.go_on)

    def _draw_table(self, felt: Canvas, scene: Scene) -> None:
        roomy = felt.height >= 3 * LARGE.height + 2 * PLATE_ROWS + EXTRA_ROWS
        size = LARGE if roomy and felt.width >= _WIDTH_FOR_LARGE else SMALL
        seats, hand = 2 * (PLATE_ROWS + size.height), size.height + EXTRA_ROWS
        spare = felt.height - seats - hand
        seats += min(spare // 2, 5)
        gap, margin = (felt.height - seats - hand) // 3, max(1, (felt.width - 72) // 2)
        felt = felt.area(margin, gap, felt.width - 2 * margin, seats + gap + hand)
        draw_seats(felt.area(0, 0, felt.width, seats), scene, size)
        if notice := self._notice(scene):
            draw_notice(felt, notice, hand)
        else:
            draw_hand(felt.area(0, seats + gap, felt.width, hand), scene, size)

    def _draw_panel(self, panel: Canvas, scene: Scene) -> None:
        top = draw_sheet(panel.area(0, 0, panel.width, panel.height * 2 // 5), scene)
        events = self._story if self.result_waits and not self.over else self.events
        story = panel.area(0, top, panel.width, panel.height - top - 1)
        self._scroll = draw_play_by_play(story, events, self._scroll)
        y = panel.height - 1
        if turn := words.whose_turn(scene):
            panel.text(1, y, clipped(f"▶ {turn}", panel.width - 1), "class:good")
        elif self.over and self.table.mine:
            run = self.session.submit
            x = panel.text(1, y, "[ Play again ]", "class:prompt-turn", partial(run, "/again"))
            panel.text(x + 1, y, "[ New game ]", "class:button", partial(run, "/new"))

    def _notice(self, scene: Scene) -> list[str]:
        result = [words.result_of(scene, scene.result)] if scene.result else []
        if self.over:
            winners, *debts = words.ending(scene)
            return [winners, *result, *debts]
        if scene.result:
            return [*result, words.high_card_of(scene, scene.result), "Space goes on."]
        return [] if scene.called is None else [words.handing_over(scene.names[scene.called])]

    def _result(self) -> FinishedHand | None:
        last = self.public["last"]
        ended_with_it = last is not None and last["number"] == self.public["number"]
        return last if ended_with_it or (self.result_waits and not self.over) else None

    def _scene(self) -> Scene:
        seats, mine = range(self.options.players), self.table.mine
        return Scene(
            options=self.options,
            public=self.public,
            private=self.private,
            result=self._result(),
            names=[self.name_of(seat) for seat in seats],
            remarks=[self.remark_on(seat) for seat in seats],
            bottom=mine[0] if mine else self.vantage,
            holder=self.seat,
            called=self.acting_seat if self.curtained else None,
            choice=self._choice if self.may_move else None,
            play=self.play,
        )

    def _face_the_question(self) -> None:
        """Keep the ticks for as long as the same thing is asked, and fetch a suggestion."""
        seat, public = self.acting_seat, self.public
        if seat is None or seat not in self.view.private:
            self._choice = None
            return
        own, phase = self.view.private[seat], public["phase"]
        offered = own["hand"] if phase == "keeping" else own["legal"]
        choice = Choice(public["number"], seat, phase, offered, len(public["plays"]))
        if self._choice is None or choice != self._choice:
            self._choice, self._wants_hint = choice, False
            if PASS in offered or (phase == "play" and len(offered) == 1):
                choice.tick()
        self._suggestion_due = phase in _SUGGESTED and self._choice.ticked is None
        if self._suggestion_due:
            self.session.link.send(Hint(seat=seat))

    def _warn_of_trumps(self, choice: Choice, keep: Keep) -> None:
        kept, trumps = frozenset(keep.cards), self.public["trumps"]
        held = [card for card in choice.offered if is_trump(card, trumps)]
        thrown = [card for card in held[:HAND_SIZE] if card not in kept]
        # What the pub will refuse anyway needs its reason, not a warning.
        sound = len(keep.cards) == len(kept.intersection(choice.offered))
        sound &= self.options.fewest_kept <= len(kept) <= HAND_SIZE
        if thrown and sound and not (choice.warned and choice.ticked == kept):
            choice.adopt(str(keep))
            choice.warned = True
            cards = listed([f"the {spoken(card)}" for card in thrown])
            what = "trumps" if len(thrown) > 1 else "a trump"
            raise Refusal(
                "trump_thrown", f"That discards {what}: {cards}. Enter again if you mean it."
            )

    def _scroll_back(self, lines: int) -> None:
        self._scroll = max(0, self._scroll + lines)


SCREEN = FortyFivesScreen
