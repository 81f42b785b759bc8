"""Printing a canvas, for a command that draws something and exits."""

import sys
from typing import TextIO

from prompt_toolkit.data_structures import Size
from prompt_toolkit.output import Output, create_output
from prompt_toolkit.output.vt100 import Vt100_Output
from prompt_toolkit.renderer import print_formatted_text

from pubclient.shell.canvas import Canvas
from pubclient.shell.theme import depth_for, style_for


def print_canvas(canvas: Canvas, out: TextIO) -> None:
    """The empty rows at the bottom become one."""
    look, lines = canvas.look, canvas.lines()
    used = 1 + max((y for y, line in enumerate(lines) if line), default=0)
    if not look.colours:
        print(*lines[:used], "", sep="\n", file=out)
        return
    spans = [(style, text) for row in canvas.cells[:used] for text, style in (*row, ("\n", ""))]
    display: Output
    if out is sys.stdout:
        # A Windows console shows raw codes as text, unless the library first prepares it.
        display = create_output(out)
    else:
        display = Vt100_Output(out, lambda: Size(canvas.height, canvas.width), enable_cpr=False)
    print_formatted_text(display, [*spans, ("", "\n")], style_for(look), None, depth_for(look))
