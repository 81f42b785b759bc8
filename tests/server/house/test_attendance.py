from functools import partial

import pytest

from pubprotocol.messages.client import (
    Alert,
    Analyse,
    Explain,
    Export,
    Guest,
    HideHands,
    Hint,
    Invite,
    ListGames,
    Propose,
    Rematch,
    Review,
    Start,
    Substitute,
    Vote,
)
from pubprotocol.messages.lobby_requests import (
    Decline,
    EnterLobby,
    Join,
    Leave,
    Return,
    Say,
    Type,
    Watch,
)
from pubprotocol.messages.server import Backlog, Departed, Goodbye, Refused, Welcome
from tests.server.house.pub import Pub

FOUR = ("ann", "bob", "cat", "dan")


async def test_nobody_can_enter_or_disturb_a_private_table(pub):
    ann, *_ = await pub.table_of(*FOUR)
    eve, number = await pub.enter("eve"), ann.table.table
    for kind in (Join, Watch, Leave, Decline):
        assert (await eve.refused(kind(table=number))).code == "no_such_table"
    assert (await eve.refused(ann.a_move("1C"))).code == "no_table"
    assert (await eve.refused(Return())).code == "no_seat"
    assert {type(message) for message in eve.messages} == {Welcome, Refused}


async def test_nobody_can_act_or_ask_for_another_seat(pub):
    ann, bob, *_ = await pub.table_of(*FOUR, open=True)
    eve = await pub.enter("eve")
    await eve.do(Watch(table=ann.table.table))
    for other in (bob, eve):
        for request in (
            ann.a_move("1C"),
            Hint(seat=0),
            Explain(seat=0, subject="1C"),
            Alert(seat=0, text="forged"),
        ):
            assert (await other.refused(request)).code == "not_your_seat"
    assert (await eve.refused(Join(table=ann.table.table))).code == "table_full"
    assert (await eve.refused(Propose(motion="end"))).code == "not_seated"
    assert (await eve.refused(Substitute(seat=0))).code == "not_seated"
    assert ann.view.public["calls"] == []


async def test_a_seated_person_cannot_also_watch(pub):
    ann, *_ = await pub.table_of(*FOUR, open=True)
    assert (await (await pub.enter("bob")).refused(Watch(table=ann.table.table))).code == "seated"


async def test_watchers_see_hands_only_by_everyones_consent_and_are_then_unheard(pub):
    ann, *others = await pub.table_of(*FOUR, open=True)
    eve, fay = await pub.enter("eve"), await pub.enter("fay")
    for watcher in (eve, fay):
        await watcher.do(Watch(table=ann.table.table))
    await eve.do(Say(text="evening"))
    await ann.do(Propose(motion="show_hands"))
    for other in others:
        assert (eve.view.face_up, eve.view.private) == (None, {})
        await other.do(Vote(motion="show_hands", agree=True))
    assert eve.view.face_up["hands"][0] == ann.view.private[0]["hand"]

    # They still know the hands after these are hidden again.
    await ann.do(HideHands())
    assert eve.view.face_up is None
    await eve.do(Type(text="psst"))
    await eve.do(Say(text="psst"))
    await ann.do(Join(table=ann.table.table))
    assert "psst" in fay.talk
    assert "evening" in ann.talk
    assert not [frame for frame in ann.frames if b"psst" in frame]

    for _ in range(4):
        await pub.actor().move("P")
    await eve.do(Say(text="what a dull hand"))
    assert "what a dull hand" in ann.talk


async def hands_on_show(pub):
    ann, *others = await pub.table_of(*FOUR, open=True)
    await ann.do(Propose(motion="show_hands"))
    for other in others:
        await other.do(Vote(motion="show_hands", agree=True))
    eve = await pub.enter("eve")
    await eve.do(Watch(table=ann.table.table))
    assert eve.view.face_up
    return ann, eve


async def is_heard(watcher, player):
    await watcher.do(Say(text=(text := f"psst {len(watcher.frames)}")))
    return text in player.talk


async def pass_out(pub):
    for _ in range(4):
        await pub.actor().move("P")


async def test_a_watcher_who_sees_the_hands_is_unheard_in_every_later_deal(pub):
    ann, eve = await hands_on_show(pub)
    for _ in range(2):
        await pass_out(pub)
        assert not await is_heard(eve, ann)
    await ann.do(HideHands())
    assert not await is_heard(eve, ann)


@pytest.mark.parametrize("deals_before", [0, 1])
async def test_a_restart_does_not_forget_that_a_watcher_has_seen_the_hands(pub, deals_before):
    table = (await hands_on_show(pub))[0].table.table
    for _ in range(deals_before):
        await pass_out(pub)
    await pub.restart()
    *players, eve = [await pub.enter(name) for name in (*FOUR, "eve")]
    for player in players:
        await player.do(Join(table=table))
    await eve.do(Watch(table=table))
    assert not await is_heard(eve, players[0])
    await pass_out(pub)
    assert await is_heard(eve, players[0])


