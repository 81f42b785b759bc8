import asyncio

import pytest

from pubprotocol.messages.answers import PairingCode
from pubprotocol.messages.client import Pair
from pubprotocol.messages.lobby_requests import Join, Return
from pubprotocol.messages.server import Departed, Goodbye
from pubprotocol.refusal import Refusal
from pubserver.house.handlers.admin import obey
from tests.server.house.pub import hello
from tests.server.house.test_door import PHONE, turned_away


async def rows(pub, command):
    return [line.split() for line in (await obey(pub.house, command, "")).splitlines()[1:]]


async def test_the_landlord_sees_everyone_and_every_unfinished_table(pub):
    assert await obey(pub.house, "people", "") == "Nobody has been here yet."
    _, bob = await pub.table_of("ann", "bob")
    await pub.enter("cat")
    await bob.drop()
    people = [" ".join(row[:-1]) for row in await rows(pub, "people")]
    assert people == ["ann table 1 1", "bob away 1", "cat here 1"]
    [table] = await rows(pub, "tables")
    assert table[:3] == ["1", "bridge", "playing"]
    assert " ".join(table[4:]) == "ann, COMP1, bob (away), COMP2"


async def test_a_closed_table_sends_its_players_away_for_good(pub):
    ann, bob = await pub.table_of("ann", "bob")
    await obey(pub.house, "close", "1")
    await pub.quiet()
    assert ann.last(Departed).reason == bob.last(Departed).reason
    assert "landlord" in ann.last(Departed).reason
    assert not pub.house.tables.loaded
    await pub.restart()
    assert (await (await pub.enter("ann")).refused(Join(table=1))).code == "no_such_table"
    assert await rows(pub, "tables") == []


async def test_a_table_that_cannot_be_replayed_can_still_be_closed(pub):
    await pub.table_of("ann", "bob")
    await pub.play()
    await pub.restart()
    await pub.store.database.write([("UPDATE journal SET text = '?' WHERE kind = 'move'", ())])
    ann = await pub.enter("ann")
    assert (await ann.refused(Join(table=1))).code == "unreadable_game"
    await obey(pub.house, "close", "1")
    assert await rows(pub, "tables") == []


async def test_a_ban_puts_someone_out_and_keeps_their_device_out_until_it_is_lifted(pub):
    eve = await pub.enter("Eve")
    await eve.do(Pair())
    await obey(pub.house, "ban", "EVE")
    assert eve.closed
    assert (eve.last(Goodbye).code, eve.last(Goodbye).reconnect) == ("banned", False)
    code = eve.last(PairingCode).code
    assert (await turned_away(pub, "x", pairing_code=code)).code == "wrong_pairing_code"
    await pub.restart()
    assert (await turned_away(pub, "Eve")).code == "banned"
    assert (await turned_away(pub, "angel", token=hello("Eve").token)).code == "banned"
    assert (await rows(pub, "people"))[0][:2] == ["Eve", "banned"]
    await obey(pub.house, "unban", "eve")
    assert not (await pub.enter("Eve")).closed


async def test_a_robot_takes_a_banned_players_seat_and_play_goes_on(pub):
    eve, ann = await pub.table_of("eve", "ann")
    assert eve.acting_seats
    await obey(pub.house, "ban", "eve")
    await eve.drop()
    assert ann.talk[-1] == "The landlord has put eve out. A robot takes the seat."
    assert (ann.table.host, ann.table.seats[0].robot) == ("ann", True)
    assert ann.acting_seats


async def test_a_ban_frees_the_seat_at_a_table_that_nobody_is_at(pub):
    await pub.table_of("eve", "ann")
    await pub.restart()
    await obey(pub.house, "ban", "eve")
    ann = await pub.enter("ann")
    await ann.do(Return())
    assert ann.acting_seats


async def test_a_game_against_robots_outlasts_a_ban(pub):
    [eve] = await pub.table_of("eve")
    await obey(pub.house, "ban", "eve")
    await eve.drop()
    await obey(pub.house, "unban", "eve")
    again = await pub.enter("eve")
    await again.do(Return())
    assert again.view.private == eve.view.private != {}


async def test_a_ban_does_not_miss_a_connection_that_is_just_coming_in(pub):
    await (await pub.enter("eve")).drop()
    ban, enter = obey(pub.house, "ban", "eve"), pub.enter("eve")
    _, eve = await asyncio.gather(ban, enter, return_exceptions=True)
    assert isinstance(eve, Refusal) or eve.closed


async def test_a_reset_name_goes_with_its_seat_to_whoever_has_the_code(pub):
    ann, _ = await pub.table_of("ann", "bob")
    code = (await obey(pub.house, "reset", "ann")).split()[-1]
    assert ann.last(Goodbye).code == "reset"
    await ann.drop()
    assert (await turned_away(pub, "ann")).code == "name_taken"
    assert (await turned_away(pub, "ann", token=PHONE)).code == "name_taken"
    phone = await pub.enter("ann", token=PHONE, pairing_code=code)
    await phone.do(Return())
    assert phone.table.mine == [0]


async def test_a_notice_reaches_everyone_with_no_escape_in_it(pub):
    everyone = [*await pub.table_of("ann", "bob"), await pub.enter("cat")]
    assert await obey(pub.house, "notice", "Last\x1b orders") == "Told 3 players."
    assert {client.talk[-1] for client in everyone} == {"The landlord says: Last orders"}


@pytest.mark.parametrize(
    ("command", "argument", "code"),
    [
        ("close", "9" * 30, "no_such_table"),
        ("close", "one", "no_such_table"),
        ("ban", "nobody", "no_such_person"),
        ("reset", "", "no_such_person"),
        ("notice", " ", "bad_notice"),
        ("notice", "x" * 401, "bad_notice"),
        ("obey", "", "unknown_command"),
    ],
)
async def test_a_bad_command_is_refused(pub, command, argument, code):
    with pytest.raises(Refusal) as refusal:
        await obey(pub.house, command, argument)
    assert refusal.value.code == code
