"""A pyte screen as a picture, in DejaVu Sans Mono."""

from PIL import Image, ImageDraw, ImageFont

_WIDTH, _HEIGHT = 9, 18
_INK, _PAPER = "#d0d0d0", "#121212"
_NAMED = {
    "black": "#000000",
    "red": "#cd3131",
    "green": "#0dbc79",
    "brown": "#c7c400",
    "blue": "#2450c8",
    "magenta": "#bc3fbc",
    "cyan": "#11a8cd",
    "white": "#d0d0d0",
    "brightblack": "#767676",
    "brightred": "#f14c4c",
    "brightgreen": "#23d18b",
    "brightbrown": "#f5f543",
    "brightblue": "#3b8eea",
    "brightmagenta": "#d670d6",
    "bfightmagenta": "#d670d6",  # As pyte spells it for a background.
    "brightcyan": "#29b8db",
    "brightwhite": "#ffffff",
}
# Terminals draw these edge to edge, which the font does not. Left, top, right, bottom.
_BLOCKS = {
    "█": (0, 0, _WIDTH, _HEIGHT),
    "▀": (0, 0, _WIDTH, _HEIGHT // 2),
    "▄": (0, _HEIGHT // 2, _WIDTH, _HEIGHT),
    "▏": (0, 0, 1, _HEIGHT),
}


def picture_of(screen):
    image = Image.new("RGB", (screen.columns * _WIDTH, screen.lines * _HEIGHT))
    draw = ImageDraw.Draw(image)
    fonts = [ImageFont.truetype(f"DejaVuSansMono{face}.ttf", 15) for face in ("", "-Bold")]
    for row in range(screen.lines):
        for column in range(screen.columns):
            cell, x, y = screen.buffer[row][column], column * _WIDTH, row * _HEIGHT
            ink, paper = _colour(cell.fg, _INK), _colour(cell.bg, _PAPER)
            if cell.reverse:
                ink, paper = paper, ink
            draw.rectangle((x, y, x + _WIDTH - 1, y + _HEIGHT - 1), paper)
            if cell.data in _BLOCKS:
                left, top, right, bottom = _BLOCKS[cell.data]
                draw.rectangle((x + left, y + top, x + right - 1, y + bottom - 1), ink)
            else:
                draw.text((x, y), cell.data, ink, fonts[cell.bold])
            if cell.underscore:
                draw.line((x, y + _HEIGHT - 2, x + _WIDTH, y + _HEIGHT - 2), ink)
    return image


def _colour(name, default):
    return default if name == "default" else _NAMED.get(name, f"#{name}")
