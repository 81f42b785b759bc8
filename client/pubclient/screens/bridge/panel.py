"""Beside the table: the score, the contract, the auction and the last trick."""

from collections.abc import Sequence
from functools import partial

from pubclient.screens.bridge.scene import Scene, Trick, trick_from, trick_of
from pubclient.screens.bridge.words import call_spans, vulnerability
from pubclient.screens.cards import label_of, suit_span
from pubclient.shell.canvas import Canvas
from pubclient.shell.text import clipped
from pubprotocol.bridge.compass import SEAT_NAMES, SIDE_NAMES
from pubprotocol.bridge.moves import PASS

_WEST = 3
_TRICK_ROWS = 4


def draw_panel(canvas: Canvas, scene: Scene, events: Sequence[str]) -> None:
    _draw_score(canvas, scene)
    _draw_contract(canvas.area(0, 6, canvas.width, 1), scene)
    rows = min(canvas.height, 22) - 7
    trick = _last_trick(scene)
    if scene.public["calls"] or not scene.result:
        _draw_auction(
            canvas.area(0, 7, canvas.width, rows - _TRICK_ROWS * bool(trick.cards)), scene
        )
    if trick.cards:
        _draw_last_trick(canvas.area(0, 7 + rows - _TRICK_ROWS, canvas.width, 4), scene, trick)
    room = canvas.height - 8 - rows
    if room > 0 and not scene.result:
        for y, event in enumerate(list(events)[-room:], 8 + rows):
            canvas.text(1, y, clipped(event, canvas.width - 2), "class:dim")


def _draw_score(canvas: Canvas, scene: Scene) -> None:
    public, result = scene.public, scene.result
    vulnerable = vulnerability(public)
    canvas.text(1, 0, [("bold", "VUL "), ("" if vulnerable == "NONE" else "class:bad", vulnerable)])
    number = f"Board {public['board']}" if "board" in public and not result else ""
    canvas.right(0, f"{number or 'Deal ' + str((result or public)['deal'])}  ", "class:dim")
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
    public, starts = scene.public, (1, 6, 12, 17) if canvas.width < 28 else (1, 8, 15, 22)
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
            canvas.text(x, y, call_spans(calls[index]), click=partial(scene.explain, f"#{index}"))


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
