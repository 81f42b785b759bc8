"""The board of everyone's statistics, and one name's own."""

from collections.abc import Mapping, Sequence
from functools import partial

from pubclient.screens.records import figures
from pubclient.screens.records.fetching import FETCHING, FetchingScreen, scrolled
from pubclient.shell.canvas import Action, Canvas
from pubclient.shell.screen import Command, OnScreen, Prompt
from pubclient.shell.session import Session
from pubprotocol.messages.answers import Stats
from pubprotocol.messages.client import AskStats
from pubprotocol.messages.server import Report
from pubprotocol.names import check_spelling, name_key
from pubprotocol.records import StatsLine
from pubprotocol.refusal import Refusal
from pubprotocol.text import listed


class _StatsScreen(FetchingScreen):
    """A tab for each kind of game."""

    def __init__(self, session: Session, name: str, kind: str = "") -> None:
        super().__init__(session)
        self.name, self.kind = name, kind
        self.kinds: dict[str, list[StatsLine]] = {}
        self.related: list[str] = []
        self.chosen = 0
        self.ask(AskStats(name=name, everyone=not name, apart=True))

    def take(self, message: Report) -> bool:
        if not isinstance(message, Stats) or message.name != self.name:
            return False
        own = name_key(self.name)
        lines = [line for line in message.lines if own in ("", name_key(line["name"]))]
        self.kinds = figures.by_kind(lines)
        self.related = list(dict.fromkeys(line["name"] for line in message.lines))
        if self.kind not in self.kinds:
            self.kind = next(iter(self.kinds), "")
        return True

    @property
    def nothing(self) -> str:
        see = f" See {listed(self.related[:3])}." if self.related else ""
        return FETCHING if self.asked else nothing_for(self.name) + see

    def keys(self) -> Mapping[str, Action]:
        steps = {"left": -1, "s-tab": -1, "right": 1, "tab": 1}
        return {key: partial(self._turn, by) for key, by in steps.items()}

    def commands(self) -> Sequence[Command]:
        game = Command("game", "Turn to another kind of game.", self._turn_to, "GAME")
        return [game, *super().commands()]

    def submit(self, text: str) -> None:
        if text:
            open_stats(self.session, text, self.kind)

    def help(self) -> list[str]:
        return [
            "# Statistics",
            OnScreen("Left and right turn to another kind of game. Choose a name on the board."),
            "Type a name for all its figures, or /game for another kind of game. Only finished "
            "games count, and nothing that a robot did while it stood in. Friends who shared your "
            "keyboard have lines of their own, as ann/bob.",
        ]

    def draw_tabs(self, row: Canvas) -> None:
        kinds = list(self.kinds)
        before = kinds[: kinds.index(self.kind) + 1]
        # The row scrolls, so that the chosen one is in sight.
        x = min(0, row.width - 4 - sum(len(kind) + 3 for kind in before))
        for kind in kinds:
            style = "class:selected bold" if kind == self.kind else "class:key"
            label = f"[{kind}]" if kind == self.kind else f" {kind} "
            x = row.text(x, 0, label, style, partial(self._show, kind)) + 1

    def _show(self, kind: str) -> None:
        self.kind, self.chosen = kind, 0

    def _turn(self, by: int) -> None:
        if kinds := list(self.kinds):
            self._show(kinds[(kinds.index(self.kind) + by) % len(kinds)])

    def _turn_to(self, text: str) -> None:
        words = text.lower().replace(",", " ").split()
        for kind in self.kinds:
            if all(word in kind.lower() for word in words):
                self._show(kind)
                return
        known = listed([f"'{kind}'" for kind in self.kinds], "or")
        raise Refusal("unknown_game", f"Try {known}." if known else self.nothing)


class BoardScreen(_StatsScreen):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "")

    @property
    def title(self) -> str:
        return "The board"

    def draw(self, canvas: Canvas) -> None:
        inside = self.framed(canvas)
        if not self.kinds:
            inside.centred(inside.height // 2, self.nothing)
            return
        self.draw_tabs(inside)
        lines = self.kinds[self.kind]
        heading, *rows = figures.columns(lines, inside.width - 2)
        inside.text(2, 2, heading, "class:heading")
        for y, index in enumerate(scrolled(self.chosen, len(rows), inside.height - 3), 3):
            chosen = index == self.chosen
            row = inside.area(0, y, inside.width, 1, "class:selected" if chosen else "")
            mine = lines[index]["name"] == self.session.name
            row.text(0, 0, f"{'▶' if chosen else ' '} {rows[index]}", "bold" if mine else "")
            row.on_click(partial(self.submit, lines[index]["name"]))

    def describe(self) -> list[str]:
        if not self.kinds:
            return [self.nothing]
        said = [f"{self.title}, most wins first."]
        for kind, lines in self.kinds.items():
            said += [f"{kind}:", *map(figures.summary_of, lines)]
        return [*said, "Type a name for more, or /close."]

    def prompt(self, draft: str) -> Prompt:
        name = draft.strip() or self._chosen_name()
        return self.prompt_of("Stats", f"← → game · ↑ ↓ choose · Enter = {name or 'a name'}")

    def submit(self, text: str) -> None:
        super().submit(text or self._chosen_name())

    def keys(self) -> Mapping[str, Action]:
        steps = {"up": -1, "down": 1, "pageup": -12, "pagedown": 12}
        return {**super().keys(), **{key: partial(self._move, by) for key, by in steps.items()}}

    def _chosen_name(self) -> str:
        return self.kinds[self.kind][self.chosen]["name"] if self.kinds else ""

    def _move(self, by: int) -> None:
        self.chosen = max(0, min(self.chosen + by, len(self.kinds.get(self.kind, ())) - 1))


class CareerScreen(_StatsScreen):
    @property
    def title(self) -> str:
        return f"Statistics of {self.name}"

    def draw(self, canvas: Canvas) -> None:
        if not self.kinds:
            self.framed(canvas).centred(canvas.height // 2 - 1, self.nothing)
            return
        # A heat map needs every row, so there is no border, and the prompt names the other games.
        figures.draw_career(canvas, self.kinds[self.kind][0])

    def describe(self) -> list[str]:
        said = [text for (line,) in self.kinds.values() for text in figures.in_words(line)]
        return [*(said or [self.nothing]), "Type another name, or /close."]

    def prompt(self, draft: str) -> Prompt:
        others = [kind for kind in self.kinds if kind != self.kind]
        return self.prompt_of("Stats", f"← → {'; '.join(others[:2])}" if others else "type a name")


def nothing_for(name: str) -> str:
    return f"{name} has finished no game at this pub." if name else "No game is finished here yet."


def check_player(name: str) -> None:
    """A person's name, or that of a friend at their keyboard: `ann/bob`."""
    for part in name.removeprefix("/").split("/", 1):
        check_spelling(part)


def open_stats(session: Session, name: str, kind: str = "") -> None:
    """A name's, or with none the board."""
    if name:
        check_player(name)
    screen = CareerScreen(session, name, kind) if name else BoardScreen(session)
    kept = [other for other in session.overlays if type(other) is not type(screen)]
    session.overlays[:] = [*kept, screen]
