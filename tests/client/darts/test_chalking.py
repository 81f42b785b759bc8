"""Scoring real darts: what is typed, the questions, corrections and the big scoreboard."""

import pytest

from pubclient.screens.darts.chalker import ASK_DOUBLES
from pubclient.shell.canvas import Canvas
from pubprotocol.messages.server import Refused
from pubprotocol.refusal import Refusal
from tests.client.darts.test_board import LOOKS
from tests.client.darts.test_oche import Oche


class Scorer(Oche):
    def __init__(self, start=501, **options):
        x01 = {"variant": "x01", "start": start, "double_in": False, "entry": "visits"}
        super().__init__(throw="chalk", **(options if "variant" in options else x01 | options))
        self.moves = []

    def enter(self, *lines):
        for line in lines:
            self.session.submit(line)
            self.deliver()
        return self

    def deliver(self):
        while self.sent:
            move = self.sent.pop(0)
            self.moves.append(str(move.action))
            try:
                progress = self.match.play(move.seat, move.action, self.chance)
            except Refusal as refusal:
                self.screen.receive(Refused(code="illegal", reason=refusal.reason, move_id=move.id))
            else:
                self.match = progress.match
                self.screen.receive(self._view(progress.step.events, move.id))

    def drawn(self, width=80, height=19, look=LOOKS[0]):
        canvas = Canvas(width, height, look)
        self.screen.draw(canvas)
        return "\n".join(canvas.lines())

    @property
    def asked(self):
        return self.screen.prompt("").label


@pytest.mark.parametrize(
    ("entry", "typed", "move"),
    [
        ("visits", "60", "=60"),
        ("visits", "50", "=50"),
        ("visits", "t20, s5, s1", "T20 S5 S1"),
        ("darts", "5,1", "S5 S1"),
        ("darts", "=60", "=60"),
        ("darts", "u 3", "undo 3"),
    ],
)
def test_what_a_typed_line_means(entry, typed, move):
    assert Scorer(entry=entry).enter(typed).moves == [move]


def test_a_number_that_could_be_mistaken_is_explained():
    scorer = Scorer(entry="darts")
    assert scorer.screen.prompt("50").hint == "Enter = 1 dart: Bull"
    assert "type =60" in scorer.enter("60").session.note.text
    assert "its letter" in Scorer().enter("5,1").session.note.text


@pytest.mark.parametrize(
    ("left", "typed", "questions", "move"),
    [
        (170, ["170"], [], "=170"),
        (40, ["40/2/1"], [], "=40/2/1"),
        (40, ["40", "1"], ["Darts used?"], "=40/1"),
        (100, ["100", "2"], ["Darts used?"], "=100/2"),
        (100, ["100", "3", "2"], ["Darts used?", "At a double?"], "=100/3/2"),
        (40, ["40", "", ""], ["Darts used?", "At a double?"], "=40"),
        (40, ["40/2", "2"], ["At a double?"], "=40/2/2"),
        (40, ["40", "u", "20"], ["Darts used?", "ann: Chalk"], "=20"),
        (40, ["40", "26", "1"], ["Darts used?", "Darts used?"], "=40/1"),
    ],
)
def test_a_finish_is_asked_about_only_where_there_is_a_choice(left, typed, questions, move):
    scorer = Scorer(left)
    assert [scorer.enter(line).asked for line in typed][:-1] == questions
    assert scorer.moves == [move]


def test_missed_doubles_are_asked_about_by_those_who_wish():
    scorer = Scorer(40)
    scorer.session.preferences.set_flag(ASK_DOUBLES, True)
    assert scorer.enter("20", "2").moves == ["=20/3/2"]


def test_a_visit_typed_at_the_result_of_a_leg_is_chalked_up():
    scorer = Scorer(170, legs=2).enter("170")
    assert scorer.asked == "Result"
    assert scorer.enter("45").screen.public["scores"] == [170, 125]
    assert scorer.asked == "ann: Chalk"


def test_lines_typed_ahead_wait_their_turn_and_a_refusal_stops_them():
    scorer = Scorer()
    for line in ("60", "45", "179", "26"):
        scorer.session.submit(line)
    scorer.deliver()
    assert scorer.screen.public["scores"] == [441, 456]
    assert scorer.session.note.text == "No three darts make 179. Not chalked up: 26."


def test_a_visit_is_picked_with_the_arrows_and_corrected():
    scorer = Scorer().enter("60", "45", "26")
    for key in ("up", "up", "up", "down"):
        scorer.screen.keys()[key]()
    assert (scorer.asked, "▶2" in scorer.drawn()) == ("Correct bob's 45 to", True)
    assert scorer.enter("100").screen.public["scores"] == [415, 401]


def test_the_first_visit_of_a_long_leg_is_brought_into_view():
    scorer = Scorer().enter("41", *["3"] * 29)
    assert "41   460" not in scorer.drawn()
    for _ in range(30):
        scorer.screen.keys()["up"]()
    assert "41   460" in scorer.drawn()


def test_the_visits_are_listed_by_number_for_a_screen_reader():
    scorer = Scorer().enter("60", "bull s1 miss", "/visits")
    assert scorer.session.top.describe()[1:3] == [
        "1: ann 60, 441 left.",
        "2: bob Bull S1 MISS, 450 left.",
    ]


def test_the_scoreboard_has_the_finish_the_legs_and_who_threw_first():
    drawn = Scorer(170, legs=3).enter("170", "34", "0").drawn()
    for part in ("first to 3 legs", "leg 2", "bob*", "1 leg", "Out: T20 T20 D8", "34   136", "█"):
        assert part in drawn


@pytest.mark.parametrize("variant", ["501", "cricket", "shanghai", "halveit", "bobs27", "killer"])
@pytest.mark.parametrize("players", [2, 5, 8])
def test_every_player_is_on_both_screens(variant, players):
    scorer = Scorer(variant=variant, players=players).enter("D20 D1 T19", "0")
    for _ in range(2):
        for look in LOOKS:
            drawn = scorer.drawn(look=look)
            assert all(
                name in drawn
                for name in ("ann", "bob", "eve", "hal")[: {2: 2, 5: 3, 8: 4}[players]]
            )
        scorer.enter("/board")
