"""The people at the pub, and what each does next."""

from typing import get_args

from pubprotocol.messages.client import ClientMessage
from tests.simulation.first_release import FIELDS_THEN
from tests.simulation.habits import NAMES
from tests.simulation.terminal import Line, Terminal

REQUESTS = [kind.model_fields["type"].default for kind in get_args(get_args(ClientMessage)[0])]
_AT_A_TABLE = ("propose",) * 3 + (
    "substitute",
    "join",
    "hint",
    "alert",
    "assign",
    "call_director",
    "link",
)
_PRYING = ("review", "export", "analyse", "watch", "export_event", "show_event")


class Crowd:
    def __init__(self, machine, audit, habits):
        self.machine, self.audit, self.habits = machine, audit, habits
        self.random, self.chance, self.pick = habits.random, habits.chance, habits.pick
        self.terminals = [Terminal(name, False, name) for name in NAMES]
        self.terminals += [Terminal(name, True, f"old-{name}") for name in NAMES[-3:]]
        self._any_request = {False: habits.dealing(REQUESTS), True: habits.dealing(FIELDS_THEN)}
        # The last two have only their old terminals until closing time, and one person has both.
        self.regulars = self.terminals[: len(NAMES) - 2] + self.terminals[len(NAMES) :]

    def connect(self, me):
        """As a real client does: back to where it was, and again the move that had no answer."""
        table, event, delay = me.table, me.event, self.random.uniform(0.0001, 0.004)
        me.line = Line(me, self.machine, self.audit, lambda: delay)
        self.audit.lines.append(me.line)
        me.table = me.view = me.event = None
        if table and self.chance(0.9):
            kind = {"type": "join", "resume": True} if table["mine"] else {"type": "watch"}
            me.send(kind | {"table": table["table"]})
        elif event and not me.is_old:
            me.send({"type": "attend", "event": event})
        else:
            me.send({"type": self.pick(("lobby", "lobby", "return"))})
        if me.unanswered:
            me.send(me.unanswered)

    def act(self):
        for me in self.random.sample(self.regulars, len(self.regulars)):
            if not me.is_connected:
                if self.chance(0.5):
                    self.connect(me)
            elif self.chance(0.003):
                self.machine.tally["drops"] += 1
                me.line.cut(noticed_after=self.pick((0, 0.002, 20)))
            elif self.chance(0.8 if self._is_awaited(me) else 0.6 if self._holds_up(me) else 0.15):
                self._send(me)

    def see_through(self, form):
        """At closing time, everyone does just what the event needs of them."""
        event, number = form.event, form.event.number
        for me in self.terminals[: len(NAMES)]:
            if not me.is_connected:
                self.connect(me)
            elif me.line.is_busy:
                continue
            elif me.name == event.director and event.paused:
                me.send(
                    {"type": "direct", "event": number, "order": {"kind": "pause", "on": False}}
                )
            elif me.event != number or (me.table and not me.table["mine"]):
                me.send({"type": "attend", "event": number})
            elif me.table and me.table["status"] == "playing":
                if self._has_a_stand_in(me):
                    me.send({"type": "join", "table": me.table["table"]})
                elif self._is_awaited(me):
                    me.send(self.habits.request("vote" if self._must_vote(me) else "move", me))
            elif me.name == event.director and event.table_options.is_scored():
                match = self.pick([fixture.number for fixture, _ in form.wanted])
                me.send({"type": "keep_score", "event": number, "match": match})

    def _send(self, me):
        is_repeat = me.moves and self.chance(0.03)
        request = self.pick(me.moves) if is_repeat else self.habits.request(self._next(me), me)
        copies = 2 if self.chance(0.05) else 1
        self.machine.tally["duplicated sends"] += bool(is_repeat) + copies - 1
        me.send(request, copies)
        if self.chance(0.01):
            self.machine.tally["drops"] += 1
            me.line.cut(noticed_after=self.pick((0, 0.002, 20)))

    def _next(self, me):
        """The type of its next request: any at all, but most often one that gets somewhere."""
        if self._is_awaited(me) and self.chance(0.9):
            if self._must_vote(me):
                return "vote"
            return "join" if self._has_a_stand_in(me) else "move"
        if self.chance(0.3):
            return next(self._any_request[me.is_old])
        if not me.is_old and (kind := self._for_an_event(me)):
            return kind
        if self.chance(0.25):
            return self.pick(_PRYING)
        if me.table is None or not me.table["mine"]:
            return self.pick(("join", "return", "lobby", "watch", "invite"))
        if me.table["status"] == "waiting":
            return self.pick(("start", "start", "swap", "assign"))
        if me.table["status"] == "over":
            return self.pick(("rematch", "lobby", "review", "move", "paid"))
        return self.pick(_AT_A_TABLE)

    def _for_an_event(self, me):
        live = self.habits.live_events()
        if self.chance(0.5 if not live else 0.01) and len(live) < 2:
            return "new_event"
        for form in live:
            event = form.event
            if not event.started:
                if event.director == me.name:
                    return "start_event" if len(event.entrants) > 1 else "enter_event"
                if self.chance(0.1):
                    return "enter_event"
            elif event.director == me.name and self.chance(0.6):
                return "direct"
            elif event.table_options.is_scored() and not me.acting_seats and self.chance(0.4):
                return "keep_score"
            elif not me.event and event.entrant_of(me.name) is not None and self.chance(0.7):
                return "attend"
        return None

    def _is_awaited(self, me):
        return me.acting_seats or self._must_vote(me)

    def _holds_up(self, me):
        events = (form.event for form in self.habits.live_events())
        return any(e.director == me.name and (e.paused or not e.started) for e in events)

    def _must_vote(self, me):
        return me.table and me.name in me.table.get("proposal", {}).get("awaiting", ())

    def _has_a_stand_in(self, me):
        return any(me.table["seats"][seat].get("robot") for seat in me.table["mine"])
