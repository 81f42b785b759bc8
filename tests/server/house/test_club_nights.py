"""Pairs and teams."""

import asyncio
import csv
import re
import time
from xml.etree import ElementTree

import pytest

from pubprotocol.messages.answers import Exported, Ratings
from pubprotocol.messages.client import (
    Analyse,
    AskStats,
    Assign,
    Export,
    Guest,
    Hint,
    Invite,
    ListGames,
    Propose,
    Rematch,
    Review,
)
from pubprotocol.messages.event_requests import (
    AskRatings,
    CallDirector,
    EnterEvent,
    ExportEvent,
    NewEvent,
    ShowEvent,
    StartEvent,
)
from pubprotocol.messages.lobby_requests import Attend, EnterLobby, Join, Leave, Return, Say, Watch
from pubprotocol.messages.server import EventNews, Lobby, Said
from pubprotocol.refusal import Refusal
from pubserver.records.bridge.files import BridgeFiles
from pubserver.robots.bridge.robot import BridgeRobot
from tests.server.house.evenings import (
    begin,
    gather,
    order,
    play_a_move,
    play_out,
    report,
    upload,
)
from tests.server.house.pub import Pub

FOUR_PAIRS = ("ann+bob", "cat+dan", "eve+fay", "gus+hal")
SHORT = {"boards_per_round": 1}
FILE = """[Board "7"]
[Deal "N:AKQJ.T98.765.432 432.AKQJ.T98.765 765.432.AKQJ.T98 T98.765.432.AKQJ"]
"""


@pytest.fixture(autouse=True)
def quick_stand_ins(monkeypatch):
    monkeypatch.setattr(BridgeRobot, "default_skill", lambda _: "beginner")


async def exported(client, form):
    await client.do(ExportEvent(event=1, format=form))
    return client.last(Exported).text


def at_the_table_of(client, people):
    return [other for other in people.values() if other.table.table == client.table.table]


async def test_thirteen_people_who_enter_alone_play_an_evening_by_their_moves_alone(pub):
    dee = await pub.enter("dee")
    await dee.do(
        NewEvent(format="pairs", title="Tuesday", options={"rounds": 2, **SHORT, "field": 0})
    )
    people = [await pub.enter(f"p{n}") for n in "abcdefghijklm"]
    for person in people:
        await person.do(EnterLobby())
        assert person.last(Lobby).events[0]["title"] == "Tuesday"
        await person.do(EnterEvent(event=1))
    await dee.do(StartEvent(event=1))
    assert len({person.table.table for person in people}) in (3, 4)
    assert people[0].last(EventNews).seconds == pytest.approx(420, abs=120)
    await play_out(pub, people)
    end = await report(people[0])
    assert (end.status, len(end.standings), len(end.matches)) == ("over", 7, 8)
    assert "pm+COMP1" in [row["name"] for row in end.standings]
    assert [len(board["lines"]) for board in end.travellers] == [4, 4]
    assert [line for line in people[0].talk if re.match(r"Board 2: .* of 6\. You are \d", line)]


async def test_the_files_of_an_evening_give_its_results_and_keep_names_as_text(pub):
    entrants = ("=cmd() & <b>+bob", "cat+dan", "eve+fay", "gus+hal")
    dee, people = await begin(pub, "pairs", entrants, absent=["=cmd() & <b>"], **SHORT)
    await play_out(pub, people.values())
    await dee.do(order("board 1 1 60/40"))
    end = await report(dee)
    xml = await exported(dee, "usebio")
    rescored = sorted((v["place"], v["score"]) for v in BridgeFiles().verdicts(xml.encode()))
    assert rescored == [(row["place"], row["score"]) for row in end.standings]
    assert "=cmd() & <b>" in [name.text for name in ElementTree.fromstring(xml).iter("PLAYER_NAME")]
    assert len(BridgeFiles().prepare(xml.encode(), {}).deals) == 3
    assert [v["board"] for v in BridgeFiles().verdicts((await exported(dee, "pbn")).encode())] == [
        1,
        1,
        2,
        2,
        3,
        3,
    ]
    rows = list(csv.reader((await exported(dee, "csv")).splitlines()))
    assert (len(rows), [cell for row in rows for cell in row if cell.startswith("=")]) == (7, [])
    await dee.do(AskRatings())
    # A robot played for Bob's partner, so the rounds against them do not count.
    assert {rating["games"] for rating in dee.last(Ratings).ratings} == {2}


