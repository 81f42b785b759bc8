"""Drawing the darts screen: the board, and beside it the magnifier, the slate and the meter."""

from collections.abc import Sequence
from functools import partial

from pubclient.screens.darts import inks, words
from pubclient.screens.darts.board import Board, Magnifier, board_within, magnifier_on
from pubclient.screens.darts.figures import draw_figures
from pubclient.screens.darts.lettering import ROWS, write_large
from pubclient.screens.darts.scene import Gauge, Scene, flights_of, place_of
from pubclient.screens.darts.slate import draw_slate
from pubclient.shell.canvas import Canvas, Pointer
from pubclient.shell.text import clipped, width_of, wrapped
from pubprotocol.dartboard import BULL, Point, bed_at, read_bed
from pubprotocol.darts.moves import DARTS_IN_A_VISIT, PERFECT, RELEASE_RANGE
from pubprotocol.darts.views import DartView, FinishedLeg

_NARROWEST_PANEL, _WIDEST_PANEL = 40, 72
_LEAST_SLATE_ROWS = 14
# How far from perfect, in units of vx and vy, the meter's track is green and then gold.
_ZONES = ((1.6, inks.MINT, "━"), (4.4, inks.GOLD, "━"), (RELEASE_RANGE + 1, inks.DUST, "─"))
_SHORT_CALLS = {"ONE HUNDRED AND EIGHTY!": "180!", "GAME SHOT!": "GAME SHOT"}


def draw_oche(canvas: Canvas, scene: Scene) -> None:
    look = canvas.look
    canvas = canvas.area(0, 0, canvas.width, canvas.height, inks.style(look, on=inks.WALL))
    canvas.on_mouse(lambda pointer: scene.mouse(pointer, None))
    board = board_within(canvas.width - _NARROWEST_PANEL, canvas.height)
    width = min(canvas.width - board.width, _WIDEST_PANEL)
    x, y = (canvas.width - board.width - width) // 2, (canvas.height - board.height) // 2
    _draw_board(canvas.area(x, y, board.width, board.height), board, scene)
    dark = inks.style(look, inks.CHALK, inks.SURROUND)
    panel = canvas.area(x + board.width, 0, width, canvas.height, dark)
    _draw_title(panel.area(0, 0, width, 1, "class:bar"), scene)
    body = panel.area(0, 1, width, panel.height - 1)
    if scene.result:
        _draw_result(body, scene, scene.result)
        return
    foot = body.height // 3 - 3
    rows, half = body.height - foot, width // 2
    _draw_close_up(body.area(0, 0, half, rows - DARTS_IN_A_VISIT), scene)
    _draw_darts(body.area(0, rows - DARTS_IN_A_VISIT, half, DARTS_IN_A_VISIT), scene)
    draw_slate(body.area(half + 1, 0, width - half - 1, rows), scene)
    _draw_foot(body.area(0, rows, width, foot), scene)


def _draw_title(bar: Canvas, scene: Scene) -> None:
    options, public = scene.standing.options, scene.standing.public
    leg = scene.result["leg"] if scene.result else public["leg"]
    stage = f"leg {leg}" if options.legs > 1 or options.sets > 1 else ""
    stage = ", ".join(filter(None, (stage, "" if scene.result else words.round_of(public))))
    stage = "diddle" if public["phase"] in ("diddle", "who_won") else stage
    title = f"{options.name.upper()}  {words.terms(options)}"
    bar.text(1, 0, clipped(title, bar.width - len(stage) - 3))
    bar.right(0, f"{stage} ")


def _draw_board(canvas: Canvas, board: Board, scene: Scene) -> None:
    public = scene.standing.public
    board.paint(canvas)
    wanted = read_bed(public["hint"][0]) if public["hint"] and not scene.result else None
    if wanted and wanted.number != BULL:
        board.label(canvas, wanted.number, inks.badge(canvas.look, inks.GOLD))
    _draw_on(canvas, board, scene, scene.aim)
    if scene.flight:
        board.stamp(canvas, scene.flight.sprite(board, scene.now))
    elif scene.fresh and public["call"]:
        _draw_call(canvas, public["call"], public["darts"], public["ending"] in ("bust", "out"))


