"""What people ask for away from events: a method for each type of request, named after it."""

import base64
import zlib
from itertools import count

from pubprotocol.bridge.hands import shuffled, write_hands
from pubprotocol.refusal import Refusal
from tests.server.games.random_moves import RANDOM_MOVES

NAMES = ("ann", "bob", "cat", "dan", "eve", "fay", "gus", "hal")
# Short games, so that many are finished.
OPTIONS_THEN = {
    "bridge": ({"scoring": "duplicate", "boards": 2}, {"play_for_robot": False}),
    "45s": ({}, {"players": 2}, {"players": 3}),
    "darts": (
        {"variant": "x01", "start": 41, "double_out": False},
        {"variant": "x01", "start": 61, "throw": "chalk", "legs": 2},
        {"variant": "cricket"},
    ),
}
LATER_OPTIONS = {
    "bridge": ({"scoring": "duplicate", "boards": 1, "claims": "anyone", "clock": 15},),
    "45s": ({"players": 2, "target": 60, "clock": 15},),
    "darts": (
        {"variant": "x01", "start": 101, "throw": "chalk", "entry": "visits"},
        {"variant": "x01", "start": 41, "players": 5},
    ),
}
_MOTIONS = ("undo", "undo", "undo", "end", "new", "adjourn", "show_hands", "show_hands")