async def test_teams_sit_each_way_and_win_victory_points(pub):
    dee, people = await begin(
        pub, "teams", ("ann+bob+cat+dan", "eve+fay+gus+hal"), boards_per_round=8
    )
    ann, cat = people["ann"], people["cat"]
    assert ann.table.table != cat.table.table
    assert ann.table.mine[0] % 2 != cat.table.mine[0] % 2
    for room, result in ((1, "1N N 8"), (2, "1nt n =")):
        await dee.do(order(f"board 1.{room} 1 {result}"))
        for board in range(2, 9):
            await dee.do(order(f"board 1.{room} {board} P"))
    end = await report(dee)
    assert (end.status, [row["score"] for row in end.standings]) == ("over", [10.44, 9.56])
    assert (end.matches[0]["winner"], ann.table.status) == (end.matches[0]["sides"][0], "over")
    match = ElementTree.fromstring(await exported(dee, "usebio")).find(".//MATCH")
    assert (match.findtext("TEAM_SCORE"), match.findtext("BOARD/IMPS")) == ("10.44", "1")


async def test_usebio_is_laid_out_as_clubs_files_are_and_lists_the_unranked(pub):
    dee, people = await begin(pub, "pairs", FOUR_PAIRS, movement="mitchell", **SHORT)
    await dee.do(order("withdraw gus"))
    await play_out(pub, people.values())
    xml = await exported(dee, "usebio")
    root = ElementTree.fromstring(xml)
    places = {pair.findtext("PAIR_NUMBER"): pair.findtext("PLACE") for pair in root.iter("PAIR")}
    assert list(places) == ["1NS", "2NS", "1EW", "2EW"]
    ranked = {pair: int(place) for pair, place in places.items() if place}
    assert len(ranked) == 3
    assert {v["pair"]: v["place"] for v in BridgeFiles().verdicts(xml.encode())} == ranked


async def test_an_early_finish_counts_only_the_boards_that_every_table_has_played(pub):
    dee, _ = await begin(pub, "pairs", FOUR_PAIRS, boards_per_round=2)
    for ruling in ("board 1 1 7N N 13", "board 2 1 P", "board 1 2 P", "finish"):
        await dee.do(order(ruling))
    end = await report(dee)
    assert [row["score"] for row in end.standings] == [100, 100, 0, 0]
    assert ([board["board"] for board in end.travellers], dee.last(EventNews).round) == ([1], 0)


async def test_a_round_of_teams_that_is_cut_off_wins_no_victory_points(pub):
    dee, _ = await begin(pub, "teams", ("ann+bob+cat+dan", "eve+fay+gus+hal"), **SHORT)
    await dee.do(order("finish"))
    assert [row["score"] for row in (await report(dee)).standings] == [0, 0]


async def test_a_pair_that_sits_out_is_told_so_and_given_no_place_until_it_has_played(pub):
    _, people = await begin(pub, "pairs", FOUR_PAIRS[:3], half_table="sit_out", **SHORT)
    resting = next(person for person in people.values() if person.table is None)
    await play_out(pub, [person for person in people.values() if person.table])
    told = [said.text for said in resting.heard(Said) if "You " in said.text]
    assert told[0] == "You sit out round 1."
    assert not any(text.startswith("You are") for text in told)


async def test_a_match_is_rated_only_if_its_own_people_played_it(pub):
    dee, people = await begin(pub, "pairs", FOUR_PAIRS, absent=["hal"], rounds=1, **SHORT)
    others = {person.name for person in people.values()} - {
        person.name for person in at_the_table_of(people["gus"], people)
    }
    await play_out(pub, people.values())
    await dee.do(AskRatings())
    assert {rating["name"] for rating in dee.last(Ratings).ratings} == others


