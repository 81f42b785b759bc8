from pubprotocol.messages.client import AskStats, Guest, Invite, Rematch
from tests.server.games.bridge.tables import FLAT, contract
from tests.server.house.pub import Pub

FOUR = ("ann", "bob", "cat", "dan")
CHALK = {"variant": "x01", "start": 100, "double_in": False, "throw": "chalk"}


async def lines(client, **question):
    [stats] = await client.do(AskStats(**question))
    return {(line["name"], line["kind"] or line["game"]): line for line in stats.lines}


def figures(line):
    return {figure["key"]: figure["value"] for figure in line["figures"]}


async def at_one_keyboard(pub, game="darts", **options):
    ann = await pub.enter("ann")
    await ann.do(Invite(game=game, options=options, guests=[Guest(name="bob", local=True)]))
    return ann


async def throw(client, *visits):
    for visit in visits:
        await client.move(visit)


async def test_darts_are_pooled_over_games_with_a_trend_and_a_heat_map(pub):
    ann = await at_one_keyboard(pub, **CHALK)
    await throw(ann, "T20 D20")
    await ann.do(Rematch())
    while ann.view.public["turn"] != 0:
        await throw(ann, "1 1 1")
    await throw(ann, "20 20 20", "5 5 5", "D20")
    found = await lines(ann)
    own = found["ann", "chalk"]
    assert (own["games"], own["wins"], own["heat"]) == (2, 2, {"T20": 1, "D20": 2, "S20": 3})
    expected = {"average": 100.0, "checkout_percent": 100.0, "best_leg": 2, "highest_finish": 100}
    assert figures(own).items() >= expected.items()
    assert own["figures"][0]["trend"] == [150.0, 75.0]
    assert (found["ann/bob", "chalk"]["games"], found["ann/bob", "chalk"]["wins"]) == (2, 0)
    assert (await lines(ann, name="ANN/Bob"))["ann/bob", "chalk"]["heat"]["S5"] == 3


async def test_real_and_simulated_darts_are_kept_apart(pub):
    await throw(await at_one_keyboard(pub, **CHALK), "T20 D20")
    ann = await at_one_keyboard(pub, **CHALK | {"throw": "simulated"})
    await throw(ann, "T20 0 16", "D20 0 16")
    found = await lines(ann)
    assert [found["ann", kind]["games"] for kind in ("chalk", "simulated")] == [1, 1]
    assert set(found["ann", "simulated"]["heat"]) == {"0,105", "0,165"}


async def test_a_winning_dart_that_is_taken_back_comes_off_the_statistics(pub):
    ann = await at_one_keyboard(pub, **CHALK)
    await throw(ann, "T20 D20", "undo")
    assert await lines(ann) == {}
    await throw(ann, "20", "D10")
    assert (await lines(ann))["ann", "chalk"]["heat"] == {"T20": 1, "S20": 1, "D10": 1}


async def test_the_board_counts_contracts_made_and_has_the_winners_first(tmp_path):
    async with Pub(tmp_path, deals=[FLAT] * 2) as pub:
        await pub.table_of(*FOUR, open=True, scoring="duplicate", boards=2)
        for text in contract("3N", 1, 9) + contract("1S", 1, 6, dealer=1):
            await pub.actor().move(text)
        await pub.restart()
        board = await lines(await pub.enter("eve"), everyone=True)
    assert [name for name, _ in board] == ["bob", "dan", "ann", "cat"]
    expected = {"contracts": 2, "contracts_made": 1, "made_percent": 50.0}
    assert figures(board["bob", "bridge"]).items() >= expected.items()
    assert figures(board["ann", "bridge"]).items() >= {"defended": 2, "defeated": 1}.items()


async def test_a_private_game_counts_only_for_those_who_played_in_it(pub):
    async def games_seen_by(name):
        client = await pub.enter(name)
        board, own = await lines(client, everyone=True), await lines(client, name="ann")
        trend = own["ann", "chalk"]["figures"][0]["trend"]
        assert board["ann", "chalk"]["games"] == own["ann", "chalk"]["games"] == len(trend)
        return len(trend), own["ann", "chalk"]["heat"]["T20"], ("cat", "chalk") in board

    for guest, is_open in (("bob", True), ("cat", False)):
        ann, _ = await pub.table_of("ann", guest, game="darts", open=is_open, **CHALK)
        await throw(ann, "T20 D20")
    assert await games_seen_by("ann") == await games_seen_by("cat") == (2, 2, True)
    assert await games_seen_by("bob") == await games_seen_by("eve") == (1, 1, False)


async def test_at_45s_the_loser_owes_what_the_table_showed(pub):
    ann = await at_one_keyboard(pub, "45s", players=2)
    while ann.view.actors:
        own = ann.view.private[ann.acting_seats[0]]
        await ann.move(
            own["enter"] if "enter" in own else (own["legal"] or ["keep " + own["hand"][0]])[0]
        )
    found, public = await lines(ann), ann.view.public
    names = ("ann", "ann/bob")
    [won] = public["winners"]
    debt = sum(public["debts"][1 - won])
    assert debt >= 1
    assert found[names[1 - won], "45s"]["owes"] == {names[won]: debt}
    assert found[names[won], "45s"]["owes"] == {names[1 - won]: -debt}
    for name, marks in zip(names, public["marks"], strict=True):
        counted = figures(found[name, "45s"])
        assert (counted["sets"], counted["thirties"]) == (marks.count("S"), marks.count("T"))
