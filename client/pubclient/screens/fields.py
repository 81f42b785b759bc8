"""A form: fields in rows, changed by keys, by the mouse or by typing KEY=VALUE."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from pubclient.screens.table_plan import Field
from pubclient.shell.canvas import Action, Canvas, Pointer
from pubclient.shell.screen import Prompt, Screen
from pubclient.shell.text import clipped
from pubprotocol.refusal import Refusal
from pubprotocol.text import quoted


class FieldsScreen(Screen):
    """A form adds `draw`, `_rows` and `_start`."""

    _row = _column = 0

    def _rows(self) -> list[list[Field]]:
        raise NotImplementedError

    def _start(self) -> None:
        raise NotImplementedError

    def prompt(self, draft: str) -> Prompt:
        field = self._field()
        if draft:
            return Prompt(field.title, "Enter = set it", True)
        how = "Space changes" if field.choices else "type a value"
        return Prompt(field.title, f"←→↑↓ move · {how} · Enter = start", True)

    def submit(self, text: str) -> None:
        if not text:
            self._start()
            return
        field = self._field()
        key, equals, value = (part.strip() for part in text.partition("="))
        if equals:
            named = [field for row in self._rows() for field in row if field.key == key.lower()]
            if not named:
                raise Refusal("bad_option", f"The form has nothing called {quoted(key)}.")
            field, text = named[0], value
        labelled = [value for value, label in field.choices if label.lower() == text.lower()]
        field.change(
            labelled[0] if labelled else text if field.title in ("Name", "Title") else text.lower()
        )

    def keys(self) -> Mapping[str, Action]:
        return {
            "up": partial(self._move, -1),
            "down": partial(self._move, 1),
            **dict.fromkeys(("left", "s-tab"), partial(self._step, -1)),
            **dict.fromkeys(("right", "tab"), partial(self._step, 1)),
            " ": lambda: self._cycle(self._field()),
        }

    def _field(self) -> Field:
        rows = self._rows()
        row = rows[min(self._row, len(rows) - 1)]
        return row[min(self._column, len(row) - 1)]

    def _select(self, key: str) -> None:
        for number, row in enumerate(self._rows()):
            if key in (keys := [field.key for field in row]):
                self._row, self._column = number, keys.index(key)

    def _move(self, by: int) -> None:
        self._row = (self._row + by) % len(self._rows())

    def _step(self, by: int) -> None:
        keys = [field.key for row in self._rows() for field in row]
        self._select(keys[(keys.index(self._field().key) + by) % len(keys)])

    def _click(self, field: Field, pointer: Pointer) -> None:
        if pointer.kind in ("down", "right"):
            self._cycle(field, 1 if pointer.kind == "down" else -1)

    def _cycle(self, field: Field, way: int = 1) -> None:
        self._select(field.key)
        values = [value for value, _ in field.choices][::way]
        after = values.index(field.value) + 1 if field.value in values else 0
        for value in values[after:] + values[:after]:
            with suppress(Refusal):
                field.change(value)
                self._select(field.key)
                return

    def _draw_field(self, cell: Canvas, field: Field) -> None:
        chosen = field.key == self._field().key
        text = f"[{'x' if field.value else ' '}]" if field.shown in ("yes", "no") else field.shown
        cell = cell.area(0, 0, cell.width, 1, "class:selected" if chosen else "class:key")
        cell.text(0, 0, ("▶" if chosen else " ") + clipped(text, cell.width - 1))
        cell.on_mouse(partial(self._click, field))
