"""The auction on the felt: the bidding box, and the calls that lie before each seat."""

from functools import partial

from pubclient.screens.bridge.scene import Scene
from pubclient.screens.bridge.words import call_spans
from pubclient.shell.canvas import Canvas
from pubclient.shell.text import unstyled
from pubprotocol.bridge.moves import DOUBLE, PASS, REDOUBLE, STRAINS

CALL_WIDTH = 6
_STYLES = {PASS: "call-pass", DOUBLE: "call-double", REDOUBLE: "call-redouble"}
# Five strains, and the row for pass and double.
_BOX_ROWS = 6


def draw_call(cell: Canvas, call: str, alerted: bool = False) -> None:
    """On a canvas two or three rows tall, the card has half a row above or below it."""
    style, label = _STYLES.get(call, "card"), unstyled(call_spans(call)) + ("!" if alerted else "")
    middle = (cell.height - 1) // 2
    if not cell.look.colours:
        cell.centred(middle, f"[{label}]" if len(label) + 2 <= cell.width else label)
        return
    face = cell.area(0, middle, cell.width, 1, "class:card-lit" if alerted else f"class:{style}")
    face.centred(0, label, "class:card-red" if call[1:] in ("H", "D") else "")
    for row, half in ((middle - 1, "▄"), (middle + 1, "▀")):
        if not cell.look.ascii:
            cell.text(0, row, half * cell.width, f"class:{style}-rim")


def draw_calls_of(canvas: Canvas, scene: Scene, seat: int) -> None:
    """Centred, in as many rows as there are. The earliest go if there is no room."""
    calls, across = scene.public["calls"], max(1, (canvas.width + 1) // (CALL_WIDTH + 1))
    places = [at for at in range(len(calls)) if scene.caller(at) == seat]
    rows = (canvas.height + 1) // 2
    places = places[-across * rows :]
    left = (canvas.width + 1 - min(across, len(places)) * (CALL_WIDTH + 1)) // 2
    for number, place in enumerate(places):
        row, column = divmod(number, across)
        cell = canvas.area(left + column * (CALL_WIDTH + 1), 2 * row, CALL_WIDTH, 1)
        draw_call(cell, calls[place], place in scene.alerts)
        cell.on_click(partial(scene.explain, f"#{place}"))


def draw_bidding_box(canvas: Canvas, scene: Scene) -> None:
    """As large as there is room for."""
    rise = max(1, min(3, canvas.height // _BOX_ROWS))
    step = min((canvas.width + 1) // 7, 6 if rise == 1 else 9)
    last_row = 6 if rise == 1 else 5 * rise
    height = last_row + rise
    box = canvas.area(
        (canvas.width - 7 * step + 1) // 2, (canvas.height - height) // 2, 7 * step, height
    )

    def offer(x: int, y: int, width: int, call: str) -> None:
        cell = box.area(x, y, width, rise)
        if call in (scene.legal or ()):
            draw_call(cell, call)
            cell.on_click(partial(scene.play, call))
        else:
            cell.centred((rise - 1) // 2, "·", "class:felt-dim")

    for row, strain in enumerate(reversed(STRAINS)):
        for level in range(7):
            offer(level * step, row * rise, step - 1, f"{level + 1}{strain}")
    offer(0, last_row, 3 * step - 1, PASS)
    offer(3 * step, last_row, 2 * step - 1, DOUBLE)
    offer(5 * step, last_row, 2 * step - 1, REDOUBLE)