async def test_a_player_who_is_brought_back_is_fetched_from_the_lobby(pub):
    dee, people = await begin(pub, "pairs", FOUR_PAIRS, **SHORT)
    ann, table = people["ann"], people["ann"].table.table
    await dee.do(order("pause"))
    await dee.do(order("sub ann COMP"))
    await ann.do(EnterLobby())
    await dee.do(order("sub ann ann"))
    assert (ann.table.table, (await report(dee)).rulings[-1]) == (table, "dee brings ann back.")


async def test_an_unknown_option_is_refused_with_the_events_own(pub):
    dee = await pub.enter("dee")
    refusal = await dee.refused(NewEvent(format="pairs", options={"board_per_round": 2}))
    assert "boards_per_round" in refusal.reason


async def test_robots_alone_play_by_themselves(pub):
    dee, _ = await begin(pub, "pairs", ["COMP:beginner+COMP:beginner"] * 4, rounds=2, **SHORT)
    end = await report(dee)
    assert (end.status, sorted(end.standings, key=lambda row: row["name"])[0]["name"]) == (
        "over",
        "COMP1+COMP2",
    )
    assert not pub.house.tables.loaded


async def test_nobody_is_sent_anything_of_a_board_until_they_have_played_it_or_it_is_open(pub):
    dee, people = await begin(pub, "pairs", FOUR_PAIRS, **SHORT)
    ann, spy = people["ann"], await pub.enter("ann2")
    slow = next(person for person in people.values() if person.table.table != ann.table.table)
    await spy.do(Attend(event=1))
    await play_out(pub, at_the_table_of(ann, people))
    await dee.do(order(f"board {ann.table.table} 1 6NT N 12"))
    await ann.do(Say(text="six makes"))
    assert "six makes" in spy.talk
    deals = pub.house.events.loaded[1].event.deals
    for restart in (False, True):
        if restart:
            await pub.restart()
        askers = [await pub.enter(name) for name in ("dee", "ann2", slow.name)]
        for asker in askers:
            table = ann.table.table
            for request in (
                *(Review(table=table), Export(table=table), Analyse(table=table, hand=1)),
                *(Watch(table=table), Join(table=table), ShowEvent(event=1), Attend(event=1)),
                *(ExportEvent(event=1, format=form) for form in ("usebio", "pbn", "csv")),
                *(AskStats(name="ann"), AskStats(everyone=True), ListGames(), EnterLobby()),
            ):
                await asker.ask(request)
            own = slow.view.private[slow.table.mine[0]]["hand"] if asker.name == slow.name else ()
            sent = b" ".join(asker.frames).decode()
            assert set(re.findall(r'"([SHDC][2-9TJQKA])"', sent)) <= set(own)
            assert not re.search(
                r"\w*\.\w*\.\w*\.\w* \w*\.\w*\.|6NT? |990|1440|<SPADES|\"contracts", sent
            )
            assert asker is not askers[2] or "six makes" not in sent
    for name in people:
        await (client := await pub.enter(name)).ask(Return())
        people[name] = client
    while (await report(askers[0])).travellers == []:
        assert await play_a_move(pub, people.values())
    await askers[1].do(Review(table=ann.table.table))
    pbn = await exported(askers[1], "pbn")
    assert [deal.split(";")[0][2:18] in pbn for deal in deals] == [True, False, False]


async def test_an_events_boards_are_sealed_at_any_other_table_that_was_dealt_them(pub):
    zed = await pub.enter("zed")
    await upload(zed, FILE)
    await zed.do(Invite(prepared=True, open=True, robots=True, options={"hints": True}))
    await zed.do(Propose(motion="end"))
    _, people = await begin(pub, "pairs", FOUR_PAIRS, deals=FILE)
    for name in ("ann", "ann2"):
        for request in (Export(table=1), Review(table=1), Watch(table=1)):
            assert (await (await pub.enter(name)).refused(request)).code == "sealed"
    await upload(zed, FILE)
    assert (await zed.refused(Invite(prepared=True, robots=True))).code == "sealed"
    await play_out(pub, people.values())
    await people["ann"].do(Export(table=1))


