"""Redrawing whole any row whose width a terminal may judge differently from us.

Terminals disagree on flags, skin tones and the marks of many scripts. prompt_toolkit writes only
the cells that changed, and steps between them by counting, so in such a row it would miss.
"""

import re

from prompt_toolkit.layout.screen import Char, Screen

# Anything but Latin, Greek and Cyrillic letters, and the signs that the screens are drawn with.
_DOUBTFUL = re.compile(r"[^ -\u02ff\u0370-\u0482\u2010-\u2027←-↓⊗─-◯♠-♧✓]")
_ERASE_ROW = "\x1b[2K"
# These look like no style. A change from one to the other has every cell written again, blanks
# too, and from the right edge prompt_toolkit finds its place by a carriage return.
_MARKS = ("ansidefault class:even", "ansidefault class:odd")


class Repainter:
    def __init__(self) -> None:
        # The doubtful rows of the last frame, each with whether its mark was the odd one.
        self._rows: dict[int, tuple[list[Char], bool]] = {}

    def mark(self, screen: Screen, width: int, height: int) -> None:
        """Once for each frame, when all of it is drawn."""
        before, self._rows = self._rows, {}
        for y in range(height):
            row = screen.data_buffer[y]
            if not _DOUBTFUL.search("".join([cell.char for cell in row.values()])):
                continue
            cells = [row[x] for x in range(width)]
            earlier, odd = before.get(y, ([], False))
            if cells != earlier:
                odd = not odd
            self._rows[y] = cells, odd
            for x, cell in enumerate(cells):
                row[x] = Char(cell.char, f"{_MARKS[odd]} {cell.style}")
            screen.zero_width_escapes[y][0] = _ERASE_ROW
