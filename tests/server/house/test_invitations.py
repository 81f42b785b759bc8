import asyncio
import time
from itertools import permutations

import pytest

from pubprotocol.messages.client import (
    Assign,
    Guest,
    Invite,
    Listen,
    Propose,
    Start,
    Substitute,
    Swap,
)
from pubprotocol.messages.lobby_requests import Decline, Join, Return
from pubprotocol.messages.server import Ring, RingOff
from tests.server.house.pub import Pub

NAMES = ("ann", "bob", "cat", "dan")


def invitation(*names, **fields):
    return Invite(guests=[Guest(name=name) for name in names], **fields)


def typed_by(name):
    return (
        invitation(*NAMES[1:], options={"laws": "modern"}) if name == "ann" else invitation("ann")
    )


def assert_all_at_anns_table(people):
    assert len({person.table.table for person in people.values()}) == 1
    table = people["ann"].table
    assert (table.status, table.options["laws"]) == ("playing", "modern")
    assert [seat.name for seat in table.seats] == list(NAMES)


@pytest.mark.parametrize("order", list(permutations(NAMES))[::3])
async def test_the_order_of_typing_does_not_matter(pub, order):
    people = {name: await pub.enter(name) for name in NAMES}
    for name in order:
        await people[name].do(typed_by(name))
    assert_all_at_anns_table(people)
    assert len(await pub.store.tables.all_unfinished()) == 1


async def test_invitations_sent_at_the_same_moment_meet(pub):
    people = {name: await pub.enter(name) for name in reversed(NAMES)}
    await asyncio.gather(*(person.do(typed_by(name)) for name, person in people.items()))
    assert_all_at_anns_table(people)


async def test_answering_adopts_the_hosts_game(pub):
    ann, bob = await pub.enter("ann"), await pub.enter("bob")
    await ann.do(invitation("bob", game="darts"))
    await bob.do(invitation("ann"))
    assert (bob.table.game, bob.table.status) == ("darts", "playing")


async def test_a_latecomer_takes_the_seat_from_the_robot(pub):
    ann, bob = await pub.enter("ann"), await pub.enter("bob")
    await ann.do(invitation("bob"))
    await ann.do(Start())
    assert ann.table.seats[2].robot
    await bob.do(invitation("ann"))
    assert (bob.table.table, bob.table.mine) == (ann.table.table, [2])
    assert not ann.table.seats[2].robot
    assert not [line for line in bob.talk if "/new" in line]


async def test_a_guest_who_declines_after_the_start_has_no_part_in_the_game(pub):
    ann, bob = await pub.enter("ann"), await pub.enter("bob")
    await ann.do(invitation("bob"))
    await ann.do(Start())
    await bob.do(Decline(table=1))
    assert [seat.name for seat in ann.table.seats] == ["ann", "COMP1", "COMP3", "COMP2"]


async def after_a_night(pub, game):
    """Ann and Bob, who left a game unfinished at her table."""
    await pub.table_of("ann", "bob", game=game)
    await pub.restart()
    return await pub.enter("ann"), await pub.enter("bob")


@pytest.mark.parametrize("game", ["bridge", "darts"])
async def test_an_invitation_typed_again_goes_back_to_the_game_and_rings(pub, game):
    ann, bob = await after_a_night(pub, game)
    await bob.do(Listen())
    await ann.do(invitation("bob", game=game))
    assert (ann.table.table, ann.talk.count("Ringing bob."), len(bob.heard(Ring))) == (1, 1, 1)
    assert (bob.last(Ring).caller, bob.last(Ring).table) == ("ann", 1)
    await bob.do(invitation("ann"))
    assert (bob.table.table, bob.last(RingOff).table, ann.heard(Ring)) == (1, 1, [])


async def test_a_guest_who_comes_back_first_rings_the_host(pub):
    ann, bob = await after_a_night(pub, "darts")
    await ann.do(Listen())
    await bob.do(invitation("ann"))
    assert ann.last(Ring).caller == "bob"
    await ann.do(invitation("bob"))
    assert ann.table.table == bob.table.table == 1


@pytest.mark.parametrize("names", [("ann", "bob"), ("bob", "ann", "COMP", "COMP")])
async def test_an_unfinished_game_of_darts_does_not_stand_in_the_way_of_bridge(pub, names):
    await after_a_night(pub, "darts")
    host = await pub.enter(names[0])
    await host.do(invitation(*names[1:]))
    assert (host.table.game, host.table.status) == ("bridge", "waiting")
    assert host.talk[-1] == "You also have darts unfinished with them, in the /lobby."


