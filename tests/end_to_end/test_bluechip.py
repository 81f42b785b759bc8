"""The Blue Chip door, with programs on loopback and a real pub."""

import asyncio
import re

import pytest

from pubclient.bluechip import lines
from pubclient.bluechip.lines import Calls, Connecting, Plays, Ready
from pubprotocol.bridge.compass import SEAT_NAMES
from tests.end_to_end.bridge_program import BridgeProgram


async def door(evening, flags):
    host = evening.run("ann", f"bluechip --port 0 {flags}")
    found = await host.until(lambda: re.search(r"127\.0\.0\.1, port (\d+)", host.printed))
    return host, int(found[1])


async def four_programs(port, opening="1NT", **manner):
    return [
        await BridgeProgram(name, "Them" if seat % 2 else "Us", opening, **manner).sit(port)
        for seat, name in enumerate(SEAT_NAMES)
    ]


async def all_do(programs, deed):
    await asyncio.gather(*map(deed, programs))


async def one_board(program):
    await program.start()
    await program.hear("Start of board")
    await program.play_board()


async def stored_boards(evening):
    return (await evening.run("ann", "export last --format pbn").ends()).count("[Play ")


@pytest.mark.parametrize("sloppy", [False, True])
async def test_four_programs_play_a_session_and_the_sheet_is_printed(evening, sloppy):
    host, port = await door(evening, "-o boards=2")
    programs = await four_programs(port, sloppy=sloppy)
    await all_do(programs, BridgeProgram.play_session)
    assert all(program.boards == programs[0].boards for program in programs)
    assert [len(set(plays)) for plays in programs[0].boards] == [52, 52]
    assert "Board number 2. Dealer East. N/S vulnerable." in programs[3].heard
    assert re.search(r"1 N +- +1NT +N .*\n +2 E +N-S +1NT +E .*\n +TOTAL", await host.ends())
    assert await stored_boards(evening) == 2


async def test_boards_can_be_passed_out_and_the_timing_left_off(evening):
    host, port = await door(evening, "-o boards=2 --no-timing")
    programs = await four_programs(port, opening=None, timing=False)
    await all_do(programs, BridgeProgram.play_session)
    assert programs[0].boards == [[], []]
    assert len(re.findall(r" Pass +0", await host.ends())) == 2


async def test_a_lone_program_plays_with_robots_and_is_dummy_when_partner_declares(evening):
    host, port = await door(evening, f"--seats w -o boards=4 {'COMP:intermediate ' * 3}")
    program = await BridgeProgram("ANYPL").sit(port)
    await program.play_session()
    assert program.heard[:2] == ['West ("Us") seated', 'Teams : N/S : "Pub" E/W : "Us"']
    assert len(program.boards) == 4
    assert "TOTAL" in await host.ends()


@pytest.mark.parametrize("note", ["Alert. 12 to 14 points", "Infos. 12 to 14 points"])
async def test_an_alert_reaches_the_opponents_and_not_partner(evening, note):
    _, port = await door(evening, "-o boards=1")
    programs = await four_programs(port, opening=f"1NT {note}")
    await all_do(programs, BridgeProgram.play_session)
    heard = [next(line for line in p.heard if "North bids" in line) for p in programs[1:]]
    assert heard == [f"North bids 1NT {note}", "North bids 1NT", f"North bids 1NT {note}"]


async def test_a_person_is_invited_and_their_alert_is_sent_as_one_ascii_line(evening):
    host, port = await door(evening, "--seats ESW -o boards=1 bob")
    bob = evening.run("bob", "invite ann")
    programs = [await BridgeProgram(name).sit(port) for name in SEAT_NAMES[1:]]
    await all_do(programs, BridgeProgram.start)
    await bob.until(lambda: bob.session and hasattr(bob.game, "view"), "play")
    await bob.sees("F3 sheet")
    bob.type("1C! fünf")
    east = programs[0]
    await east.hear("Start of board")
    await east.ask("for deal", "Board.*")
    await east.ask("for cards", "East's cards.*")
    await east.ask("for North's bid", r"North bids 1C Alert\. f.nf")
    east.writer.close()
    assert await host.ends() == "East has hung up."
    await bob.until(lambda: sum(seat.robot for seat in bob.session.table.seats) == 3, "robots")


async def test_an_illegal_move_is_refused_and_may_be_mended(evening):
    host, port = await door(evening, "-o boards=1")
    programs = await four_programs(port)
    programs[1].bad_calls = ["East bids 1C", "East bids 8C", "East redoubles", "West passes"]
    programs[1].bad_cards = ["East plays 1S", "West plays AS", "East plays"]
    await all_do(programs, BridgeProgram.play_session)
    assert [programs[1].heard.count(f"Illegal {what}") for what in ("bid", "card")] == [4, 3]
    assert "To East: Illegal bid." in await host.ends()


