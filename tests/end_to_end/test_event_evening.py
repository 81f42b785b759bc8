"""Events from the command line, the lobby and the form."""

import json

from tests.end_to_end.bridge_table import make
from tests.end_to_end.evening import F5, RIGHT


async def run(evening, command):
    return await evening.run("dee", f"event {command}").ends()


async def test_pairs_is_set_up_on_the_form_entered_from_the_lobby_and_played(evening):
    dee = await evening.in_lobby("dee")
    dee.type("/event")
    await dee.sees("New event: pairs")
    for line in ("title=Tuesday Pairs", "rounds=2", "boards_per_round=1", ""):
        dee.type(line)
    await dee.sees("Event 1, Tuesday Pairs", "Nobody has entered yet")
    people = [
        await evening.in_lobby(name)
        for name in ("ann", "bob", "cat", "dan", "eve", "fay", "gus", "hal")
    ]
    ann = people[0]
    await ann.click_on("Event 1: Tuesday Pairs")
    await ann.is_asked("Entry")
    ann.type("/enter bob")
    await dee.sees("ann+bob")
    await people[4].click_on("Event 1: Tuesday Pairs")
    await people[4].sees("Press Enter to put your name down")
    people[4].type("")
    await people[4].sees("You are in")
    dee.type("/enter cat+dan fay gus hal")
    await ann.sees("6  hal")
    dee.type("/start")
    for round_ in (1, 2):
        for person in people:
            await person.sees(f"Round {round_}/2", f"Board {round_}")
        tables = {person.game.table.table for person in people}
        for number in tables:
            await make([p for p in people if p.game.table.table == number], *"PPPP")
    await ann.sees("Tuesday Pairs is over")
    ann.press(F5)
    await ann.sees("1=  ann+bob", "50")
    ann.press(RIGHT * 3)
    await ann.sees("Board 2 (top 2)", "Pass")


async def test_a_knockout_is_run_from_the_command_line(evening, tmp_path):
    made = json.loads(
        await run(evening, "new knockout --game darts -o variant=501 -o throw=chalk --json")
    )
    assert (made["event"], made["status"], made["standings"], made["matches"]) == (
        1,
        "entering",
        [],
        [],
    )
    (file := tmp_path / "entry.csv").write_text("Name\nBig Dave\nann\nbob\n")
    assert "Big Dave" in await run(evening, f"enter 1 --file {file}")
    assert "entered twice" in await run(evening, "enter 1 ann")
    assert "(bye)" in await run(evening, "start 1")
    await run(evening, "direct 1 result 1 2-0")
    dee = evening.run("dee", "event 1")
    await dee.sees("/score scores match 2")
    dee.type("/score")
    await dee.sees("F3 sheet")
    for visit in ("180", "0", "180", "0", "T20 T19 D12"):
        await make([dee], visit)
    await dee.sees("is over")
    shown = json.loads(await run(evening, "show 1 --json"))
    assert shown["standings"][0]["name"] == shown["matches"][1]["winner"]
    assert "--force" in await run(evening, "direct 1 result 1 0-2")
    await run(evening, f"export 1 --output {tmp_path / 'out.csv'}")
    assert len((tmp_path / "out.csv").read_text().splitlines()) == 3


async def test_an_event_survives_the_server_being_killed(evening):
    await run(evening, "new pairs -o rounds=2 -o boards_per_round=1 -o field=4")
    await run(evening, "enter 1 ann+COMP:beginner")
    ann = evening.run("ann", "event 1")
    await ann.is_asked("Entry")
    await run(evening, "start 1")
    await ann.sees("Round 1/2")
    hand = ann.game.private["hand"]
    await evening.pub.kill()
    await evening.pub.start()
    await ann.until(lambda: ann.session.visits == 2 and not ann.session.rejoining)
    assert ann.game.private["hand"] == hand
    ann.type("/leave")
    await ann.sees("See    Event 1")
    shown = json.loads(await run(evening, "show 1 --json"))
    assert [len(match["tables"]) for match in shown["matches"]] == [1] * 4
