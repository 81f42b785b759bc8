"""A scorer at a real board: the roster, consent, corrections, and what the records make of it."""

import csv
import json
import shutil
from pathlib import Path

import pytest

from pubprotocol.messages.answers import Exported, History, Replay, Stats
from pubprotocol.messages.client import (
    AskRoster,
    AskStats,
    Export,
    Guest,
    Invite,
    ListGames,
    Merge,
    Paid,
    Propose,
    Rematch,
    Review,
    Vote,
)
from pubprotocol.messages.lobby_requests import EnterLobby, Join, Watch
from pubprotocol.messages.server import Roster
from pubserver.records.script import read_script
from pubserver.referee import judge
from tests.server.house.pub import Pub

CHALK = {"variant": "x01", "start": 100, "double_in": False, "throw": "chalk", "entry": "visits"}
RELEASED_GAMES = ["bridge", "darts", "45s"]


async def throw(client, *visits):
    for visit in visits:
        await client.move(visit)


async def score(scorer, *names, visits=("100",), open=True, roster=True, **options):
    guests = [Guest(name=name, local=True, roster=roster) for name in names]
    await scorer.do(
        Invite(game="darts", options=CHALK | options, guests=guests, scorer=roster, open=open)
    )
    await throw(scorer, *visits)


async def games(client, name=""):
    await client.do(AskStats(name=name))
    return {line["name"]: line["games"] for line in client.last(Stats).lines}


async def history(client):
    await client.do(ListGames())
    return client.last(History).games


async def exported(client, form):
    await client.do(Export(table=client.table.table, format=form))
    return client.last(Exported).text


async def test_a_roster_name_has_one_record_whoever_scores(pub):
    ann, cat = await pub.enter("ann"), await pub.enter("cat")
    await score(ann, "Bob", "dan")
    assert [(seat.name, seat.scorer) for seat in ann.table.seats] == [
        ("Bob", "ann"),
        ("dan", "ann"),
    ]
    assert (ann.table.host, ann.table.mine) == ("ann", [0, 1])
    await score(cat, "dan", "bob")
    assert await games(ann, "bob") == {"Bob": 2}
    assert await games(ann) == {}
    [game] = await history(ann)
    assert (game["result"], game["tally"]) == ("scored", [1, 0])


async def test_a_private_match_is_counted_only_for_its_scorer(pub):
    ann, cat = await pub.enter("ann"), await pub.enter("cat")
    await score(ann, "bob", "dan", open=False)
    assert (await games(ann, "bob"), await games(cat, "bob")) == ({"bob": 1}, {})


async def test_only_real_darts_are_scored_for_others(pub):
    ann = await pub.enter("ann")
    invite = Invite(game="darts", guests=[Guest(name="bob", local=True, roster=True)])
    assert (await ann.refused(invite)).code == "not_scored"
    assert (
        await ann.refused(Invite(game="darts", options=CHALK, scorer=True))
    ).code == "not_scored"


async def test_a_person_agrees_once_before_anothers_scoring_counts(pub):
    ann, bob, cat = [await pub.enter(name) for name in ("ann", "bob", "cat")]
    await score(ann, "bob", "dan", open=False)
    assert "/agree ann/bob" in ann.talk[-1]
    assert (await games(ann, "bob"), await history(bob)) == ({"ann/bob": 1}, [])
    await bob.do(EnterLobby())
    assert "ann/bob" in bob.talk[-1]
    assert (await cat.refused(Merge(line="ann/bob", into="bob"))).code == "not_yours"
    await bob.do(Merge(line="ann/bob"))
    await score(ann, "bob", "dan", open=False)
    await score(cat, "bob", "dan")
    assert await games(bob) == {"bob": 2, "cat/bob": 1}
    assert [game["result"] for game in await history(bob)] == ["won", "won"]
    await bob.do(Review(table=ann.table.table))
    await bob.do(Merge(line="ann/bob", agree=False))
    await score(ann, "bob", "dan")
    assert await games(bob) == {"bob": 2, "ann/bob": 1, "cat/bob": 1}


