"""The chalk scoreboard."""

from collections.abc import Sequence
from statistics import fmean

from pubclient.screens.darts import inks, words
from pubclient.screens.darts.inks import Ink
from pubclient.screens.darts.lettering import ROWS, write_large
from pubclient.screens.darts.scene import Scene, Standing, flights_of
from pubclient.shell.canvas import Canvas
from pubclient.shell.text import Span, clipped, tail, width_of, wrapped
from pubprotocol.dartboard import NUMBERS
from pubprotocol.darts.practice import explain_release
from pubprotocol.darts.views import CRICKET_NUMBERS, MARKS_TO_CLOSE

MARKS = ("", "/", "X", "⊗")
# Under a score: the hint, the visits so far, and the running figure.
_NOTES = 3
_SHORTEST_NAME = 4
_MOST_IN_FULL = 4
_RUNNING_FIGURES = (
    ("average", "avg {:.1f}"),
    ("marks_per_round", "mpr {:.1f}"),
    ("hit_percent", "{:.0f}% hit"),
)


def draw_slate(canvas: Canvas, scene: Scene) -> None:
    """19 by 15 is enough."""
    style = inks.style(canvas.look, inks.CHALK, inks.SLATE)
    canvas, options = canvas.area(0, 0, canvas.width, canvas.height, style), scene.standing.options
    if options.variant == "practice":
        _draw_lesson(canvas.area(1, 0, canvas.width - 2, canvas.height), scene.standing)
    elif options.sides > _MOST_IN_FULL:
        _draw_crowd(canvas, scene)
    elif options.variant == "cricket":
        _draw_cricket(canvas, scene)
    else:
        rows = canvas.height // options.sides
        for side in range(options.sides):
            _draw_side(canvas.area(0, side * rows, canvas.width, rows), scene, side)


def name_of(canvas: Canvas, scene: Scene, seat: int, width: int) -> list[Span]:
    """Whoever is up has an arrow, on a patch of their own colour."""
    standing, remark = scene.standing, scene.remarks[seat]
    name, colour = standing.names[seat], flights_of(standing.options, seat)
    # Where there is no room for both, the name matters more.
    if remark and (room := width - len(remark) - 4) >= min(width_of(name), _SHORTEST_NAME):
        name = f"{clipped(name, room)} ({remark})"
    if width_of(name) >= width and name[-1].isdigit():
        # Robots differ only in their last figure.
        name = clipped(name, width - 2) + name[-1]
    style, name = inks.style(canvas.look, colour), clipped(name, width - 1)
    if seat == standing.public["turn"] and standing.public["phase"] != "who_won":
        return [(f"bold {inks.badge(canvas.look, colour)}", f"▶{name}")]
    return [(style, f" {name}")]


def _draw_crowd(canvas: Canvas, scene: Scene) -> None:
    """A line for each player."""
    standing, look = scene.standing, canvas.look
    public, sides = standing.public, standing.options.sides
    step = 2 if canvas.height > 2 * sides + 2 else 1
    if public["marks"]:
        # Each number by its last figure.
        canvas.right(0, "098765B     ", inks.style(look, inks.GOLD))
    for side in range(sides):
        if public["marks"]:
            middle = "".join(MARKS[made] or "·" for made in public["marks"][side])
        elif "numbers" in public:
            middle = f"{'K ' if public['opened'][side] else ''}D{public['numbers'][side]}"
        else:
            middle = words.tally(standing, side)
        score = f"{middle}{words.big_figure(standing, side):>4} "
        canvas.right(1 + step * side, score, "bold")
        canvas.text(0, 1 + step * side, name_of(canvas, scene, side, canvas.width - len(score) - 1))
    canvas.centred(2 + step * sides, words.hint(standing), inks.style(look, inks.GOLD))


def _draw_side(canvas: Canvas, scene: Scene, side: int) -> None:
    standing, look = scene.standing, canvas.look
    figures = words.big_figure(standing, side)
    bright = side == standing.side_up or side in standing.public["winners"]
    chalk = inks.style(look, inks.CHALK if bright else inks.DUST)
    rows = next((n for n in (ROWS[2], ROWS[1]) if canvas.height >= 2 * n - 1), 0)
    top = 1 + (canvas.height > rows + _NOTES + 2)
    if rows and write_large(canvas.area(0, top, canvas.width, rows), figures, chalk):
        y, beside = top + rows, words.tally(standing, side) or figures
    elif rows:
        canvas.centred(2, f"  {figures}  ", "bold reverse" if bright else "bold")
        y, beside = 4, words.tally(standing, side)
    else:
        y, beside = 1, f"{words.tally(standing, side)} {figures}".strip()
    canvas.right(0, f"{beside} ", "bold")
    x, seats = 0, standing.seats_of(side)
    for seat in seats:
        room = (canvas.width - len(beside) - 1 - bool(beside)) // len(seats)
        x = canvas.text(x, 0, name_of(canvas, scene, seat, room))
    notes = [_advice(standing, side), (inks.DUST, _progress(standing, side, canvas.width - 2))]
    notes.append((inks.DUST, running_figure(standing, side)))
    if canvas.height - y < _NOTES:
        notes = [note for note in (notes[0], notes[2], notes[1]) if note[1]]
    for row, (ink, text) in enumerate(notes, y):
        canvas.centred(row, text, inks.style(look, ink))


