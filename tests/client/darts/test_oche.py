"""The screen, drawn from real views, with no terminal and no network."""

import json
from types import SimpleNamespace

import pytest

from pubclient.screens.darts import screen as darts_screen
from pubclient.screens.darts.screen import DartsScreen
from pubclient.screens.table_plan import TablePlan
from pubclient.shell import commands
from pubclient.shell.canvas import Canvas, Pointer
from pubclient.shell.look import Look
from pubclient.shell.preferences import Preferences
from pubclient.shell.session import Session
from pubprotocol.dartboard import BEDS, MISS
from pubprotocol.darts.moves import bed_of
from pubprotocol.darts.notation import read_spot
from pubprotocol.messages.server import SeatInfo, TableInfo, View
from pubprotocol.refusal import Refusal
from pubserver.games.chance import fresh_chance
from tests.client.darts.test_board import LOOKS
from tests.scripts import new_match

NAMES = ("ann", "bob", "christopher", "dan", "eve", "fay", "gus", "hal")


class Oche:
    """Everyone shares the keyboard. Timers run only when `time_passes`."""

    def __init__(self, **options):
        self.match, self.chance = new_match("darts", options)
        self.sent, self.timers = [], []
        link = SimpleNamespace(name="ann", online=True, send=self.sent.append)
        self.session = Session(link, None, commands.run, Preferences())
        self.session.later = self._later
        seats = range(self.match.options.players)
        table = TableInfo(
            table=1,
            game="darts",
            options=self.match.options.settings(),
            status="playing",
            host="ann",
            seats=[SeatInfo(name=NAMES[seat], presence="seated") for seat in seats],
            mine=list(seats),
        )
        self.screen = DartsScreen(self.session, table, self._view(()))
        self.session.show(self.screen)
        self.session.changed()

    def _later(self, seconds, action):
        self.timers[:] = [(seconds, action)]
        return SimpleNamespace(cancel=self.timers.clear)

    def _view(self, events, move_id=""):
        game, state = self.match.game, self.match.state
        return View(
            table=1,
            sequence=self.match.sequence,
            actors=list(self.match.actors),
            events=list(events),
            public=json.loads(json.dumps(game.public(state))),
            private={seat: game.private(state, seat) for seat in range(len(state.players))},
            move_id=move_id,
        )

    def play(self, *moves, move_id=""):
        for move in moves:
            text, marked, lands = move.partition("@")
            chance = fresh_chance([""] * self.match.draws + [lands]) if marked else self.chance
            progress = self.match.play(min(self.match.actors, default=0), text, chance)
            self.match = progress.match
            self.screen.show(self._view(progress.step.events, move_id))

    def type(self, *lines):
        for line in lines:
            self.session.submit(line)
            while self.sent:
                move = self.sent.pop()
                self.play(str(move.action), move_id=move.id)

    def time_passes(self):
        self.timers.pop()[1]()

    def canvas(self, size=(80, 19), look=LOOKS[0]):
        canvas = Canvas(*size, look)
        self.session.top.draw(canvas)
        return canvas

    @property
    def text(self):
        return "\n".join(self.canvas().lines())


def chalk(variant, **options):
    return Oche(variant=variant, throw="chalk", **options)


@pytest.mark.parametrize(
    "options",
    [
        {"variant": "clock", "players": 3, "diddle": True},
        {"variant": "slider", "players": 4},
        {"variant": "x01", "start": 9999, "players": 1},
        {"variant": "301", "teams": True, "legs": 2, "sets": 2},
        {"variant": "cricket", "teams": True},
        {"variant": "cricket", "cutthroat": True, "players": 4, "legs": 3},
        {"variant": "practice"},
    ],
)
def test_every_game_is_drawn_with_its_name_and_players_on_every_terminal(options):
    oche = Oche(**options)
    oche.play("D20 0 16", "T19", "3 -16 0", "25 0 16 @bounce")
    for size, look in [((120, 31), LOOKS[0]), ((81, 50), LOOKS[0])] + [
        ((80, 19), x) for x in LOOKS
    ]:
        text = "\n".join(oche.canvas(size, look).lines())
        assert oche.match.options.name.upper() in text
        assert all(name[:3] in text for name in NAMES[: oche.match.options.players])
        assert text.isascii() or not look.ascii
        assert "?" not in text


def test_a_click_on_some_cell_chalks_up_each_bed_at_80_by_24():
    oche, beds = chalk("practice"), set()
    canvas = oche.canvas()
    for x in range(40):
        for y in range(19):
            for kind in ("down", "up"):
                canvas.target_at(x, y).handle(Pointer(kind, x, y, 0))
            beds.add(bed_of(read_spot(str(oche.sent.pop().action))))
            oche.screen.pending = None
    assert beds == {*BEDS, MISS}


def test_the_score_is_held_back_while_the_dart_is_seen_to_fly(monkeypatch):
    oche = Oche(variant="501")
    oche.canvas()
    monkeypatch.setattr(darts_screen, "monotonic", lambda: 0.0)
    oche.play("T20 0 16")
    frames = []
    for now in (0.1, 0.3, 0.5):
        monkeypatch.setattr(darts_screen, "monotonic", lambda now=now: now)
        frames.append(oche.canvas().cells)
        assert "441" not in oche.text
    assert frames[0] != frames[1] != frames[2]
    oche.time_passes()
    assert "ann hits T20: 441 left." in oche.text
    assert not oche.screen.animating


def test_fastdraw_shortens_the_flight():
    oche = Oche(variant="501")
    oche.canvas()
    oche.play("T20 0 16")
    [(full, _)] = oche.timers
    oche.type("/fastdraw on")
    oche.play("T20 0 16")
    assert oche.timers[0][0] < full / 3