async def test_a_roster_name_is_claimed_with_its_keepers_consent(pub):
    ann = await pub.enter("ann")
    await score(ann, "bob", "dan")
    bob = await pub.enter("bob")
    await bob.do(Merge(line="bob"))
    assert bob.last(Roster).merges == [{"line": "bob", "into": "bob", "awaiting": "ann"}]
    assert await games(bob) == {"/bob": 1}
    await ann.do(Merge(line="bob", into="bob"))
    await score(ann, "bob", "dan")
    await pub.restart()
    bob = await pub.enter("bob")
    assert await games(bob) == {"bob": 2}
    await bob.do(AskRoster())
    assert bob.last(Roster).names[0] == {"name": "bob", "keeper": "ann", "claimed_by": "bob"}
    assert (await (await pub.enter("eve")).refused(Merge(line="bob"))).code == "no_such_line"


async def test_whoever_logs_in_under_a_players_name_in_mid_match_gets_nothing_by_it(pub):
    ann = await pub.enter("ann")
    await score(ann, "bob", "dan", visits=[])
    bob = await pub.enter("bob")
    await ann.move("100")
    assert (await games(bob), await history(bob)) == ({"/bob": 1}, [])


async def test_old_lines_and_a_misspelling_are_merged_into_a_roster_name(pub):
    ann, cat = await pub.enter("ann"), await pub.enter("cat")
    await score(ann, "bob", "dan")
    await score(ann, "bobb", "dan")
    await score(cat, "bob", roster=False)
    await ann.do(Merge(line="bobb", into="bob"))
    assert [entry["name"] for entry in ann.last(Roster).names] == ["bob", "dan"]
    await ann.do(Merge(line="cat/bob", into="bob"))
    assert await games(ann, "bob") == {"bob": 2, "cat/bob": 1}
    await cat.do(Merge(line="cat/bob", into="bob"))
    assert await games(ann, "bob") == {"bob": 3}


@pytest.mark.parametrize(("name", "code"), [("COMP", "bad_name"), ("аnn", "name_taken")])
async def test_a_roster_name_cannot_pass_for_a_robot_or_a_person(pub, name, code):
    ann = await pub.enter("ann")
    assert (await ann.refused(AskRoster(add=["dan", name]))).code == code
    await ann.do(AskRoster(add=["eve", "ann"]))
    assert [entry["name"] for entry in ann.last(Roster).names] == ["eve"]


@pytest.mark.parametrize(("change", "left"), [("undo", 100), ("fix 2 26", 74)])
async def test_nobody_changes_anothers_entry_unasked(pub, change, left):
    ann, bob = await pub.table_of("ann", "bob", game="darts", **CHALK)
    await ann.move("20")
    await bob.move("45")
    for agree in (False, True):
        assert (await ann.refused(ann.a_move(change))).code == "consent_asked"
        assert (bob.table.proposal.awaiting, bob.view.public["scores"]) == (["bob"], [80, 55])
        assert "bob's 45" in bob.talk[-1]
        await bob.do(Vote(motion="undo", agree=agree))
    assert ann.view.public["scores"] == [80, left]
    await ann.move("fix 1 60")
    assert bob.view.public["scores"] == [40, left]


async def test_a_rematch_passes_the_first_throw_on(pub):
    ann, first = await pub.enter("ann"), []
    await score(ann, "bob", "cat", "dan")
    for _ in range(3):
        await ann.do(Rematch())
        first.append(ann.view.public["turn"])
        await ann.move("100")
    assert first == [1, 2, 0]


@pytest.mark.parametrize("options", [{"variant": "shanghai"}, {"players": 5}])
async def test_the_first_releases_terminal_is_never_shown_what_it_cannot_draw(pub, options):
    ann, old = await pub.enter("ann"), await pub.enter("bob", games=RELEASED_GAMES)
    invite = Invite(game="darts", options=options, open=True, robots=True)
    assert (await old.refused(invite)).code == "cannot_draw"
    await ann.do(invite)
    for request in (Watch(table=ann.table.table), Review(table=ann.table.table)):
        assert (await old.refused(request)).code == "cannot_draw"
    await ann.do(Invite(game="darts", options=options, guests=[Guest(name="bob")]))
    for request in (Join(table=ann.table.table), Invite(guests=[Guest(name="ann")])):
        assert (await old.refused(request)).code == "cannot_draw"
    assert old.table is None


async def test_unlike_games_are_kept_apart_and_a_game_alone_is_not_lost(pub):
    ann = await pub.enter("ann")
    await score(ann, "ann", "bob", visits=["40/1"], start=40)
    await score(ann, "ann", "bob")
    await score(ann, "ann", players=1)
    await ann.do(AskStats(apart=True))
    found = {
        line["variant"]: (
            line["games"],
            line["wins"],
            {f["key"]: f["value"] for f in line["figures"]}["best_leg"],
        )
        for line in ann.last(Stats).lines
    }
    assert found == {"40": (1, 1, 1), "100": (1, 1, 3)}


