"""The near edge of the table: my cards with their check boxes and buttons, or a result."""

from collections.abc import Iterable, Sequence
from functools import partial

from pubclient.screens.cards import CardSize, draw_card, label_of
from pubclient.screens.fortyfives import words
from pubclient.screens.fortyfives.choice import Choice
from pubclient.screens.fortyfives.felt import draw_tag
from pubclient.screens.fortyfives.scene import Scene
from pubclient.shell.canvas import Canvas
from pubclient.shell.text import clipped, wrapped
from pubprotocol.fortyfives.ranks import is_trump
from pubprotocol.fortyfives.views import HAND_SIZE

# Beside the cards: a caption above, and the boxes and buttons below.
EXTRA_ROWS = 3


def draw_hand(canvas: Canvas, scene: Scene, size: CardSize) -> None:
    canvas.centred(0, clipped(_caption(scene), canvas.width), "class:felt-dim")
    cards, choice = scene.cards, scene.choice
    ticking = choice if choice and choice.phase in ("keeping", "play") else None
    step = min(size.width + 2, (canvas.width + 1) // max(len(cards), 1))
    left = (canvas.width - step * (len(cards) - 1) - size.width) // 2
    for index, card in enumerate(cards):
        place = canvas.area(left + index * step, 1, size.width, size.height + 1)
        _draw_held(place, scene, card, size, ticking, step)
    buttons = canvas.area(0, size.height + 2, canvas.width, 1)
    if ticking:
        _draw_button(buttons, scene, ticking)
    elif choice:
        _draw_calls(buttons, scene, choice)


def draw_notice(canvas: Canvas, paragraphs: Sequence[str], rows: int) -> None:
    """Over the lowest rows of the canvas, and higher if it must be. The first is its heading."""
    lines = [
        ("" if number else "bold", line)
        for number, text in enumerate(paragraphs)
        for line in wrapped(text, canvas.width)
    ]
    height = max(len(lines), min(len(lines) + 2, rows - 1))
    top = canvas.height - max(height, (rows + height) // 2)
    notice = canvas.area(0, top, canvas.width, height, "class:card-lit")
    for y, (style, line) in enumerate(lines, (height - len(lines)) // 2):
        notice.centred(y, line, style)


def _caption(scene: Scene) -> str:
    taken = [trick for trick in scene.tricks if trick.winner is not None]
    if taken:
        last = taken[-1]
        return f"Last trick {_labels(last.cards.values())}: {scene.names[last.winner or 0]}"
    if scene.private and scene.private["discards"]:
        return f"Discarded {_labels(scene.private['discards'])}"
    if scene.private and scene.private.get("kitty"):
        return f"Kitty {_labels(scene.private['kitty'])}"
    return ""


def _labels(cards: Iterable[str]) -> str:
    return " ".join(map(label_of, cards))


def _draw_held(
    canvas: Canvas, scene: Scene, card: str, size: CardSize, choice: Choice | None, step: int
) -> None:
    ticked = choice is not None and choice.is_ticked(card)
    enabled = choice is None or card in choice.offered
    draw_card(canvas, 0, 0, card, size, "lit" if ticked else "plain" if enabled else "off")
    if is_trump(card, scene.public["trumps"]):
        # The cards overlap when a large kitty is among them.
        tag = "trump" if step >= size.width else "tr"
        draw_tag(canvas.area(0, 0, min(step, size.width), size.height), tag, "class:bar")
    if choice and enabled:
        box = "[x]" if ticked else "[ ]"
        here = card == choice.cursor
        canvas.centred(size.height, f"▶{box}◀" if here else box, "bold" if here else "")
        canvas.on_click(partial(choice.tick, card))
    elif choice:
        # The pub refuses it, and says why.
        canvas.on_click(partial(scene.play, card))


def _draw_button(row: Canvas, scene: Scene, choice: Choice) -> None:
    if choice.phase == "play":
        label = f"Play {label_of(choice.move)}" if choice.move else "Play"
    else:
        kept = len(choice.ticked or ())
        label = f"Keep {kept}, draw {HAND_SIZE - kept}" if 0 < kept <= HAND_SIZE else f"Keep {kept}"
    row.centred(0, f"[ {label} ]", "class:prompt-turn", partial(scene.play, ""))


def _draw_calls(row: Canvas, scene: Scene, choice: Choice) -> None:
    labels = [words.move_in_words(move).title() for move in choice.offered]
    x = (row.width - sum(len(label) + 3 for label in labels) + 1) // 2
    for move, label in zip(choice.offered, labels, strict=True):
        ticked = choice.is_ticked(move)
        text, style = (f"▶{label}◀", "prompt-turn") if ticked else (f"[{label}]", "button")
        x = row.text(x, 0, text, f"class:{style}", partial(scene.play, move)) + 1
