"""Seats that change hands in play, the cut, and what people are called."""

from random import Random

import pytest

from pubprotocol.messages.client import AskStats, Assign, Guest, ListGames, Propose, Rematch, Vote
from pubprotocol.messages.lobby_requests import CallMe, Join, Leave, Say, Watch
from pubprotocol.messages.server import Said
from pubprotocol.refusal import Refusal

FOUR = ("ann", "bob", "cat", "dan")


def invite(name, seat):
    return Assign(seat=seat, guest=Guest(name=name))


async def pass_out(pub):
    for _ in range(4):
        await pub.actor().move("P")


async def test_a_newcomer_takes_over_a_seat_and_each_keeps_their_own_record(pub):
    ann, bob, _, dan = await pub.table_of(*FOUR, scoring="duplicate", boards=2)
    for text in ("P", "P", "P", "1C", "P", "P", "P"):
        await pub.actor().move(text)
    await pub.play(1)
    for text in ("F", "Y", "Y"):
        await pub.actor().move(text)
    hand, eve = dan.view.private[3]["hand"], await pub.enter("eve")
    await dan.do(Leave())
    assert (await bob.refused(invite("eve", 0))).code == "seat_taken"
    await bob.do(invite("eve", 3))
    await eve.do(Join(table=1))
    assert (eve.view.private[3]["hand"], ann.table.seats[3].robot) == (hand, False)
    await pass_out(pub)
    for client, declared, result in ((dan, 1, "left"), (eve, 0, "won")):
        [stats], [history] = await client.do(AskStats()), await client.do(ListGames())
        figures = {figure["key"]: figure["value"] for figure in stats.lines[0]["figures"]}
        assert (figures.get("contracts", 0), history.games[0]["result"]) == (declared, result)


async def test_whoever_has_seen_other_cards_waits_for_the_next_deal(pub):
    ann, bob, cat, dan = await pub.table_of(*FOUR, open=True)
    eve = await pub.enter("eve")
    await eve.do(Watch(table=1))
    await ann.do(Propose(motion="show_hands"))
    for other in (bob, cat, dan):
        await other.do(Vote(motion="show_hands", agree=True))
    for leaver in (cat, dan):
        await leaver.do(Leave())
    await pub.restart()
    ann, cat = await pub.enter("ann"), await pub.enter("cat")
    await ann.do(Join(table=1))
    for name in ("eve", "cat"):
        assert (await ann.refused(invite(name, 3))).code == "seen_the_cards"
    assert (await ann.refused(invite("bob", 3))).code == "named_twice"
    assert await ann.refused(Assign(seat=3, guest=Guest(name="kid", local=True)))
    await ann.do(invite("cat", 2))
    await cat.do(Join(table=1))
    assert cat.table.mine == [2]


async def test_a_watcher_who_is_shown_the_hands_after_the_invitation_cannot_sit(pub):
    [ann] = await pub.table_of("ann", open=True)
    eve = await pub.enter("eve")
    await eve.do(Watch(table=1))
    await ann.do(invite("eve", 1))
    await ann.do(Propose(motion="show_hands"))
    assert (await eve.refused(Join(table=1))).code == "seen_the_cards"


async def test_a_cut_needs_everyones_consent_and_draws_the_seats_afresh(pub):
    ann, bob, cat, dan = people = await pub.table_of(*FOUR, scoring="duplicate", boards=1)
    pub.house.tables.shuffler = Random(1)
    await pass_out(pub)
    await ann.do(Rematch())
    await bob.do(Rematch(cut=True))
    for other in (cat, dan):
        await other.do(Rematch())
    assert (ann.table.status, ann.table.cutting) == ("over", True)
    await ann.do(Rematch())
    names = [seat.name for seat in ann.table.seats]
    assert sorted(names) == list(FOUR) != names
    assert [names[person.table.mine[0]] for person in people] == list(FOUR)
    assert f"The cut: {names[0]} and {names[2]} against {names[1]} and {names[3]}." in ann.talk


async def test_people_and_robots_have_display_names_beside_their_login_names(pub):
    ann, bob = await pub.table_of("ann", "bob")
    await bob.do(CallMe(display="  Big  Dave O'Brien "))
    await bob.do(Say(text="evening"))
    assert (ann.last(Said).name, ann.last(Said).display) == ("bob", "Big Dave O'Brien")
    await pub.restart()
    bob = await pub.enter("bob")
    await bob.do(Join(table=1))
    assert [(seat.name, seat.display) for seat in bob.table.seats] == [
        ("ann", ""),
        ("COMP1", "Ada (bot)"),
        ("bob", "Big Dave O'Brien"),
        ("COMP2", "Bert (bot)"),
    ]


@pytest.mark.parametrize(
    "display",
    [
        "Ann",
        "A n n",
        "Аnn",
        "big dave",
        "Big Dave",
        "BIG-DAVE",
        "O’Brien",
        "OBrien",
        "Ada (bot)",
        "Ada Bot",
        "COMP 1",
        "ann/bob",
        "x\u202e",
        "x" * 25,
    ],
)
async def test_no_display_name_can_pass_for_someone_elses(pub, display):
    await pub.enter("ann")
    await pub.enter("big.dave")
    await (await pub.enter("pat")).do(CallMe(display="O'Brien"))
    eve = await pub.enter("eve")
    assert (await eve.refused(CallMe(display=display))).code in ("name_taken", "bad_name")


async def test_a_display_name_is_kept_from_later_logins_until_it_is_given_up(pub):
    await (await pub.enter("dave")).do(CallMe(display="Big Dave"))
    await pub.restart()
    with pytest.raises(Refusal, match="looks too like dave"):
        await pub.enter("big_dave")
    await (await pub.enter("dave")).do(CallMe(display="Dave"))
    await pub.enter("big_dave")
    assert (await (await pub.enter("eve")).refused(CallMe(display="DAVE"))).code == "name_taken"
