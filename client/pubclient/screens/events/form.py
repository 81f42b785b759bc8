"""The form for a new event: its own options, and then its game's."""

from functools import partial
from typing import Any, get_args

from pubclient.screens.catalogue import GAMES
from pubclient.screens.fields import FieldsScreen
from pubclient.screens.table_plan import Field, TablePlan
from pubclient.shell.canvas import Canvas
from pubclient.shell.session import Session
from pubclient.shell.text import clipped
from pubprotocol.events.options import KINDS, OPTIONS_OF, EventOptions, Kind
from pubprotocol.messages.event_requests import NewEvent
from pubprotocol.messages.lobby_requests import Attend
from pubprotocol.messages.server import EventReport, Refused, Report, Welcome
from pubprotocol.refusal import Refusal
from pubprotocol.text import listed, quoted

_WIDTH = 78
_LONGEST_TITLE = 80
_IN_ROUNDS = ("pairs", "teams")
# At pairs and teams the event decides the rest, or the director names them on the command line.
_OPTIONS_IN_ROUNDS = ("clock", "ns_card", "ew_card")


def read_kind(word: str) -> Kind:
    typed = word.lower().replace("-", "").replace(" ", "")
    for kind in KINDS:
        if kind == typed:
            return kind
    raise Refusal(
        "bad_option", f"{quoted(word)} is no kind of event. Try {listed([*KINDS], 'or')}."
    )


class EventForm(FieldsScreen):
    def __init__(self, session: Session, kind: Kind = "pairs") -> None:
        self.session = session
        self._kind, self._title = kind, ""
        self._own: dict[str, Any] = {}
        self._plan = TablePlan(session.name, next(iter(GAMES)), [], [])
        self._sent = False

    @property
    def title(self) -> str:
        return "New event"

    def draw(self, canvas: Canvas) -> None:
        bar = canvas.area(0, 0, canvas.width, 1, "class:bar")
        bar.text(1, 0, f"New event: {self._kind}")
        bar.right(0, "ESC closes ", click=self.session.close_overlay)
        page, rows = (
            canvas.area((canvas.width - _WIDTH) // 2, 2, _WIDTH, canvas.height - 2),
            self._rows(),
        )
        for y, row in enumerate(rows):
            for x, field in zip((1, 40), row, strict=False):
                page.text(x, y, clipped(field.title, 17))
                self._draw_field(page.area(x + 17, y, 20, 1), field)
        y = min(len(rows) + 1, page.height - 3)
        page.text(1, y, clipped(self._field().about, _WIDTH - 1), "italic")
        page.centred(y + 2, "[ Enter: open the entry ]", "class:button", self._start)

    def describe(self) -> list[str]:
        fields = [f"{field.key}={field.shown}" for row in self._rows() for field in row]
        return [
            f"New event: {', '.join(fields)}.",
            "Type KEY=VALUE to change one. Enter opens the entry.",
        ]

    def receive(self, message: Report) -> None:
        if isinstance(message, EventReport) and self._sent:
            self.session.link.send(Attend(event=message.event))
        if isinstance(message, EventReport | Refused | Welcome):
            self._sent = False

    def _rows(self) -> list[list[Field]]:
        about = "Pairs and teams are bridge. A knock-out or a league is any game of two sides."
        options = EventOptions.split(self._kind, self._own_settings())[0]
        fields = [
            Field("kind", "Kind", about, self._kind, [(k, k) for k in KINDS], self._change_kind),
            Field(
                "title", "Title", "What the lobby calls it.", self._title, (), self._change_title
            ),
            *(self._own_field(options, key) for key in OPTIONS_OF[self._kind]),
            *self._game_fields(),
        ]
        return [fields[index : index + 2] for index in range(0, len(fields), 2)]

    def _own_field(self, options: EventOptions, key: str) -> Field:
        model = EventOptions.model_fields[key]
        choices = [(word, word) for word in get_args(model.annotation)]
        change = partial(self._change_own, key)
        return Field(
            key, model.title or key, model.description or "", getattr(options, key), choices, change
        )

    def _game_fields(self) -> list[Field]:
        options = type(self._plan.options).model_fields
        offered = _OPTIONS_IN_ROUNDS if self._kind in _IN_ROUNDS else ("game", *options)
        return [field for field in self._plan.table_fields() if field.key in offered]

    def _own_settings(self) -> dict[str, Any]:
        return {key: value for key, value in self._own.items() if key in OPTIONS_OF[self._kind]}

    def _change_kind(self, word: str) -> None:
        self._kind = read_kind(word)
        if self._kind in _IN_ROUNDS:
            self._plan = TablePlan(self.session.name, next(iter(GAMES)), [], [])

    def _change_title(self, title: str) -> None:
        self._title = title[:_LONGEST_TITLE]

    def _change_own(self, key: str, value: Any) -> None:
        self._own[key] = getattr(EventOptions.split(self._kind, {key: value})[0], key)

    def _start(self) -> None:
        settings = {field.key: field.value for field in self._game_fields() if field.key != "game"}
        if self._kind not in _IN_ROUNDS:
            settings = self._plan.options.settings() | settings
        if not self._sent:
            game, options = self._plan.options.game, settings | self._own_settings()
            self.session.send(
                NewEvent(format=self._kind, game=game, options=options, title=self._title)
            )
            self._sent = True