def _draw_on(canvas: Canvas, face: Board | Magnifier, scene: Scene, aim: Point | None) -> None:
    """The darts and the aim, and the mouse."""
    options = scene.standing.options
    taken: dict[tuple[int, int], str] = {}
    for dart in scene.standing.public["darts"]:
        if place := place_of(dart):
            x, y = face.cell_of(place)
            while (x, y) in taken:
                x += 1
            taken[x, y] = str(dart["number"])
            style = inks.badge(canvas.look, flights_of(options, dart["seat"]))
            canvas.text(x, y, str(dart["number"]), style)
    if aim:
        x, y = face.cell_of(aim)
        sight = inks.style(canvas.look, inks.CHALK, inks.SIGHT) or "reverse"
        canvas.text(x, y, taken.get((x, y), "+"), f"bold {sight}")

    def mouse(pointer: Pointer) -> None:
        inside = 0 <= pointer.x < face.width and 0 <= pointer.y < face.height
        point = face.point_in(pointer.x, pointer.y) if inside else None
        if point and isinstance(face, Board) and scene.standing.public["simulated"]:
            point = _centred(point)
        scene.mouse(pointer, partial(scene.choose, point) if point else None)

    canvas.on_mouse(mouse)


def _centred(point: Point) -> Point:
    """A cell is wider than a ring, so whoever clicks on one means its middle."""
    bed = bed_at(point)
    return bed.middle if bed.multiplier > 1 or bed.number == BULL else point


