import pytest

from pubprotocol.messages.client import Assign, Guest, Invite, Listen, Propose
from pubprotocol.messages.lobby_requests import (
    Decline,
    DoNotDisturb,
    EnterLobby,
    Ignore,
    Join,
    Say,
    Type,
)
from pubprotocol.messages.server import Lobby, Ring, RingOff, Typing
from tests.server.house.pub import Pub, until


async def in_lobby(pub, name, **fields):
    client = await pub.enter(name, **fields)
    await client.do(EnterLobby())
    return client


async def inviting(pub, host, *guests, **fields):
    client = await pub.enter(host)
    await client.do(Invite(guests=[Guest(name=name) for name in guests], **fields))
    return client


def presence(host, name):
    return next(seat.presence for seat in host.table.seats if seat.name == name)


async def test_the_host_sees_how_each_call_is_going(pub):
    await in_lobby(pub, "bob")
    await (await pub.enter("cat")).drop()
    ann = await inviting(pub, "ann", "bob", "cat", "dan")
    await until(lambda: presence(ann, "dan") == "unknown")
    await until(lambda: presence(ann, "cat") == "offline")
    assert presence(ann, "bob") == "ringing"

    cat = await in_lobby(pub, "cat")
    assert presence(ann, "cat") == "ringing"
    ring = cat.last(Ring)
    assert (ring.caller, ring.game, ring.summary) == ("ann", "bridge", "rubber bridge")
    await cat.do(Join(table=ring.table))
    assert presence(ann, "cat") == "here"
    assert cat.last(RingOff).table == ring.table


async def test_a_ring_repeats_three_times_at_most(tmp_path):
    async with Pub(tmp_path, ring_interval=0.01) as pub:
        bob = await in_lobby(pub, "bob")
        ann = await inviting(pub, "ann", "bob")
        await until(lambda: presence(ann, "bob") == "unanswered")
        await bob.do(EnterLobby())
        assert len(bob.heard(Ring)) == 3


async def test_a_listener_is_rung_only_while_no_client_is_open(pub):
    listener, client = await pub.enter("bob"), await in_lobby(pub, "bob")
    await listener.do(Listen())
    await inviting(pub, "ann", "bob")
    assert (len(client.heard(Ring)), len(listener.heard(Ring))) == (1, 0)
    await client.drop()
    assert len(listener.heard(Ring)) == 1


async def test_declining_tells_the_host_and_frees_the_seat(pub):
    bob = await in_lobby(pub, "bob")
    ann = await inviting(pub, "ann", "bob")
    await bob.do(Decline(table=ann.table.table))
    assert presence(ann, "bob") == "declined"
    assert bob.heard(RingOff)
    assert (await bob.refused(Join(table=ann.table.table))).code == "no_such_table"


async def test_cancelling_stops_the_ring_and_withdraws_the_seat(pub):
    bob = await in_lobby(pub, "bob")
    ann = await inviting(pub, "ann", "bob")
    await until(lambda: bob.last(Lobby).tables)
    await ann.do(Assign(seat=2, guest=Guest()))
    assert bob.heard(RingOff)
    await until(lambda: not bob.last(Lobby).tables)
    assert (await bob.refused(Join(table=ann.table.table))).code == "no_such_table"


async def test_an_invitation_expires(tmp_path):
    async with Pub(tmp_path, invitation_life=0.05) as pub:
        ann = await inviting(pub, "ann", "bob")
        await until(lambda: presence(ann, "bob") == "expired")
        bob = await in_lobby(pub, "bob")
        assert not bob.heard(Ring)
        assert (await bob.refused(Join(table=ann.table.table))).code == "expired"


async def test_an_invitation_outlasts_a_restart(pub):
    ann = await inviting(pub, "ann", "bob")
    await pub.restart()
    bob = await in_lobby(pub, "bob")
    assert [(t.table, t.standing) for t in bob.last(Lobby).tables] == [(ann.table.table, "invited")]