async def test_a_board_is_sealed_from_a_player_whose_own_table_has_yet_to_finish_it(pub):
    hosts = [await pub.enter(name) for name in ("ann", "zed")]
    for host in hosts:
        await upload(host, FILE)
        await host.do(Invite(prepared=True, open=True, robots=True))
    await hosts[1].do(Propose(motion="end"))
    assert (await (await pub.enter("ann2")).refused(Export(table=2))).code == "sealed"
    await pub.restart()
    assert (await (await pub.enter("ann")).refused(Export(table=2))).code == "sealed"


async def test_someone_late_gone_or_dropped_holds_up_nobody(tmp_path):
    async with Pub(tmp_path, patience=0) as pub:
        dee, people = await begin(pub, "pairs", FOUR_PAIRS, absent=["hal"], **SHORT)
        await people.pop("ann").drop()
        await people.pop("cat").do(Leave())
        while not (await report(dee)).travellers:
            assert await play_a_move(pub, people.values())
        hal = people["hal"] = await pub.enter("hal")
        await hal.do(EnterLobby())
        assert not hal.table.seats[hal.table.mine[0]].robot
        await play_out(pub, people.values())
        assert (await report(dee)).status == "over"


async def test_the_director_seats_a_substitute_who_has_seen_no_other_hand(pub):
    dee, people = await begin(pub, "pairs", FOUR_PAIRS, **SHORT)
    zed, ann = await pub.enter("zed"), people["ann"]
    hand = ann.view.private[ann.table.mine[0]]["hand"]
    await zed.do(EnterLobby())
    assert (await dee.refused(order("sub ann cat"))).code == "seen_the_cards"
    await dee.do(order("sub ann zed"))
    assert (ann.table, zed.view.private[zed.table.mine[0]]["hand"]) == (None, hand)
    await dee.do(order("sub zed COMP:beginner"))
    assert (await dee.refused(order("sub eve zed"))).code == "seen_the_cards"
    await dee.do(order("withdraw gus"))
    await play_out(pub, people.values())
    end = await report(dee)
    assert sorted(row["name"] for row in end.standings) == list(FOUR_PAIRS[:3])
    assert end.rulings == [
        "dee seats zed for ann.",
        "dee seats COMP1 for ann.",
        "dee withdraws gus+hal.",
    ]


async def test_the_clock_can_be_paused_and_at_time_no_new_board_starts(pub, monkeypatch):
    dee, people = await begin(
        pub, "pairs", FOUR_PAIRS, rounds=1, boards_per_round=2, minutes_per_board=10
    )
    actor, now = pub.actor(people.values()), time.time()
    await dee.do(order("pause"))
    assert (await actor.refused(actor.a_move("1C"))).code == "in_an_event"
    monkeypatch.setattr(time, "time", lambda: now + 5000)
    await dee.do(order("resume"))
    await dee.do(order("time 5"))
    assert actor.last(EventNews).seconds == pytest.approx(1500, abs=120)
    await actor.move("1C")
    monkeypatch.setattr(time, "time", lambda: now + 7000)
    pub.house.events.loaded[1].alarm._run()
    await pub.quiet()
    await play_out(pub, people.values())
    boards = [
        [line["result"] == "50/50" for line in b["lines"]] for b in (await report(dee)).travellers
    ]
    assert list(map(sorted, boards)) == [[False, True], [True, True]]


async def test_the_director_is_called_and_rules_on_a_claim(pub):
    dee, people = await begin(pub, "pairs", FOUR_PAIRS, rounds=1, **SHORT)
    table = at_the_table_of(pub.actor(people.values()), people)
    for text in ("3N", "P", "P", "P", "F", "N"):
        await pub.actor(table).move(text)
    await table[0].do(CallDirector(text="a claim"))
    match = int(re.search(r"to match (\d)\. a claim", dee.talk[-1])[1])
    await dee.do(order(f"claim {match} 8"))
    await dee.do(order("announce Tea is served"))
    assert all("dee, directing: Tea is served" in person.talk for person in people.values())
    await dee.do(order(f"void {3 - match}"))
    [board] = (await report(dee)).travellers
    assert [line["result"] for line in board["lines"]] == ["3N N -1"]


