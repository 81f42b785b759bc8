"""Beside the table: the score sheet, and under it the play-by-play."""

from collections.abc import Sequence

from pubclient.screens.fortyfives.scene import Scene
from pubclient.screens.fortyfives.sheet import short_sheet
from pubclient.shell.canvas import Canvas
from pubclient.shell.text import wrapped


def draw_sheet(canvas: Canvas, scene: Scene) -> int:
    """Returns how many rows it took."""
    green = 0 if scene.public["winners"] else len(scene.on_the_green)
    _draw_heading(canvas, "Score", ("", "* on the green", "* bidder goes up or out")[min(green, 2)])
    lines = short_sheet(scene, canvas.width - 1, canvas.height - 1)
    for y, line in enumerate(lines, 1):
        canvas.text(1, y, line)
    return len(lines) + 1


def draw_play_by_play(canvas: Canvas, events: Sequence[str], scroll: int) -> int:
    """The latest at the bottom. Returns the scroll, cut short if the story does not go so far."""
    rows, lines = canvas.height - 1, list[str]()
    for event in reversed(events):
        if len(lines) > rows + scroll:
            break
        lines[:0] = wrapped(event, canvas.width - 1, 1)
    scroll = max(0, min(scroll, len(lines) - rows))
    _draw_heading(
        canvas, "Play-by-play", "↓ later" if scroll else "↑ earlier" * (len(lines) > rows)
    )
    for y, line in enumerate(lines[: len(lines) - scroll][-rows:], 1):
        canvas.text(1, y, line)
    return scroll


def _draw_heading(canvas: Canvas, title: str, note: str) -> None:
    canvas.text(1, 0, "─" * canvas.width, "class:dim")
    canvas.text(1, 0, f"{title} ", "class:heading")
    if note:
        canvas.right(0, f" {note}", "class:good" if note.startswith("*") else "class:dim")
