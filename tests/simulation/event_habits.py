"""What organisers, entrants and directors ask for."""

from pubprotocol.events.options import KINDS
from tests.simulation.habits import NAMES, Habits

_SIDES_OF = {
    "bridge": ({"scoring": "duplicate", "boards": 1, "claims": "anyone"},),
    "45s": ({"players": 2, "target": 60}, {"players": 4, "target": 60, "clock": 15}),
    "darts": (
        {"variant": "x01", "start": 41, "double_out": False},
        {"variant": "x01", "start": 41, "throw": "chalk", "stations": 2},
        {"variant": "x01", "start": 61, "throw": "chalk", "teams": True},
    ),
}
# How often each order is given. Those that cut an event short are the rarest.
_ORDERS = ("pause", "sub", "sub", "time", "result", "board", "void", "claim", "claim") * 3
_ORDERS += ("withdraw", "walkover", "walkover", "announce", "scorer", "finish")


class EventHabits(Habits):
    def __init__(self, random, ledger, games, kind):
        super().__init__(random, ledger, games)
        self.kind = kind
        self._any_order = self.dealing(_ORDERS)

    def live_events(self):
        return [form for form in self.ledger.events if form.status != "over"]

    def new_event(self, me):
        kind, game = self.kind if self.chance(0.8) else self.pick(KINDS), self.games[0]
        options = {"field": self.pick((0, 0, 3))}
        if kind in ("knockout", "league"):
            draw = {"draw": self.pick(("random", "rating"))}
            options |= self.pick(_SIDES_OF[game]) | (draw if kind == "knockout" else {})
            return {"format": kind, "game": game, "options": options}
        options |= {
            "rounds": self.pick((1, 2, 2)) if kind == "pairs" else 0,
            "boards_per_round": self.pick((1, 1, 2)),
            "half_table": self.pick(("robots", "sit_out")) if kind == "pairs" else "sit_out",
            "minutes_per_board": self.pick((0, 0.5, 7)),
            "undo": self.chance(0.3),
            "hints": self.chance(0.3),
        }
        if kind == "pairs":
            options["movement"] = self.pick(("howell", "mitchell"))
            options["compare"] = self.pick(("matchpoints", "cross_imps"))
        if prepared := self.chance(0.4):
            self.send_deals(me, is_new=self.chance(0.7))
        return {"format": kind, "options": options, "prepared": prepared}

    def enter_event(self, me):
        form = self._event(me, "entering")
        if form is None or form.event.director != me.name:
            return self._naming(form) | self.pick(({}, {"entrants": [self._side(2, me.name)]}))
        free = [name for name in NAMES if form.event.entrant_of(name) is None]
        # Someone who never comes would hold up a league for ever, and rightly.
        if form.is_one_evening or form.event.table_options.is_scored():
            free += ["kid"] * self.chance(0.2)
        self.random.shuffle(free)
        size = self.pick((1, form.side_size, form.side_size))
        most = form.side_size * self.pick((3, 4) if form.side_size > 1 else (3, 4, 5))
        free = free[: max(1, most - sum(len(e.members) for e in form.event.entrants))]
        sides = ["+".join(free[at : at + size]) for at in range(0, len(free), size)]
        if self.chance(0.2):
            me.send({"type": "upload", **self.upload(me, "\n".join(sides))})
            return self._naming(form) | {"from_file": True}
        return self._naming(form) | {"entrants": sides + ["COMP"] * self.chance(0.3)}

    def start_event(self, me):
        return self._naming(self._event(me, "entering"))

    def show_event(self, me):
        return self._naming(self._event(me, self.pick(("playing", "over"))))

    def attend(self, me):
        return self._naming(self._event(me, "playing"))

    def keep_score(self, me):
        form = self._event(me, "playing")
        return self._naming(form) | self.pick(({}, {}, {"match": self._match(form)}))

    def export_event(self, me):
        return self.show_event(me) | {"format": self.pick(("usebio", "pbn", "csv"))}

    def call_director(self, me):
        return {"text": "A revoke"}

    ratings = Habits._bare

    def direct(self, me):
        form = self._event(me, "playing" if self.chance(0.9) else self.pick(("entering", "over")))
        if form and form.event.paused and self.chance(0.6):
            order = {"kind": "pause", "on": False}
        else:
            kind = next(self._any_order)
            order = {"kind": kind, **self._orders(form)[kind]}
        return self._naming(form) | {"order": order, "confirmed": self.chance(0.5)}

    def _orders(self, form):
        pick, match = self.pick, self._match(form)
        entrants = form.event.entrants if form else ()
        players = [member.name for entrant in entrants for member in entrant.members] or NAMES
        fixture = form and form.fixtures.get(match)
        place = {"match": match, "room": pick(getattr(form, "rooms", (1,)))}
        is_by_boards = fixture and form.shares_deals
        board = pick(form.places_in(fixture.round)) + 1 if is_by_boards else 1
        player = pick(players)
        return {
            "pause": {"on": self.chance(0.7)},
            "time": {"minutes": 0.5},
            "sub": {"player": player, "substitute": pick((*NAMES, "COMP", "COMP", player))},
            "withdraw": {"entrant": player},
            "walkover": {"match": match, "winner": pick(form.names(fixture) if fixture else NAMES)},
            "result": {"match": match, "first": pick((0, 1, 2)), "second": pick((0, 1, 2))},
            "board": place | {"board": board, "result": pick(("4SX N 10", "P", "60/40"))},
            "void": place | ({"board": board} if is_by_boards and self.chance(0.7) else {}),
            "claim": place | {"tricks": self.random.randint(3, 10)},
            "announce": {"text": "Last orders"},
            "scorer": {"name": pick(NAMES)},
            "finish": {},
        }

    def _event(self, me, status):
        """Most often one that the terminal's person has a part in."""
        events = self.ledger.events
        fitting = [form for form in events if form.status == status]
        directed = [form for form in fitting if form.event.director == me.name]
        entered = [form for form in fitting if form.event.entrant_of(me.name) is not None]
        likely = (directed or entered or fitting) if self.chance(0.9) else ()
        return self.pick(likely or events or [None])

    def _naming(self, form):
        return {"event": form.event.number if form else 1}

    def _match(self, form):
        in_play = [sitting.match for sitting in form.event.open_sittings] if form else []
        known = list(form.fixtures) if form else []
        return self.pick(in_play if in_play and self.chance(0.6) else known or [1])

    def _side(self, size, first):
        return "+".join([first, *self.random.sample(NAMES, size - 1)])
