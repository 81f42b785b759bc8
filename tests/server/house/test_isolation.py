"""Trouble at one table stays at that table."""

import pytest

from pubprotocol.messages.answers import History
from pubprotocol.messages.client import AskStats, Export, Guest, Invite, ListGames, Review
from pubprotocol.messages.lobby_requests import EnterLobby, Join, Leave, Return, Say
from pubprotocol.messages.server import Lobby
from pubserver.games.registry import GAMES
from pubserver.house.handlers import admin

_RECORD = "UPDATE tables SET record = {} WHERE id = ?"
DAMAGE = {
    "an illegal move": "UPDATE journal SET text = '9Z' WHERE table_id = ? AND sequence = 3",
    "a gap": "DELETE FROM journal WHERE table_id = ? AND sequence = 3",
    "no journal": "DELETE FROM journal WHERE table_id = ?",
    "a broken deal": "UPDATE journal SET chances = '[' WHERE table_id = ? AND sequence = 1",
    "a broken record": _RECORD.format("'{'"),
    "stray bytes": _RECORD.format("CAST(x'ff80' AS TEXT)"),
    "an unknown game": _RECORD.format("json_set(record, '$.game', 'skittles')"),
    "an unknown option": _RECORD.format("json_set(record, '$.settings.jokers', 2)"),
    "later rules": _RECORD.format("json_set(record, '$.rules_version', 99)"),
}


@pytest.fixture(params=DAMAGE)
async def damaged(pub, request):
    """Ann and Bob have a sound game of darts, and a later one of bridge that cannot be read."""
    ann, bob = await pub.table_of("ann", "bob", game="darts")
    sound = ann.table.table
    await ann.do(Invite(guests=[Guest(name="bob")], game="bridge", robots=True))
    await bob.do(Join(table=ann.table.table))
    await pub.play(4)
    await pub.store.database.write([(DAMAGE[request.param], (ann.table.table,))])
    await pub.restart()
    return sound, ann.table.table


async def test_an_unreadable_game_is_refused_and_hides_no_other(pub, damaged):
    sound, broken = damaged
    ann = await pub.enter("ann")
    assert (await ann.refused(Join(table=broken))).code == "unreadable_game"
    for request in (Review(table=broken), Export(table=broken)):
        assert (await ann.refused(request)).code != "internal"
    for request in (EnterLobby(), ListGames(), AskStats()):
        await ann.do(request)
    assert sound in [listing.table for listing in ann.last(Lobby).tables]
    assert sound in [game["table"] for game in ann.last(History).games]
    await ann.do(Return())
    assert ann.table.table == sound
    await ann.move("T20 0 16")


async def test_an_unreadable_game_does_not_stop_its_players_starting_another(pub, damaged):
    sound, broken = damaged
    ann = await pub.enter("ann")
    await ann.do(Invite(guests=[Guest(name="bob")], game="bridge"))
    assert ann.table.table > broken
    await ann.do(Leave())
    assert str(sound) in await admin.tables(pub.house, "")


@pytest.mark.parametrize("part", ["apply", "public", "privates"])
async def test_an_exception_in_one_game_touches_no_other_table(pub, monkeypatch, caplog, part):
    bridge = await pub.table_of("ann", "bob", "cat", "dan")
    eve, fay = await pub.table_of("eve", "fay", game="darts")
    with monkeypatch.context() as patch:
        patch.setattr(GAMES["bridge"], part, lambda *_: 1 / 0)
        actor = pub.actor(bridge)
        assert (await actor.refused(actor.a_move("1C"))).code == "internal"
        await eve.move("T20 0 16")
        await bridge[0].do(Say(text="what happened?"))
    assert "ZeroDivisionError" in caplog.text
    assert fay.view.sequence == 2
    assert bridge[1].talk[-1] == "what happened?"

    # Refused means that nothing changed, so the table plays on from where it was.
    await actor.move("1D")
    assert [person.view.public["calls"] for person in bridge] == [["1D"]] * 4


async def test_a_background_task_that_fails_is_logged_and_play_goes_on(pub, caplog):
    async def fail():
        raise ZeroDivisionError

    [ann] = await pub.table_of("ann", "COMP", game="darts")
    pub.house.background.spawn(fail())
    await ann.move("T20 0 16")
    assert "ZeroDivisionError" in caplog.text
