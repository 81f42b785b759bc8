"""How the frame round every screen behaves."""

import pytest

from pubclient.shell.look import Look
from pubprotocol.messages.server import Said, Typing
from tests.end_to_end.bridge_table import make
from tests.end_to_end.evening import ENTER, ESC, F1, F2, PAGE_DOWN, PAGE_UP, TAB

NAMES = ("ann", "bob", "cat", "dan")
ROBOTS = ("COMP:beginner",) * 3


def prompt_colour(person):
    return person.screen.buffer[person.screen.lines - 1][1].bg


async def test_the_mode_shows_in_the_prompt_and_both_drafts_survive(evening):
    [ann] = await evening.table_of("ann", *ROBOTS)
    ann.press("1n")
    await ann.sees("Bid>  1n", "Enter = 1N")
    playing = prompt_colour(ann)
    ann.press(ESC)
    await ann.is_asked("TALK")
    assert prompt_colour(ann) != playing
    ann.press("hm", F2)
    await ann.sees("Bid>  1n")
    ann.press(F2)
    await ann.sees("TALK>  hm")


async def test_erasures_are_seen_and_commands_are_not(evening):
    ann, bob = await evening.in_lobby("ann"), await evening.in_lobby("bob")
    heard = []
    bob.session.on_message = heard.append
    ann.press(F2, "one two")
    await bob.sees("ann… one two")
    ann.press("\x17")
    await bob.stops_seeing("two")
    ann.press("\x15")
    await bob.stops_seeing("ann…")
    ann.press("/bell off", ENTER, "done", ENTER)
    await bob.sees("ann: done")
    assert not [message for message in heard if "bell" in getattr(message, "text", "")]
    assert '"bell": false' in (evening.directory / "homes/ann/settings.json").read_text()


async def test_a_paste_an_early_enter_and_ctrl_z_play_nothing(evening):
    ann, bob, *_ = await evening.table_of(*NAMES)
    bob.press(ENTER)
    await bob.sees("not your turn")
    ann.press("\x1a", "\x1b[200~1c\r\n\x1b[201~")
    await ann.sees("Bid>  1c ")
    await bob.say("still here")
    assert bob.game.public["calls"] == []
    ann.press(ENTER)
    await bob.is_asked("Bid")
    assert bob.game.public["calls"] == ["1C"]
    assert "not your turn" not in bob.text


async def test_enter_does_not_dismiss_a_result_or_pass_the_next_hand(evening):
    _, bob, *_ = people = await evening.table_of(*NAMES)
    await make(people, "", "", "", "")
    await bob.is_asked("Result")
    bob.press(ENTER)
    await bob.sees("Press Space first")
    bob.press(" ")
    await bob.is_asked("Bid")
    assert bob.game.public["calls"] == []
    assert people[0].prompt.startswith("Result")


async def test_my_turn_rings_and_shows_in_the_title(evening):
    ann, bob, *_ = await evening.table_of(*NAMES)
    assert "Your turn" not in bob.screen.title
    bells = bob.bells
    ann.type("1c")
    await bob.until(lambda: bob.screen.title.startswith("Your turn"))
    assert bob.bells == bells + 1


async def test_commands_complete_and_help_has_the_rules(evening):
    [ann] = await evening.table_of("ann", *ROBOTS)
    ann.press("/adj", TAB)
    await ann.sees("Command>  /adjourn")
    ann.press("\x15", F1)
    await ann.sees("Help", "North and South play against")
    ann.press(ESC)
    await ann.is_asked("Bid")


async def test_a_command_that_cannot_be_sent_says_so(evening):
    ann = evening.run("ann", "invite bob")
    await ann.is_asked("Host")
    ann.type("/who")
    await ann.sees("Table 1: ann (here)")
    await evening.pub.kill()
    await ann.sees("nothing is lost")
    ann.type("/start")
    await ann.sees("That was not sent")


async def test_talk_scrolls(evening):
    ann = await evening.in_lobby("ann")
    for number in range(6):
        await ann.say(f"line {number}")
    await ann.stops_seeing("line 2")
    ann.press(PAGE_UP)
    await ann.sees("line 0", "line 2")
    ann.press(PAGE_DOWN)
    await ann.sees("line 5")


async def test_the_client_cleans_what_even_the_pub_sends(evening):
    ann = await evening.in_lobby("ann")
    hostile = "\x1b]0;owned\x07<b>&\u202e\x9b2J\nend"
    ann.session.receive(Said(name=hostile, text=hostile))
    ann.session.receive(Typing(name="eve", text=hostile))
    await ann.sees("eve… ]0;owned<b>&2J end")
    assert not [bad for bad in ("\x1b]0;", "\u202e", "\x9b") if bad in ann.raw]


async def test_a_small_window_says_what_it_needs(evening):
    await evening.run("ann", size=(70, 20)).sees("needs 80x24, and this window is 70x20")


async def test_ascii_without_colour_still_marks_the_turn(evening):
    [ann] = await evening.table_of("ann", *ROBOTS, look=Look(colours=0, ascii=True))
    await ann.sees("> North  ann")
    assert ann.raw.isascii()
    cells = [cell for row in ann.screen.buffer.values() for cell in row.values()]
    assert {(cell.fg, cell.bg) for cell in cells} == {("default", "default")}


@pytest.mark.parametrize("failing", ["draw", "submit"])
async def test_a_fault_restores_the_terminal_and_shows_no_traceback(evening, failing):
    ann = await evening.in_lobby("ann")
    setattr(ann.game, failing, lambda *_: 1 / 0)
    ann.type("x")
    assert "Your game is safe" in await ann.ends()
    assert ann.raw.rfind("\x1b[?1049l") > ann.raw.rfind("\x1b[?1049h")
    assert "Traceback" not in ann.raw
