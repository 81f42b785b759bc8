"""Small windows, terminals that measure emoji their own way, narrow encodings and odd logins."""

import asyncio
import json
import sys

import pytest
from wcwidth import wcwidth

from pubclient.shell.text import clipped, tail, wrapped, wrapped_within
from tests.end_to_end.evening import BACKSPACE, ENTER, ESC, F1, F2, clean_environment
from tests.end_to_end.real_terminal import RealTerminal

FLAG, HEART, THUMB = "🇬🇧", "❤\ufe0f", "👍🏽"
PUBCLIENT = (sys.executable, "-m", "pubclient")


def resize(person, columns, lines):
    person.screen.resize(lines, columns)
    person.session.changed()


async def test_nothing_is_done_behind_the_notice_that_the_window_is_too_small(evening):
    ann, _ = await evening.table_of("ann", "bob", "COMP", "COMP")
    await ann.is_asked("Bid")
    place = ann.place_of("2♥")
    ann.press("1n")
    await ann.sees("Enter = 1N")
    resize(ann, 79, 24)
    await ann.sees("needs 80x24")
    ann.click(*place)
    ann.press(BACKSPACE, "s", "\x1b[200~pasted\x1b[201~", ENTER, ENTER, F1, F2, "\x15", ESC, "x")
    # Ctrl-L still redraws, and so shows that everything before it has been read.
    redraws = ann.raw.count("\x1b[2J")
    ann.press("\x0c")
    await ann.until(lambda: ann.raw.count("\x1b[2J") > redraws)
    resize(ann, 80, 24)
    await ann.sees("Bid>  1n ", "Enter = 1N")
    assert (ann.game.pending, list(ann.game.public["calls"])) == (None, [])
    resize(ann, 78, 24)
    await ann.sees("needs 80x24")
    assert "Your seat is kept" in await ann.quit()


@pytest.mark.parametrize("cells", [1, 2])
@pytest.mark.parametrize("emoji", [FLAG, HEART, THUMB])
async def test_an_emoji_leaves_nothing_stale(evening, monkeypatch, emoji, cells):
    monkeypatch.setattr("pyte.screens.wcwidth", lambda c: cells if c in emoji else wcwidth(c))
    ann, bob = await evening.in_lobby("ann"), await evening.in_lobby("bob")
    ann.press(F2, f"{emoji * 3} {'one two ' * 5}end")
    await ann.sees("two end")
    await bob.sees("two end")
    ann.press(BACKSPACE * 3, "stop")
    await bob.sees("two stop")
    await ann.sees("two stop")
    ann.press(ENTER, *(f"line {n}\r" for n in range(3)))
    for person in (ann, bob):
        await person.sees("ann: line 2")
        await person.stops_seeing("ann…")
        talk = [row.rstrip() for row in person.screen.display[-4:-1]]
        assert talk == [f"ann: line {n}" for n in range(3)]


@pytest.mark.parametrize("emoji", [FLAG, HEART, THUMB])
@pytest.mark.parametrize("width", [9, 10, 11, 12])
def test_an_emoji_is_never_cut_in_two(emoji, width):
    text = emoji * 20
    for part in (*wrapped(text, width), clipped(text, width), tail(text, width)):
        assert part.replace(emoji, "") in ("", "…")


async def printed_by(evening, *words, typed=b"", **environ):
    settings = clean_environment(home=evening.directory / "homes/Łucja", server=evening.pub.url)
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), asyncio.subprocess.PIPE)
    process = await asyncio.create_subprocess_exec(
        *PUBCLIENT, *words, env=settings | environ, **pipes
    )
    out, errors = await process.communicate(typed)
    assert (process.returncode, errors) == (0, b"")
    return out


async def test_a_name_that_the_terminals_encoding_lacks_stops_nothing_and_spoils_no_file(evening):
    flags = "-o variant=x01 -o start=20 -o double_in=false -o players=1 -o throw=chalk"
    player = evening.run("Łucja", f"play darts {flags}")
    await player.is_asked("Chalk")
    player.type("d10")
    await player.is_asked("Game over")
    cp1252 = {"PYTHONIOENCODING": "cp1252", "PUB_NAME": "Łucja"}
    for command in ("history", "stats --plain", "who"):
        assert b"?ucja" in await printed_by(evening, *command.split(), **cp1252)
    assert "Łucja,darts" in (await printed_by(evening, "stats", "--csv", **cp1252)).decode()
    assert "Łucja" in str(json.loads(await printed_by(evening, "export", "last", **cp1252)))
    # This byte is no letter in cp1252, and must not be taken for the end of the input.
    assert b"Commands" in await printed_by(evening, typed=b"\x81\n/help\n", **cp1252)


@pytest.mark.parametrize("login", ["Ann Smith", "COMPUTER", "corp\\ann"])
async def test_a_login_that_will_not_do_as_a_name_is_told_of_the_flag(evening, monkeypatch, login):
    monkeypatch.setattr("getpass.getuser", lambda: login)
    assert "login name. Choose another with --name" in await evening.run("", "play").ends()
    assert "from PUB_NAME" in await evening.run(login, "who", device="ann").ends()
    assert await evening.run("", "who --name ann").ends() == "Nobody is here.\n"


async def test_listening_in_the_background_writes_nothing_over_the_game(evening):
    pubclient = " ".join(PUBCLIENT)
    # A controlling terminal, and a shell with jobs. With no PATH, no desktop is rung.
    script = f"exec 3<>$(tty); set -m; PATH= {pubclient} listen & trap 'kill $!' EXIT; read; "
    environment = clean_environment(
        home=evening.directory / "bob", name="bob", server=evening.pub.url
    )
    async with RealTerminal(["bash", "-c", f"{script}{pubclient} invite ann"], environment) as bob:
        await bob.sees("Listening")
        ann = evening.run("ann", "invite bob --game darts")
        await bob.sees("ann invites you to darts (Round-the-Clock).")
        bob.press("\r")
        await bob.sees("F3 sheet")
        await ann.say("cheers")
        await bob.sees("ann: cheers")
        bob.press("\x03")
        await bob.ends()
    assert b"no longer needs" not in bob.raw


@pytest.mark.parametrize(
    ("rows", "lines"),
    [(0, []), (1, ["one two…"]), (2, ["one two", "three f…"]), (4, ["one two", "three", "four"])],
)
def test_a_note_that_needs_more_rows_than_it_has_shows_that_it_was_cut(rows, lines):
    assert wrapped_within("one two three four", 8, rows) == lines