def _draw_call(canvas: Canvas, call: str, darts: Sequence[DartView], is_bad: bool) -> None:
    """Across the half of the board that the last dart is not in."""
    last = place_of(darts[-1])
    rows = ROWS[2 if canvas.height > 26 else 1] + 2
    y = 2 if last and last.y < 0 else canvas.height - rows - 2
    style = f"bold {inks.badge(canvas.look, inks.ROSE if is_bad else inks.GOLD)}"
    band = canvas.area(0, y, canvas.width, rows, style)
    if not write_large(band.area(0, 1, band.width, rows - 2), _SHORT_CALLS.get(call, call), ""):
        band.centred(rows // 2, call)


def _draw_close_up(canvas: Canvas, scene: Scene) -> None:
    darts = scene.standing.public["darts"]
    last = scene.flight.dart if scene.flight else darts[-1] if darts else None
    aim = Point(*last["aim"]) if last and "aim" in last else None
    centre, caption = Point(0, 0), ""
    if scene.aim and not (scene.fresh and last and place_of(last)):
        centre = aim = scene.aim
        caption = f"Aim {words.aim_name(aim)}".replace(" at ", " ")
    elif aim and scene.flight:
        centre, caption = aim, f"Going for {bed_at(aim)}"
    elif last:
        centre = place_of(last) or aim or centre
        caption = (
            "Bounced out" if last.get("bounced") else f"{words.dart_name(last)}: {last['kind']}"
        )
        caption = "" if last.get("whole") else caption
    canvas.text(1, 0, caption, "bold")
    glass = magnifier_on(canvas.width, canvas.height - 1, centre)
    area = canvas.area(0, 1, glass.width, glass.height)
    glass.paint(area)
    _draw_on(area, glass, scene, aim)


def _draw_darts(canvas: Canvas, scene: Scene) -> None:
    """Where each dart landed, and the darts still in hand."""
    options, public, look = scene.standing.options, scene.standing.public, canvas.look
    darts = public["darts"][-DARTS_IN_A_VISIT:]
    for y, dart in enumerate(darts):
        style = inks.badge(look, flights_of(options, dart["seat"]))
        score = "" if dart.get("bounced") or dart.get("whole") else f"{dart['score']:3}"
        name = f" {words.dart_name(dart):4}{score}"
        canvas.text(1, y, [(style, str(dart["number"])), ("", name)])
    if public["turn"] is not None and public["phase"] != "who_won":
        flights = flights_of(options, public["turn"])
        parts = ((inks.STEEL, "─"), (inks.BRASS, "━━"), (inks.STEEL, "─"), (flights, "◀◀"))
        for y in range(DARTS_IN_A_VISIT - public["in_hand"], DARTS_IN_A_VISIT):
            canvas.right(y, [(inks.style(look, ink), text) for ink, text in parts])


def _draw_foot(canvas: Canvas, scene: Scene) -> None:
    rows = canvas.height - (2 if scene.gauge else bool(scene.buttons))
    y, style = rows, ""
    for event in reversed(scene.events):
        lines = wrapped(event, canvas.width - 2)
        if len(lines) > y == rows:
            lines = [clipped(event, canvas.width - 2)]
        y -= len(lines)
        if y < 0:
            break
        for row, line in enumerate(lines, y):
            canvas.text(1, row, line, style)
        style = inks.style(canvas.look, inks.DUST)
    if scene.gauge:
        _draw_gauge(canvas.area(0, rows, canvas.width, 2), scene, scene.gauge)
    else:
        draw_buttons(canvas.area(0, rows, canvas.width, 1), scene)


def draw_buttons(canvas: Canvas, scene: Scene) -> None:
    x = 1
    fit = sum(width_of(label) + 3 for label, _ in scene.buttons) < canvas.width
    for label, action in scene.buttons:
        text = label if fit else clipped(label, canvas.width // len(scene.buttons) - 3)
        x = canvas.text(x, 0, f"[{text}]", "class:button", action) + 1


def _draw_gauge(canvas: Canvas, scene: Scene, gauge: Gauge) -> None:
    look, half = canvas.look, (canvas.width - 10) // 2
    needles = (("vx", gauge.vx, PERFECT.vx, "+.1f"), ("vy", gauge.vy, PERFECT.vy, ".1f"))
    for y, (name, value, perfect, form) in enumerate(needles):
        moving = gauge.running and (gauge.vy is None) == (name == "vx")
        canvas.text(0, y, name, inks.badge(look, inks.GOLD) if moving else "")
        for step in range(-half, half + 1):
            off = abs(step) * RELEASE_RANGE / half
            _, ink, sign = next(zone for zone in _ZONES if off < zone[0])
            canvas.text(3 + half + step, y, sign if step else "┼", inks.style(look, ink))
        if value is not None:
            x = 3 + half + round((value - perfect) * half / RELEASE_RANGE)
            canvas.text(x, y, "█", "bold")
            canvas.right(y, format(value, form))
    canvas.on_mouse(lambda pointer: scene.mouse(pointer, scene.space))


def _draw_result(canvas: Canvas, scene: Scene, result: FinishedLeg) -> None:
    standing, look = scene.standing, canvas.look
    page = canvas.area(1, 0, canvas.width - 2, canvas.height)
    lines = wrapped(result["summary"], page.width)
    for y, line in enumerate(lines):
        page.text(0, y, line, f"bold {inks.style(look, inks.GOLD)}")
    scores = wrapped(words.result_scores(standing, result), page.width)
    for y, line in enumerate(scores, len(lines)):
        page.text(0, y, line)
    y = len(lines) + len(scores) + 1
    y += draw_figures(page.area(0, y, page.width, page.height - y), standing) + 1
    if standing.public["phase"] == "over" and canvas.height - y > _LEAST_SLATE_ROWS:
        draw_slate(page.area(0, y, page.width, canvas.height - y - 1), scene)
    draw_buttons(canvas.area(0, canvas.height - 1, canvas.width, 1), scene)
