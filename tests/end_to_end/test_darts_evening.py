import csv
from itertools import count
from types import SimpleNamespace

import pytest

from pubclient.screens.darts import screen, thrower
from pubclient.screens.darts.board import board_within
from pubclient.shell import window
from pubprotocol.dartboard import read_bed
from tests.end_to_end.evening import BACKSPACE, ENTER, ESC, F3, LEFT, UP


@pytest.fixture
def clock(monkeypatch):
    """The darts screen's clock, which moves only when it is told to."""
    clock = SimpleNamespace(now=0.0)
    for module in (screen, thrower):
        monkeypatch.setattr(module, "monotonic", lambda: clock.now)
    return clock


async def work_the_meter(person, clock, vx_after=0.64, vy_after=0.64):
    await person.is_asked("Aim")
    for wanted, seconds in (("stops vx", vx_after), ("stops vy", vy_after)):
        person.press(" ")
        await person.sees(wanted)
        clock.now += seconds
    person.press(" ")


def cell_of(bed):
    return board_within(40, 19).cell_of(read_bed(bed).middle)


async def watcher_of(evening, player):
    watcher = await evening.in_lobby("wes")
    watcher.type(f"/watch {player.game.table.table}")
    await watcher.is_asked("Watching")
    return watcher


async def test_a_game_is_played_by_keys_while_someone_watches(evening, clock):
    flags = "--open -o variant=x01 -o start=141"
    ann, bob = await evening.table_of("ann", "bob", game="darts", flags=flags)
    wes = await watcher_of(evening, ann)
    await ann.sees("Double in: D20", "Aim D20")
    await work_the_meter(ann, clock)
    await wes.sees("ann hits D20: 101 left.")

    ann.type("t25")
    await ann.sees("There is no such bed")
    ann.type("20")
    ann.press(UP, LEFT)
    await ann.sees("Aim S20 -4,138")
    await work_the_meter(ann, clock)
    await wes.sees("81 left")
    ann.type("t19")
    await ann.sees("Aim T19")
    ann.press(" ")
    await ann.sees("stops vx")
    ann.press(BACKSPACE)
    await work_the_meter(ann, clock)
    await wes.sees("ann scores 117.")

    await bob.say("good darts")
    await wes.sees("bob: good darts")
    bob.type("/style steady")
    bob.type("500,0")
    for thrown in (4, 5, 6):
        await bob.sees("Enter = throw at MISS")
        bob.press(ENTER)
        await bob.until(lambda n=thrown: bob.game.public["thrown"] == n, "the dart")

    await ann.is_asked("Aim")
    ann.press("o")
    await ann.sees("Out chart", "On 24 with 3 darts. Out: D12")
    ann.press(ESC)
    await work_the_meter(ann, clock)
    for person in (ann, bob, wes):
        await person.sees("ann wins the game", "Average", "105.8", "Checkout", "100%")
        await person.is_asked("Game over")


async def test_a_dart_is_aimed_and_flicked_with_the_mouse_and_seen_to_fly(evening, monkeypatch):
    ticks = count(step=1 / 30)
    monkeypatch.setattr(window, "time", SimpleNamespace(monotonic=lambda: next(ticks)))
    [ann] = await evening.table_of("ann", "COMP", game="darts", flags="--open -o variant=501")
    wes = await watcher_of(evening, ann)
    seen = []
    wes.session.on_message = lambda _: seen.append(wes.game.prompt("").hint)

    ann.click(*cell_of("D3"))
    await ann.sees("Aim D3")
    ann.press("\x1b[<2;5;5M\x1b[<2;5;5m")
    await ann.sees("Aim T20")
    ann.click(*cell_of("T19"))
    await ann.sees("Aim T19")
    ann.mouse("down", 30, 17)
    for y in range(16, 6, -1):
        ann.mouse("drag", 30, y)
    ann.mouse("up", 30, 7)
    await wes.sees("ann hits T19: 444 left.")
    assert wes.game.public["darts"][0]["release"] == [0, 16]
    assert "in the air" in seen

    ann.press("\x1b[<1;5;5M\x1b[<1;5;5m")
    await ann.sees("Out chart")


async def test_real_darts_are_chalked_up_and_rubbed_out_even_after_the_last(evening):
    options = "-o variant=x01 -o start=100 -o throw=chalk -o entry=darts"
    ann = evening.run("ann", f"play darts {options} --with bob")
    await ann.is_asked("ann: Chalk")
    ann.click(*cell_of("D10"))
    await ann.sees("ann hits D10: 80 left.")
    ann.type("20 20 20")
    await ann.sees("this one has 2 darts left")
    ann.type("20 20")
    await ann.is_asked("bob: Chalk")
    await ann.click_on("[Undo]")
    await ann.sees("ann's S20 is rubbed out.")
    await ann.is_asked("ann: Chalk")
    ann.type("20")
    await ann.is_asked("bob: Chalk")
    ann.type("bull bull")
    await ann.sees("bob wins the game")
    ann.type("undo")
    await ann.is_asked("bob: Chalk")
    ann.press(F3)
    await ann.sees("Statistics", "Where bob's darts went", "150.0")


async def test_a_scorer_chalks_a_match_that_goes_into_the_players_own_records(evening):
    await evening.run("bob", "who").ends()
    options = "-o variant=x01 -o start=101 -o double_in=false -o throw=chalk -o best_of=3"
    ann = evening.run("ann", f"play darts {options} --save league --scorer --with bob,Cat")
    await ann.sees("bob*", "first to 2 legs", "/agree ann/bob")
    for line in ("61", "26", "40", "2", "1", "101", "3", "", "101", "2"):
        ann.type(line)
    await ann.sees("bob wins the match")
    assert (
        "scored    101 darts, first to 2 legs: bob 2-1 Cat"
        in await evening.run("ann", "history").ends()
    )
    assert "Cat: Darts, chalk, 101" in await evening.run("ann", "stats cat").ends()
    assert "roster agree ann/bob bob" in await evening.run("bob", "roster").ends()
    assert "count for bob" in await evening.run("bob", "roster agree ann/bob").ends()
    sheet = await evening.run("bob", "export all --format legs").ends()
    assert [row["darts"] for row in csv.DictReader(sheet.splitlines())] == list("530320")
    ann.type("/roster")
    await ann.sees("Cat: entered by ann")

    again = evening.run("ann", "play --preset league -o start=301 --with dan")
    await again.sees("301  double out  first to 2 legs", "ann*", "dan")


async def test_a_table_is_set_up_on_the_form_and_a_robot_takes_its_turn(evening):
    ann = await evening.in_lobby("ann")
    ann.type("/new darts")
    await ann.sees("Round-the-Clock", "Skill", "Style")
    for setting in ("variant=cricket", "name2=COMP9", "style1=steady", ""):
        ann.type(setting)
    for thrown in (1, 2, 6):
        await ann.sees("CRICKET", "Ivy", "Enter = throw at")
        ann.press(" ")
        await ann.until(lambda n=thrown: ann.game.public["thrown"] == n, "the darts")
