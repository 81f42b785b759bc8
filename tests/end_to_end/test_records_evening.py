import csv
import json
from random import Random

import pytest

from pubprotocol.records import LARGEST_FILE
from pubprotocol.spreadsheet import as_text
from pubserver.records.bridge.reading import read_records
from pubserver.records.script import read_script
from pubserver.referee import judge
from pubserver.robots.bridge import solver
from tests.end_to_end.bridge_table import move
from tests.end_to_end.evening import ENTER, ESC, F3, F4, LEFT, PAGE_DOWN, RIGHT
from tests.end_to_end.line_client import line_client
from tests.server.games.bridge.tables import PASS_OUT
from tests.server.house.test_records import BLOCKED, BLOCKED_PLAY, FILE

F6, END = "\x1b[17~", "\x1b[F"
needs_solver = pytest.mark.skipif(not solver.available(), reason="needs the solver")


async def play_file(evening, text, moves):
    """Ann and three friends at her keyboard."""
    path = evening.directory / "boards.pbn"
    path.write_bytes(text.encode("utf-8-sig"))
    ann = evening.run("ann", f"play bridge --deals {path} --with bob,cat,dan")
    await ann.sees("are prepared")
    for typed in moves:
        await ann.until(lambda: hasattr(ann.game, "view"))
        while not ann.game.may_move:
            ann.game.go_on()
        await move(ann, typed)
    return ann


async def play_darts(evening, name="ann"):
    options = "-o variant=x01 -o start=100 -o double_in=false -o throw=chalk"
    person = evening.run(name, f"play darts {options} --with bob")
    await person.until(lambda: person.session and getattr(person.game, "may_move", False))
    await move(person, "t20 d20")
    await person.is_asked("Game over")
    return person


async def test_a_file_is_played_compared_reviewed_and_exported(evening):
    # Noise that will not deflate, so that the file goes in more than ten pieces.
    padded = f"% {Random(0).randbytes(500_000).hex()}\n{FILE}"
    ann = await play_file(evening, padded, ["2N", "", "", "", "S5", "F9", "Y", "Y"])
    await ann.sees("2NT by North,", "File: 3NT", "10 IMPs to E-W")
    ann.press(F4)
    await ann.is_asked("Deal 1/1, step 1/9")
    await ann.sees("♠ K 9 5", "♠ J 7 3")
    ann.press(RIGHT, RIGHT, LEFT)
    await ann.sees("step 2/9", "ann bids 2NT.")
    ann.press(END, PAGE_DOWN)
    await ann.sees("step 9/9", "This game has 1 finished deal.")
    ann.press(F4)
    await ann.is_asked("Result")
    ann.press(" ")

    script = await evening.run("ann", "export last").ends()
    assert judge(read_script(script))["scores"] == [150, 0]
    path = evening.directory / "out.LIN"
    await evening.run("ann", f"export 1 --output {path}").ends()
    [record] = read_records(path.read_bytes())
    assert (path.read_text()[:3], record.number, record.score) == ("qx|", 5, 150)
    again = f"export 1 --format pbn --output {path}"
    assert "--force" in await evening.run("ann", again).ends()
    assert path.read_text()[:3] == "qx|"
    await evening.run("ann", f"{again} --force").ends()
    assert list(read_records(path.read_bytes())) == [record]
    sheet = path.with_suffix(".csv")
    assert "written as 'csv'" in await evening.run("ann", f"export 1 --output {sheet}").ends()
    assert not sheet.exists()
    assert "no game 1" in await evening.run("eve", "export 1").ends()
    assert "no game 1" in await evening.run("eve", "review 1").ends()


async def test_a_file_that_cannot_be_used_is_refused_in_a_sentence(evening):
    path = evening.directory / "boards.pbn"
    command = f"invite COMP COMP2 COMP3 --deals {path}"
    assert "No such file" in await evening.run("ann", command).ends()
    path.write_text("Dear Ann,")
    assert "no bridge board" in await evening.run("ann", command).ends()
    path.write_bytes(bytes(LARGEST_FILE + 1))
    assert "larger than 10 MB" in await evening.run("ann", command).ends()


