"""The new-table form, for any game."""

from collections.abc import Sequence

from pubclient.screens.catalogue import GAMES, rules_of
from pubclient.screens.fields import FieldsScreen
from pubclient.screens.option_sets import OptionSets
from pubclient.screens.table_plan import Field, TablePlan
from pubclient.shell.canvas import Canvas
from pubclient.shell.screen import ByLine, Command, OnScreen
from pubclient.shell.session import Session
from pubclient.shell.text import clipped
from pubprotocol.messages.client import Guest
from pubprotocol.messages.server import Refused, Report, TableInfo, Welcome

_WIDTH = 78
# Each column of the players' grid: where it starts, and its width.
_COLUMNS = {
    "Name": (15, 16),
    "Team": (32, 5),
    "Where": (38, 14),
    "Skill": (53, 14),
    "Style": (68, 9),
}


class FormScreen(FieldsScreen):
    def __init__(
        self,
        session: Session,
        table: TableInfo | None = None,
        game: str = "",
        guests: Sequence[Guest] = (),
        around: Sequence[str] = (),
    ) -> None:
        self.session = session
        sets = self._sets = OptionSets(session.preferences)
        if table:
            self.plan = TablePlan.like(table, session.name, game or table.game, sets)
        else:
            self.plan = TablePlan(session.name, game or next(iter(GAMES)), guests, around, sets)
        self._sent = False

    @property
    def title(self) -> str:
        return "New table"

    def draw(self, canvas: Canvas) -> None:
        bar = canvas.area(0, 0, canvas.width, 1, "class:bar")
        bar.text(1, 0, f"New table: {self.plan.options.summary()}")
        bar.right(0, "ESC closes ", click=self.session.close_overlay)
        whole = canvas.area((canvas.width - _WIDTH) // 2, 1, _WIDTH, canvas.height - 1)
        page = whole.area(0, 0, _WIDTH, whole.height - 2)
        fields, options = self.plan.table_fields(), self.plan.options
        # A long form scrolls once the players are reached.
        hidden = max(0, (len(fields) + 1) // 2 + 2 + options.players - page.height)
        top = -hidden if self._row > hidden + 2 else int(len(fields) // 2 + options.players < 12)
        for index, field in enumerate(fields):
            x, y = 1 + 39 * (index % 2), top + index // 2
            page.text(x, y, clipped(field.title, 17))
            self._draw_field(page.area(x + 17, y, 20, 1), field)
        y = top + (len(fields) + 1) // 2 + 1
        seats = [self.plan.seat_fields(number) for number in range(options.players)]
        for title in {"Name", *(field.title for row in seats for field in row)}:
            page.text(_COLUMNS[title][0] + 1, y, title, "class:heading underline")
        if not self.plan.is_scoring:
            page.text(_COLUMNS["Name"][0] + 1, y + 1, clipped(self.session.name, 15))
        page.text(_COLUMNS["Team"][0] + 1, y + 1, "A" if self.plan.has_teams else "")
        for number, row in enumerate(seats):
            y += 1
            page.text(1, y, options.seat_label(number))
            for field in row:
                x, width = _COLUMNS[field.title]
                self._draw_field(page.area(x, y, width, 1), field)
        y = min(y + 2, whole.height - 2)
        whole.text(1, y, clipped(self._field().about, _WIDTH - 1), "italic")
        whole.centred(min(y + 2, whole.height - 1), "[ Enter: start ]", "class:button", self._start)

    def describe(self) -> list[str]:
        fields = [f"{field.key}={field.shown}" for row in self._rows() for field in row]
        return [f"New table: {', '.join(fields)}.", "Type KEY=VALUE to change one. Enter starts."]

    def commands(self) -> Sequence[Command]:
        return [
            Command("save", "Save these options under a name.", self._save, "NAME"),
            Command("forget", "Drop some saved options.", self._sets.forget, "NAME"),
        ]

    def help(self) -> list[str]:
        return [
            "# The form",
            OnScreen(
                "Move with the arrows or Tab. Space or a click goes to the next value, and a right "
                "click to the last; or type a value and press Enter. "
                "Enter alone starts the game, and rings whoever is named."
            ),
            ByLine(
                "Type KEY=VALUE to change a field, as players=3 or name2=bob. Enter alone starts "
                "the game, and rings whoever is named."
            ),
            "The form opens with the options that you last started with. /save NAME keeps a set.",
            "",
            *rules_of(self.plan.options.game),
        ]

    def receive(self, message: Report) -> None:
        if isinstance(message, Refused | Welcome):
            self._sent = False

    def _rows(self) -> list[list[Field]]:
        fields = self.plan.table_fields()
        pairs = [fields[index : index + 2] for index in range(0, len(fields), 2)]
        seats = map(self.plan.seat_fields, range(self.plan.options.players))
        return pairs + [row for row in seats if row]

    def _save(self, name: str) -> None:
        self._sets.save(name, self.plan.options)
        self.session.tell(f"Saved. To play so at once: pubclient play --preset {name}")

    def _start(self) -> None:
        if not self._sent:
            self.session.send(self.plan.invitation())
            self._sent = True
            self._sets.remember(self.plan.options)
