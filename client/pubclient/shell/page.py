"""An overlay of text that scrolls: help, a score sheet, a chart."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import ClassVar

from pubclient.shell.canvas import Action, Canvas
from pubclient.shell.screen import Prompt, Screen
from pubclient.shell.session import Session
from pubclient.shell.text import Line, unstyled, wrapped

_WIDEST = 100


class Page(Screen):
    """A plain string is wrapped, and is a heading if it starts with `# `. Spans stay as given."""

    # The line-by-line client reads a page out and closes it, unless it has more to it than that.
    stays_open: ClassVar[bool] = False

    def __init__(self, session: Session, title: str, lines: Callable[[], Sequence[Line]]) -> None:
        self.session = session
        self._title = title
        self._lines = lines
        self._scroll = 0
        self._rows = 1

    @property
    def title(self) -> str:
        return self._title

    def draw(self, canvas: Canvas) -> None:
        self.draw_lines(canvas.box(self._title, "class:dim"), canvas)
        edge = canvas.area(0, 0, canvas.width - 2, 1)
        edge.right(0, " ESC closes ", "class:key", self.session.close_overlay)

    def draw_lines(self, inside: Canvas, canvas: Canvas) -> None:
        """If there are more, the foot of `canvas` says so."""
        lines = list(self._laid_out(min(inside.width - 2, _WIDEST)))
        self._rows = inside.height
        self._scroll = max(0, min(self._scroll, len(lines) - inside.height))
        for y, line in enumerate(lines[self._scroll :][: inside.height]):
            inside.text(1, y, line)
        edge = canvas.area(0, 0, canvas.width - 2, canvas.height)
        if self._scroll + inside.height < len(lines):
            more = partial(self._move, inside.height - 1)
            edge.right(canvas.height - 1, " ▼ more: PageDown ", "class:key", more)

    def describe(self) -> list[str]:
        return [self._title, *(unstyled(line).removeprefix("# ") for line in self._lines())]

    def prompt(self, draft: str) -> Prompt:
        if draft:
            return self.session.screen.prompt(draft)
        return Prompt("Reading", "↑ ↓ scroll · Space or ESC closes")

    def submit(self, text: str) -> None:
        if text:
            self.session.close_overlay()
            self.session.top.submit(text)

    def keys(self) -> Mapping[str, Action]:
        page = self._rows - 1
        steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page}
        moves: dict[str, Action] = {key: partial(self._move, by) for key, by in steps.items()}
        return {**moves, " ": self.session.close_overlay}

    def _move(self, rows: int) -> None:
        self._scroll = max(0, self._scroll + rows)

    def _laid_out(self, width: int) -> Iterator[Line]:
        for line in self._lines():
            if not isinstance(line, str):
                yield line
            elif line.startswith("# "):
                yield [("class:heading underline", line[2:])]
            else:
                yield from wrapped(line, width)