@pytest.mark.parametrize(
    ("start", "darts", "call"),
    [
        (501, "t20 t20 t20", "ONE HUNDRED AND EIGHTY!"),
        (20, "20", "BUST!"),
        (40, "d20", "GAME SHOT!"),
    ],
)
def test_a_call_is_written_across_the_board_for_a_moment(start, darts, call):
    oche = chalk("x01", start=start, double_in=False)

    def board():
        return "".join(line[:40] for line in oche.canvas(look=Look(0, True)).lines())

    oche.canvas()
    oche.type(darts)
    assert call in board()
    oche.time_passes()
    assert call not in board()


def test_cricket_is_chalked_with_a_stroke_a_cross_and_a_circle():
    oche = chalk("cricket")
    oche.type("t20 d19 18", "20")
    rows = [line[61:].split() for line in oche.canvas().lines()[4:7]]
    assert rows == [["⊗", "20", "/"], ["X", "19"], ["/", "18"]]
    assert oche.canvas(look=Look(0, True)).lines()[4][61:].split() == ["O", "20", "/"]


@pytest.mark.parametrize(("variant", "shown"), [("501", " bob (away)"), ("cricket", " bob\n")])
def test_someone_who_is_away_keeps_a_readable_name(variant, shown):
    oche = chalk(variant)
    oche.screen.table.seats[1] = SeatInfo(name="bob", presence="away")
    assert shown in "".join(f"{line.rstrip()}\n" for line in oche.canvas().lines())


def test_the_hint_fits_the_darts_left_and_the_chart_opens_at_the_score():
    oche = chalk("x01", start=121, double_in=False)
    assert "Out: T" in oche.text
    oche.type("20 0")
    assert "Set up " in oche.text
    oche.type("o")
    assert "▶101 T" in oche.text


def test_a_players_own_aim_stands_until_the_hint_changes():
    oche = Oche(variant="x01", start=200, double_in=False)
    oche.type("t19")
    oche.play("1 0 16")
    assert "Aim T19" in oche.text
    oche.screen.keys()["backspace"]()
    oche.screen.keys()["left"]()
    assert "Aim T20 -4,103" in oche.text


def test_darts_can_be_played_by_typed_lines_and_sentences_alone():
    oche = Oche(variant="501")
    oche.type("/throw t19")
    dart = oche.screen.public["darts"][0]
    assert oche.timers == []
    assert oche.screen.describe() == [
        "501 darts, double out.",
        f"ann: {501 - dart['score']} left.",
        "bob: 501 left.",
        f"In the board: {dart['text']}.",
        "ann to throw, with 2 darts. Go for T20.",
    ]
    assert oche.screen.prompt("").hint == "/throw throws at T19 · /throw BED at another"


def test_a_cricket_table_and_its_result_are_told_in_sentences():
    oche = chalk("cricket")
    oche.type("t20 d20 d19")
    assert oche.screen.describe()[1] == "ann: 40 points; closed 20; 2 marks on 19."
    oche.type("0 0 0", "19 t18 t17", "0 0 0", "t16 t15 50", "0 0 0", "25")
    assert oche.screen.describe()[:3] == [
        "Game shot! ann wins the game: 10 darts.",
        "ann 40 points; bob 0 points.",
        "ann: darts 10, marks a round 6.90.",
    ]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("T25", "no such bed"),
        ("D21", "no such bed"),
        ("nan,0", "two numbers"),
        ("T20 0 16", "Type only the aim"),
        ("/throw T25", "no such bed"),
        ("/style lob", "meter, flick or steady"),
        ("", "Space works the meter"),
    ],
)
def test_what_is_no_throw_is_refused_and_nothing_is_sent(line, reason):
    oche = Oche(variant="501")
    oche.type(line)
    assert reason in oche.session.note.text
    assert oche.match.state.position.thrown == 0


def test_a_legs_result_waits_for_space_and_undo_takes_it_away():
    oche = chalk("x01", start=40, legs=2)
    oche.type("d20")
    assert "ann wins the leg" in oche.text
    with pytest.raises(Refusal, match="Space"):
        oche.screen.play("20")
    oche.type("u")
    assert oche.screen.may_move
    oche.type("d20", "/ok", "d20")
    assert "bob wins the leg" in oche.text


def test_the_winner_of_a_diddle_at_a_real_board_is_named():
    oche = chalk("501", diddle=True)
    assert oche.screen.prompt("").hint == "1 ann · 2 bob"
    with pytest.raises(Refusal, match="Only those at the board"):
        oche.screen.ask_hint()
    oche.type("Bob")
    assert oche.screen.acting_seat == 1


def test_the_form_goes_from_any_game_of_darts_to_any_other():
    plan = TablePlan("ann", "darts", [], [])

    def change(key, value):
        next(field for field in plan.table_fields() if field.key == key).change(value)
        return plan.options

    assert change("teams", True).players == 4
    assert change("variant", "practice").players == 1
    assert (change("variant", "501").start, plan.options.double_in) == (501, False)
    assert change("variant", "701").start == 701
    assert "start" not in change("variant", "cricket").settings()


def test_partners_marks_a_round_keep_clear_of_their_label():
    oche = chalk("cricket", teams=True)
    oche.type("t20 0 0", "19 0 0", "18 0 0", "17 0 0")
    [row] = [line[61:].split() for line in oche.canvas().lines() if "mpr" in line]
    assert row == ["2.0", "mpr", "1.0"]
