"""Knock-outs, leagues and ratings."""

import csv

from pubprotocol.messages.answers import Exported, Ratings
from pubprotocol.messages.event_requests import (
    AskRatings,
    EnterEvent,
    ExportEvent,
    KeepScore,
    NewEvent,
    StartEvent,
)
from pubprotocol.messages.lobby_requests import Attend, EnterLobby
from tests.server.house.evenings import begin, order, report, upload

CHALK = {"game": "darts", "variant": "x01", "start": 40, "double_in": False, "throw": "chalk"}
SIMULATED = CHALK | {"throw": "simulated"}


def winners(shown):
    return [match["winner"] for match in shown.matches]


async def ratings(client):
    await client.do(AskRatings())
    return [(rating["name"], rating["games"]) for rating in client.last(Ratings).ratings]


async def test_a_roster_plays_a_knockout_on_two_real_boards(pub):
    dee, sam, zed = [await pub.enter(name) for name in ("dee", "sam", "zed")]
    options = {key: value for key, value in CHALK.items() if key != "game"} | {"stations": 2}
    await dee.do(NewEvent(format="knockout", game="darts", options=options))
    await upload(dee, "Friday darts\n\nName;Phone\n" + "".join(f"Pat O'{n};1\n" for n in "ABCDEF"))
    await dee.do(EnterEvent(event=1, from_file=True))
    await dee.do(StartEvent(event=1))
    assert (await sam.refused(KeepScore(event=1))).code == "not_director"
    for name in ("sam", "zed"):
        await dee.do(order(f"scorer {name}"))
    await dee.do(KeepScore(event=1))
    await sam.do(KeepScore(event=1))
    assert (await zed.refused(KeepScore(event=1))).code == "no_such_match"
    await sam.drop()
    await zed.do(KeepScore(event=1, match=2))
    await zed.move("D20")
    assert (await zed.refused(zed.a_move("undo"))).code == "in_an_event"
    await dee.move("D20")
    while (shown := await report(dee)).offered:
        await dee.do(KeepScore(event=1))
        await dee.move("D20")
    assert (shown.status, len(shown.matches), [len(column) for column in shown.bracket]) == (
        "over",
        5,
        [8, 4, 2, 1],
    )
    champion = shown.standings[0]
    assert (champion["name"], champion["figures"]["Best finish"]) == (shown.bracket[-1][0], 40)
    assert champion["name"].startswith("Pat O'")


async def test_a_correction_that_would_undo_a_match_asks_first(pub):
    dee, people = await begin(pub, "knockout", ("ann", "bob", "cat", "dan"), **SIMULATED)
    for match in (1, 2):
        await dee.do(order(f"result {match} 2-1"))
    before = await report(dee)
    assert (await dee.refused(order("result 3 1-1"))).code == "bad_order"
    assert (await dee.refused(order("result 4 1-0"))).code == "no_such_match"
    await dee.do(order("result 1 2-0"))
    assert (await dee.refused(order("result 1 0-2"))).code == "confirm"
    await dee.do(order("result 1 0-2", confirmed=True))
    final = (await report(dee)).matches[2]
    assert final["sides"] == [before.matches[0]["sides"][1], before.matches[1]["sides"][0]]
    assert [people[name].table.table for name in final["sides"]] == final["tables"] * 2


async def test_a_knockout_of_robots_plays_itself_out(pub):
    dee, _ = await begin(pub, "knockout", ["COMP:80"] * 5, **SIMULATED)
    end = await report(dee)
    assert (end.status, len(end.matches), None in winners(end)) == ("over", 4, False)


async def test_a_league_is_played_on_any_day_by_whoever_has_come(pub):
    dee, people = await begin(
        pub, "league", ("ann", "bob", "cat"), absent=["bob", "cat"], game="45s", players=2
    )
    assert people["ann"].table is None
    await pub.restart()
    dee, ann, bob = [await pub.enter(name) for name in ("dee", "ann", "bob")]
    for client in (ann, bob):
        await client.do(EnterLobby())
    assert ann.table is None
    await ann.do(Attend(event=1))
    assert ann.table.table == bob.table.table
    while ann.view.actors:
        actor = pub.actor([ann, bob])
        own = actor.view.private[actor.acting_seats[0]]
        await actor.move(own.get("enter") or (own["legal"] or ["keep " + own["hand"][0]])[0])
    away = next(m for m in (await report(dee)).matches if set(m["sides"]) == {"ann", "cat"})
    await dee.do(order(f"result {away['match']} 120 120"))
    await dee.do(order("withdraw cat"))
    end = await report(dee)
    assert (end.status, sum(row["score"] for row in end.standings)) == ("over", 6)
    assert sorted(await ratings(dee)) == [("ann", 2), ("bob", 1), ("cat", 1)]
    await dee.do(ExportEvent(event=1, format="csv"))
    assert len(list(csv.DictReader(dee.last(Exported).text.splitlines()))) == 3
    await dee.do(order(f"void {next(m['match'] for m in end.matches if m['tables'])}"))
    assert (ann.table.status, (await report(dee)).status) == ("playing", "playing")


async def test_a_leagues_idle_table_is_loaded_only_when_it_can_go_on(pub, monkeypatch):
    _, people = await begin(pub, "league", ("ann", "bob"), game="45s", players=2)
    table = people["ann"].table.table
    for person in people.values():
        await person.drop()
    loads, journal = [], pub.store.tables.journal
    monkeypatch.setattr(pub.store.tables, "journal", lambda n: loads.append(n) or journal(n))
    ann, bob = await pub.enter("ann"), await pub.enter("bob")
    for _ in range(3):
        await ann.do(Attend(event=1))
    assert loads == []
    await bob.do(Attend(event=1))
    assert loads == [ann.table.table] == [bob.table.table] == [table]


async def test_only_open_games_between_people_are_rated_and_they_seed_a_draw(pub):
    for guest, settings in (
        ("bob", CHALK | {"open": True}),
        ("cat", CHALK),
        ("dan", SIMULATED | {"open": True}),
    ):
        ann, _ = await pub.table_of("ann", guest, **settings)
        while ann.view.actors:
            await pub.actor().move("D20" if settings["throw"] == "chalk" else "D20 0 16")
    assert await ratings(ann) == [("ann", 1), ("bob", 1)]
    numbers = ann.last(Ratings)
    await pub.restart()
    dee, _ = await begin(pub, "knockout", ("bob", "cat", "ann"), draw="rating", **CHALK)
    await ratings(dee)
    assert dee.last(Ratings) == numbers
    assert (await report(dee)).bracket[0] == ["ann", None, "cat", "bob"]