@needs_solver
async def test_the_post_mortem_marks_the_card_that_cost_on_the_screen_and_in_words(evening):
    ann = await play_file(evening, f'[Deal "{BLOCKED}"]\n\n{FILE}', BLOCKED_PLAY + PASS_OUT)
    await ann.quit()
    ann = evening.run("ann", "review 1")
    await ann.is_asked("Deal 1/2")
    ann.type("6")
    await ann.sees("♥2 cost 13 tricks. Better: ♥A", "♥ ?")
    ann.press(F6)
    await ann.sees("Par: E-W +100, for 7♠X-1 by N.", "▶♥2?", "Trick 1: East's ♥2 cost 13 tricks")
    ann.press(ESC)
    await ann.is_asked("Deal 1/2")
    ann.press(END, " ")
    await ann.is_asked("Deal 2/2")
    ann.press(ESC)
    await ann.is_asked("Lobby")

    async with line_client(evening, "bob", "play darts") as bob:
        await bob.hears("Throw:")
        bob.type("/review")
        await bob.hears("No hand or leg of this game is finished yet.")
    (evening.directory / "ann").symlink_to(evening.directory / "homes/ann")
    async with line_client(evening, "ann", "") as ann:
        await ann.hears("North is ann")
        for typed, heard in [
            ("/review 1", "Deal 1/2, step 1/12. ann deals"),
            ("", "Deal 1/2, step 2/12. ann bids 1N."),
            ("/postmortem", "East can make 7C and 7H"),
            ("/hand 2", "Deal 2/2, step 1/5."),
            ("/close", "North is ann"),
        ]:
            ann.type(typed)
            await ann.hears(heard)


async def test_the_lobby_leads_to_my_games_and_to_everyones_statistics(evening):
    ann = await play_darts(evening)
    ann.press(F4)
    await ann.is_asked("Leg 1/1")
    ann.type("/lobby")
    await ann.click_on("My games")
    await ann.sees("won", "ann 1-0 bob")
    ann.press(ENTER)
    await ann.is_asked("Leg 1/1, step 1/2")
    ann.press(ESC)
    await ann.is_asked("History")
    ann.press(F3)
    await ann.sees("[Darts, chalk, 100]", "bob", "150.00")
    ann.press(ENTER)
    await ann.sees("ann: Darts, chalk", "1 game, 1 win", "Checkout %", "fewer")
    assert "Hit most often: D20 (1) and T20 (1)." in ann.session.top.describe()
    ann.type("nobody")
    await ann.sees("nobody has finished no game")


async def test_f4_reviews_a_hand_of_45s_while_the_game_goes_on(evening):
    ann = evening.run("ann", "play 45s -o players=2 --with bob")
    await ann.sees("F4 review")
    while ann.game.public["last"] is None:
        ann.game.go_on()
        own = ann.game.private
        offered = own["legal"] or ["keep " + " ".join(own["hand"])]
        await move(ann, "15" if "15" in offered else offered[0])
    ann.press(F4)
    await ann.is_asked("Hand 1/1, step 1/")
    ann.press(END)
    await ann.sees("High card" if ann.game.public["last"]["high_card"] else "Nobody has high card")
    ann.press(ESC)
    await ann.is_asked("Result")


async def test_history_and_stats_print_for_people_programs_and_spreadsheets(evening):
    await play_darts(evening, "-7")

    def printed(command):
        return evening.run("-7", command).ends()

    assert "won" in await printed("history")
    assert [game["scores"] for game in json.loads(await printed("history --json"))] == [[0, 100]]
    text = await printed("stats")
    assert all(part in text for part in ("-7: Darts, chalk", "150.00", "█"))
    assert (await printed("stats --ascii")).isascii()
    assert json.loads(await printed("stats --json"))[0]["heat"] == {"T20": 1, "D20": 1}
    own, friend = csv.DictReader((await printed("stats --everyone --csv")).splitlines())
    assert (own["name"], own["average"], friend["name"]) == ("'-7", "150.0", "bob")
    assert "--solo" in await evening.run("eve", "history").ends()


@pytest.mark.parametrize(
    "name", ["007", "1e5", "-a1", "=1+1", "+x", "@x", ".5", "3-4", "TRUE", "mar1", "Dec-25", "\t=1"]
)
def test_a_name_that_a_spreadsheet_would_alter_is_marked_as_text(name):
    assert as_text(name) == "'" + name.replace("\t", " ")


@pytest.mark.parametrize("name", ["ann", "ann2", "Zoë", "mary", "ann/bob", "trueman"])
def test_other_names_are_left_alone(name):
    assert as_text(name) == name
