"""The table itself: four hands round the trick, with mine at the bottom."""

import re
from collections.abc import Sequence

from pubclient.screens.bridge.bidding import CALL_WIDTH, draw_bidding_box, draw_call, draw_calls_of
from pubclient.screens.bridge.post_mortem import MARK
from pubclient.screens.bridge.scene import Scene, trick_of
from pubclient.screens.bridge.sheet import compared, points_for_deal
from pubclient.screens.bridge.words import conditions, in_signs
from pubclient.screens.cards import (
    LARGE,
    SMALL,
    CardSize,
    draw_backs,
    draw_card,
    draw_hand,
    rank_of,
)
from pubclient.shell.canvas import Canvas
from pubclient.shell.text import clipped, wrapped
from pubprotocol.bridge.compass import SEAT_NAMES, partner_of
from pubprotocol.cards import SUIT_SIGNS, SUITS

_BOTTOM, _LEFT, _TOP, _RIGHT = range(4)


def draw_felt(canvas: Canvas, scene: Scene) -> None:
    felt = canvas.area(0, 0, canvas.width, canvas.height, "class:felt")
    size = LARGE if felt.width >= 72 and felt.height >= 28 else SMALL
    fan = size.height + 1
    seats = [(scene.bottom + place) % 4 for place in range(4)]
    _draw_plate(felt.area(0, 0, felt.width, 1), scene, seats[_TOP])
    _draw_fan(felt.area(0, 1, felt.width, fan), scene, seats[_TOP], size, from_top=True)
    _draw_plate(felt.area(0, felt.height - 1, felt.width, 1), scene, seats[_BOTTOM])
    _draw_fan(felt.area(0, felt.height - 1 - fan, felt.width, fan), scene, seats[_BOTTOM], size)

    band = felt.area(0, 1 + fan, felt.width, felt.height - 2 - 2 * fan)
    bidding = scene.public["phase"] == "auction" and scene.result is None
    side = (13 if bidding else 17) if size == SMALL else 15 if bidding else 20
    is_roomy = size == LARGE and bidding
    top = max(0, (band.height - (12 if is_roomy else 8)) // 2)
    for x, seat in ((1, seats[_LEFT]), (band.width - side, seats[_RIGHT])):
        _draw_side(band.area(x, top, side - 1, 7), scene, seat)
        if is_roomy:
            draw_calls_of(band.area(x, top + 7, side - 1, band.height - top - 7), scene, seat)
    middle = band.area(side, 0, band.width - 2 * side, band.height)
    if scene.result:
        _draw_result(middle, scene)
    elif is_roomy:
        _draw_auction(middle, scene)
    else:
        above = middle.area(0, 0, middle.width, middle.height - 1)
        if not bidding:
            _draw_trick(above, scene, size)
        elif scene.legal is not None:
            draw_bidding_box(above, scene)
        else:
            _draw_latest_calls(above, scene)
        band.centred(band.height - 1, clipped(scene.caption, band.width), "class:felt-dim")


def _draw_auction(canvas: Canvas, scene: Scene) -> None:
    draw_calls_of(canvas.area(0, 0, canvas.width, 1), scene, partner_of(scene.bottom))
    draw_calls_of(canvas.area(0, canvas.height - 1, canvas.width, 1), scene, scene.bottom)
    if scene.legal is None:
        canvas.centred(canvas.height // 2, clipped(scene.caption, canvas.width), "class:felt-dim")
    else:
        draw_bidding_box(canvas.area(1, 1, canvas.width - 2, canvas.height - 2), scene)


def _is_up(scene: Scene, seat: int) -> bool:
    public = scene.public
    waited_for = public["undecided"] if public["phase"] == "claim" else [public["turn"]]
    return scene.result is None and seat in waited_for


def _role(scene: Scene, seat: int) -> str:
    declarer = scene.declarer
    if declarer is None:
        return "dealer" if seat == scene.public["dealer"] and not scene.result else ""
    return {declarer: "declarer", partner_of(declarer): "dummy"}.get(seat, "")


def _draw_plate(row: Canvas, scene: Scene, seat: int) -> None:
    up = _is_up(scene, seat)
    notes = ", ".join(filter(None, (_role(scene, seat), scene.remarks[seat])))
    text = f"{SEAT_NAMES[seat]}  {clipped(scene.names[seat], 24)}{f'  ({notes})' if notes else ''}"
    row.centred(0, f" {'▶' if up else ' '} {text}   ", "class:turn" if up else "class:plate")


def _draw_fan(
    canvas: Canvas, scene: Scene, seat: int, size: CardSize, from_top: bool = False
) -> None:
    if seat not in scene.hands:
        count = scene.cards_left(seat)
        draw_backs(canvas, (canvas.width - count) // 2, 1, count, size.height - 1)
        return
    offered = scene.legal if _may_play_from(scene, seat) else None
    click = scene.play if scene.public["phase"] == "play" and not scene.result else None
    draw_hand(canvas, scene.hands[seat], size, offered, click, from_top=from_top)


def _may_play_from(scene: Scene, seat: int) -> bool:
    return scene.legal is not None and scene.public["phase"] == "play" and _is_up(scene, seat)


def _draw_side(canvas: Canvas, scene: Scene, seat: int) -> None:
    up = _is_up(scene, seat)
    plate = canvas.area(0, 0, canvas.width, 2, "class:turn" if up else "class:plate")
    plate.text(0, 0, f"{'▶' if up else ' '}{SEAT_NAMES[seat]}")
    note, room = scene.remarks[seat] or _role(scene, seat), canvas.width - len(SEAT_NAMES[seat]) - 2
    plate.right(0, note if len(note) <= room else note[0].upper())
    plate.text(1, 1, clipped(scene.names[seat], canvas.width - 1))
    if seat in scene.hands:
        _draw_suits(canvas.area(0, 2, canvas.width, 4, "class:card"), scene.hands[seat])
    else:
        count = min(scene.cards_left(seat), canvas.width)
        draw_backs(canvas, (canvas.width - count) // 2, 3, count, 2)


def _draw_suits(canvas: Canvas, cards: Sequence[str]) -> None:
    for y, suit in enumerate(SUITS):
        held = [card for card in cards if card[0] == suit]
        ranks = " ".join(map(rank_of, held)) or "-"
        if len(ranks) > canvas.width - 2:
            ranks = "".join(card[1] for card in held)
        canvas.text(0, y, f"{SUIT_SIGNS[suit]} {ranks}", "class:card-red" if suit in "HD" else "")


def _places(canvas: Canvas, width: int, height: int) -> list[tuple[int, int]]:
    """Where something of this size goes before each seat, from the bottom clockwise."""
    x, y = (canvas.width - width) // 2, (canvas.height - height) // 2
    rise = min(y, height)
    return [(x, y + rise), (x - width - 1, y), (x, y - rise), (x + width + 1, y)]


def _draw_trick(canvas: Canvas, scene: Scene, size: CardSize) -> None:
    # A finished trick stays until the next is led.
    trick = trick_of(scene.public, (len(scene.public["plays"]) - 1) // 4)
    places = _places(canvas, size.width, size.height)
    for seat, card in trick.cards.items():
        x, y = places[(seat - scene.bottom) % 4]
        draw_card(canvas, x, y, card, size, "lit" if seat == trick.winner else "plain")
        if card in scene.costly:
            canvas.text(x + size.width - 1, y + size.height // 2, MARK, "class:error")


def _draw_latest_calls(canvas: Canvas, scene: Scene) -> None:
    calls, places = scene.public["calls"], _places(canvas, 8, 3)
    for index in range(max(0, len(calls) - 3), len(calls)):
        x, y = places[(scene.caller(index) - scene.bottom) % 4]
        draw_call(canvas.area(x + 1, y + 1, CALL_WIDTH, 1), calls[index], index in scene.alerts)


def _clauses(summary: str) -> list[str]:
    return re.split(r"(?<=,) ", in_signs(summary))


def _draw_result(canvas: Canvas, scene: Scene) -> None:
    if scene.result is None:
        return
    width, row = min(canvas.width - 2 * (canvas.width > 24), 44), scene.board_result
    comparison, is_roomy = scene.result.get("comparison"), canvas.height >= 12
    if "field" in scene.result:
        comparison = None
    lead = f"lead {row.lead}" if row and row.lead else ""
    details = (
        points_for_deal(scene.public, scene.result),
        lead,
        "claimed" if scene.result["claimed"] else "",
    )
    paragraphs = [
        *(("", line) for line in (conditions(row).split(", ", 1) if row and is_roomy else ())),
        *(("bold", clause) for clause in _clauses(scene.result["summary"])),
        ("", ", ".join(filter(None, details))),
        *(("", line) for line in (compared(comparison, in_signs) if comparison else ())),
        ("", scene.result["field"]["summary"] if "field" in scene.result else ""),
        ("bold", scene.caption),
    ]
    lines = [
        (style, line) for style, text in paragraphs if text for line in wrapped(text, width - 2)
    ]
    height = min(canvas.height, len(lines) + 2)
    x, y = (canvas.width - width) // 2, (canvas.height - height) // 2
    card = canvas.area(x, y, width, height, "class:card-lit")
    for number, (style, line) in enumerate(lines, max(0, (height - len(lines)) // 2)):
        card.centred(number, line, style)
