"""Beside the table: the score, the contract, the auction, its meanings and the last trick."""

from collections.abc import Iterator, Sequence
from functools import partial

from pubclient.screens.bridge.scene import Scene, Trick, trick_from, trick_of
from pubclient.screens.bridge.words import call_spans, in_signs, vulnerability
from pubclient.screens.cards import label_of, suit_span
from pubclient.screens.events.pages import narrow_traveller
from pubclient.shell.canvas import Canvas
from pubclient.shell.text import Line, clipped, unstyled, wrapped_within
from pubprotocol.bridge.compass import SEAT_LETTERS, SEAT_NAMES, SIDE_NAMES
from pubprotocol.bridge.moves import PASS
from pubprotocol.bridge.views import ROBOTS_READING

_WEST = 3
_SCORE_WIDTH = 24
_TRICK_ROWS = 4
_EXPLANATION_ROWS = 6
_ALERT = "!"
# Before the robots' reading of a person's call, which may not be what that pair has agreed.
_GUESS = "~"


def draw_panel(canvas: Canvas, scene: Scene, events: Sequence[str]) -> None:
    """The narrow one."""
    _draw_score(canvas, scene)
    _draw_contract(canvas.area(0, 6, canvas.width, 1), scene)
    if _draw_traveller(canvas.area(0, 7, canvas.width, canvas.height - 7), scene):
        return
    bottom, trick = min(canvas.height, 22), _last_trick(scene)
    _draw_events(
        canvas.area(0, bottom + 1, canvas.width, canvas.height - bottom - 1), scene, events
    )
    if trick.cards:
        bottom -= _TRICK_ROWS
        _draw_last_trick(canvas.area(0, bottom, canvas.width, _TRICK_ROWS), scene, trick)
    bottom -= _draw_explanation(canvas.area(0, 9, canvas.width, bottom - 9), scene)
    _draw_auction(canvas.area(0, 7, canvas.width, bottom - 7), scene)