async def test_an_events_table_is_not_its_players_to_end_or_change(pub):
    _, people = await begin(pub, "pairs", FOUR_PAIRS, **SHORT)
    ann = pub.actor(people.values())
    for request in (
        *(Propose(motion=m) for m in ("end", "new", "adjourn", "show_hands")),
        Rematch(),
        Assign(seat=0, guest=Guest(name="zed")),
    ):
        assert (await ann.refused(request)).code == "in_an_event"
    assert (await ann.refused(Hint(seat=ann.table.mine[0]))).code == "no_hints"
    assert (await ann.refused(order("pause"))).code == "not_director"


@pytest.mark.parametrize(
    ("request_", "code"),
    [
        (EnterEvent(event=1, entrants=["zed", "ANN"]), "bad_entry"),
        (EnterEvent(event=1, entrants=["zed+zed"]), "bad_entry"),
        (EnterEvent(event=1, entrants=["x+y+z"]), "bad_entry"),
        (EnterEvent(event=1, entrants=["COMP"] * 79), "bad_entry"),
        (EnterEvent(event=1, entrants=["zed+"]), "bad_name"),
        (EnterEvent(event=1, entrants=["COMP:wizard"]), "bad_style"),
        (EnterEvent(event=1, from_file=True), "bad_file"),
        (EnterEvent(event=9), "no_such_event"),
        (StartEvent(event=1), "bad_option"),
        (order("board 1 1 P"), "no_such_match"),
        (order("withdraw nobody"), "bad_order"),
        (NewEvent(format="pairs", game="darts"), "bad_option"),
        (NewEvent(format="pairs", options={"meetings": 2}), "bad_option"),
        (NewEvent(format="league", game="darts", options={"players": 3}), "bad_option"),
    ],
)
async def test_bad_input_is_refused_and_changes_nothing(pub, request_, code):
    dee, _ = await gather(pub, "pairs", ["ann+bob"], rounds=9)
    before = await pub.store.events.journals()
    assert (await dee.refused(request_)).code == code
    assert await pub.store.events.journals() == before


async def test_only_the_director_enters_or_withdraws_others(pub):
    _, people = await gather(pub, "pairs", ["ann+bob", "cat"])
    cat = people["cat"]
    for request in (
        EnterEvent(event=1, entrants=["zed"]),
        order("withdraw ann"),
        StartEvent(event=1),
    ):
        assert (await cat.refused(request)).code == "not_director"
    await cat.do(order("withdraw cat"))
    await cat.do(EnterEvent(event=1, entrants=["cat+zed"]))
    assert (await report(cat)).mine == "cat+zed"


async def test_a_crash_after_any_commit_loses_no_result_and_deals_no_round_twice(pub, monkeypatch):
    """Only a few writes reach the disk after each start, so that it stops everywhere."""
    dee, people = await gather(pub, "pairs", FOUR_PAIRS, **SHORT)
    await dee.request(StartEvent(event=1))

    async def come_back_and_play():
        clients = [await pub.enter(name) for name in people]
        for client in clients:
            await client.ask(Attend(event=1))
        await play_out(pub, clients)
        return await report(clients[0])

    for crashes in range(500):
        await pub.restart()
        write, allowed = pub.store.database.write, iter(range(1 + crashes % 3))

        playing = asyncio.create_task(come_back_and_play())

        def dying(statements, write=write, allowed=allowed, playing=playing):
            if statements and next(allowed, None) is None:
                playing.cancel()
                raise Refusal("storage", "The pub is dead.")
            return write(statements)

        monkeypatch.setattr(pub.store.database, "write", dying)
        await asyncio.wait([playing])
        if not playing.cancelled() and (end := playing.result()).status == "over":
            break
    assert crashes > 10
    assert [len(match["tables"]) for match in end.matches] == [1] * 6
    assert [len(board["lines"]) for board in end.travellers] == [2] * 3
    assert await pub.store.tables.highest_id() == max(
        t for match in end.matches for t in match["tables"]
    )
    assert sum(row["score"] for row in end.standings) == pytest.approx(200, abs=0.03)
