"""What a long game costs the other tables, a review and the wire, counted in work and bytes."""

import asyncio
from random import Random

import pytest
from pydantic_core import from_json, to_json

from pubclient.link.sheets import WholeSheets
from pubprotocol.messages import NEW_ROWS
from pubprotocol.messages.answers import Replay
from pubprotocol.messages.client import Guest, Invite, Propose, Review
from pubprotocol.messages.lobby_requests import Join, Watch
from pubprotocol.messages.server import Sheets, View
from pubprotocol.refusal import Refusal
from pubserver.games.bridge import field
from pubserver.games.bridge.board import Line
from pubserver.games.darts.position import Position
from pubserver.games.match import Match
from pubserver.house.handlers.history import jobs
from pubserver.house.tables.table import Table
from pubserver.records.review import Excerpt
from pubserver.records.standing import StoredGame
from tests.load.long_games import bridge_move, deals_with_results
from tests.load.party import a_move
from tests.scripts import new_match
from tests.server.games.test_playouts import darts_move
from tests.server.house.pub import Pub

SHORT_LEGS = {"variant": "x01", "start": 41, "legs": 4, "sets": 99}


def counting(monkeypatch, owner, name):
    calls, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given: calls.append(1) or real(*given))
    return calls


async def darts_for_two(pub, moves, seed=0, undoing=0.0, **options):
    """Both at one keyboard, so that a correction needs nobody's consent."""
    ann, guests = await pub.enter("ann"), [Guest(name="bob", local=True)]
    await ann.do(Invite(guests=guests, game="darts", options=options, fresh=True))
    await throw_on(pub, ann, moves, Random(seed), undoing)
    return ann


async def throw_on(pub, ann, moves, random, undoing=0.0):
    for _ in range(moves):
        match = pub.match(ann)
        text = f"undo {random.randint(1, 9)}"
        if match.over and random.random() < 0.5:
            text = "fix 1 1 1 1"
        elif not match.over and random.random() >= undoing:
            text = darts_move(match, match.game.legal(match.state, match.actors[0]), random)
        await ann.request(ann.a_move(text))


async def check_every_review(pub, ann):
    record = await pub.store.tables.record(ann.table.table)
    journal = await pub.store.tables.journal(record.id)
    whole = Excerpt(StoredGame(record.game, record.rules_version, record.settings, journal))
    for hand in (None, *range(1, jobs.review(whole, None, 1)[0]["hands"] + 1)):
        await ann.do(Review(table=record.id, hand=hand))
        expected = from_json(to_json(jobs.review(whole, hand, 1)[0]))
        assert {key: getattr(ann.last(Replay), key) for key in expected} == expected
    beyond = await ann.refused(Review(table=record.id, hand=expected["hands"] + 1))
    assert beyond.reason == f"That game has {expected['hands']} finished hands."


@pytest.mark.parametrize(
    ("options", "moves", "undoing"),
    [
        (SHORT_LEGS | {"wobble": 4, "diddle": True}, 90, 0),
        (SHORT_LEGS | {"throw": "chalk", "diddle": True}, 150, 0.08),
        (SHORT_LEGS | {"throw": "chalk", "sets": 1}, 150, 0.05),
        ({"variant": "killer", "throw": "chalk", "legs": 99}, 100, 0.02),
    ],
)
async def test_a_review_by_bookmarks_is_that_of_the_whole_journal(
    pub, monkeypatch, options, moves, undoing
):
    monkeypatch.setattr("pubserver.games.match._SHORT_GAME", 10)
    ann = await darts_for_two(pub, moves, undoing=undoing, **options)
    assert len(await pub.store.database.rows("SELECT hand FROM bookmarks")) >= 3
    await check_every_review(pub, ann)
    if not pub.match(ann).over:
        await ann.do(Propose(motion="end"))
        await check_every_review(pub, ann)