def draw_wide_panel(canvas: Canvas, scene: Scene) -> None:
    _draw_score(canvas.area(0, 0, _SCORE_WIDTH, 6), scene)
    if (trick := _last_trick(scene)).cards:
        _draw_last_trick(canvas.area(_SCORE_WIDTH - 1, 0, 23, _TRICK_ROWS), scene, trick)
    _draw_contract(canvas.area(0, 6, canvas.width - 1, 1), scene)
    rows = min(1 + (len(scene.public["calls"]) + 7) // 4, max(5, canvas.height // 4))
    _draw_auction(canvas.area(0, 7, canvas.width, rows), scene)
    rest = canvas.area(0, 7 + rows, canvas.width, canvas.height - 7 - rows)
    if not _draw_traveller(rest, scene):
        height = rest.height - _draw_explanation(rest, scene)
        _draw_meanings(rest.area(0, 0, rest.width, height), scene)


def draw_sheet(canvas: Canvas, lines: Sequence[Line]) -> None:
    """Its heading, and as much of its end as there is room for."""
    _draw_heading(canvas, "Score sheet")
    for y, line in enumerate([lines[0], *lines[1:][-(canvas.height - 2) :]], 1):
        canvas.text(1, y, line)


def draw_play_by_play(canvas: Canvas, scene: Scene, events: Sequence[str]) -> None:
    _draw_heading(canvas, "Play")
    _draw_events(canvas.area(0, 1, canvas.width, canvas.height - 1), scene, events)


def _draw_traveller(canvas: Canvas, scene: Scene) -> bool:
    """With the result of a board that came with a club's."""
    field = scene.result.get("field") if scene.result else None
    for y, line in enumerate(narrow_traveller(field["traveller"], canvas.height) if field else ()):
        canvas.text(1, y, line)
    return field is not None


def _draw_heading(canvas: Canvas, heading: str) -> None:
    canvas.text(1, 0, f"─ {heading} ".ljust(canvas.width - 2, "─"), "class:dim")


def _draw_events(canvas: Canvas, scene: Scene, events: Sequence[str]) -> None:
    if canvas.height > 0 and not scene.result:
        for y, event in enumerate(list(events)[-canvas.height :]):
            canvas.text(1, y, clipped(event, canvas.width - 2), "class:dim")


def _draw_explanation(canvas: Canvas, scene: Scene) -> int:
    """At the foot. Returns the rows that it took."""
    if not scene.explanation:
        return 0
    rows = min(canvas.height, _EXPLANATION_ROWS)
    lines = wrapped_within(scene.explanation, canvas.width - 2, rows)
    note = canvas.area(0, canvas.height - len(lines), canvas.width, len(lines), "class:note")
    for y, line in enumerate(lines):
        note.text(1, y, line)
    return len(lines)


def _draw_meanings(canvas: Canvas, scene: Scene) -> None:
    """In full if there is room, and otherwise in fewer lines each, the latest last."""
    places, room = sorted({*scene.readings, *scene.alerts}), canvas.height - 1
    if not places or room < 1:
        return
    _draw_heading(canvas, f"Meanings: {_ALERT} alerted, {_GUESS} robots' guess")
    most = max(1, room // len(places))
    rows = [(at, line) for at in places for line in _meaning(scene, at, canvas.width - 10, most)]
    for y, (place, line) in enumerate(rows[-room:], 1):
        canvas.text(1, y, line, click=partial(scene.explain, f"#{place}"))


def _meaning(scene: Scene, place: int, width: int, most_lines: int) -> Iterator[Line]:
    seat, call = scene.caller(place), call_spans(scene.public["calls"][place])
    if place in scene.alerts:
        mark, style, text = _ALERT, "class:key", scene.alerts[place] or "alerted"
    else:
        mark, style = ("", "") if seat in scene.robots else (_GUESS, "class:dim")
        text = in_signs(scene.readings[place].removeprefix(ROBOTS_READING))
    lines = wrapped_within(text, width, most_lines)
    gap = " " * (4 - len(unstyled(call)))
    yield [("class:dim", f"{SEAT_LETTERS[seat]} "), *call, (style, f"{gap}{mark:1} {lines[0]}")]
    yield from ([(style, " " * 8 + line)] for line in lines[1:])


def _draw_score(canvas: Canvas, scene: Scene) -> None:
    public, result = scene.public, scene.result
    vulnerable = vulnerability(public["vulnerable"])
    canvas.text(1, 0, [("bold", "VUL "), ("" if vulnerable == "NONE" else "class:bad", vulnerable)])
    canvas.right(0, f"{scene.title}  ", "bold" if scene.duplicate else "class:dim")
    if scene.duplicate:
        canvas.text(1, 5, f"Dealer {SEAT_NAMES[public['dealer']]}", "class:dim")
    tricks = list(public["tricks"])
    if result and result["declarer"] is not None and result["tricks"] is not None:
        tricks = [result["tricks"], 13 - result["tricks"]][:: -1 if result["declarer"] % 2 else 1]
    for side, name in enumerate(SIDE_NAMES):
        canvas.text(
            12 + 7 * side, 1, name, "bold underline" if side == scene.bottom % 2 else "bold"
        )
    figures = {"TRICK": tricks, **scene.points}
    for y, (label, pair) in enumerate(figures.items(), 2):
        canvas.text(1, y, [("bold", f"{label:7}"), ("", f"{pair[0]:7}{pair[1]:7}")])


def _draw_contract(row: Canvas, scene: Scene) -> None:
    contract, declarer = (scene.result or scene.public)["contract"], scene.declarer
    if contract and contract != PASS and declarer is not None:
        by = ("", f" by {SEAT_NAMES[declarer]}")
        row.text(1, 0, [*call_spans(contract), by], "bold")
        row.right(0, "" if scene.result else f"needs {6 + int(contract[0])} ", "class:dim")


def _draw_auction(canvas: Canvas, scene: Scene) -> None:
    public, step = scene.public, (canvas.width - 2) // 4
    starts = (1, 6, 12, 17) if canvas.width < 28 else range(1, canvas.width, step)
    if scene.result and not public["calls"]:
        return
    for column in range(4):
        seat = (_WEST + column) % 4
        style = "class:red underline" if public["vulnerable"][seat % 2] else "underline"
        canvas.text(starts[column], 0, SEAT_NAMES[seat], style)
    offset, calls = (public["dealer"] - _WEST) % 4, public["calls"]
    open_ended = public["phase"] == "auction"
    hidden = max(0, (offset + len(calls) + open_ended + 3) // 4 - (canvas.height - 1))
    for index in range(len(calls) + open_ended):
        row, column = divmod(offset + index, 4)
        x, y = starts[column], 1 + row - hidden
        if y >= 1 and index == len(calls):
            canvas.text(x, y, "?", "class:key")
        elif y >= 1:
            mark = ("class:key", _ALERT if index in scene.alerts else "")
            canvas.text(
                x, y, [*call_spans(calls[index]), mark], click=partial(scene.explain, f"#{index}")
            )


def _last_trick(scene: Scene) -> Trick:
    if scene.result:
        return trick_from(scene.result["last_leader"] or 0, scene.result["last_trick"])
    return trick_of(scene.public, len(scene.public["plays"]) // 4 - 1)


def _draw_last_trick(canvas: Canvas, scene: Scene, trick: Trick) -> None:
    canvas.text(1, 1, "Last", "class:dim")
    canvas.text(1, 2, "trick", "class:dim")
    for seat, card in trick.cards.items():
        x, y = ((13, 3), (8, 2), (13, 1), (18, 2))[(seat - scene.bottom) % 4]
        style = "bold underline" if seat == trick.winner else ""
        canvas.text(x, y, [suit_span(card[0], label_of(card))], style)
