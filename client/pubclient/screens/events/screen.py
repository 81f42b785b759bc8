"""An event: its room between games, or an overlay at one of its tables."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from pubclient.screens.events import pages
from pubclient.shell.canvas import Action, Canvas
from pubclient.shell.commands import read_number
from pubclient.shell.page import Page
from pubclient.shell.screen import Command, OnScreen, Prompt
from pubclient.shell.session import Session
from pubclient.shell.text import Line, clipped
from pubprotocol.events.orders import USAGES, read_order
from pubprotocol.messages.event_requests import Direct, EnterEvent, KeepScore, ShowEvent, StartEvent
from pubprotocol.messages.lobby_requests import EnterLobby
from pubprotocol.messages.server import EventNews, EventReport, Refused, Report, Welcome
from pubprotocol.names import name_key
from pubprotocol.refusal import Refusal

_BEFORE_THE_START = ("withdraw", "announce", "scorer", "finish")
_LONGEST_ENTRY = 400


class EventScreen(Page):
    stays_open = True

    def __init__(self, session: Session, number: int, report: EventReport | None = None) -> None:
        super().__init__(session, "Event", self._lines_of_the_tab)
        self.number, self.report = number, report
        self._chosen_tab = ""
        self._width = 76
        self._is_asking = False
        self._last_order: Direct | None = None
        self._unconfirmed: Direct | None = None
        if report is None:
            session.send(ShowEvent(event=number))

    @property
    def round_clock(self) -> str:
        return self.session.event_clock

    def draw(self, canvas: Canvas) -> None:
        bar = canvas.area(0, 0, canvas.width, 1, "class:bar")
        bar.text(
            1, 0, clipped(pages.heading(self.report) if self.report else "…", canvas.width - 2)
        )
        x = 1
        for tab in self._tabs():
            style = "class:selected" if tab == self._tab else "class:key"
            label = f"{'▶' if tab == self._tab else ' '}{tab.title()} "
            x = canvas.text(x, 1, label, style, partial(self._turn_to, tab)) + 1
        if self._is_overlay:
            canvas.right(1, "ESC closes ", "class:key", self.session.close_overlay)
        self._width = canvas.width - 2
        self.draw_lines(canvas.area(0, 2, canvas.width, canvas.height - 2), canvas)

    def describe(self) -> list[str]:
        if self.report is None:
            return []
        tabs = " ".join(f"/{tab}" for tab in self._tabs())
        return [pages.heading(self.report), *super().describe()[1:], f"Pages: {tabs}"]

    def prompt(self, draft: str) -> Prompt:
        report = self.report
        if report and report.status == "entering":
            mine = "/withdraw" if report.mine else "Enter = put my name down"
            return Prompt("Entry", "/enter NAME... · /start" if self._directs else mine)
        if report and report.offered:
            return Prompt("Event", f"/score scores match {report.offered} · ← → pages", active=True)
        return Prompt("Event", "← → pages · ↑ ↓ scroll")

    def submit(self, text: str) -> None:
        if text.lower().partition(" ")[0] in [command.name for command in self.commands()]:
            self.session.submit(f"/{text}")
        elif self._is_overlay:
            super().submit(text)
        elif not text and self._may_enter:
            self._enter("")
        elif text:
            raise Refusal("nothing_asked", "Nothing is asked of you here. ESC talks; F1 helps.")

    def keys(self) -> Mapping[str, Action]:
        keys = {key: act for key, act in super().keys().items() if key != " " or self._is_overlay}
        steps = {"left": -1, "s-tab": -1, "right": 1, "tab": 1}
        return keys | {key: partial(self._turn, by) for key, by in steps.items()}

    def commands(self) -> Sequence[Command]:
        send, report = self.session.send, self.report
        own = [
            Command(tab, f"Show the {tab}.", partial(self._turn_to, tab)) for tab in self._tabs()
        ]
        entering = bool(report and report.status == "entering")
        if entering:
            usage = "[NAME...]" if self._directs else "[PARTNER...]"
            own.append(Command("enter", "Enter the event. ann+bob is a pair.", self._enter, usage))
            own.append(Command("withdraw", "Take an entry back.", self._withdraw, "[ENTRANT]"))
        if entering and self._directs:
            own.append(
                Command(
                    "start",
                    "Make the draw, and begin.",
                    lambda _: send(StartEvent(event=self.number)),
                )
            )
        if not entering:
            own.append(score_command(self.session, self.number))
        for word, (model, usage) in USAGES.items() if self._directs else ():
            summary = (
                "Start the clock and the tables again." if word == "resume" else model.__doc__ or ""
            )
            if not entering or word in _BEFORE_THE_START:
                own.append(
                    Command(word, summary.partition(". ")[0], partial(self._order, word), usage)
                )
        if self._unconfirmed:
            own.append(Command("confirm", "Go ahead with that order.", self._confirm))
        if not self._is_overlay:
            own.append(Command("lobby", "Go to the lobby.", lambda _: send(EnterLobby())))
        return own

    def help(self) -> list[str]:
        return [
            "# An event",
            "Enter alone or with a partner: those alone are paired up, and robots fill what is "
            "left. Once it starts you are taken to each of your tables. If you are not there, a "
            "robot keeps your seat. At a table, /event shows these pages and /director calls the "
            "director. Talk here reaches everyone who is between games.",
            OnScreen("The left and right arrows turn the pages."),
        ]

    def receive(self, message: Report) -> None:
        if isinstance(message, EventReport) and message.event == self.number:
            self.report, self._is_asking = message, False
        elif isinstance(message, EventNews) and message.event == self.number:
            if self.report and message.version > self.report.version and not self._is_asking:
                self._is_asking = True
                self.session.link.send(ShowEvent(event=self.number))
        elif isinstance(message, Refused | Welcome):
            self._is_asking = False
        if isinstance(message, Refused) and message.code == "confirm":
            self._unconfirmed = self._last_order
            self.session.tell(f"{message.reason} /confirm goes ahead.", is_error=True)

    @property
    def _tab(self) -> str:
        tabs = self._tabs()
        return self._chosen_tab if self._chosen_tab in tabs else next(iter(tabs), "")

    @property
    def _is_overlay(self) -> bool:
        return self.session.screen is not self

    @property
    def _directs(self) -> bool:
        return bool(self.report and name_key(self.report.director) == name_key(self.session.name))

    @property
    def _may_enter(self) -> bool:
        report = self.report
        return bool(report and report.status == "entering" and not (report.mine or self._directs))

    def _entry(self, report: EventReport) -> list[Line]:
        if self._directs:
            advice = [
                "People enter from the lobby, or you enter them: /enter ann bob+cat",
                "/start makes the draw, and robots fill what is left.",
            ]
        elif report.mine:
            advice = [f"You are in. When {report.director} starts it, you are taken to your seat."]
        else:
            partner = " With a partner, type /enter PARTNER." if report.side_size > 1 else ""
            advice = [f"Press Enter to put your name down.{partner}"]
        return [*advice, "", *pages.standings(report)]

    def _tabs(self) -> dict[str, Callable[[], Sequence[Line]]]:
        report = self.report
        if report is None:
            return {}
        if report.status == "entering":
            return {"entry": partial(self._entry, report)}
        tabs: dict[str, Callable[[], Sequence[Line]]] = {
            "standings": partial(pages.standings, report)
        }
        if report.matches:
            as_bracket = not self.session.line_by_line
            tabs["matches"] = partial(pages.matches, report, self._width, as_bracket)
        if report.matches and report.mine:
            tabs["card"] = partial(pages.card, report)
        if report.travellers:
            tabs["travellers"] = partial(pages.travellers, report)
        if report.rulings:
            tabs["rulings"] = partial(pages.rulings, report)
        return tabs

    def _lines_of_the_tab(self) -> Sequence[Line]:
        return self._tabs().get(self._tab, list)()

    def _turn_to(self, tab: str, _: str = "") -> None:
        self._chosen_tab, self._scroll = tab, 0

    def _turn(self, by: int) -> None:
        if tabs := list(self._tabs()):
            self._turn_to(tabs[(tabs.index(self._tab) + by) % len(tabs)])

    def _enter(self, words: str) -> None:
        if len(words) > _LONGEST_ENTRY:
            raise Refusal("bad_entry", "That is too many at once. Enter them a few at a time.")
        names, me = read_entrants(words), self.session.name
        if not self._directs:
            others = [n for word in names for n in word.split("+") if name_key(n) != name_key(me)]
            names = ["+".join([me, *others])[:_LONGEST_ENTRY]]
        self.session.send(EnterEvent(event=self.number, entrants=names))

    def _withdraw(self, entrant: str) -> None:
        self._order("withdraw", entrant or self.session.name)

    def _order(self, word: str, rest: str) -> None:
        self._last_order = Direct(event=self.number, order=read_order(f"{word} {rest}"))
        self._unconfirmed = None
        self.session.send(self._last_order)

    def _confirm(self, _: str) -> None:
        order, self._unconfirmed = self._unconfirmed, None
        if order:
            self.session.send(order.model_copy(update={"confirmed": True}))


def read_entrants(text: str) -> list[str]:
    """`ann bob+cat`, `"Bob Smith" + ann`, or `Bob Smith, Ann Lee`."""
    text = re.sub(r"\s*\+\s*", "+", text)
    form = r'(?:"[^"]*"|[^,"])+' if "," in re.sub(r'"[^"]*"', "", text) else r'(?:"[^"]*"|[^\s"])+'
    return [name for found in re.findall(form, text) if (name := found.replace('"', "").strip())]


def score_command(session: Session, event: int) -> Command:
    def score(match: str) -> None:
        session.send(KeepScore(event=event, match=read_number(match, "a match") if match else None))

    return Command("score", "Score the next match at a real board.", score, "[MATCH]")