def _advice(standing: Standing, side: int) -> tuple[Ink, str]:
    public = standing.public
    if side == standing.side_up:
        return inks.MINT if public["hint_finishes"] else inks.GOLD, words.hint(standing)
    return inks.DUST, words.state_of(standing, side)


def _progress(standing: Standing, side: int, width: int) -> str:
    if standing.options.variant == "killer":
        return "♥ " * standing.public["scores"][side]
    if standing.options.variant in ("clock", "slider"):
        done = round(width * standing.public["scores"][side] / len(NUMBERS))
        return "━" * done + "·" * (width - done)
    visits = [
        "bust" if bust else str(counted)
        for owner, counted, _, bust in standing.public["chalk"]
        if owner == side
    ]
    while len(" ".join(visits)) > width:
        del visits[0]
    return " ".join(visits)


def running_figure(standing: Standing, side: int) -> str:
    figures = [dict(standing.public["figures"][seat]) for seat in standing.seats_of(side)]
    for key, form in _RUNNING_FIGURES:
        if shown := [form.format(own[key]) for own in figures if key in own]:
            return " · ".join([shown[0], *(text.removeprefix("avg ") for text in shown[1:])])
    return ""


def _draw_cricket(canvas: Canvas, scene: Scene) -> None:
    standing, look = scene.standing, canvas.look
    public, sides = standing.public, standing.options.sides
    numbers, columns, width = _cricket_columns(canvas.width, sides)
    step = 2 if canvas.height >= 2 * len(CRICKET_NUMBERS) + 7 else 1
    dust, foot = inks.style(look, inks.DUST), 4 + step * (len(CRICKET_NUMBERS) - 1)
    for y in (2, foot):
        canvas.text(0, y, "─" * canvas.width, dust)
    for row, number in enumerate(CRICKET_NUMBERS):
        y = 3 + step * row
        dead = all(marks[row] == MARKS_TO_CLOSE for marks in public["marks"])
        label = words.number_name(number)[:2].replace("bu", "B")
        gold = f"bold {inks.style(look, inks.GOLD)}"
        canvas.text(numbers, y, f"{label:>2}", f"strike {dust}" if dead else gold)
        for x, marks in zip(columns, public["marks"], strict=True):
            ink = inks.DUST if dead else inks.MINT if marks[row] == MARKS_TO_CLOSE else inks.CHALK
            style = f"bold {inks.style(look, ink)}"
            canvas.area(x, y, width, 1).centred(0, MARKS[marks[row]], style)
    for side, x in enumerate(columns):
        column = canvas.area(x, foot + 1, width, 3)
        column.centred(0, tail(str(public["scores"][side]), width), "bold")
        rates = [public["figures"][seat].get("marks_per_round") for seat in standing.seats_of(side)]
        shown = " ".join(f"{rate:.1f}" for rate in rates if rate is not None)
        if len(shown) > width - 2 and len(rates) > 1:
            shown = f"{fmean(rate for rate in rates if rate is not None):.1f}"
        column.centred(1, shown.rjust(4 if sides > 2 else 0), dust)
        column.centred(2, words.tally(standing, side))
    canvas.text(numbers - (sides == 2), foot + 2, "mpr", dust)
    canvas.centred(foot + 4, words.hint(standing), inks.style(look, inks.GOLD))
    _draw_cricket_names(canvas, scene, columns, width)


def _cricket_columns(room: int, sides: int) -> tuple[int, list[int], int]:
    """Where the numbers go, where each side's marks go, and how wide those are."""
    width = (room - 3) // sides
    if sides == 2:
        return width + 1, [0, width + 3], width
    return 0, [3 + side * width for side in range(sides)], width


def _draw_cricket_names(canvas: Canvas, scene: Scene, columns: Sequence[int], width: int) -> None:
    """Partners stand one above the other. Three or four rivals take alternate rows, for room."""
    options = scene.standing.options
    room = 2 * width - 2 if options.sides > 2 else width
    # Of a larger team, the two who are next to throw.
    up = (scene.standing.public["turn"] or 0) // 2 * 2 if options.players > _MOST_IN_FULL else 0
    for place in range(min(options.players, _MOST_IN_FULL)):
        seat = (up + place) % options.players
        y = place // 2 if options.teams else seat % 2 if options.sides > 2 else 1
        name = name_of(canvas, scene, seat, room)
        length = width_of(name[0][1])
        x = columns[options.side_of(seat)] + (width - length) // 2
        canvas.text(min(x, canvas.width - length), y, name)


def _draw_lesson(canvas: Canvas, standing: Standing) -> None:
    look, darts = canvas.look, standing.public["darts"]
    canvas.text(0, 0, clipped(standing.names[0], canvas.width), "bold")
    if darts and "release" in darts[-1]:
        lesson = list(explain_release(darts[-1]["release"], darts[-1]["drift"]))
    elif darts and "aim" in darts[-1]:
        lesson = ["A steady throw has no vx or vy: it scatters by itself."]
    else:
        lesson = ["Throw at anything. Nothing is scored."]
    y = 2
    for sentence in lesson:
        for line in wrapped(sentence, canvas.width):
            canvas.text(0, y, line, inks.style(look, inks.GOLD))
            y += 1
        y += 1
    if standing.public["simulated"]:
        ideal = wrapped("Perfect is vx 0, which is straight, and vy 16.", canvas.width)
        for y, line in enumerate(ideal, canvas.height - len(ideal) - 1):
            canvas.text(0, y, line, inks.style(look, inks.DUST))
