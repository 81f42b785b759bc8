"""The lobby: who is here, and the tables to join, watch or resume."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pubclient.screens.catalogue import GAMES, read_game, title_of
from pubclient.screens.events.lobby import event_commands, open_event_form
from pubclient.screens.listing import (
    describe_event,
    describe_person,
    describe_table,
    doing,
    name_and_login,
    state_of,
    state_of_event,
)
from pubclient.screens.records.commands import in_lobby, open_history, show_stats
from pubclient.shell.canvas import Action, Canvas
from pubclient.shell.screen import ByLine, Command, OnScreen, Prompt, Screen
from pubclient.shell.session import Session
from pubclient.shell.text import clipped
from pubclient.shell.wording import with_game
from pubprotocol.events.views import EventListing
from pubprotocol.messages.lobby_requests import Attend, Decline, Join, Leave, Watch
from pubprotocol.messages.server import Lobby, Report, TableListing
from pubprotocol.refusal import Refusal

if TYPE_CHECKING:
    from pubprotocol.messages.client import Guest


class Row(NamedTuple):
    """Something to choose. `key` follows it as the list changes."""

    key: str
    verb: str
    text: str
    detail: str
    choose: Action


class LobbyScreen(Screen):
    def __init__(self, session: Session, lobby: Lobby) -> None:
        self.session = session
        self.lobby = lobby
        self._selected = self._rows()[0].key

    @property
    def title(self) -> str:
        return "Lobby - pubgames"

    def draw(self, canvas: Canvas) -> None:
        bar = canvas.area(0, 0, canvas.width, 1, "class:bar")
        bar.text(1, 0, f"The pub at {self.session.link.place}")
        bar.right(0, f"{self.session.name} ")
        side, height = max(24, canvas.width // 4), canvas.height - 1
        left = canvas.area(0, 1, canvas.width - side, height)
        self._draw_rows(left.box("Tables", "class:dim"))
        right = canvas.area(left.width, 1, side, height)
        self._draw_people(right.box(f"Here: {self.lobby.head_count}", "class:dim"))

    def describe(self) -> list[str]:
        return [
            f"The lobby. People here: {self.lobby.head_count}.",
            *map(describe_person, self.lobby.people),
            *map(describe_table, self.lobby.tables),
            *(f"Event {describe_event(event).strip()}" for event in self.lobby.events),
            "Type /new, /invite NAME, /join TABLE, /watch TABLE, /event, /history or /stats.",
        ]

    def prompt(self, draft: str) -> Prompt:
        row = self._current()
        return Prompt("Lobby", "" if draft else f"↑ ↓ choose · Enter = {row.verb} {row.text}"[:60])

    def submit(self, text: str) -> None:
        if not text:
            self._current().choose()
        elif text.isdecimal():
            self._row_for(self._listed(text)).choose()
        elif text.lower() in GAMES:
            self._new(text)
        else:
            super().submit(text)

    def keys(self) -> Mapping[str, Action]:
        return {"up": partial(self._move, -1), "down": partial(self._move, 1)}

    def commands(self) -> Sequence[Command]:
        def on_table(name: str, summary: str, kind: type[Join | Watch | Leave]) -> Command:
            def run(word: str) -> None:
                self.session.send(kind(table=self._listed(word).table))

            return Command(name, summary, run, "[TABLE]")

        return [
            Command("new", "Set up a table.", self._new, "[GAME]"),
            Command("invite", "Set up a table with these people.", self._invite, "NAME..."),
            on_table("join", "Sit down, or take my seat back.", Join),
            on_table("watch", "Watch an open table.", Watch),
            on_table("leave", "Give up my seat at a table.", Leave),
            Command("accept", "Take up an invitation.", partial(self._answer, Join), "[NAME]"),
            Command("decline", "Turn one down.", partial(self._answer, Decline), "[NAME]"),
            *event_commands(self.session),
            *in_lobby(self.session),
        ]

    def help(self) -> list[str]:
        return [
            "# The lobby",
            OnScreen(
                "Choose a line with the arrows and Enter, or click it. Your invitations and "
                "unfinished games come first, then the tables that are open to all. Click a name "
                "to invite that person. ESC talks to everyone in the lobby."
            ),
            ByLine(
                "Type a game's name to set up a table, or a table's number to go to it. Your "
                "invitations and unfinished games come first, then the tables that are open to all."
            ),
        ]

    def receive(self, message: Report) -> None:
        if isinstance(message, Lobby):
            self.lobby = message

    def _rows(self) -> list[Row]:
        own = [self._row_for(table) for table in self.lobby.tables if table.standing]
        others = [self._row_for(table) for table in self.lobby.tables if not table.standing]
        new = [Row(game, "New", title_of(game), "", partial(self._new, game)) for game in GAMES]
        records = [
            Row("history", "See", "My games", "", partial(open_history, self.session)),
            Row("stats", "See", "The statistics board", "", partial(show_stats, self.session, "")),
        ]
        events = list(map(self._row_for_event, self.lobby.events))
        new_event = partial(open_event_form, self.session)
        hold = Row("event", "New", "Event: pairs, teams, knock-out or league", "", new_event)
        return [*own, *new, hold, *events, *others, *records]

    def _row_for_event(self, event: EventListing) -> Row:
        verb = {"entering": "Enter", "playing": "Go to"}.get(event["status"], "See")
        attend = partial(self.session.send, Attend(event=event["event"]))
        text = f"Event {event['event']}: {event['title']}"
        return Row(f"event {event['event']}", verb, text, state_of_event(event), attend)

    def _row_for(self, table: TableListing) -> Row:
        verb = "Join" if table.free else "Watch"
        if table.standing:
            verb = "Accept" if table.standing == "invited" else "Resume"
        request = Watch(table=table.table) if verb == "Watch" else Join(table=table.table)
        detail = f"{state_of(table)} · {', '.join(table.players)}"
        text = f"#{table.table} {with_game(table.game, table.summary)}"
        return Row(str(table.table), verb, text, detail, partial(self.session.send, request))

    def _current(self) -> Row:
        rows = self._rows()
        # If the chosen table has gone, Enter must not fall on some other.
        harmless = next(row for row in rows if row.key in GAMES)
        return next((row for row in rows if row.key == self._selected), harmless)

    def _move(self, by: int) -> None:
        keys = [row.key for row in self._rows()]
        self._selected = keys[(keys.index(self._current().key) + by) % len(keys)]

    def _draw_rows(self, canvas: Canvas) -> None:
        rows, current = self._rows(), self._current().key
        heights = [2 if row.detail else 1 for row in rows]
        y = min(0, canvas.height - sum(heights[: [row.key for row in rows].index(current) + 1]))
        for row, height in zip(rows, heights, strict=True):
            chosen = row.key == current
            line = canvas.area(0, y, canvas.width, 1, "class:selected" if chosen else "")
            line.text(0, 0, f"{'▶' if chosen else ' '} {row.verb:7}", "bold")
            line.text(9, 0, clipped(row.text, canvas.width - 9))
            if row.detail:
                canvas.text(9, y + 1, clipped(row.detail, canvas.width - 9), "class:dim")
            canvas.area(0, y, canvas.width, height).on_click(row.choose)
            y += height

    def _draw_people(self, canvas: Canvas) -> None:
        for y, person in enumerate(self.lobby.people[: canvas.height]):
            state = "busy" if person.do_not_disturb else doing(person)
            name = clipped(name_and_login(person), canvas.width - len(state) - 3)
            mine = person.name == self.session.name
            canvas.text(1, y, name, "bold", None if mine else partial(self._invite, person.name))
            canvas.right(y, f"{state} ", "class:dim")

    def _listed(self, word: str) -> TableListing:
        tables, key = self.lobby.tables, word.lstrip("#") or self._current().key
        if not word and len(tables) == 1 and not tables[0].standing:
            return tables[0]
        for table in tables:
            if str(table.table) == key:
                return table
        raise Refusal("no_such_table", "Give the number of a table in the list.")

    def _new(self, game: str) -> None:
        self._open_form(read_game(game), [])

    def _invite(self, names: str) -> None:
        from pubclient.screens.guests import read_guest

        guests = [read_guest(word)[0] for word in names.replace(",", " ").split()]
        self._open_form("", guests)

    def _open_form(self, game: str, guests: Sequence["Guest"]) -> None:
        from pubclient.screens.form import FormScreen

        around = [person.name for person in self.lobby.people]
        self.session.open_overlay(FormScreen(self.session, None, game, guests, around))

    def _answer(self, kind: type[Join | Decline], caller: str) -> None:
        """An invitation waits here even when it does not ring."""
        ringing = [(ring.table, ring.caller) for ring in reversed(self.session.rings.values())]
        waiting = [
            (t.table, t.caller or t.host) for t in self.lobby.tables if t.standing == "invited"
        ]
        for table, name in ringing + waiting:
            if caller.lower() in ("", name.lower()):
                self.session.send(kind(table=table))
                return
        raise Refusal("no_ring", "You have no such invitation.")