@pytest.mark.parametrize("request_type", [Review, Export, partial(Analyse, hand=1)])
async def test_a_guest_who_never_sat_cannot_read_a_private_game(pub, request_type):
    ann, eve = await pub.enter("ann"), await pub.enter("eve")
    await ann.do(Invite(guests=[Guest(name="eve")], options={"scoring": "duplicate", "boards": 1}))
    await ann.do(Start())
    await ann.move("7N")
    await ann.do(Propose(motion="end"))
    await ann.do(Review(table=ann.table.table))
    assert (await eve.refused(request_type(table=ann.table.table))).code == "no_such_game"
    assert (await eve.do(ListGames()))[0].games == []


async def test_a_robot_that_stands_in_cannot_agree_to_show_its_owners_hand(tmp_path):
    async with Pub(tmp_path, patience=0) as pub:
        ann, bob = await pub.table_of("ann", "bob", open=True)
        await bob.do(Substitute(seat=0))
        await bob.do(Propose(motion="show_hands"))
        assert (bob.table.hands_shown, bob.table.proposal.awaiting) == (False, ["ann"])
        await bob.do(Vote(motion="show_hands", agree=False))
        await ann.drop()
        assert (await bob.refused(Propose(motion="show_hands"))).code == "absent"


async def test_everyone_is_told_when_a_latecomer_or_a_rematch_hides_the_hands(pub):
    ann, bob, eve = [await pub.enter(name) for name in ("ann", "bob", "eve")]
    await ann.do(Invite(guests=[Guest(name="bob")], open=True, robots=True))
    await ann.do(Start())
    await eve.do(Watch(table=1))
    await ann.do(Propose(motion="show_hands"))
    assert eve.view.face_up
    await bob.do(Join(table=1))
    assert eve.view.face_up is None
    assert "Watchers no longer see the hands." in [line.text for line in bob.last(Backlog).lines]

    for request in (Propose(motion="show_hands"), Propose(motion="end"), Rematch()):
        await ann.do(request)
        await bob.do(request)
    assert (eve.table.table, eve.view.face_up) == (2, None)
    assert ann.last(Backlog).lines[-1].text == "Watchers no longer see the hands."


async def test_the_last_to_leave_is_told_that_the_game_ends(pub):
    ann, bob = await pub.table_of("ann", "bob")
    for person, reason in ((ann, "table."), (bob, "table, which ends the game.")):
        await person.do(Leave())
        assert person.last(Departed).reason == f"You have left the {reason}"


async def test_a_robot_stands_in_only_after_the_wait(pub):
    ann, bob, *_ = await pub.table_of(*FOUR)
    await bob.drop()
    assert ann.table.seats[1].presence == "away"
    assert (await ann.refused(Substitute(seat=1))).code == "too_soon"


async def test_the_seat_comes_back_on_return(tmp_path):
    async with Pub(tmp_path, patience=0) as pub:
        ann, bob, *_ = await pub.table_of(*FOUR)
        hand = bob.view.private[1]["hand"]
        assert (await ann.refused(Substitute(seat=1))).code == "too_soon"
        await bob.drop()
        await ann.do(Substitute(seat=1))
        await ann.move("1C")
        assert len(ann.view.public["calls"]) == 2
        bob = await pub.enter("bob")
        await bob.do(Return())
        assert (bob.view.private[1]["hand"], ann.table.seats[1].robot) == (hand, False)


async def test_an_idle_player_can_be_replaced_and_take_the_seat_back(tmp_path):
    async with Pub(tmp_path, patience=0) as pub:
        ann, bob, *_ = await pub.table_of(*FOUR)
        await bob.do(Substitute(seat=0))
        assert len(bob.view.public["calls"]) == 1
        assert (await ann.refused(ann.a_move("P"))).code == "robot_standing_in"
        await ann.do(Join(table=ann.table.table))
        assert not bob.table.seats[0].robot


async def test_the_newest_connection_takes_the_seat_and_the_old_cannot_fight_back(pub):
    [old] = await pub.table_of("ann")
    new = await pub.enter("ann", instance="laptop")
    await new.do(Return())
    goodbye = old.last(Goodbye)
    assert (goodbye.code, goodbye.reconnect, old.closed) == ("taken_over", False, True)

    # As if the old client had been offline, and had missed that.
    again = await pub.enter("ann")
    await again.do(Join(table=new.table.table, resume=True))
    assert (again.last(Goodbye).code, new.closed) == ("taken_over", False)


async def test_a_reconnecting_client_replaces_its_own_dead_connection(pub):
    [dead] = await pub.table_of("ann")
    again = await pub.enter("ann")
    await again.do(Join(table=dead.table.table, resume=True))
    assert again.view.private == dead.view.private


@pytest.mark.parametrize("going", [None, EnterLobby(), Leave()])
async def test_a_table_with_nobody_at_it_leaves_memory(pub, going):
    [ann] = await pub.table_of("ann")
    await (ann.do(going) if going else ann.drop())
    await pub.quiet()
    assert pub.house.tables.loaded == {}


async def test_an_alert_reaches_the_opponents_and_not_partner(pub):
    ann, bob, cat, dan = await pub.table_of(*FOUR)
    await ann.do(Alert(seat=0, text="shows hearts"))
    await cat.do(Join(table=ann.table.table))
    assert bob.talk[-1] == dan.talk[-1] == "Alert from ann: shows hearts"
    assert not [frame for frame in cat.frames if b"shows hearts" in frame]
