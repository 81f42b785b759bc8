"""What has been said in this room, and what is being typed."""

from collections import deque
from collections.abc import Iterator
from itertools import dropwhile

from pubclient.shell.canvas import Canvas
from pubclient.shell.text import Line, tail, width_of, wrapped
from pubprotocol.messages.server import Backlog, Report, Said, Typing, Welcome
from pubprotocol.text import clean

_LINES_KEPT = 500


class Talk:
    def __init__(self) -> None:
        self.lines: deque[Said] = deque(maxlen=_LINES_KEPT)
        # By speaker, the latest last.
        self.drafts: dict[str, str] = {}
        # How many rows back from the newest.
        self.scroll = 0
        # What the latest message added.
        self.fresh: list[Said] = []
        self._rows = 1
        self._returning = False

    def receive(self, message: Report) -> None:
        self.fresh = []
        if isinstance(message, Typing):
            self.drafts.pop(message.display or message.name, None)
            if message.text:
                self.drafts[message.display or message.name] = clean(message.text)
        elif isinstance(message, Said):
            self.drafts.pop(message.display or message.name, None)
            self.fresh = [message]
        elif isinstance(message, Welcome):
            self._returning = True
        elif isinstance(message, Backlog):
            if not self._returning:
                self.lines.clear()
            # After a drop, what was heard before it is kept, since the pub may have forgotten it.
            heard = iter(list(self.lines))
            self.fresh = list(dropwhile(lambda line: line in heard, message.lines))
            self._returning = False
            self.drafts.clear()
            self.scroll = 0
        self.lines.extend(said for said in self.fresh if not said.in_view)

    def page(self, pages: int) -> None:
        self.scroll = max(0, self.scroll + pages * self._rows)

    def draw(self, canvas: Canvas) -> None:
        drafts = [] if self.scroll else list(reversed(self.drafts.items()))[: canvas.height]
        for y, (name, draft) in enumerate(drafts):
            x = canvas.text(0, y, f"{name}… ", "class:speaker")
            canvas.text(x, y, tail(draft, canvas.width - x), "italic")
        self._rows = canvas.height
        room = canvas.height - len(drafts)
        rows: list[Line] = []
        for said in reversed(self.lines):
            if len(rows) >= room + self.scroll:
                break
            rows[:0] = _rows_of(said, canvas.width)
        self.scroll = min(self.scroll, max(0, len(rows) - room))
        end = len(rows) - self.scroll
        for y, row in enumerate(rows[max(0, end - room) : end], len(drafts)):
            canvas.text(0, y, row)


def _rows_of(said: Said, width: int) -> Iterator[Line]:
    lead = f"{said.display or said.name}: " if said.name else "* "
    style = "" if said.name else "class:notice"
    for number, row in enumerate(wrapped(clean(said.text), max(8, width - width_of(lead)))):
        start = " " * width_of(lead) if number else lead
        yield [("class:speaker" if said.name else "class:dim", start), (style, row)]
