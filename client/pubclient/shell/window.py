"""The one prompt_toolkit container: it copies the canvas to the terminal, and routes the mouse."""

import time
from functools import lru_cache, partial
from typing import Literal

from prompt_toolkit.key_binding.key_bindings import KeyBindingsBase
from prompt_toolkit.layout import BufferControl, Container, Dimension, Window
from prompt_toolkit.layout.mouse_handlers import MouseHandlers
from prompt_toolkit.layout.screen import Char, Screen, WritePosition
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType

from pubclient.shell.canvas import BLANK, Canvas, Pointer, Target
from pubclient.shell.frame import fits, paint
from pubclient.shell.inputs import Inputs
from pubclient.shell.look import Look
from pubclient.shell.repainting import Repainter
from pubclient.shell.session import Session

_KINDS: dict[MouseEventType, Literal["down", "drag", "up"]] = {
    MouseEventType.MOUSE_DOWN: "down",
    MouseEventType.MOUSE_MOVE: "drag",
    MouseEventType.MOUSE_UP: "up",
}
_OTHERS: dict[MouseButton, Literal["middle", "right"]] = {
    MouseButton.MIDDLE: "middle",
    MouseButton.RIGHT: "right",
}
_WHEEL = {MouseEventType.SCROLL_UP: ("up", 1), MouseEventType.SCROLL_DOWN: ("down", -1)}

_char = lru_cache(maxsize=20_000)(Char)


class WholeWindow(Container):
    def __init__(self, session: Session, inputs: Inputs, look: Look) -> None:
        self._session, self._inputs, self._look = session, inputs, look
        self._editors = [Window(BufferControl(buffer)) for buffer in (inputs.moves, inputs.talk)]
        self._pressed: Target | None = None
        self._repainter = Repainter()

    def reset(self) -> None:
        for editor in self._editors:
            editor.reset()

    def preferred_width(self, max_available_width: int) -> Dimension:
        return Dimension()

    def preferred_height(self, width: int, max_available_height: int) -> Dimension:
        return Dimension()

    def get_children(self) -> list[Container]:
        return list(self._editors)

    def get_key_bindings(self) -> KeyBindingsBase | None:
        return None

    def write_to_screen(
        self,
        screen: Screen,
        mouse_handlers: MouseHandlers,
        write_position: WritePosition,
        parent_style: str,
        erase_bg: bool,
        z_index: int | None,
    ) -> None:
        width, height, inputs = write_position.width, write_position.height, self._inputs
        canvas = Canvas(width, height, self._look)
        columns = paint(canvas, self._session, inputs.talking, inputs.buffer.text)
        for y, row in enumerate(canvas.cells):
            # What is left out is blank, and a clear terminal is then sent nothing for it.
            drawn = {x: _char(*cell) for x, cell in enumerate(row) if cell is not BLANK}
            screen.data_buffer[y].update(drawn)
        screen.height = height
        inputs.blind = not fits(canvas)
        if inputs.blind:
            self._pressed, screen.show_cursor = None, False
        else:
            place = WritePosition(columns.start, height - 1, max(1, len(columns)), 1)
            editor = self._editors[inputs.talking]
            editor.write_to_screen(screen, MouseHandlers(), place, parent_style, False, None)
        self._repainter.mark(screen, width, height)
        handler = partial(self._mouse, canvas)
        mouse_handlers.set_mouse_handler_for_range(0, width, 0, height, handler)

    def _mouse(self, canvas: Canvas, event: MouseEvent) -> object:
        session, (x, y) = self._session, event.position
        if event.event_type in _WHEEL:
            key, rows = _WHEEL[event.event_type]
            if session.overlays and (scroll := session.top.keys().get(key)):
                with session.acting():
                    scroll()
            else:
                session.talk.scroll = max(0, session.talk.scroll + rows)
            return None
        kind = _KINDS[event.event_type]
        if kind == "down" and event.button in _OTHERS and (under := canvas.target_at(x, y)):
            with session.acting():
                under.handle(Pointer(_OTHERS[event.button], x, y, time.monotonic()))
            self._pressed = None
            return None
        if kind == "down":
            self._pressed = canvas.target_at(x, y) if event.button == MouseButton.LEFT else None
        target = self._pressed
        if target is None:
            # Tells prompt_toolkit that nothing needs drawing again.
            return NotImplemented
        if kind == "up":
            self._pressed = None
        with session.acting(keep_note=kind != "down"):
            target.handle(Pointer(kind, x, y, time.monotonic()))
        return None
