"""The out chart: every finish from the highest down."""

from collections.abc import Mapping

from pubclient.screens.darts import words
from pubclient.screens.darts.scene import Standing
from pubclient.shell.canvas import Action, Canvas, Pointer
from pubclient.shell.page import Page
from pubclient.shell.session import Session
from pubclient.shell.text import Line, Span
from pubprotocol.darts import outs
from pubprotocol.text import counted

_ENTRY_WIDTH = 19


class OutChart(Page):
    def __init__(self, session: Session, standing: Standing) -> None:
        super().__init__(session, "Out chart", self._chart)
        self._standing, self._columns = standing, 0
        side = standing.side_up
        self._score = 0 if side is None else standing.public["scores"][side]
        self._double_out = standing.options.double_out
        highest = outs.HIGHEST_OUT if self._double_out else 180
        self._scores = range(highest, int(self._double_out), -1)

    def draw(self, canvas: Canvas) -> None:
        columns = (canvas.width - 3) // _ENTRY_WIDTH
        if columns != self._columns and self._score in self._scores:
            row = self._scores.index(self._score) // columns
            self._scroll = max(0, row - canvas.height // 3)
        self._columns = columns
        canvas.on_mouse(self._clicked)
        super().draw(canvas.area(0, 0, canvas.width, canvas.height - 1))
        canvas.text(1, canvas.height - 1, self._own_out(), "class:heading")
        canvas.right(canvas.height - 1, "* no finish: a set-up ", "class:dim")

    def describe(self) -> list[str]:
        """Only as far as concerns the thrower: the whole chart is too long to listen to."""
        return [self._own_out() or "The game is over."]

    def keys(self) -> Mapping[str, Action]:
        return {**super().keys(), **dict.fromkeys("oO", self.session.close_overlay)}

    def _clicked(self, pointer: Pointer) -> None:
        if pointer.kind not in ("drag", "up"):
            self.session.close_overlay()

    def _own_out(self) -> str:
        if not self._score:
            return ""
        darts = counted(self._standing.public["in_hand"], "dart")
        return f"On {self._score} with {darts}. {words.hint(self._standing)}"

    def _chart(self) -> list[Line]:
        entries, columns = list(map(self._entry, self._scores)), self._columns
        return [
            [span for entry in entries[start : start + columns] for span in entry]
            for start in range(0, len(entries), columns)
        ]

    def _entry(self, score: int) -> list[Span]:
        route = outs.known_finish(score, double_out=self._double_out)
        beds = " ".join(
            bed.label for bed in route or outs.set_up(score, double_out=self._double_out)
        )
        text = f"{' ' if route else '*'}{beds}".ljust(_ENTRY_WIDTH - 5)
        if score == self._score:
            return [("class:turn", f"▶{score:3}{text}"), ("", " ")]
        return [("class:key", f"{score:4}"), ("" if route else "class:dim", f"{text} ")]
