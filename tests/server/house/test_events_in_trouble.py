"""Events on a disk that fails, and with requests that cross."""

import asyncio

import pytest

from pubprotocol.messages.client import Guest, Invite, Review
from pubprotocol.messages.event_requests import EnterEvent, NewEvent
from pubprotocol.messages.lobby_requests import Attend, CallMe, EnterLobby, Join
from pubprotocol.messages.server import EventReport, Lobby, Refused
from pubprotocol.refusal import Refusal
from pubserver.house.handlers.events import conducting
from pubserver.store.events import EventStore
from pubserver.workers import Overloaded
from tests.server.house.evenings import begin, order, play_out, report, upload
from tests.server.house.pub import until

FOUR_PAIRS = ("ann+bob", "cat+dan", "eve+fay", "gus+hal")


def failing(*arguments):
    raise Refusal("storage", "The disk has failed.")


async def test_an_event_that_is_stored_is_not_refused_for_a_failed_read(pub, monkeypatch):
    dee = await pub.enter("dee")
    monkeypatch.setattr(EventStore, "journal", failing)
    await dee.do(NewEvent(format="pairs"))
    assert dee.last(EventReport).event == 1


@pytest.mark.parametrize("read", ["numbers", "journal"])
async def test_a_pub_that_opens_unable_to_read_its_events_harms_none(pub, monkeypatch, read):
    _, people = await begin(pub, "pairs", FOUR_PAIRS, boards_per_round=1)
    table = people["ann"].table.table
    await play_out(pub, [person for person in people.values() if person.table.table == table])
    monkeypatch.setattr(conducting, "_RETRY_SECONDS", 0.001)
    with monkeypatch.context() as patch:
        patch.setattr(EventStore, read, failing)
        await pub.restart()
        zed = await pub.enter("zed")
        assert (await zed.refused(Review(table=table))).code == "storage"
        assert (await zed.refused(NewEvent(format="pairs"))).code == "storage"
    await until(lambda: pub.house.events.are_all_read)
    assert (await zed.refused(Review(table=table))).code == "sealed"
    await zed.do(NewEvent(format="pairs"))
    assert zed.last(EventReport).event == 2


async def test_a_pause_holds_a_table_from_the_moment_that_it_is_loaded(pub):
    dee, people = await begin(pub, "league", ("ann", "bob"), game="darts")
    mover = pub.actor(people.values())
    move = mover.a_move("T20")
    await dee.do(order("pause"))
    await pub.restart()
    mover = await pub.enter(mover.name)
    async with pub.house.events.loaded[1].lock:
        await mover.request(Join(table=move.table))
        await mover.request(move)
    assert [refusal.code for refusal in mover.heard(Refused)] == ["in_an_event"]


async def test_a_pause_does_not_wait_for_the_events_other_work(pub, monkeypatch):
    dee, people = await begin(pub, "league", ("ann", "bob"), game="darts")
    monkeypatch.setattr(conducting, "tend", failing)
    await dee.do(order("pause"))
    mover = pub.actor(people.values())
    assert (await mover.refused(mover.a_move("T20"))).code == "in_an_event"


async def test_a_ruling_on_a_claim_is_stored_whole_or_not_at_all(pub, monkeypatch):
    dee, people = await begin(pub, "pairs", FOUR_PAIRS, boards_per_round=1)
    [number] = (await report(dee)).matches[0]["tables"]
    table = [person for person in people.values() if person.table.table == number]
    for text in ("3N", "P", "P", "P"):
        await pub.actor(table).move(text)
    before, write = await pub.store.tables.journal(number), pub.store.database.write

    def without_the_ruling(statements):
        is_ruling = any("event_journal" in sql for sql, _ in statements)
        return failing() if is_ruling else write(statements)

    with monkeypatch.context() as patch:
        patch.setattr(pub.store.database, "write", without_the_ruling)
        assert (await dee.refused(order("claim 1 8"))).code == "storage"
    assert await pub.store.tables.journal(number) == before
    await dee.do(order("claim 1 8"))
    assert table[0].view.public["last"]["tricks"] == 8


async def test_someone_fetched_while_asking_for_the_lobby_does_not_break_it(pub):
    dee, ann = await pub.enter("dee"), await pub.enter("ann")
    await dee.do(NewEvent(format="pairs"))
    await ann.do(EnterLobby())
    asking = asyncio.create_task(ann.request(EnterLobby()))
    await asyncio.sleep(0)
    await ann.request(Attend(event=1))
    await asking
    await dee.do(NewEvent(format="teams"))
    await until(lambda: len(ann.last(Lobby).events) == 2)


async def test_a_file_that_no_worker_has_time_for_is_refused_as_busy(pub, monkeypatch):
    def overloaded(*arguments):
        raise Overloaded

    dee = await pub.enter("dee")
    await dee.do(NewEvent(format="pairs"))
    await upload(dee, "ann+bob")
    monkeypatch.setattr(pub.workers.records, "run", overloaded)
    assert (await dee.refused(EnterEvent(event=1, from_file=True))).code == "busy"


async def test_what_is_done_is_not_refused_because_the_tidying_after_it_fails(pub, monkeypatch):
    ann = await pub.enter("ann")
    monkeypatch.setattr(pub.store.people, "release", failing)
    monkeypatch.setattr(pub.store.roster, "enrol", failing)
    await ann.do(CallMe(display="Big Ann"))
    kid = Guest(name="kid", local=True, roster=True)
    await ann.do(Invite(game="darts", guests=[kid], options={"throw": "chalk"}))
    assert ann.table.seats[0].display == "Big Ann"
