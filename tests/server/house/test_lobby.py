from pubprotocol.messages.client import Invite, Listen, Survey
from pubprotocol.messages.lobby_requests import EnterLobby, Join, Leave, Watch
from pubprotocol.messages.server import Lobby
from tests.server.house.pub import until


async def survey(pub, name):
    client = await pub.enter(name)
    await client.do(Survey())
    return client.last(Lobby)


async def test_the_lobby_says_what_everyone_is_doing(pub):
    [ann] = await pub.table_of("ann", open=True)
    await (await pub.enter("bob")).do(Watch(table=ann.table.table))
    await (await pub.enter("cat")).do(Listen())
    await (await pub.enter("dan")).do(EnterLobby())
    await (await pub.enter("eve")).do(Invite())
    lobby = await survey(pub, "fay")
    assert {person.name: person.doing for person in lobby.people} == {
        "ann": "bridge",
        "bob": "watching",
        "cat": "listening",
        "dan": "lobby",
        "eve": "waiting",
    }
    [table] = lobby.tables
    assert (table.host, table.status, table.watchers, table.standing) == ("ann", "playing", 1, "")


async def test_a_private_table_is_listed_only_to_its_own_people(pub):
    await pub.table_of("ann", "bob")
    assert [table.standing for table in (await survey(pub, "bob")).tables] == ["seated"]
    assert (await survey(pub, "eve")).tables == []


async def test_looking_in_takes_no_seat(pub):
    [ann] = await pub.table_of("ann")
    assert [table.standing for table in (await survey(pub, "ann")).tables] == ["alone"]
    await (await pub.enter("ann")).do(Listen())
    assert not ann.closed


async def test_the_lobby_follows_an_open_table_as_it_fills(pub):
    eve, ann, bob = [await pub.enter(name) for name in ("eve", "ann", "bob")]
    await eve.do(EnterLobby())
    await ann.do(Invite(open=True))
    await until(lambda: [table.free for table in eve.last(Lobby).tables] == [3])
    await bob.do(Join(table=ann.table.table))
    await until(lambda: [table.players for table in eve.last(Lobby).tables] == [["ann", "bob"]])
    await ann.do(Leave())
    await bob.do(Leave())
    await until(lambda: not eve.last(Lobby).tables)


async def test_a_seat_can_be_given_up_from_the_lobby(pub):
    ann, bob = await pub.table_of("ann", "bob")
    await bob.do(EnterLobby())
    await bob.do(Leave(table=ann.table.table))
    assert ann.table.seats[2].robot
    await until(lambda: not bob.last(Lobby).tables)
