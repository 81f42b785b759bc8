"""Large chalk figures and letters, five pixels high."""

from pubclient.shell.canvas import Canvas

_GLYPHS = {
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# ### ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# ..# ..#",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    "A": ".#. #.# ### #.# #.#",
    "B": "##. #.# ##. #.# ##.",
    "E": "### #.. ##. #.. ###",
    "G": ".## #.. #.# #.# .##",
    "H": "#.# #.# ### #.# #.#",
    "K": "#.# #.# ##. #.# #.#",
    "M": "#...# ##.## #.#.# #...# #...#",
    "O": ".#. #.# #.# #.# .#.",
    "R": "##. #.# ##. #.# #.#",
    "S": ".## #.. .#. ..# ##.",
    "T": "### .#. .#. .#. .#.",
    "U": "#.# #.# #.# #.# ###",
    "!": "# # # . #",
    " ": ". . . . .",
}
_BLOCKS = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}
ROWS = {1: 3, 2: 5}


def write_large(canvas: Canvas, text: str, style: str) -> bool:
    """Centred, as large as the canvas allows. False if the terminal or the room will not do."""
    if canvas.look.ascii or not set(text) <= set(_GLYPHS):
        return False
    pixels = [".".join(row) for row in zip(*(_GLYPHS[sign].split() for sign in text), strict=True)]
    for scale in (2, 1):
        if ROWS[scale] <= canvas.height and scale * len(pixels[0]) <= canvas.width:
            rows = [row for row in pixels for _ in range(scale)] + ["." * len(pixels[0])]
            for y in range(ROWS[scale]):
                pairs = zip(rows[2 * y], rows[2 * y + 1], strict=True)
                line = "".join(_BLOCKS[upper + lower] * scale for upper, lower in pairs)
                canvas.centred((canvas.height - ROWS[scale]) // 2 + y, line, style)
            return True
    return False
