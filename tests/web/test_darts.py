import re

import pytest
from playwright.async_api import expect

from tests.web.oche import accept, enter_total, flick, scorer_of, shows_scores, tap_bed

REAL_501 = "-o variant=501 -o throw=chalk"


async def test_a_leg_of_real_darts_is_played_by_touch_beside_a_terminal(phones):
    bob, ann = await phones.beside("bob", "ann", game="darts", flags=REAL_501)

    async def bob_misses():
        await bob.until(lambda: bob.game.may_move)
        bob.type("0")
        await ann.is_told("Your turn")

    await bob_misses()
    await enter_total(ann, 179)
    await ann.sees("179")
    await expect(ann.page.locator(".note.bad")).to_be_visible()
    await expect(ann.page.get_by_label("The visit's total")).to_have_value("179")
    await ann.tap("Erase", "Erase")
    await enter_total(ann, 80)
    await bob_misses()
    await ann.tap("Board")
    for left in (261, 201, 141):
        await tap_bed(ann, "T20")
        await shows_scores(ann, 501, left)
    await bob_misses()
    await ann.sees("Out: T20 T19 D12")
    await ann.tap("Keys", "Treble", "T20")
    await shows_scores(ann, 501, 81)
    await ann.tap("Undo")
    await shows_scores(ann, 501, 141)
    await ann.tap("Total", "100")
    await bob_misses()
    await enter_total(ann, 41)
    await ann.sees("How many darts?")
    await ann.tap("3")
    await ann.sees("at a double?")
    await ann.tap("2")
    await ann.is_told("Game over")
    await bob.until(lambda: bob.game.over)
    figures = bob.game.public["figures"][1]
    assert (figures["darts"], figures["checkout_darts"], figures["highest_finish"]) == (12, 2, 41)


async def test_a_scorer_corrects_an_earlier_visit(phones):
    dee = await scorer_of(phones, "Pat", "Jo")
    await dee.tap("60")
    await shows_scores(dee, 241, 301)
    await dee.tap("45")
    await shows_scores(dee, 241, 256)
    await dee.tap("Score", "Correct visit 1", "Keys", "Double", "D20", "1", "Miss")
    await shows_scores(dee, 260, 256)
    await dee.is_told("Pat")


async def test_a_simulated_dart_is_aimed_by_a_tap_and_thrown_by_a_flick_or_a_button(phones):
    bob, ann = await phones.beside("bob", "ann", game="darts", flags="-o first=2")
    await ann.is_told("Your turn")
    await tap_bed(ann, "T19")
    await expect(ann.page.get_by_label("Aim").locator(":checked")).to_have_text("Aim: T19")
    await flick(ann, right=40)
    await bob.until(lambda: bob.game.public["thrown"] == 1)
    [dart] = bob.game.public["darts"]
    assert dart["aim"] == [-31.8, -98.0]
    assert dart["release"] == pytest.approx([2.3, 16.6], abs=0.3)
    await ann.is_told("Your turn")
    await ann.tap("Throw")
    await bob.until(lambda: bob.game.public["thrown"] == 2)
    assert "release" not in bob.game.public["darts"][1]
    await expect(ann.page.locator(".board .dart")).to_have_count(2)


async def test_every_variant_has_its_scoreboard(phones):
    ann = await phones.enter("ann")
    for number, (options, bed, shown) in enumerate(
        (
            ("variant=clock", "S1", "Go for 2"),
            ("variant=slider", "S10", "Go for 11"),
            ("variant=cricket", "T20", "⊗"),
            ("variant=shanghai", "T1", "Round 1 of 7"),
            ("variant=halveit", "T20", re.compile("^100$")),
            ("variant=bobs27", "D1", re.compile("^29$")),
            ("variant=killer -o numbers=3,20", "D20", "Killer, on D20"),
        )
    ):
        flags = f"--game darts -o throw=chalk -o first=2 -o {options}"
        phones.evening.run(f"host{number}", f"invite ann {flags}")
        await accept(ann)
        await ann.is_told("Your turn")
        await tap_bed(ann, bed)
        await ann.sees(shown)
        await ann.tap("Menu", "Lobby, keep seat")
        await ann.is_told("The lobby")
