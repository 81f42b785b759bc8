"""The table: each player's name, Bid, Draw and Tricks, and the card that they have played."""

from collections.abc import Sequence

from pubclient.screens.cards import SMALL, CardSize, draw_backs, draw_card, label_of
from pubclient.screens.fortyfives.scene import Scene, Trick
from pubclient.shell.canvas import Canvas
from pubclient.shell.text import clipped
from pubprotocol.fortyfives.views import HAND_SIZE

PLATE_ROWS = 3
_HEADINGS = "Bid Draw Tricks"
_WIDEST_PLATE = 21
_LABEL_WIDTH = 4
# By the number of players, clockwise from the nearest: how far across and down each one sits.
_PLACES = {
    2: ((0.5, 1), (0.5, 0)),
    3: ((0.5, 1), (0.15, 0), (0.85, 0)),
    4: ((0.5, 1), (0, 0.4), (0.5, 0), (1, 0.4)),
    5: ((0.5, 1), (0, 0.94), (0.2, 0), (0.8, 0), (1, 0.94)),
    6: ((0.5, 1), (0, 0.94), (0, 0.06), (0.5, 0), (1, 0.06), (1, 0.94)),
}


def draw_seats(canvas: Canvas, scene: Scene, size: CardSize) -> None:
    players = scene.options.players
    width, height = min((canvas.width - 2) // 3, _WIDEST_PLATE), PLATE_ROWS + size.height
    if players == 2:
        # Nobody sits beside them, so a hand that is face up can lie in one row.
        width = size.width + _LABEL_WIDTH * HAND_SIZE
    # A finished trick stays until the next is led.
    trick = scene.tricks[-1] if scene.tricks else Trick({})
    columns = [across for across, _ in _PLACES[players]]
    facing = {across for across in columns if columns.count(across) > 1}
    for place, (across, down) in enumerate(_PLACES[players]):
        seat, near = (scene.bottom + place) % players, down > 0.5
        x, y = round(across * (canvas.width - width)), round(down * (canvas.height - height))
        _draw_plate(canvas.area(x, y + size.height * near, width, PLATE_ROWS), scene, seat)
        front = canvas.area(x, y + PLATE_ROWS * (not near), width, size.height)
        if scene.hand["leaders"]:
            # Cards that face each other would run together where the table is shallow.
            aside = (3 if near else -3) * (canvas.height == 2 * height and across in facing)
            _draw_play(front, scene, seat, trick, size, aside)
        else:
            _draw_waiting(front, scene, seat, near)


def draw_tag(card: Canvas, text: str, style: str) -> None:
    """A word along a card's lower edge, so that colour is not the only sign."""
    edge = card.area(0, card.height - 1, card.width, 1, style if card.look.colours else None)
    edge.centred(0, text, style)


def _draw_plate(canvas: Canvas, scene: Scene, seat: int) -> None:
    hand, options, up = scene.hand, scene.options, seat == scene.turn
    side = options.side_of(seat)
    plate = canvas.area(0, 0, canvas.width, canvas.height, "class:plate")
    resting = "class:plate bold" if canvas.look.colours else "bold underline"
    top = plate.area(0, 0, plate.width, 1, "class:prompt-turn" if up else resting)
    team = chr(ord("A") + side) if options.sides < options.players else ""
    note = " ".join(filter(None, (scene.remarks[seat], team)))
    top.text(0, 0, ("▶" if up else " ") + clipped(scene.names[seat], top.width - len(note) - 2))
    top.right(0, note)

    bid = f"{hand['bids'][seat] or ''}{hand['trumps'] or '' if seat == hand['bidder'] else ''}"
    drawn = "" if hand["draws"][seat] is None else hand["draws"][seat]
    tricks = f"{hand['tricks'][side]}{' + H' * (side == hand['high_side'])}"
    x = (plate.width - len(_HEADINGS)) // 2
    plate.text(x, 1, _HEADINGS, "class:felt-dim")
    plate.text(x, 2, f"{bid:3}  {drawn:<4}{tricks if hand['leaders'] else ''}", "bold")
    if seat == hand["bidder"]:
        plate.text(x, 2, bid, "class:turn")


def _draw_waiting(canvas: Canvas, scene: Scene, seat: int, near: bool) -> None:
    public = scene.public
    passed = public["bids"][seat] == 0 and not public["trumps"]
    notes = ["dealer"] * (seat == public["dealer"]) + ["passed"] * passed
    canvas.centred(0 if near else canvas.height - 1, ", ".join(notes), "class:felt-dim")
    cards = canvas.area(0, int(near), canvas.width, canvas.height - 1)
    if scene.face_up:
        _draw_labels(cards, scene.face_up[seat])
    else:
        count = HAND_SIZE - (public["draws"][seat] or 0)
        draw_backs(cards, (cards.width - count) // 2, cards.height // 4, count, 2)


def _draw_play(
    canvas: Canvas, scene: Scene, seat: int, trick: Trick, size: CardSize, aside: int
) -> None:
    x = 0 if scene.face_up else (canvas.width - size.width) // 2 + aside
    if scene.face_up:
        beside = size.width + 1
        _draw_labels(
            canvas.area(beside, 0, canvas.width - beside, size.height), scene.face_up[seat]
        )
    if seat not in trick.cards:
        return
    best = scene.public["winning"] if trick.winner is None else trick.winner
    draw_card(canvas, x, 0, trick.cards[seat], size, "lit" if seat == best else "plain")
    card = canvas.area(x, 0, size.width, size.height)
    if seat == trick.winner:
        draw_tag(card, "wins", "class:turn")
    elif seat == next(iter(trick.cards)):
        draw_tag(card, "led", "class:button")
    elif seat == best:
        draw_tag(card, "best", "class:turn")
    elif scene.face_up and size == SMALL:
        # With no room to stand aside, an edge parts it from the card opposite.
        draw_tag(card, "", "class:card underline")


def _draw_labels(canvas: Canvas, cards: Sequence[str]) -> None:
    for index, card in enumerate(cards):
        y, column = divmod(index, (canvas.width + 1) // _LABEL_WIDTH)
        ink = "class:card-red" if card[0] in "HD" else ""
        canvas.text(column * _LABEL_WIDTH, y, f"{label_of(card):3}", f"class:card {ink}")
