"""What each key does. Line editing is prompt_toolkit's own."""

from collections.abc import Callable

from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import (
    ConditionalKeyBindings,
    KeyBindings,
    KeyBindingsBase,
    KeyPressEvent,
    merge_key_bindings,
)
from prompt_toolkit.keys import Keys

from pubclient.shell import commands
from pubclient.shell.canvas import Action
from pubclient.shell.inputs import Inputs
from pubclient.shell.session import Session
from pubprotocol.text import clean

_ARROWS = ("up", "down", "left", "right")
# Beside characters, the keys that a screen may take.
NAMED_KEYS = (
    *_ARROWS,
    *(f"s-{arrow}" for arrow in _ARROWS),
    *("backspace", "delete", "tab", "s-tab", "home", "end", "pageup", "pagedown"),
)
_FUNCTION_KEYS = ("f1", "f3", "f4", "f5", "f6", "f7", "f8")
KEY_HELP = (
    ("ESC or F2", "Switch between playing and talking. Both drafts are kept."),
    ("Enter", "Send the move or the line. The prompt says what it will do."),
    ("Space", "On an empty prompt: go on, tick a box."),
    ("Tab", "Complete a command."),
    ("PageUp, PageDown", "Scroll the talk."),
    ("Ctrl-W, Ctrl-U", "Erase a word, or the line. Ctrl-L redraws."),
    ("Ctrl-C", "Quit, and keep your seat."),
)

Handler = Callable[[KeyPressEvent], None]


def key_bindings(session: Session, inputs: Inputs) -> KeyBindingsBase:
    """Nothing is done blind: while the window is too small, a key can only quit or redraw."""
    blind = Condition(lambda: inputs.blind)
    always = KeyBindings()
    # Eager, to come before line editing. A paste and the mouse are keys too.
    always.add(Keys.Any, filter=blind, eager=True)(lambda event: None)
    for key in (Keys.ControlC, Keys.SIGINT):
        always.add(key, eager=True)(lambda event: session.end())
    always.add(Keys.ControlL, eager=True)(lambda event: event.app.renderer.clear())
    return merge_key_bindings([ConditionalKeyBindings(_in_sight(session, inputs), ~blind), always])


def _in_sight(session: Session, inputs: Inputs) -> KeyBindings:
    bindings = KeyBindings()

    def screens_action(key: str) -> Action | None:
        free = not inputs.talking and not inputs.moves.text
        return session.top.keys().get(key) if free else None

    def bind_for_screen(key: str) -> None:
        @bindings.add(key, filter=Condition(lambda: screens_action(key) is not None))
        def _(event: KeyPressEvent) -> None:
            act(screens_action(key))

    def act(action: Action | None) -> None:
        if action:
            with session.acting():
                action()

    def switch_mode(event: KeyPressEvent) -> None:
        inputs.talking = not inputs.talking
        session.note = None
        event.app.layout.focus(inputs.buffer)

    # Eager, or it waits to see whether it begins an Alt key.
    @bindings.add("escape", eager=True)
    def _escape(event: KeyPressEvent) -> None:
        if session.overlays:
            act(session.close_overlay)
        else:
            switch_mode(event)

    @bindings.add(Keys.Any)
    def _character(event: KeyPressEvent) -> None:
        if action := screens_action(event.data):
            act(action)
        elif len(event.data) == 1:
            inputs.buffer.insert_text(clean(event.data))

    @bindings.add(Keys.BracketedPaste)
    def _paste(event: KeyPressEvent) -> None:
        inputs.buffer.insert_text(clean(event.data.strip("\r\n")))

    @bindings.add("tab")
    def _complete(event: KeyPressEvent) -> None:
        buffer = inputs.buffer
        if buffer.text.startswith("/"):
            buffer.text = commands.completed(session, buffer.text)
            buffer.cursor_position = len(buffer.text)

    def function_key(event: KeyPressEvent) -> None:
        for command in commands.available(session).values():
            if command.key == event.key_sequence[0].key:
                with session.acting():
                    command.run("")

    simple: dict[str, Handler] = {
        "f2": switch_mode,
        "enter": lambda event: inputs.enter(),
        "c-j": lambda event: inputs.enter(),
        "pageup": lambda event: session.talk.page(1),
        "pagedown": lambda event: session.talk.page(-1),
        # These would insert a control character, or begin a chord that swallows the next key.
        **dict.fromkeys(("c-z", "c-q", "c-v", "c-x", "c-r", "c-s", "c-]"), lambda event: None),
        **dict.fromkeys(_FUNCTION_KEYS, function_key),
    }
    for key, handler in simple.items():
        bindings.add(key, eager=key in ("c-x", "c-]"))(handler)
    for key in NAMED_KEYS:
        bind_for_screen(key)
    return bindings
