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
    "D": "##. #.# #.# #.# ##.",
    "E": "### #.. ##. #.. ###",
    "G": ".## #.. #.# #.# .##",
    "H": "#.# #.# ### #.# #.#",
    "I": "### .#. .#. .#. ###",
    "K": "#.# #.# ##. #.# #.#",
    "L": "#.. #.. #.. #.. ###",
    "M": "#...# ##.## #.#.# #...# #...#",
    "N": "#..# ##.# #.## #..# #..#",
    "O": ".#. #.# #.# #.# .#.",
    "R": "##. #.# ##. #.# #.#",
    "S": ".## #.. .#. ..# ##.",
    "T": "### .#. .#. .#. .#.",
    "U": "#.# #.# #.# #.# ###",
    "-": ".. .. ## .. ..",
    "!": "# # # . #",
    " ": ". . . . .",
}
_BLOCKS = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}
ROWS = {1: 3, 2: 5}


def write_large(canvas: Canvas, text: str, style: str) -> bool:
    """Centred, as large as the canvas allows. False if the terminal or the room will not do."""
    if canvas.look.ascii or not set(text) <= set(_GLYPHS):
        return False
    pixels = _pixels(text)
    for scale in (2, 1):
        if ROWS[scale] <= canvas.height and scale * len(pixels[0]) <= canvas.width:
            for y, line in enumerate(_lines(pixels, scale), (canvas.height - ROWS[scale]) // 2):
                canvas.centred(y, line, style)
            return True
    return False


def write_huge(canvas: Canvas, figures: str, style: str) -> int:
    """From the top, at any size that fits and in ASCII too. Returns the rows taken."""
    pixels = _pixels(figures)
    # Three figures set the size, so that it stays the same as a score comes down.
    scale = min(canvas.width // max(len(pixels[0]), 11), 2 * canvas.height // len(pixels))
    if canvas.look.ascii:
        scale -= scale % 2
    lines = _lines(pixels, scale) if scale else [figures]
    for y, line in enumerate(lines):
        canvas.centred(y, line.replace("█", "#") if canvas.look.ascii else line, style)
    return len(lines)


def _pixels(text: str) -> list[str]:
    return [".".join(row) for row in zip(*(_GLYPHS[sign].split() for sign in text), strict=True)]


def _lines(pixels: list[str], scale: int) -> list[str]:
    rows = [row for row in pixels for _ in range(scale)] + ["." * len(pixels[0])]
    return [
        "".join(_BLOCKS[upper + lower] * scale for upper, lower in zip(*pair, strict=True))
        for pair in zip(rows[::2], rows[1::2], strict=False)
    ]
