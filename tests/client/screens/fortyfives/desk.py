"""A 45s screen on a real match, with no pub and no terminal between them."""

from pydantic_core import to_json

from pubclient.screens.navigation import follow
from pubclient.shell import commands
from pubclient.shell.canvas import Canvas, Pointer
from pubclient.shell.frame import paint
from pubclient.shell.look import Look
from pubclient.shell.preferences import Preferences
from pubclient.shell.session import Session
from pubprotocol.messages.answers import Advice
from pubprotocol.messages.client import Move
from pubprotocol.messages.codec import read_server_message
from pubprotocol.messages.server import Refused, SeatInfo, TableInfo
from pubprotocol.refusal import Refusal
from tests.server.games.fortyfives.tables import HANDS, Table
from tests.server.robots.fortyfives.games import move_in

NAMES = ("ann", "bob", "cat", "dan", "eve", "fay")


class Desk:
    """Holds the seats in `mine`. It stands in for the link, and answers when told to `settle`."""

    name, online = "ann", True

    def __init__(self, hands=HANDS, mine=(0,), names=NAMES, size=(80, 24), look=None, **settings):
        self.table, self.mine = Table(hands, **settings), list(mine)
        self.size, self.look, self.sent = size, look or Look(), []
        self.session = Session(self, follow, commands.run, Preferences())
        options = self.table.match.options
        seats = [SeatInfo(name=name, presence="here") for name in names[: options.players]]
        usual = {"table": 1, "game": "45s", "status": "playing", "host": "ann"}
        self.session.receive(
            TableInfo(options=options.settings(), seats=seats, mine=self.mine, **usual)
        )
        self.show()

    def send(self, request):
        self.sent.append(request)

    def show(self, events=(), **fields):
        table = self.table
        view = {
            "table": 1,
            "sequence": table.match.sequence,
            "actors": table.match.actors,
            "events": events,
            "public": table.public,
            "private": {seat: table.private(seat) for seat in self.mine},
        }
        self.session.receive(
            read_server_message(to_json({"type": "view", **view, **fields}), "45s")
        )

    def moves(self, *moves):
        """Made by whoever is to act, and not through the screen."""
        for move in moves:
            self.sent.clear()
            self.show(self.table.type(move).step.events)
        return self

    def keeps(self):
        while self.table.public["phase"] == "keeping":
            self.moves("keep " + " ".join(self.table.private(self.table.turn)["hand"]))
        return self

    def contract(self, bid="15", trumps="S"):
        return self.moves(bid, *"P" * (self.table.match.options.players - 1), trumps)

    def play_out(self):
        self.moves(self.table.legal[0])
        while not self.table.step.closes_hand:
            self.moves(self.table.legal[0])
        return self

    def settle(self):
        while self.sent:
            request, match = self.sent.pop(0), self.table.match
            if not isinstance(request, Move):
                move = move_in(match, "intermediate")
                advice = Advice(table=1, sequence=match.sequence, seat=request.seat, move=move)
                self.session.receive(advice)
                continue
            try:
                self.show(self.table.type(str(request.action)).step.events, move_id=request.id)
            except Refusal as why:
                self.session.receive(Refused(code=why.code, reason=why.reason, move_id=request.id))
        return self

    def type(self, line=""):
        self.session.submit(line)
        return self.settle()

    def press(self, *keys):
        for key in keys:
            with self.session.acting():
                self.session.top.keys()[key]()
        return self

    def click(self, text):
        """On the table, where the text is drawn lowest."""
        x, y = self.place_of(text, rows=self.size[1] - 5)
        with self.session.acting():
            self.canvas.target_at(x, y).handle(Pointer("down", x, y, 0))
        return self.settle()

    def place_of(self, text, rows=None):
        lines = list(enumerate(self.canvas.lines()[:rows]))
        return next((line.index(text), y) for y, line in reversed(lines) if text in line)

    @property
    def canvas(self):
        canvas = Canvas(*self.size, self.look)
        paint(canvas, self.session, talking=False, draft="")
        return canvas

    @property
    def text(self):
        return "\n".join(self.canvas.lines())

    @property
    def prompt(self):
        return " ".join(self.canvas.lines()[-1].split())

    @property
    def spoken(self):
        return " ".join(self.session.top.describe())

    def plate(self, name):
        """The words under a player's Bid, Draw and Tricks, at 80 by 24."""
        lines = [line[:49].ljust(49) for line in self.canvas.lines()]
        x, y = next(
            (line.index(name) - 1, y)
            for y, line in enumerate(lines)
            if name in line and lines[y + 1][line.index(name) - 1 :].startswith("Bid")
        )
        figures = lines[y + 2][x : x + 15]
        return figures[:3].strip(), figures[3:9].strip(), figures[9:].strip()
