"""The first release's terminal at today's pub, and today's terminal at the first release's."""

import shlex

import pytest

from tests.compatibility.released import released_program
from tests.end_to_end.bridge_table import go_on, make, move, play_cards
from tests.end_to_end.evening import ENTER, F2, Evening, clean_environment
from tests.end_to_end.real_terminal import RealTerminal


@pytest.fixture
def old_terminal(evening, tmp_path):
    program = released_program("pubclient", tmp_path / "released")

    def run(name, command):
        home = tmp_path / name
        environment = clean_environment(name=name, server=evening.pub.url, no_mdns=1, home=home)
        return RealTerminal([*program, *shlex.split(command)], environment)

    return run


async def old_move(old, label, text, new):
    """Typed at the old terminal, until the new one has seen it."""
    await old.until(lambda: old.prompt.startswith(label))
    sequence = new.game.view.sequence
    old.press(text + ENTER)
    await new.until(lambda: new.game.view.sequence > sequence)


async def test_a_rubber_is_played_and_talked_over_by_old_and_new_terminals(evening, old_terminal):
    ann = evening.run("ann", "invite cat bob dan")
    await ann.until(lambda: ann.prompt)
    new = [ann, evening.run("cat", "invite ann"), evening.run("dan", "invite ann")]
    async with old_terminal("bob", "invite ann") as bob:
        for person in (*new, bob):
            await person.sees("F3 sheet")
        await ann.say("good luck")
        await bob.sees("ann: good luck")
        bob.press(f"{F2}and you{ENTER}{F2}")
        await ann.sees("bob: and you")
        for passes in (2, 1):
            await make(new, *"P" * passes)
            await old_move(bob, "Bid", "3n", ann)
            await make(new, *"PPP")
            await play_cards(new, 1)
            await old_move(bob, "Play from dummy", "", ann)
            await play_cards(new, 1)
            await old_move(bob, "Play>", "f", ann)
            await make(new, "y", "y")
            if passes == 2:
                await go_on(new)
                await bob.sees("Result>")
                bob.press(" ")
        await bob.sees("Game over", "N-S win")


async def test_an_old_terminal_alerts_and_answers_a_defenders_claim(evening, old_terminal):
    ann = evening.run("ann", "invite cat bob dan")
    await ann.until(lambda: ann.prompt)
    new = [ann, cat := evening.run("cat", "invite ann"), evening.run("dan", "invite ann")]
    async with old_terminal("bob", "invite ann") as bob:
        for person in new:
            await person.sees("F3 sheet")
        await make(new, "P", "P")
        await old_move(bob, "Bid", "1n", ann)
        bob.press(f"/alert 12-14{ENTER}")
        await cat.sees("1NT!", "12-14")
        await make(new, "p! forcing")
        await bob.sees("Alert from dan: forcing")
        await make(new, "P", "P", "F7", "y")
        await old_move(bob, "Accept claim?", "y", ann)
        await bob.sees("down 1")


async def test_an_old_terminal_is_taken_to_its_seat_in_each_round_of_an_event(
    evening, old_terminal
):
    async def direct(command):
        return await evening.run("dee", f"event {command}").ends()

    await direct("new pairs -o rounds=2 -o boards_per_round=1 -o field=4")
    await direct("enter 1 bob+COMP:beginner")
    async with old_terminal("bob", "") as bob:
        await bob.sees("Lobby>")
        await direct("start 1")
        await bob.sees("Round 1 of 2", "Board 1", "Bid>")
        # His table must end the round, or later notices push the next one's off the screen.
        bob.press(f"7N{ENTER}")
        await bob.until(lambda: "7NT" in bob.text and "6NT" not in bob.text)
        for match in (2, 1) if "match 1:" in bob.text else (1, 2):
            await direct(f"direct 1 board {match} 1 P")
        await bob.sees("Round 2 of 2", "Board 2")


@pytest.mark.parametrize(
    ("flags", "label", "text"),
    [
        ("--game darts -o variant=501 -o throw=chalk", "", "T20 5 1"),
        ("--game 45s -o players=2", "Bid", "20"),
    ],
)
async def test_an_old_terminal_sets_up_the_other_games_and_plays(
    evening, old_terminal, flags, label, text
):
    async with old_terminal("bob", f"invite ann {flags}") as bob:
        await bob.sees("bob's table")
        ann = evening.run("ann", "invite bob")
        await ann.sees("F3 sheet")
        await bob.sees("F3 sheet")
        await old_move(bob, label, text, ann)
        assert ann.game.view.actors == [1]


async def test_an_old_terminal_follows_totals_and_its_numbers_stay_beds(evening, old_terminal):
    ann = evening.run("ann", "invite bob --game darts -o variant=501 -o throw=chalk")
    await ann.until(lambda: ann.prompt)
    async with old_terminal("bob", "invite ann") as bob:
        await bob.sees("F3 sheet")
        await move(ann, "180")
        await bob.sees("321 left")
        await old_move(bob, "Chalk", "20", ann)
        assert (ann.game.public["scores"], ann.game.public["in_hand"]) == ([321, 481], 2)
        ann.type("u")
        await bob.sees("ann asks to take back a move")
        await old_move(bob, "Chalk", "/yes", ann)
        assert ann.game.public["scores"] == [321, 501]


async def test_a_new_terminal_chalks_darts_and_reads_statistics_at_an_old_pub(tmp_path):
    evening = Evening(tmp_path)
    evening.pub.program = released_program("pubserver", tmp_path / "released")
    async with evening:
        command = "play darts -o variant=x01 -o start=40 -o throw=chalk --with bob"
        ann = evening.run("ann", command)
        await ann.is_asked("ann: Chalk")
        ann.type("d20")
        await ann.is_asked("Game over")
        assert "ann/bob: Darts, chalk" in await evening.run("ann", "stats").ends()
        assert "too old" in await evening.run("ann", f"{command},cat --scorer").ends()


async def test_a_new_terminal_plays_at_an_old_pub(tmp_path):
    evening = Evening(tmp_path)
    evening.pub.program = released_program("pubserver", tmp_path / "released")
    async with evening:
        [ann] = await evening.table_of("ann", "COMP", "COMP", "COMP")
        await move(ann, "7n")
        assert ann.game.public["calls"][0] == "7N"
