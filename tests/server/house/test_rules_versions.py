"""A game is replayed by the rules that it was played under."""

import pytest
from msgspec.structs import replace

from pubprotocol.messages.answers import Exported, Replay
from pubprotocol.messages.client import Export, Review
from pubprotocol.messages.lobby_requests import Join
from pubserver.games import registry
from pubserver.games.bridge.game import Bridge
from pubserver.games.bridge.scorecard import Rubber
from pubserver.games.bridge.scoring import Award
from pubserver.records.script import read_script
from pubserver.referee import judge

FOUR = ("ann", "bob", "cat", "dan")


class DearerRubber(Rubber):
    def _after_part_score(self, side):
        return self._above(Award(side, 5, "tip"))


class SecondBridge(Bridge):
    rules_version = 2

    def start(self, options, players):
        return replace(super().start(options, players), scorecard=DearerRubber(options))


def change_the_rules(monkeypatch, *kept):
    monkeypatch.setattr(registry, "RULES", [*kept, second := SecondBridge()])
    monkeypatch.setitem(registry.GAMES, "bridge", second)


async def one_heart_made(pub, names=FOUR):
    ann, *_ = people = await pub.table_of(*names, honours=False)
    for text in ("1H", "P", "P", "P"):
        await pub.actor(people).move(text)
    await pub.play(1, people)
    for text in ("F7", "Y", "Y"):
        await pub.actor(people).move(text)
    return ann.table.table


async def scores(pub, table):
    """North-South's: at the table, in review, and by the exported script."""
    ann = await pub.enter("ann")
    for request in (Join, Review, Export):
        await ann.do(request(table=table))
    reviewed = ann.last(Replay).moments[-1]["public"]["total"]
    judged = judge(read_script(ann.last(Exported).text))["scores"]
    return [ann.view.public["total"][0], reviewed[0], judged[0]]


async def test_each_game_keeps_the_score_of_its_own_rules(pub, monkeypatch):
    old = await one_heart_made(pub)
    change_the_rules(monkeypatch, Bridge())
    await pub.restart()
    new = await one_heart_made(pub, ("ann", "eve", "fay", "guy"))
    await pub.restart()
    assert await scores(pub, old) == [30, 30, 30]
    assert await scores(pub, new) == [35, 35, 35]


@pytest.mark.parametrize("request_type", [Join, Review, Export])
async def test_without_its_rules_a_game_is_refused_and_not_rescored(pub, monkeypatch, request_type):
    old = await one_heart_made(pub)
    change_the_rules(monkeypatch)
    await pub.restart()
    ann = await pub.enter("ann")
    assert (await ann.refused(request_type(table=old))).code == "unreadable_game"
