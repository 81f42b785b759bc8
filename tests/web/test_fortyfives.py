import re

from playwright.async_api import expect

from tests.end_to_end.test_fortyfives_evening import take_turn
from tests.web.cards import GOLD_BUTTON, commit, playable, types, whose_turn
from tests.web.phones import DESKTOP, ON_ITS_SIDE, TABLET, UPRIGHT


async def test_a_phone_bids_keeps_and_plays_against_a_terminal_until_one_owes(phones):
    flags = "-o players=2 -o target=45 -o kitty=true"
    ann, bob = await phones.beside("ann", "bob", game="45s", flags=flags)
    await types(ann, "P")
    await bob.tap("15")
    await commit(bob, ann)
    await bob.tap("hearts")
    await commit(bob, ann)
    await bob.sees("5 J A K Q 10 9 8 7 6 4 3 2")
    while await whose_turn(ann) == "ann":
        await take_turn(ann)

    await expect(bob.page.locator(GOLD_BUTTON)).to_have_text(re.compile(r"Keep \d"))
    assert len(await playable(bob)) == 8
    for size in (ON_ITS_SIDE, TABLET, DESKTOP, UPRIGHT):
        await bob.resize(size)
        assert await bob.out_of_reach() == [], size
    kept = bob.page.locator(".hand [aria-pressed=true]")
    suggested = await kept.count()
    await bob.page.locator(".hand [aria-pressed=false]").first.tap()
    await kept.and_(bob.page.locator(".trump")).first.tap()
    await bob.sees("throw 1 trump away")
    await commit(bob, ann)
    assert ann.game.public["draws"][1] == 5 - suggested

    while not ann.game.over:
        if ann.game.result_waits:
            last = ann.game.public["last"]
            await bob.sees(f"{last['bid']}, taking {last['took'][last['bidder']]}.")
            await bob.tap("Next hand")
            ann.press(" ")
            await ann.stops_seeing("Space goes on.")
        elif await whose_turn(ann) == "ann":
            await take_turn(ann)
        else:
            if ann.game.public["phase"] in ("bidding", "naming"):
                await bob.page.locator(".choice").first.tap()
            await commit(bob, ann)
    [(loser, debt)] = [pair for pair in enumerate(ann.game.public["debts"]) if any(pair[1])]
    await bob.sees(f"{('ann', 'bob')[loser]} owes {sum(debt)}: game 1")
    await bob.tap("Score")
    await expect(bob.page.locator("dialog tr")).to_have_count(len(ann.game.public["sheet"]) + 2)

    await bob.tap("Close", "Play again")
    await ann.sees("Ready for another: bob")
    ann.type("/again")
    await expect(bob.page.locator(".hand .card")).to_have_count(5)
