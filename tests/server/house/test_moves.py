import asyncio

import pytest

from pubprotocol.messages.lobby_requests import Join, Return, Watch
from pubprotocol.messages.server import Refused

FOUR = ("ann", "bob", "cat", "dan")


async def test_a_move_is_shown_to_everyone_and_acknowledged_to_its_maker(pub):
    people = await pub.table_of(*FOUR)
    dealer = pub.actor()
    move = dealer.a_move("1C")
    await dealer.do(move)
    for person in people:
        assert person.view.public["calls"] == ["1C"]
        assert person.view.move_id == (move.id if person is dealer else "")


@pytest.mark.parametrize("restart", [False, True])
async def test_a_move_sent_twice_is_applied_once(pub, restart):
    await pub.table_of(*FOUR)
    dealer = pub.actor()
    move = dealer.a_move("P")
    await dealer.do(move)
    await pub.play(2)
    if restart:
        await pub.restart()
        dealer = await pub.enter(dealer.name)
        await dealer.do(Return())
    [view] = await dealer.do(move)
    assert (view.move_id, len(view.public["calls"])) == (move.id, 3)


async def test_a_stale_move_is_refused_with_a_fresh_view(pub):
    await pub.table_of(*FOUR)
    await pub.play()
    second = pub.actor()
    view, refusal = await second.ask(second.a_move("P", sequence=1))
    assert (view.type, view.whole, view.sequence) == ("view", True, 2)
    assert (type(refusal), refusal.code) == (Refused, "stale")


async def test_two_moves_for_one_turn_at_once_make_one_entry(pub):
    await pub.table_of(*FOUR)
    dealer = pub.actor()
    await asyncio.gather(dealer.request(dealer.a_move("1C")), dealer.request(dealer.a_move("1D")))
    assert dealer.view.public["calls"] == ["1C"]
    assert dealer.last(Refused).code == "stale"


async def test_nobody_moves_for_another_seat(pub):
    people = await pub.table_of(*FOUR, open=True)
    watcher = await pub.enter("eve")
    await watcher.do(Watch(table=1))
    dealer = pub.actor()
    for other in [*people, watcher]:
        if other is not dealer:
            assert (await other.refused(dealer.a_move("P"))).code == "not_your_seat"


async def test_a_game_with_robots_goes_on_after_a_restart(pub):
    [ann] = await pub.table_of("ann", "COMP1")
    await pub.play(3)
    before = ann.view
    await pub.restart()
    ann = await pub.enter("ann")
    await ann.do(Join(table=1))
    assert (ann.view.public, ann.view.private) == (before.public, before.private)
    await pub.play()
    assert ann.view.sequence > before.sequence