async def test_the_first_releases_results_gain_their_variant_and_their_legs(tmp_path):
    released = Path(__file__).parents[2] / "compatibility/version_1/pub"
    async with Pub(shutil.copytree(released, tmp_path / "pub")) as pub:
        bob = await pub.enter("bob")
        await bob.do(AskStats(apart=True))
        [darts] = [line for line in bob.last(Stats).lines if line["game"] == "darts"]
        assert (darts["kind"], darts["variant"], darts["games"]) == ("chalk", "101 double in", 1)
        assert [game["tally"] for game in await history(bob) if "tally" in game] == [[1, 0]]


async def test_the_legs_of_a_match_that_was_stored_without_them_are_counted_again(pub):
    ann = await pub.enter("ann")
    await score(ann, "bob", "cat", visits=["100"] * 3, legs=2)
    forget = "UPDATE tables SET record = json_remove(record, '$.result.tally')"
    await pub.store.database.write([(forget, ())])
    assert [game["tally"] for game in await history(ann)] == [[2, 1]]


async def test_a_robot_plays_to_an_average_or_to_mine(pub):
    ann = await pub.enter("ann")
    await score(ann, "ann", "bob", visits=["26", "0", "74"])
    guests = [Guest(name="COMP", style=style) for style in ("55", "me")]
    await ann.do(Invite(game="darts", options=CHALK, guests=guests))
    assert [seat.style for seat in ann.table.seats] == ["", "55", "50"]
    too_good = Invite(game="darts", guests=[Guest(name="COMP", style="111")])
    assert (await ann.refused(too_good)).code == "bad_style"


async def test_a_corrected_match_is_exported_and_reviewed_as_it_stands(pub):
    ann = await pub.enter("ann")
    first_leg = ("60", "45", "S20 D10", "26", "undo 2", "S10 S5", "fix 2 41", "0", "S1 D2")
    await score(ann, "bob", "007", visits=first_leg, legs=2)
    await throw(ann, "100/2/1", "60", "0", "40/1", "fix 1 26", "0", "34")
    [game] = await history(ann)
    assert game["tally"] == [2, 1]
    assert judge(read_script(await exported(ann, "script")))["legs"] == (2, 1)
    await ann.do(Review(table=game["table"]))
    assert ann.last(Replay).hands == 3
    matches, legs, visits = [
        list(csv.DictReader((await exported(ann, form)).splitlines()))
        for form in ("matches", "legs", "visits")
    ]
    told = [(m["player"], m["opponents"], m["result"], m["legs_won"]) for m in matches]
    assert told == [("bob", "'007", "won", "2"), ("'007", "bob", "lost", "1")]
    assert [leg["darts"] for leg in legs] == ["8", "6", "0", "2", "9", "6"]
    assert [visit["scored"] for visit in visits if visit["leg"] == "3"] == [
        "26",
        "0",
        "40",
        "0",
        "34",
    ]
    assert {row["date"] for row in matches + legs + visits} == {matches[0]["date"]} != {""}


async def test_the_numbers_drawn_for_killer_are_in_its_script(pub):
    [ann] = await pub.table_of("ann", game="darts", variant="killer", throw="chalk")
    await ann.do(Propose(motion="end"))
    script = await exported(ann, "script")
    assert list(judge(read_script(script))["numbers"]) == ann.view.public["numbers"]
    assert "numbers" not in json.loads(script)["options"]


async def test_only_whoever_is_owed_marks_a_debt_as_paid(pub):
    people = await pub.table_of("ann", "bob", game="45s", players=2, target=45)
    while people[0].view.actors:
        actor = pub.actor()
        own = actor.view.private[actor.acting_seats[0]]
        await actor.move(own.get("enter") or (own["legal"] or ["keep " + own["hand"][0]])[0])
    [won] = people[0].view.public["winners"]
    winner, loser = people[won], people[1 - won]
    assert (await loser.refused(Paid(debtor=winner.name))).code == "no_debt"
    assert (await loser.refused(Paid(debtor=loser.name, creditor=winner.name))).code == "not_yours"
    await winner.do(Paid(debtor=loser.name))
    await loser.do(AskStats(everyone=True))
    assert [(line["games"], line["owes"]) for line in loser.last(Stats).lines] == [(1, {})] * 2
    assert "square" in loser.talk[-1]
