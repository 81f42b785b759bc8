"""History, reviews, the post-mortem, exports and prepared deals, as the house answers them."""

import asyncio
import json

import pytest

from pubclient.commands.files import in_pieces
from pubprotocol.bridge.hands import write_hand
from pubprotocol.messages.answers import Replay
from pubprotocol.messages.client import (
    Analyse,
    Export,
    Guest,
    Invite,
    ListGames,
    Rematch,
    Review,
    Upload,
)
from pubprotocol.messages.lobby_requests import Join, Watch
from pubprotocol.messages.server import Refused
from pubprotocol.records import LARGEST_FILE
from pubserver.robots.bridge import solver
from tests.server.games.bridge.tables import FLAT, PASS_OUT, SOLID, contract
from tests.server.house.pub import Pub

FOUR = ("ann", "bob", "cat", "dan")
ONE_BOARD = {"scoring": "duplicate", "boards": 1}
FRIENDS = [Guest(name=name, local=True) for name in FOUR[1:]]
# Against North's no trump East has every trick, but leads the one heart that North can beat.
BLOCKED = "N:AKQJT9876543.3.. .AKQJT9876542..2 ..AKQJT98765432. 2...AKQJT9876543"
BLOCKED_PLAY = ["1N", "P", "P", "P", "H2", "D2", "C3", "H3", "F", "Y", "Y"]
FILE = f"""[Board "5"]
[Dealer "N"]
[Vulnerable "NS"]
[Deal "{FLAT}"]
[Declarer "N"]
[Contract "3NT"]
[Result "9"]

[Board "6"]
[Deal "{FLAT[:-1]}"]

[Board "7"]
[Deal "{SOLID}"]
"""


@pytest.fixture
async def pub(tmp_path):
    async with Pub(tmp_path, deals=[FLAT]) as pub:
        yield pub


async def make(pub, moves):
    for text in moves:
        await pub.actor().move(text)


async def answer(client, request):
    [message] = await client.do(request)
    return message


async def upload(client, data):
    for piece in in_pieces(data):
        await client.do(piece)


def about(table, hand=1):
    return [
        Review(table=table, hand=hand),
        Analyse(table=table, hand=hand),
        *(Export(table=table, format=form) for form in ("script", "pbn", "lin")),
    ]


async def test_the_history_lists_my_games_newest_first_a_page_at_a_time(pub):
    ann, bob, *others = await pub.table_of(*FOUR, **ONE_BOARD)
    await make(pub, contract("3N", 0, 9))
    for person in (ann, bob, *others):
        await person.do(Rematch())
    await pub.restart()
    ann, bob, eve = [await pub.enter(name) for name in ("ann", "bob", "eve")]
    page = await answer(ann, ListGames(most=1))
    assert [(game["result"], game["scores"]) for game in page.games] == [("playing", [])]
    page = await answer(ann, ListGames(before=page.older))
    [game] = page.games
    assert (game["result"], game["scores"], page.older) == ("won", [400, 0], 0)
    assert game["sides"] == [["ann", "cat"], ["bob", "dan"]]
    assert (await answer(bob, ListGames())).games[1]["result"] == "lost"
    assert (await answer(eve, ListGames())).games == []


async def test_nothing_of_the_first_deal_is_given_out_while_it_is_in_play(pub):
    ann, *_ = await pub.table_of(*FOUR)
    await make(pub, contract("3N", 0, 9)[:-1])
    for request in about(ann.table.table):
        assert (await ann.refused(request)).code == "nothing_finished"


@pytest.mark.parametrize("moves", [[], ["1S", "P", "P", "P"]])
async def test_what_is_given_out_does_not_depend_on_the_deal_in_play(tmp_path, moves):
    async def answers(directory, second_deal):
        (tmp_path / directory).mkdir()
        async with Pub(tmp_path / directory, deals=[FLAT, second_deal]) as pub:
            ann, *_ = await pub.table_of(*FOUR)
            await make(pub, PASS_OUT + moves)
            for request in about(ann.table.table, 2)[:2]:
                assert (await ann.refused(request)).code == "no_such_hand"
            return [await ann.ask(request) for request in about(ann.table.table)]

    assert await answers("one", SOLID) == await answers("other", "E" + FLAT[1:])


async def test_a_finished_deal_shows_all_four_hands(pub):
    ann, *_ = await pub.table_of(*FOUR)
    await make(pub, contract("3N", 0, 9))
    replay = await answer(ann, Review(table=ann.table.table))
    assert (replay.hand, replay.hands, replay.names) == (1, 1, list(FOUR))
    assert " ".join(map(write_hand, replay.moments[0]["face_up"]["hands"])) == FLAT[2:]
    assert replay.moments[-1]["public"]["last"]["summary"] == "3N by North, made."


@pytest.mark.parametrize("is_open", [False, True])
async def test_a_private_tables_games_stay_with_its_players(pub, is_open):
    ann, *_ = await pub.table_of(*FOUR, open=is_open)
    await make(pub, PASS_OUT)
    eve, table = await pub.enter("eve"), ann.table.table
    for request, missing in zip(about(table), about(99), strict=True):
        [given], refusal = await eve.ask(request), await eve.refused(missing)
        if is_open:
            assert [given] == await ann.ask(request)
        else:
            assert given.reason == refusal.reason.replace("99", str(table))


