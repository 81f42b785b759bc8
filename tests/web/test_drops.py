"""Whatever happens to the connection, the seat comes back and a move is made once."""

import json
import re

import pytest

from tests.web.cards import GOLD_BUTTON, types
from tests.web.phones import Phone

ROBOTS = ("COMP2:beginner", "COMP3:beginner")
# Stands between the page and its socket, where a test can have it lose what passes.
BAD_WIFI = """
window.wifi = { moves: [], lose: "" };
window.WebSocket = class extends WebSocket {
    constructor(url) {
        super(url);
        wifi.socket = this;
        this.addEventListener("message", (event) => this.dead && event.stopImmediatePropagation());
    }
    send(text) {
        wifi.last = JSON.parse(text).type;
        const isMove = wifi.last === "move";
        if (isMove) wifi.moves.push(text);
        if (!this.dead && !(isMove && wifi.lose === "move")) super.send(text);
        if (isMove && wifi.lose) [this.dead, wifi.lose] = [true, ""];
    }
};
"""


@pytest.fixture
async def table(phones):
    """With Bob, on the phone, about to press the button that bids 7NT."""
    ann, bob = await phones.beside("ann", "bob", *ROBOTS)
    await bob.page.add_init_script(BAD_WIFI)
    await bob.page.reload()
    await types(ann, "P")
    await bob.tap("7NT")
    return ann, bob


async def bid_once(ann, bob):
    await ann.until(lambda: ann.game.may_move and len(ann.game.public["calls"]) == 4, "its turn")
    await bob.is_told("Waiting for ann")
    assert ann.game.public["calls"][1] == "7N"
    assert await bob.page.locator(".note").all_text_contents() == []


@pytest.mark.parametrize("lost", ["move", "answer"])
async def test_a_move_on_a_socket_that_dies_silently_is_sent_again_with_its_id(table, lost):
    ann, bob = table
    await bob.page.evaluate("lost => { wifi.lose = lost }", lost)
    await bob.page.locator(GOLD_BUTTON).tap()
    await bid_once(ann, bob)
    first, *again = map(json.loads, await bob.page.evaluate("wifi.moves"))
    assert again
    assert all(move == first for move in again)


async def test_a_reload_in_mid_move_loses_neither_the_seat_nor_the_move(table):
    ann, bob = table
    await bob.page.evaluate("wifi.lose = 'move'")
    await bob.page.locator(GOLD_BUTTON).tap()
    await bob.page.reload()
    await bid_once(ann, bob)


async def test_a_move_made_while_the_pub_is_down_is_played_when_it_is_back(phones, table):
    ann, bob = table
    await phones.evening.pub.kill()
    await bob.sees("Reconnecting")
    await bob.page.locator(GOLD_BUTTON).tap()
    await bob.is_told("Sending")
    await phones.evening.pub.start()
    await bid_once(ann, bob)


async def test_a_phone_that_wakes_with_a_dead_socket_catches_up(table):
    ann, bob = table
    await bob.page.evaluate("wifi.socket.dead = true")
    await ann.say("still there?")
    await bob.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert await bob.page.evaluate("wifi.last") == "survey"
    await bob.tap(re.compile("Talk$"))
    await bob.sees("ann: still there?")


async def test_a_second_tab_takes_the_seat_and_the_first_can_take_it_back(phones, table):
    _, bob = table
    second = Phone(await bob.page.context.new_page(), phones.faults)
    await second.page.goto(phones.url)
    await second.tap("Go back")
    await second.is_told("Your turn: bid")
    await bob.tap("Play here instead")
    await bob.is_told("Your turn: bid")
    await second.sees("another tab")
