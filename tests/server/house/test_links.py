import pytest

from pubprotocol.messages.client import AskLink, Guest, Invite
from pubprotocol.messages.lobby_requests import Join, Leave, Watch
from pubprotocol.messages.server import TableLink


@pytest.fixture(autouse=True)
def web(pub):
    pub.house.web_address = lambda: "http://pub.test"


async def link_from(player):
    await player.do(AskLink())
    table, key = player.last(TableLink).url.removeprefix("http://pub.test/#").split(".")
    return {"table": int(table), "key": key}


async def test_a_link_gives_an_empty_seat_at_a_private_table_even_after_a_restart(pub):
    ann = await pub.enter("ann")
    await ann.do(Invite(game="45s", guests=[Guest(name="cat")], options={"players": 3}))
    link = await link_from(ann)
    assert link == await link_from(ann)
    await pub.restart()
    bob, dan = await pub.enter("bob"), await pub.enter("dan")
    await bob.do(Join(**link))
    assert [seat.name for seat in bob.table.seats] == ["ann", "cat", "bob"]
    assert (await dan.refused(Join(**link))).code == "table_full"
    await dan.do(Watch(**link))
    assert (dan.table.mine, dan.table.open) == ([], False)


async def test_no_other_key_opens_a_table_or_tells_that_it_is_there(pub):
    [ann], [cat], [eve] = [await pub.table_of(name) for name in ("ann", "cat", "eve")]
    link, other, bob = await link_from(ann), await link_from(cat), await pub.enter("bob")
    assert len(link["key"]) >= 16
    for key in ("", link["key"][:-1], other["key"], "é"):
        for table in (link["table"], eve.table.table):
            for request in (Join, Watch):
                assert (await bob.refused(request(table=table, key=key))).code == "no_such_table"


async def test_in_play_a_link_gives_a_robots_seat_and_first_that_of_the_hosts_partner(pub):
    [ann] = await pub.table_of("ann")
    link, bob = await link_from(ann), await pub.enter("bob")
    await bob.do(Join(**link))
    assert (bob.table.mine, bob.table.seats[2].robot) == ([2], False)
    assert set(bob.view.private) == {2}
    await ann.move("P")
    assert bob.acting_seats == [2]
    await bob.do(Join(**link))
    assert bob.table.mine == [2]


async def test_a_link_does_not_let_anyone_see_a_second_hand(pub):
    [ann] = await pub.table_of("ann")
    link, bob, cat = await link_from(ann), await pub.enter("bob"), await pub.enter("cat")
    await bob.do(Join(**link))
    await bob.do(Leave())
    await bob.do(Join(**link))
    assert bob.table.mine == [2]
    await bob.do(Leave())
    await cat.do(Join(**link))
    assert (await bob.refused(Join(**link))).code == "seen_the_cards"


async def test_only_a_player_gets_the_link_and_only_at_a_pub_with_pages(pub):
    [ann] = await pub.table_of("ann", open=True)
    key, bob = (await link_from(ann))["key"], await pub.enter("bob")
    await bob.do(Watch(table=ann.table.table))
    assert (await bob.refused(AskLink())).code == "not_seated"
    assert not [frame for frame in bob.frames if key.encode() in frame]
    pub.house.web_address = None
    assert (await ann.refused(AskLink())).code == "no_web"