@pytest.mark.parametrize(
    ("sent", "answers", "reason"),
    [
        ("x" * 100_000, [], "North sent a line of more than 2000 characters"),
        (
            "\x1b[2Jhello\n" * 11,
            ['Error: expected "North ready for deal", not .*hello.*'] * 11,
            "North sent more than 10 stray lines in one board",
        ),
        ("", [], 'North was silent for 3 seconds, with "North ready for deal" due'),
    ],
    ids=["overlong", "babbling", "silent"],
)
async def test_a_failing_program_is_told_why_and_loses_no_board(evening, sent, answers, reason):
    patience = "" if sent else "--patience 3"
    host, port = await door(evening, f"--seats N {patience} {'COMP:beginner ' * 3}")
    north = await BridgeProgram("North", opening="1C").sit(port)
    await one_board(north)
    await north.hear("Start of board")
    north.writer.write(sent.encode())
    for answer in (*answers, f"Error: {reason}", "End of session"):
        await north.hear(answer)
    assert await north.is_hung_up_on()
    assert await host.ends() == f"{reason}."
    assert "TOTAL" in host.printed
    assert await stored_boards(evening) == 1


async def test_a_program_that_cannot_be_seated_is_told_why_and_spoils_nothing(evening):
    host, port = await door(evening, f"--seats NS -o boards=1 {'COMP:beginner ' * 2}")
    north = await BridgeProgram("North").sit(port)
    for line, why in {
        'Connecting "Us" as North using protocol version 18': "taken. Free seats: South",
        'Connecting "Us" as East using protocol version 18': "taken. Free seats: South",
        'Connecting "Us" as South using protocol version 17': "version 17",
        'Connecting "Others" as South using protocol version 18': "partner gave another",
        "GET / HTTP/1.1": "did not begin with",
    }.items():
        stranger = await BridgeProgram("").connect(port)
        stranger.send(line)
        await stranger.hear(f"Error: .*{why}.*")
        assert await stranger.is_hung_up_on()
    north.send("North ready for teams")
    north.writer.close()
    await host.until(lambda: "North has hung up" in host.printed)
    programs = [await BridgeProgram("ANYPL", "Others").sit(port) for _ in range(2)]
    await all_do(programs, BridgeProgram.play_session)
    assert "TOTAL" in await host.ends()


async def test_a_session_outlasts_a_restart_of_the_pub(evening):
    host, port = await door(evening, "-o boards=2")
    programs = await four_programs(port)
    await all_do(programs, one_board)
    await evening.pub.kill()
    await all_do(programs, lambda program: program.hear("Start of board"))
    await asyncio.gather(all_do(programs, BridgeProgram.play_board), evening.pub.start())
    await all_do(programs, lambda program: program.hear("End of session"))
    assert "TOTAL" in await host.ends()
    assert await stored_boards(evening) == 2


async def test_what_cannot_be_set_up_is_refused_in_words(evening):
    for flags, why in {
        "--seats NX": "each of N, E, S, W",
        "bob": "--seats NS",
        "--seats NSE ann": "You are ann yourself",
        "-o scoring=rubber": "only with scoring=duplicate",
        "-o undo=true": "only with undo=false",
        "--patience nan": "--patience is",
        f"--port {evening.pub.port}": "it is in use",
    }.items():
        assert why in await evening.run("ann", f"bluechip {flags}").ends()
    assert "ann" not in await evening.run("ann", "tables").ends()


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('connecting "A b" as anypl using protocol version 18 x', Connecting("A b", None, 18)),
        ("West ready for North's card to trick 13.", Ready(3, "card", 0)),
        ("South bids 7nt. Because", Calls(2, "7N", None, False)),
        ("South passes Alert.", Calls(2, "P", "", False)),
        ("East plays TH. Simulation", Plays(1, "HT")),
        ("East plays h10", Plays(1, "HT")),
        ("East claims 9 tricks", None),
    ],
)
def test_lines_are_read_leniently(line, message):
    assert lines.read_line(line) == message


def test_lines_are_written_as_programs_expect():
    assert lines.cards("Dummy", ["SA", "S4", "DT", "C2"]) == "Dummy's cards : S A 4. H -. D T. C 2."
    assert lines.timing([75, 78], [683, 4223]) == (
        "Timing - N/S : this board  01:15,  total  0:11:23.  "
        "E/W : this board  01:18,  total  1:10:23."
    )
