import re

from playwright.async_api import expect

from tests.web.oche import enter_total, shows_scores

KNOCKOUT = "new knockout --game darts -o variant=x01 -o start=40 -o throw=chalk --title Cup"


async def direct(phones, *commands):
    for command in commands:
        await phones.evening.run("dee", f"event {command}").ends()


async def test_a_phone_enters_is_taken_to_each_table_and_sees_the_standings(phones):
    await direct(phones, "new pairs -o rounds=2 -o boards_per_round=1 --title Tuesday")
    names = ("bob", "cat", "dan", "eve", "fay", "gus", "hal")
    others = [await phones.evening.in_lobby(name) for name in names]
    ann = await phones.enter("ann")
    await ann.tap("Enter Tuesday")
    await ann.fill("Partner", "bob")
    await ann.tap("Enter")
    await ann.sees("You are in", "ann+bob")
    await direct(phones, "enter 1 cat+dan eve+fay gus+hal", "start 1")
    for round_ in (1, 2):
        await ann.sees(f"R{round_}/2")
        await ann.page.reload()
        await ann.sees(f"R{round_}/2")
        await direct(phones, *(f"direct 1 board {2 * round_ - n} {round_} 60/40" for n in (0, 1)))
    await ann.sees("The event is over")
    await ann.tap("Standings")
    await expect(ann.page.locator(".results tr")).to_have_count(5)
    await ann.tap("Travellers")
    await ann.sees("Board 2 (top 2)", "60/40")
    await others[0].sees("Tuesday is over")


async def test_a_phone_scores_a_knockout_and_a_television_follows_it(phones):
    await direct(phones, KNOCKOUT, "enter 1 pat jo kim", "direct 1 scorer ann", "start 1")
    bracket = await phones.open("/tv")
    await bracket.tap("Show Cup")
    places = bracket.page.locator(".bracket p")
    await expect(places.filter(has_text=re.compile("pat|jo|kim"))).to_have_count(4)
    ann = await phones.enter("ann")
    await ann.tap("Go to Cup", "Score it")
    await shows_scores(ann, 40, 40)
    match = await phones.open("/tv#1")
    await enter_total(ann, 8)
    await shows_scores(match, 32, 40)
    await ann.tap("Keys", "Double", "D20")
    await expect(places.filter(has_text=re.compile("pat|jo|kim"))).to_have_count(5)
    await ann.tap("Score the next")
    await shows_scores(ann, 40, 40)
    await phones.evening.pub.kill()
    await phones.evening.pub.start()
    await ann.tap("Double", "D20")
    await expect(places.last).to_have_text(re.compile("pat|jo|kim"))


async def test_a_television_is_shown_a_private_table_only_by_its_link(phones):
    bob, ann = await phones.beside("bob", "ann", game="darts", flags="-o variant=501")
    television = await phones.open(f"/tv#{bob.game.table.table}")
    await expect(television.page.get_by_role("alert")).not_to_be_empty()
    await expect(television.page.locator(".slate")).to_have_count(0)
    await ann.tap("Menu", "Show on a television")
    address = ann.page.get_by_role("link", name=re.compile(r"#\d+\."))
    await television.page.goto(await address.get_attribute("href"))
    await shows_scores(television, 501, 501)