async def test_the_form_opens_a_new_table_beside_an_unfinished_game(pub):
    ann, bob = await after_a_night(pub, "darts")
    await ann.do(invitation("bob", game="darts", fresh=True))
    await bob.do(invitation("ann"))
    assert ann.table.table == bob.table.table != 1


async def test_a_table_that_was_opened_by_mistake_does_not_hide_the_game(pub):
    ann, bob = await after_a_night(pub, "darts")
    await ann.do(invitation("bob"))
    await bob.do(invitation("ann"))
    assert bob.table.game == "bridge"
    await pub.restart()
    ann, bob = await pub.enter("ann"), await pub.enter("bob")
    await ann.do(invitation("bob", game="darts"))
    await bob.do(invitation("ann"))
    assert ann.table.table == bob.table.table == 1


async def test_the_same_commands_resume_an_adjourned_game(pub):
    ann, bob = await pub.table_of("ann", "bob", game="darts")
    for person in (ann, bob):
        await person.do(Propose(motion="adjourn"))
    await ann.do(invitation("bob", game="darts"))
    await bob.do(invitation("ann"))
    assert (ann.table.table, bob.table.table, bob.table.status) == (1, 1, "playing")


@pytest.mark.parametrize("order", list(permutations(NAMES))[::3])
async def test_a_four_meets_at_its_rubber_though_two_of_them_have_darts_going(pub, order):
    await pub.table_of(*NAMES, laws="modern")
    await after_a_night(pub, "darts")
    people = {name: await pub.enter(name) for name in NAMES}
    for name in order:
        await people[name].do(typed_by(name))
    assert_all_at_anns_table(people)
    assert people["ann"].table.table == 1


async def test_an_invitation_takes_nobody_from_a_game_that_can_go_on(tmp_path):
    async with Pub(tmp_path, patience=0) as pub:
        ann, bob = await after_a_night(pub, "darts")
        await bob.do(Return())
        await bob.do(Substitute(seat=0))
        await ann.do(invitation("bob", game="bridge"))
        assert (bob.table.game, bob.last(Ring).game) == ("darts", "bridge")


@pytest.mark.parametrize(
    ("way_back", "rings"), [(Return(), 1), (Join(table=1), 1), (Join(table=1, resume=True), 0)]
)
async def test_the_first_to_come_back_rings_the_rest_unless_it_was_a_drop(pub, way_back, rings):
    ann, bob = await after_a_night(pub, "bridge")
    await bob.do(Listen())
    await ann.do(way_back)
    assert len(bob.heard(Ring)) == rings


async def test_of_two_unfinished_games_an_answer_goes_to_where_the_caller_sits(pub):
    await pub.table_of("ann", "bob", game="darts")
    ann, bob = await after_a_night(pub, "45s")
    await ann.do(Join(table=1))
    await bob.do(invitation("ann"))
    assert bob.table.table == 1


async def test_inviting_again_renews_an_invitation_that_lapsed_during_play(pub, monkeypatch):
    ann, bob = await pub.enter("ann"), await pub.enter("bob")
    await ann.do(invitation("bob"))
    await ann.do(Start())
    tomorrow = time.time() + 24 * 60 * 60
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert (await bob.refused(Join(table=1))).code == "expired"
    await ann.do(invitation("bob"))
    await bob.do(invitation("ann"))
    assert (bob.table.table, bob.table.mine) == (1, [2])


async def test_only_the_host_arranges_the_table_and_hosting_passes_on(pub):
    ann, bob = await pub.enter("ann"), await pub.enter("bob")
    await ann.do(invitation("bob"))
    await bob.do(invitation("ann"))
    for request in (Start(), Swap(first=0, second=1), Assign(seat=1, guest=Guest(name="COMP"))):
        assert (await bob.refused(request)).code == "not_host"
    assert (await ann.refused(Assign(seat=2, guest=Guest()))).code == "seat_taken"
    await ann.drop()
    assert bob.table.host == "bob"
    await bob.do(Swap(first=1, second=2))
    assert bob.table.mine == [1]


@pytest.mark.parametrize(
    ("asked", "code"),
    [
        (invitation("ANN"), "self_invitation"),
        (invitation("bob", "Bob"), "named_twice"),
        (invitation("b", "c", "d", "e"), "too_many_players"),
        (invitation("bob", game="chess"), "unknown_game"),
        (invitation("bob", options={"colour": "red"}), "bad_option"),
        (invitation("b ob"), "bad_name"),
    ],
)
async def test_a_bad_invitation_opens_no_table(pub, asked, code):
    assert (await (await pub.enter("ann")).refused(asked)).code == code
    assert await pub.store.tables.all_unfinished() == []
