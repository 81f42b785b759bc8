import re

import pytest
from playwright.async_api import expect

from pubprotocol.fortyfives.rules import RULES
from pubprotocol.qr import in_half_blocks, qr_code
from tests.web.cards import types

MARKUP = '<img src=x onerror="document.title=1"><b>hi</b>'


async def test_a_guest_follows_a_terminals_link_types_a_name_and_is_in_the_seat(phones):
    ann = phones.evening.run("ann", "invite COMP1:beginner cat --game bridge")
    await ann.sees("/link")
    ann.type("/link")
    await ann.sees("camera")
    url = re.search(r"http://\S+", ann.text)[0]
    await ann.sees(*(line.strip() for line in in_half_blocks(qr_code(url))))
    ann.press(" ")

    bob = await phones.open("/#" + url.partition("#")[2])
    assert not await bob.page.evaluate("isSecureContext")
    await bob.come_in("Big Bob")
    await bob.sees("West · seated")
    await ann.sees("Big Bob")
    assert bob.page.url == phones.url + "/"
    ann.type("/start")
    await bob.is_told("Waiting for ann")
    await expect(bob.page.locator(".hand .card")).to_have_count(13)


async def test_a_phone_sets_up_a_table_from_the_options_and_rings_a_terminal(phones):
    bob, ann = await phones.evening.in_lobby("bob"), await phones.enter("ann")
    await ann.tap("Invite bob", "45s")
    await ann.choose("Players", "6")
    await ann.choose("Game type", "partners in pairs")
    await ann.choose("Players", "3")
    await ann.page.get_by_text("More options").tap()
    await ann.page.get_by_role("checkbox", name="Kitty").tap()
    await ann.choose("Kitty size", "5")
    await ann.fill("Game at", "999")
    await ann.page.keyboard.press("Tab")
    await ann.sees("250")
    await expect(ann.page.get_by_label("Game at")).to_have_value("120")
    await ann.fill("Game at", "60")
    await ann.page.keyboard.press("Tab")
    await ann.tap("Start 45s for 3, cutthroat, to 60")
    await ann.sees("ringing…", "/#1.")
    await bob.sees("ann")
    bob.type("/accept")
    await bob.sees("F3 sheet")
    options = bob.game.options
    assert (options.players, options.kitty_cards, options.target) == (3, 5, 60)

    await ann.tap("Menu", "Rules")
    await ann.sees(RULES["order"][1])
    await ann.tap("Close", "Menu")
    await ann.sees("Reviews, statistics and directing")


async def test_talk_goes_letter_by_letter_both_ways_and_markup_stays_text(phones):
    bob, ann = await phones.evening.in_lobby("bob"), await phones.open()
    await ann.come_in(MARKUP)
    await ann.sees(re.compile("'<img.*will not do as a name"))
    await ann.come_in("ann")
    await ann.tap(re.compile("Talk$"))
    await ann.page.keyboard.type("eveni")
    await bob.sees("ann… eveni")
    await bob.say(MARKUP)
    await ann.sees(f"bob: {MARKUP}")
    await ann.page.keyboard.type("ng\n")
    await bob.sees("ann: evening")
    bob.press("\x1bOQ", "<script>al")
    await ann.sees("bob: <script>al")
    assert await ann.page.locator("body :is(img, script)").count() == 0


async def test_votes_are_asked_and_answered_from_a_phone_while_another_watches(phones):
    robots = ("COMP2:beginner", "COMP3:beginner")
    ann, bob = await phones.beside("ann", "bob", *robots, flags="--open")
    cat = await phones.enter("cat")
    await cat.tap("Watch")
    await types(ann, "1C")
    await cat.is_told("Waiting for bob")
    assert await cat.page.locator(".card").count() == 0
    ann.type("/undo")
    await bob.sees("ann asks to take back a move.")
    await bob.tap("Yes")
    await cat.is_told("Waiting for ann")

    await bob.tap("Menu", "Show hands", "Show hands")
    await ann.sees("bob asks to show")
    ann.type("/yes")
    await expect(cat.page.locator(".diagram")).to_have_count(4)
    shown = await cat.page.locator(".diagram").all_inner_texts()
    assert len(re.findall(r"10|[2-9JQKA]", " ".join(shown))) == 52
    await bob.tap("Menu", "Adjourn", "Adjourn")
    await ann.sees("bob asks to adjourn")
    ann.type("/yes")
    await bob.sees("Your tables", "· adjourned")


@pytest.mark.parametrize("settings", [{"door_code": "swordfish"}])
async def test_a_newcomer_needs_the_door_code_and_a_second_device_a_pairing_code(phones):
    ann = await phones.open()
    await ann.come_in("ann")
    await ann.fill("Door code", "haddock")
    await ann.tap("Come in")
    await ann.sees("That is not the door code.")
    await ann.fill("Door code", "swordfish")
    await ann.tap("Come in", "Menu", "Add a device")
    code = await ann.page.locator(".code").text_content()

    tablet = await phones.open()
    await tablet.tap("Pair with my other device")
    await tablet.fill("Pairing code", code)
    await tablet.tap("Come in")
    await tablet.sees("You are ann")
    await tablet.page.reload()
    await tablet.sees("You are ann")


async def test_another_site_can_neither_load_the_pub_by_its_own_name_nor_call_it(phones):
    visitor = await phones.new()
    # Under a name that the pub refuses, the browser is at another origin on loopback.
    answer = await visitor.page.goto(phones.url.replace("pub.test", "other.test"))
    assert answer.status == 421
    await visitor.page.route("**/blank", lambda route: route.fulfill(content_type="text/html"))
    await visitor.page.goto("http://other.test/blank")
    dial = """url => new Promise(done => {
        const socket = new WebSocket(url);
        [socket.onopen, socket.onclose] = [() => done("open"), () => done("refused")];
    })"""
    socket = phones.url.replace("http", "ws") + "/ws"
    assert await visitor.page.evaluate(dial, socket) == "refused"
    await visitor.page.goto(phones.url)
    assert await visitor.page.evaluate(dial, socket) == "open"