class Habits:
    """Each method gives a request's fields. What it needs sent first, it sends."""

    def __init__(self, random, ledger, games):
        self.random, self.ledger, self.games = random, ledger, games
        self.pick = random.choice
        self.files = []
        self._move_numbers = count(1)

    def request(self, kind, me):
        return {"type": kind, **getattr(self, kind)(me)}

    def chance(self, share):
        return self.random.random() < share

    def dealing(self, kinds):
        """At random, but all of them in each pass."""
        while True:
            yield from self.random.sample(list(kinds), len(kinds))

    def _bare(self, me):
        return {}

    pair = lobby = survey = listen = start = hide_hands = link = _bare

    def hello(self, me):
        return me.hello.model_dump(exclude_defaults=True)

    def invite(self, me):
        game = self.pick(self.games)
        guests = [self._guest(game) for _ in range(self.pick((0, 1, 1, 2, 3)))]
        prepared = game == "bridge" and self.chance(0.3)
        if prepared:
            self.send_deals(me, is_new=self.chance(0.3))
        return {
            "game": game,
            "guests": guests,
            "options": self.pick(OPTIONS_THEN[game] + (() if me.is_old else LATER_OPTIONS[game])),
            "open": self.chance(0.7),
            "robots": self.chance(0.5),
            "prepared": prepared,
            "fresh": self.chance(0.5),
            "scorer": any(guest["roster"] for guest in guests) and self.chance(0.5),
            "defaults": {"undo": True},
        }

    def go_back(self, me):
        return self.pick(({}, {"game": self.pick(self.games)}))

    def join(self, me):
        own = [me.table["table"]] if me.table else []
        return self._by_link(self.pick([*me.rung_to * 3, *own, self._table(is_over=False)]))

    def watch(self, me):
        return self._by_link(self._table(is_over=False))

    def form(self, me):
        game = self.pick(self.games)
        return {"game": game, "options": self.pick(LATER_OPTIONS[game])}

    def decline(self, me):
        return {"table": self.pick(me.rung_to or [self._table()])}

    def leave(self, me):
        return self.pick(({}, {}, {"table": self._table()}))

    def do_not_disturb(self, me):
        return {"on": self.chance(0.3)}

    def ignore(self, me):
        return {"name": self.pick(NAMES), "on": self.chance(0.3)}

    def call_me(self, me):
        return {"display": self.pick(("", f"Big {me.name}", self.pick(NAMES)))}

    def swap(self, me):
        return {"first": self._seat(me), "second": self._seat(me)}

    def assign(self, me):
        return {"seat": self._seat(me), "guest": self._guest(me.table and me.table["game"])}

    def move(self, me):
        random, view = self.random, me.view or {"table": self._table(), "sequence": 0}
        seat, text = self.pick(me.acting_seats or [self._own_seat(me)]), self.pick(("P", "undo"))
        match = self.ledger.tables[view["table"]].match if me.view else None
        if match and seat in match.actors:
            legal = match.game.legal(match.state, seat)
            text = RANDOM_MOVES[match.game.name](match, legal, random)
            if match.game.name == "bridge":
                text = self._hurried(match.state.deal, text)
        form = {"text": text}
        if match and not me.is_old and self.chance(0.8):
            try:
                form = {"action": match.game.read(match.state, text).model_dump(mode="json")}
            except Refusal:
                form = {"text": text}
        return form | {
            "table": view["table"],
            "seat": seat,
            "sequence": max(0, view["sequence"] - 2 * self.chance(0.03)),
            "id": f"m{next(self._move_numbers)}",
        }

    def substitute(self, me):
        return {"seat": self._seat(me)}

    def propose(self, me):
        return {"motion": self.pick(_MOTIONS)}

    def vote(self, me):
        proposal = me.table and me.table.get("proposal")
        return {"motion": proposal["motion"] if proposal else "end", "agree": self.chance(0.8)}

    def rematch(self, me):
        return {"cut": self.chance(0.2)}

    def hint(self, me):
        return {"seat": self._own_seat(me)}

    def explain(self, me):
        watching = not me.is_old and self.chance(0.3)
        return {"subject": self.pick(("#0", "1N"))} | ({} if watching else self.hint(me))

    def alert(self, me):
        return {"seat": self._own_seat(me), "text": "Could be short"}

    def history(self, me):
        return {"most": self.pick((2, 50))}

    def review(self, me):
        return {"table": self._table()} | self.pick(({}, {"hand": 1}, {"hand": 2}))

    def analyse(self, me):
        return {"table": self._table(), "hand": self.pick((1, 1, 2))}

    def export(self, me):
        return {"table": self._table(), "format": self.pick(("script", "script", "pbn", "lin"))}

    def stats(self, me):
        return self.pick(({}, {"everyone": True}, {"name": self.pick(NAMES), "apart": True}))

    def paid(self, me):
        return {"debtor": self.pick(NAMES)}

    def roster(self, me):
        return {"add": self.pick(([], ["kid"]))}

    def merge(self, me):
        line = self.pick(("kid", f"{me.name}/kid", self.pick(NAMES)))
        return {"line": line, "into": self.pick(("", *NAMES[:2])), "agree": self.chance(0.8)}

    def upload(self, me, text="Neither deals nor names."):
        return {"offset": 0, "data": base64.b64encode(zlib.compress(text.encode())).decode()}

    def say(self, me):
        return {"text": self.pick(("anyone?", ""))}

    type = say

    def send_deals(self, me, is_new):
        """Files go round, so the same boards turn up at several tables and events."""
        if is_new or not self.files:
            deals = (write_hands(shuffled(self.random)) for _ in range(4))
            boards = (f'[Board "{n}"]\n[Deal "{deal}"]\n' for n, deal in enumerate(deals, 1))
            self.files.append("\n".join(boards))
        me.send({"type": "upload", **self.upload(me, self.pick(self.files[-2:]))})

    def _hurried(self, deal, text):
        """Most deals end in a claim."""
        if deal.phase == "claim":
            return "Y" if self.chance(0.85) else "N"
        if deal.phase == "auction" and self.chance(0.1):
            return f"{self.pick(('alert', 'ask'))} #{self.random.randrange(len(deal.calls) + 1)}"
        is_claiming = deal.phase == "play" and not deal.claim_refused and self.chance(0.3)
        return f"F{self.random.randint(0, deal.tricks_left)}" if is_claiming else text

    def _guest(self, game):
        name = self.pick((*NAMES, "COMP", "COMP", "kid"))
        is_scored = game == "darts" and name != "COMP" and self.chance(0.15)
        return {"name": name, "local": name == "kid" or is_scored, "roster": is_scored}

    def _table(self, is_over=None):
        latest = list(self.ledger.tables.values())[-8:]
        fitting = [t.record.id for t in latest if is_over in (None, t.record.status == "over")]
        return self.pick(fitting) if fitting and self.chance(0.9) else self.random.randint(1, 20)

    def _by_link(self, number):
        """With the table's key if it has one, as if its link had been passed round, or a guess."""
        table = self.ledger.tables.get(number)
        return {"table": number, "key": (table and table.record.key) or self.pick(("", "", "x"))}

    def _seat(self, me):
        return self.random.randrange(len(me.table["seats"]) if me.table else 4)

    def _own_seat(self, me):
        own = me.table and self.chance(0.9) and (me.acting_seats or me.table["mine"])
        return self.pick(own) if own else self._seat(me)


setattr(Habits, "return", Habits.go_back)
