"""The scoreboard at a real board, to be read from the oche: a column for each side."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pubclient.screens.darts import inks, words
from pubclient.screens.darts.figures import figures_of
from pubclient.screens.darts.lettering import write_huge, write_large
from pubclient.screens.darts.oche import draw_buttons
from pubclient.screens.darts.scene import Scene
from pubclient.screens.darts.slate import MARKS, name_of, running_figure
from pubclient.shell.canvas import Canvas
from pubclient.shell.text import clipped, width_of
from pubprotocol.darts.views import CRICKET_NUMBERS, MARKS_TO_CLOSE, VisitLine

_MOST_ABREAST = 4
# A column this wide has room for the beds beside each visit.
_WIDE = 30
_LESSER_FIGURES = ("First nine", "Finishes")


class Chalked(NamedTuple):
    visits: list[VisitLine]
    picked: VisitLine | None
    pick: Callable[[int], None]


def draw_chalkboard(canvas: Canvas, scene: Scene, chalked: Chalked) -> None:
    look, options = canvas.look, scene.standing.options
    canvas = canvas.area(
        0, 0, canvas.width, canvas.height, inks.style(look, inks.CHALK, inks.SLATE)
    )
    bar, stage = canvas.area(0, 0, canvas.width, 1, "class:bar"), _stage(scene)
    bar.text(1, 0, clipped(words.heading(options), bar.width - len(stage) - 3))
    bar.right(0, f"{stage} ")
    in_one_row = options.sides <= _MOST_ABREAST or options.variant == "cricket"
    abreast = options.sides if in_one_row else (options.sides + 1) // 2
    width, height = (canvas.width + 1) // abreast, (canvas.height - 2) // (1 if in_one_row else 2)
    for side in range(options.sides):
        x, y = side % abreast * width, 1 + side // abreast * height
        for row in range(y, y + height) if x else ():
            canvas.text(x - 1, row, "│", inks.style(look, inks.DUST))
        _draw_column(canvas.area(x, y, width - 1, height), scene, chalked, side)
    _draw_foot(canvas.area(0, canvas.height - 1, canvas.width, 1), scene)


def _stage(scene: Scene) -> str:
    options, public = scene.standing.options, scene.standing.public
    if public["phase"] in ("diddle", "who_won"):
        return "diddle"
    leg = scene.result["leg"] if scene.result else public["leg"]
    parts = [f"leg {leg}" if options.legs > 1 or options.sets > 1 else ""]
    return ", ".join(filter(None, [*parts, "" if scene.result else words.round_of(public)]))


def _draw_column(canvas: Canvas, scene: Scene, chalked: Chalked, side: int) -> None:
    standing, look, result = scene.standing, canvas.look, scene.result
    options, public = standing.options, standing.public
    _draw_names(canvas, scene, side)
    is_cricket = options.variant == "cricket"
    rows = canvas.height - 10 if is_cricket and not result else canvas.height // 2
    rows = max(min(rows, canvas.height // 2), 3)
    lit = side in result["winners"] if result else side == standing.side_up
    ink = (inks.MINT if result else inks.GOLD) if lit else inks.CHALK
    figure = words.big_figure(standing, side, result)
    place = canvas.area(0, 1 + (canvas.height > 24), canvas.width, rows)
    y = 1 + (canvas.height > 24) + write_huge(place, figure, f"bold {inks.style(look, ink)}")
    if result:
        _draw_figures(canvas.area(1, y, canvas.width - 2, canvas.height - y), scene, side)
        return
    advice = words.hint(standing) if side == standing.side_up else words.state_of(standing, side)
    finishes = side == standing.side_up and public["hint_finishes"]
    style = f"bold {inks.style(look, inks.MINT if finishes else inks.CHALK)}"
    if canvas.height > 30:
        large = canvas.area(0, y + 1, canvas.width, 3)
        if not (finishes and write_large(large, advice.removeprefix("Out: ").upper(), style)):
            large.centred(1, advice, style)
        y += 4
    else:
        canvas.centred(y, clipped(advice, canvas.width), style)
    if canvas.height > 12:
        y += 1
        note = running_figure(standing, side)
        canvas.centred(y, clipped(note, canvas.width), inks.style(look, inks.DUST))
    rest = canvas.area(0, y + 1, canvas.width, canvas.height - y - 1)
    if is_cricket:
        _draw_marks(rest, scene, side)
    else:
        _draw_visits(rest, scene, chalked, side)


def _draw_names(canvas: Canvas, scene: Scene, side: int) -> None:
    """With a star for whoever threw first, and the legs and sets won."""
    standing, x = scene.standing, 0
    seats = standing.seats_of(side)
    is_roomy = canvas.width >= _WIDE * len(seats)
    tally = (words.legs_won if is_roomy else words.tally)(standing, side)
    canvas.right(0, f" {tally} " if tally else "", "bold reverse")
    for seat in seats:
        star = "*" if seat == standing.public.get("first") and not scene.result else ""
        room = (canvas.width - len(tally) - 2 * bool(tally)) // len(seats) - len(star)
        x = canvas.text(x, 0, [*name_of(canvas, scene, seat, room), ("", star)], "bold")


def _draw_visits(canvas: Canvas, scene: Scene, chalked: Chalked, side: int) -> None:
    standing, dust = scene.standing, inks.style(canvas.look, inks.DUST)
    options, public = standing.options, standing.public
    own = [visit for visit in chalked.visits if options.side_of(visit.seat) == side]
    begun = words.visit_begun(public) if side == standing.side_up else ""
    top = int(canvas.height > 3)
    rows, end = max(1, canvas.height - top - bool(begun)), len(own)
    if chalked.picked in own:
        end = min(end, own.index(chalked.picked) + rows)
    wide = canvas.width >= _WIDE
    x = max(0, (canvas.width - (_WIDE if wide else 16)) // 2)
    if top:
        after = {"x01": "left", "killer": "lives"}.get(options.variant, "now")
        canvas.text(x, 0, f"{'scored':>9}{after:>6}", dust)
    shown = own[:end][-rows:]
    for y, visit in enumerate(shown, top):
        picked = visit == chalked.picked
        scored = "bust" if visit.ending == "bust" else visit.counted
        row = [(dust, f"{'▶' if picked else ' '}{visit.number:<3}"), ("bold", f"{scored:>5}")]
        row.append(("", f"{visit.score:>6} "))
        if wide and not visit.text.startswith("=") and visit.text != "bust":
            row.append((dust, f" {words.beds(visit.text)}"))
        click = partial(chalked.pick, visit.number) if visit.real else None
        canvas.text(x, y, row, "reverse" if picked else "", click)
    canvas.text(x + 1, top + len(shown), begun, inks.style(canvas.look, inks.GOLD))


def _draw_marks(canvas: Canvas, scene: Scene, side: int) -> None:
    marks, look = scene.standing.public["marks"], canvas.look
    step = max(1, min(3, canvas.height // len(CRICKET_NUMBERS)))
    for row, number in enumerate(CRICKET_NUMBERS):
        made, dead = marks[side][row], all(own[row] == MARKS_TO_CLOSE for own in marks)
        ink = inks.DUST if dead else inks.MINT if made == MARKS_TO_CLOSE else inks.CHALK
        # From the oche a bar is read sooner than a stroke.
        cell = max(0, (canvas.width - 10) // MARKS_TO_CLOSE)
        bar = ("█" * (cell - 1) + " ") * made if cell > 1 else ""
        text = f"{words.number_name(number):>4} {MARKS[made]:1} {bar}"
        canvas.text(1, row * step, text, f"bold {inks.style(look, ink)}")


def _draw_figures(canvas: Canvas, scene: Scene, side: int) -> None:
    standing = scene.standing
    columns = [figures_of(standing, seat) for seat in standing.seats_of(side)]
    width = min(canvas.width, 20 + 6 * len(columns))
    page = canvas.area((canvas.width - width) // 2, 0, width, canvas.height)
    # The same rows in every column.
    everyones = [figures_of(standing, seat) for seat in range(len(standing.names))]
    labels = [label for label in columns[0] if any(f[label] not in ("", "0") for f in everyones)]
    if len(labels) > page.height:
        labels = [label for label in labels if label not in _LESSER_FIGURES]
    for y, label in enumerate(labels, int(page.height > len(labels))):
        values = " ".join(own[label] or "-" for own in columns)
        name = clipped(label, max(0, width - len(values) - 1))
        page.text(0, y, name, inks.style(canvas.look, inks.DUST))
        page.right(y, values)


def _draw_foot(row: Canvas, scene: Scene) -> None:
    news = scene.result["summary"] if scene.result else next(reversed(scene.events), "")
    buttons = sum(width_of(label) + 3 for label, _ in scene.buttons) + 1
    buttons = (
        min(buttons, row.width) if width_of(news) + buttons < row.width or not scene.result else 0
    )
    ink = inks.GOLD if scene.result else inks.CHALK
    row.text(1, 0, clipped(news, max(1, row.width - buttons - 2)), inks.style(row.look, ink))
    if buttons:
        draw_buttons(row.area(row.width - buttons, 0, buttons, 1), scene)