@pytest.mark.skipif(not solver.available(), reason="needs the solver")
async def test_the_post_mortem_gives_makeable_contracts_par_and_the_cards_that_cost(tmp_path):
    async with Pub(tmp_path, deals=[BLOCKED]) as pub:
        ann, *_ = await pub.table_of(*FOUR)
        await make(pub, BLOCKED_PLAY)
        findings = (await answer(ann, Analyse(table=ann.table.table, hand=1))).findings
    assert (findings["makeable"]["S"][0], findings["makeable"]["N"][0]) == (12, 0)
    [(card, cost, better)] = findings["costly"]
    assert (card, cost, "HA" in better) == ("H2", 13, True)
    # East-West can make a grand slam, so North saves in spades, one down.
    assert (findings["par"], findings["par_contracts"]) == (-100, [["7SX", 0, 12]])


async def test_slow_questions_are_limited_and_crowd_out_no_other_kind(pub, monkeypatch):
    ann, *_ = await pub.table_of(*FOUR)
    await make(pub, PASS_OUT)
    freed, run = asyncio.Event(), pub.workers.records.run

    async def held_up(*job):
        await freed.wait()
        return await run(*job)

    monkeypatch.setattr(pub.workers.records, "run", held_up)
    for request in [Export(table=1)] * 4 + [Review(table=1)]:
        await ann.request(request)
    freed.set()
    await pub.quiet()
    assert [(refusal.code, refusal.request) for refusal in ann.heard(Refused)] == [
        ("busy", "export")
    ]
    assert ann.last(Replay).hands == 1


async def test_without_the_solver_the_post_mortem_says_how_to_get_it(pub, monkeypatch):
    monkeypatch.setattr(solver, "available", lambda: False)
    ann, *_ = await pub.table_of(*FOUR)
    await make(pub, PASS_OUT)
    assert "solver" in (await ann.refused(Analyse(table=ann.table.table, hand=1))).reason


async def test_a_files_boards_are_played_and_compared_and_a_bad_one_is_named(pub):
    ann = await pub.enter("ann")
    await upload(ann, FILE.encode("utf-16"))
    await ann.do(Invite(guests=FRIENDS, prepared=True))
    assert "Board 6 (record 2): West has 12 cards, not 13." in ann.talk
    assert (ann.view.public["board"], ann.view.public["vulnerable"]) == (5, [True, False])
    assert "table_contract" not in str(ann.frames)
    await pub.restart()
    ann = await pub.enter("ann")
    await ann.do(Join(table=1))
    await make(pub, contract("2N", 0, 9))
    [compared] = ann.view.public["comparisons"]
    assert (compared["score"], compared["table_score"], compared["imps"]) == (150, 600, -10)
    assert (ann.view.public["board"], ann.view.public["dealer"]) == (7, 2)
    script = json.loads((await answer(ann, Export(table=1))).text)
    assert [deal.partition(";")[0] for deal in script["deals"]] == [FLAT]
    await make(pub, PASS_OUT)
    assert (ann.table.status, len(ann.view.public["comparisons"])) == ("over", 1)


async def test_everyone_is_told_that_the_deals_are_prepared_until_a_rematch(pub):
    ann, bob, eve = [await pub.enter(name) for name in ("ann", "bob", "eve")]
    guests = [Guest(name="bob"), *FRIENDS[1:]]
    await upload(ann, FILE.encode())
    await ann.do(Invite(guests=guests, open=True, prepared=True))
    await bob.do(Join(table=ann.table.table))
    await eve.do(Watch(table=ann.table.table))
    for person in (ann, bob, eve):
        assert person.table.prepared
        assert any("are prepared" in line for line in person.talk)
    await make(pub, PASS_OUT * 2)
    await ann.do(Rematch())
    await bob.do(Rematch())
    assert (ann.table.status, ann.table.prepared) == ("playing", False)


@pytest.mark.parametrize(
    ("game", "pieces", "cause"),
    [
        ("bridge", [], "No file of deals has been sent"),
        ("bridge", [Upload(offset=0, data="boards.pbn")], "not in Base64"),
        ("bridge", [Upload(offset=3, data="AAAA")], "is missing"),
        ("bridge", [Upload(offset=0, data=in_pieces(FILE.encode())[0].data[:-8])], "whole"),
        ("bridge", in_pieces(b""), "holds no bridge board"),
        ("bridge", in_pieces(b'[Deal "N:AK"]'), "No board in the file can be played"),
        ("bridge", in_pieces(bytes(LARGEST_FILE + 1)), "10 MB"),
        ("darts", in_pieces(FILE.encode()), "cannot be played from a file"),
    ],
)
async def test_a_file_that_is_no_use_opens_no_table(pub, game, pieces, cause):
    ann = await pub.enter("ann")
    for request in (*pieces, Invite(game=game, prepared=True, robots=True)):
        await ann.ask(request)
    assert cause in ann.heard(Refused)[0].reason
    assert ann.table is None
