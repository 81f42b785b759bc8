"""The score sheet: a column for each side, with its marks at the top."""

from collections.abc import Callable, Sequence

from pubclient.screens.cards import suit_span
from pubclient.screens.fortyfives.scene import Scene
from pubclient.screens.fortyfives.words import row_in_words, score_in_words
from pubclient.shell.page import Page
from pubclient.shell.session import Session
from pubclient.shell.text import Line, Span, clipped, width_of

_NAME, _MARGIN, _PAGE = 8, 16, 76
_WIDEST_COLUMN = 16
_ROOM_FOR_A_NAME = 6


class SheetPage(Page):
    def __init__(self, session: Session, scene: Callable[[], Scene]) -> None:
        super().__init__(session, "Score sheet", lambda: _whole_sheet(scene()))
        self._scene = scene

    def describe(self) -> list[str]:
        scene = self._scene()
        hands = [
            row_in_words(scene, number, row) for number, row in enumerate(scene.public["sheet"], 1)
        ]
        return [self.title, *hands, *score_in_words(scene)]


def short_sheet(scene: Scene, width: int, height: int) -> list[Line]:
    """The totals, and as many of the latest hands as fit."""
    column = min(width // scene.options.sides, _WIDEST_COLUMN)
    head = _head(scene, column)
    rows = scene.public["sheet"][::-1][: max(0, height - len(head) - 1)][::-1]
    hands = [_cells([f"{points:+}" for points in row.points], column) for row in rows]
    return [*head, *hands, _totals(scene, column)]


def _whole_sheet(scene: Scene) -> list[Line]:
    """Every hand's bid, what it scored, and the totals that it left."""
    column = min((_PAGE - _MARGIN) // scene.options.sides, _WIDEST_COLUMN)
    margin, totals = ("", " " * _MARGIN), [0] * scene.options.sides
    lines: list[Line] = [[margin, *line] for line in _head(scene, column)]
    for number, row in enumerate(scene.public["sheet"], 1):
        bidder = _padded(clipped(scene.names[row.bidder], _NAME), _NAME)
        line = [("class:dim", f"{number:<3} "), ("", f"{bidder} {row.bid}"), suit_span(row.trumps)]
        for side, points in enumerate(row.points):
            totals[side] += points
            line += [("", _padded(f"{points:+}", column - 5)), ("bold", f"{totals[side]:4} ")]
        lines.append(line)
    return [*lines, [("bold", "Total".ljust(_MARGIN)), *_totals(scene, column)]]


def _head(scene: Scene, column: int) -> list[list[Span]]:
    teams = [scene.names_of(side) for side in range(scene.options.sides)]
    if column >= _ROOM_FOR_A_NAME:
        names = [_cells(row, column, "bold") for row in zip(*teams, strict=True)]
    else:
        # On alternate lines, each name may spread over the column to its left.
        first, *others = [team[0] for team in teams]
        names = [
            [*_cells([first], column, "bold"), *_cells(others[1::2], 2 * column, "bold")],
            _cells(others[::2], 2 * column, "bold"),
        ]
    marks = [_marks(marks, column - 1) for marks in scene.public["marks"]]
    return [*names, _cells(marks, column, "class:key underline")]


def _marks(marks: str, width: int) -> str:
    if len(marks) <= width:
        return marks
    return "".join(f"{marks.count(mark)}{mark}" for mark in "ST" if mark in marks)


def _totals(scene: Scene, column: int) -> list[Span]:
    return [
        ("class:prompt-turn", _padded(str(score), column - 1) + "*")
        if side in scene.on_the_green
        else ("class:plate bold", _padded(str(score), column - 1) + " ")
        for side, score in enumerate(scene.public["scores"])
    ]


def _cells(texts: Sequence[str], column: int, style: str = "") -> list[Span]:
    return [(style, _padded(clipped(text, column - 1), column - 1) + " ") for text in texts]


def _padded(text: str, width: int) -> str:
    return " " * (width - width_of(text)) + text