async def test_do_not_disturb_is_remembered_and_lets_the_invitation_wait(pub):
    await (await pub.enter("bob")).do(DoNotDisturb(on=True))
    await pub.restart()
    bob = await in_lobby(pub, "bob")
    ann = await inviting(pub, "ann", "bob")
    await until(lambda: bob.last(Lobby).tables)
    assert (presence(ann, "bob"), bob.heard(Ring)) == ("busy", [])
    await bob.do(DoNotDisturb(on=False))
    assert (presence(ann, "bob"), len(bob.heard(Ring))) == ("ringing", 1)


async def test_someone_in_a_game_is_busy_but_still_sees_the_banner(pub):
    [bob] = await pub.table_of("bob")
    ann = await inviting(pub, "ann", "bob")
    assert (presence(ann, "bob"), len(bob.heard(Ring))) == ("busy", 1)


async def test_an_ignored_person_is_not_heard_and_cannot_ring(pub):
    ann, bob, cat = [await in_lobby(pub, name) for name in ("ann", "bob", "cat")]
    await bob.do(Ignore(name="ANN", on=True))
    await ann.do(Type(text="psst"))
    await ann.do(Say(text="psst"))
    await ann.do(Invite(guests=[Guest(name="bob")]))
    await bob.do(EnterLobby())
    assert (cat.talk, len(cat.heard(Typing))) == (["psst"], 1)
    assert not [frame for frame in bob.frames if b"psst" in frame]
    assert (bob.heard(Ring), bob.last(Lobby).tables, presence(ann, "bob")) == ([], [], "busy")


@pytest.mark.parametrize(
    ("others", "invited"),
    [({}, "Robert"), ({"bob": ""}, "bob"), ({"Bobby": "bob@elm"}, "bob")],
)
async def test_a_machine_finds_a_friend_only_when_nothing_else_could_be_meant(pub, others, invited):
    await pub.enter("Robert", machine="bob@Elm.local")
    for name, machine in others.items():
        await pub.enter(name, machine=machine)
    ann = await pub.enter("ann")
    await ann.do(Invite(guests=[Guest(name="bob", machine="elm")]))
    assert ann.table.seats[2].name == invited
    assert any("Robert claims to be bob@elm" in line for line in ann.talk) == (invited == "Robert")


@pytest.mark.parametrize("answer", [Join, Decline])
async def test_resuming_an_adjourned_game_rings_the_other_players(pub, answer):
    ann, bob = await pub.table_of("ann", "bob")
    number = ann.table.table
    for person in (ann, bob):
        await person.do(Propose(motion="adjourn"))
    await bob.do(EnterLobby())
    await ann.do(Join(table=number))
    assert (bob.last(Ring).caller, ann.heard(Ring)) == ("ann", [])
    await bob.do(answer(table=number))
    assert bob.last(RingOff).table == number


async def test_a_ring_names_whoever_asked_for_the_guest(pub):
    cat, dan = await in_lobby(pub, "cat"), await in_lobby(pub, "dan")
    ann = await inviting(pub, "ann", "bob", "dan")
    await inviting(pub, "bob", "ann", "cat")
    assert ann.table.host == "ann"
    assert (cat.last(Ring).caller, dan.last(Ring).caller) == ("bob", "ann")
    await cat.do(EnterLobby())
    assert [table.caller for table in cat.last(Lobby).tables] == ["bob"]


async def test_a_guest_of_a_table_that_is_taken_in_is_still_rung_in_its_hosts_name(pub):
    eve = await in_lobby(pub, "eve")
    await inviting(pub, "bob", "ann", "eve")
    ann = await inviting(pub, "ann", "bob", "cat", "dan", game="45s", options={"players": 6})
    assert (eve.last(Ring).table, eve.last(Ring).caller) == (ann.table.table, "bob")


async def test_a_player_who_is_called_back_hears_who_called(pub):
    ann, bob, cat, _ = await pub.table_of("ann", "bob", "cat", "dan")
    await cat.do(EnterLobby())
    await bob.do(Invite(guests=[Guest(name=name) for name in ("ann", "cat", "dan")]))
    assert (ann.table.host, cat.last(Ring).caller) == ("ann", "bob")