async def test_a_review_replays_a_few_legs_even_of_a_game_stored_without_bookmarks(
    pub, monkeypatch
):
    ann = await darts_for_two(pub, 400, throw="chalk", **SHORT_LEGS)
    table, legs = ann.table.table, pub.match(ann).hands
    played = counting(monkeypatch, Match, "play")

    async def moves_replayed(hand):
        played.clear()
        await ann.do(Review(table=table, hand=hand))
        return len(played)

    few = {hand: await moves_replayed(hand) for hand in (None, legs // 2, legs - 1)}
    assert max(few.values()) < 50
    await pub.store.database.write([("DELETE FROM bookmarks", ())])
    assert await moves_replayed(legs // 2) > 350
    assert {hand: await moves_replayed(hand) for hand in few} == few


async def test_bookmarks_are_not_filled_in_once_the_game_has_gone_on(pub):
    ann = await darts_for_two(pub, 120, throw="chalk", **SHORT_LEGS)
    table, bookmarks = ann.table.table, pub.store.bookmarks
    made, length = await bookmarks.around(table, 0)
    await pub.store.database.write([("DELETE FROM bookmarks", ())])
    await bookmarks.fill_in(table, made, length - 1)
    assert made
    assert await bookmarks.around(table, 0) == ([], length)


async def test_tables_are_loaded_a_few_entries_to_each_turn_of_the_event_loop(pub, monkeypatch):
    monkeypatch.setattr("pubserver.store.tables._ENTRIES_A_PAGE", 50)
    tables, views = [], []
    for _ in range(3):
        ann = await darts_for_two(pub, 99, variant="x01", legs=99)
        tables.append(ann.table.table)
        views.append(from_json(ann.frames[-1])["public"])
        await ann.drop()
    adopted, turns = counting(monkeypatch, Table, "adopt_progress"), []

    async def load(number):
        async with pub.house.tables.locked(number) as table:
            return from_json(to_json(table.game.public(table.match.state)))

    loading = asyncio.gather(*map(load, tables))
    while not loading.done():
        turns.append(len(adopted))
        adopted.clear()
        await asyncio.sleep(0)
    assert await loading == views
    assert max(turns) <= 24 < 300 == sum(turns)


def test_a_correction_in_an_endless_leg_scores_only_the_visits_since(monkeypatch):
    match, chance = new_match("darts", {"variant": "practice", "throw": "chalk", "players": 1})
    for _ in range(300):
        match = match.play(0, "20 20 20", chance).match
    darts = counting(monkeypatch, Position, "after")
    for visit in (299, 300):
        match = match.play(0, f"fix {visit} 1 1 1", chance).match
    assert len(darts) == 6 + 6
    assert match.game.public(match.state)["hits"] == [{"S20": 894, "S1": 6}]
    with pytest.raises(Refusal, match="Only the last 200 visits"):
        match.play(0, "fix 100 1 1 1", chance)


def test_a_board_is_set_against_the_field_without_comparing_the_earlier_ones_again(monkeypatch):
    random = Random(0)
    sizes = (4, 3, 6, 6, 5, 6)
    boards = [[Line(f"n{n}", f"e{n}", 50 * random.randrange(5)) for n in range(s)] for s in sizes]
    so_far, work = None, []
    compared = counting(monkeypatch, field, "_matchpoints")
    for played in range(1, len(boards) + 1):
        compared.clear()
        so_far = field.compare(boards[:played], False, so_far)
        work.append(len(compared))
        assert so_far == field.compare(boards[:played], False)
    # A larger field raises the top of every board.
    assert work == [1, 1, 3, 1, 1, 1]


def rebuilt(client):
    """The last view, as the terminal puts it together."""
    sheets = WholeSheets()
    *_, last = (m for m in map(sheets.completed, client.messages) if isinstance(m, View))
    return last


@pytest.mark.parametrize("game", ["bridge", "45s"])
async def test_a_client_that_takes_new_rows_alone_still_has_the_whole_sheet(pub, game):
    ann, *_ = await pub.table_of("ann", "bob", "cat", "dan", game=game, open=True)
    early, late = [await pub.enter(name, games=[game, NEW_ROWS]) for name in ("eve", "fay")]
    await early.do(Watch(table=ann.table.table))
    random = Random(0)
    while pub.match(ann).hands < 2:
        client = pub.actor()
        private = client.view.private[client.acting_seats[0]]
        await client.move(a_move(game, client.view.public, private, random))
        assert rebuilt(early).public == ann.view.public
    await late.do(Watch(table=ann.table.table))
    assert rebuilt(late).public == ann.view.public
    assert len(early.view.public["sheet"]) < len(ann.view.public["sheet"])
    assert late.view.public["sheet"] == []
    assert not any(view.rows_before for view in ann.heard(View))
    assert not ann.heard(Sheets)


async def test_its_views_are_no_larger_at_a_late_board_than_at_an_early_one(tmp_path):
    async with Pub(tmp_path, deals=deals_with_results(24)) as pub:
        ann, sizes = await pub.enter("ann", games=["bridge", NEW_ROWS]), {}
        guests = [Guest(name=name, local=True) for name in "abc"]
        await ann.do(Invite(guests=guests, options={"scoring": "duplicate", "boards": 24}))
        while ann.view.actors:
            text = bridge_move(ann.view.public, ann.view.private[ann.view.actors[0]])
            await ann.request(ann.a_move(text))
            board = ann.view.public["deal"]
            sizes[board] = max(sizes.get(board, 0), len(ann.frames[-1]))
        await ann.do(Join(table=ann.table.table))
    assert sizes[23] < sizes[3] + 100 < 3000
    assert len(rebuilt(ann).public["comparisons"]) == 24
