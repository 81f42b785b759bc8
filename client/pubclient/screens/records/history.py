"""My games, newest first."""

import time
from collections.abc import Mapping, Sequence
from functools import partial

from pubclient.screens.records.fetching import FETCHING, FetchingScreen, scrolled
from pubclient.screens.records.review import open_review
from pubclient.shell.canvas import Action, Canvas
from pubclient.shell.commands import read_number
from pubclient.shell.screen import Command, OnScreen, Prompt
from pubclient.shell.session import Session
from pubclient.shell.text import clipped
from pubclient.shell.wording import with_game
from pubprotocol.messages.answers import History
from pubprotocol.messages.client import ListGames
from pubprotocol.messages.server import Report
from pubprotocol.records import PastGame
from pubprotocol.refusal import Refusal

NO_GAMES = "You have played no game at this pub."
_RESULT_STYLES = {"won": "class:good", "lost": "", "tied": ""}


class HistoryScreen(FetchingScreen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._games: list[PastGame] = []
        self._older = 0
        self._chosen = 0
        self.ask(ListGames())

    @property
    def title(self) -> str:
        return "My games"

    def take(self, message: Report) -> bool:
        if not isinstance(message, History):
            return False
        # The answer to a list that was closed and opened again may come twice.
        known = {game["table"] for game in self._games}
        self._games += [game for game in message.games if game["table"] not in known]
        self._older = message.older
        return True

    def draw(self, canvas: Canvas) -> None:
        inside = self.framed(canvas)
        if not self._games and not self.asked:
            inside.centred(inside.height // 2, NO_GAMES)
        shown = scrolled(self._chosen, len(self._games), inside.height // 2)
        for place, index in enumerate(shown):
            game, chosen = self._games[index], index == self._chosen
            line = inside.area(0, 2 * place, inside.width, 1, "class:selected" if chosen else "")
            x = line.text(0, 0, f"{'▶' if chosen else ' '}{game['table']:>6}  ", "bold")
            style = "" if chosen else _RESULT_STYLES.get(game["result"], "class:dim")
            line.text(x, 0, game["result"], style)
            line.text(x + 10, 0, clipped(_what(game), inside.width - x - 28))
            line.right(0, _when(game))
            inside.text(x, 2 * place + 1, clipped(_sides(game), inside.width - x), "class:dim")
            inside.area(0, 2 * place, inside.width, 2).on_click(partial(self._review, index))

    def describe(self) -> list[str]:
        if not self._games:
            return [FETCHING if self.asked else NO_GAMES]
        more = " /more lists older games." if self._older else ""
        advice = f"Type a game's number to review it, or /close.{more}"
        return [f"{self.title}:", *map(describe_game, self._games), advice]

    def prompt(self, draft: str) -> Prompt:
        number = draft.strip() or (self._games[self._chosen]["table"] if self._games else "")
        return self.prompt_of("History", f"↑ ↓ choose · Enter = review {number}".strip())

    def submit(self, text: str) -> None:
        if text:
            open_review(self.session, read_number(text, "a game"), 1)
        elif self._games:
            self._review(self._chosen)

    def keys(self) -> Mapping[str, Action]:
        steps = {"up": -1, "down": 1, "pageup": -8, "pagedown": 8}
        return {key: partial(self._move, by) for key, by in steps.items()}

    def commands(self) -> Sequence[Command]:
        return [Command("more", "List older games.", self._more), *super().commands()]

    def help(self) -> list[str]:
        return [
            "# My games",
            OnScreen("Choose a game with the arrows and Enter, or click it."),
            "Type a game's number to step through its finished hands. "
            "pubclient export NUMBER writes it to a file.",
        ]

    def _review(self, index: int) -> None:
        self._chosen = index
        open_review(self.session, self._games[index]["table"], 1)

    def _move(self, by: int) -> None:
        self._chosen = max(0, min(self._chosen + by, len(self._games) - 1))
        if self._older and len(self._games) - self._chosen < 20:
            self._more("")

    def _more(self, _: str) -> None:
        if not self._older:
            raise Refusal("no_more", "There are no older games.")
        self.ask(ListGames(before=self._older))


def describe_game(game: PastGame) -> str:
    return f"{game['table']:>5}  {_when(game)}  {game['result']:9} {_what(game)}: {_sides(game)}"


def _what(game: PastGame) -> str:
    return with_game(game["game"], game["summary"])


def _when(game: PastGame) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(game["began"]))


def _sides(game: PastGame) -> str:
    sides = [" & ".join(names) for names in game["sides"]]
    if len(tally := game.get("tally", [])) == len(sides) == 2:
        return f"{sides[0]} {tally[0]}-{tally[1]} {sides[1]}"
    if len(tally) > 1:
        sides = [f"{side} {won}" for side, won in zip(sides, tally, strict=False)]
    elif game["scores"] and not tally:
        sides = [f"{side} {score}" for side, score in zip(sides, game["scores"], strict=False)]
    return ", ".join(sides)
