import json

import pytest

from pubprotocol.messages.answers import Explanation, Exported, Replay
from pubprotocol.messages.client import Alert, Explain, Export, Propose, Review, Vote
from pubprotocol.messages.lobby_requests import Join, Watch
from pubserver.records.bridge.files import BridgeFiles
from pubserver.records.script import read_script
from pubserver.referee import judge

FOUR = ("ann", "bob", "cat", "dan")
WEAK = "weak NT 12-14"


def alerts(client):
    [own] = client.view.private.values()
    return dict(own.get("alerts", ()))


async def moves(pub, *texts):
    for text in texts:
        await pub.actor().move(text)


async def undo(client, *opponents):
    await client.do(Propose(motion="undo"))
    for opponent in opponents:
        await opponent.do(Vote(motion="undo", agree=True))


async def test_an_alert_marks_its_call_for_the_opponents_and_partner_is_sent_no_byte(pub):
    ann, bob, cat, dan = await pub.table_of(*FOUR, open=True)
    eve = await pub.enter("eve")
    await eve.do(Watch(table=1))
    await moves(pub, "1N", "P")
    heard = len(cat.frames), len(eve.frames)
    await ann.do(Alert(seat=0, text=WEAK))
    await dan.move("ask #0")
    assert (len(cat.frames), len(eve.frames)) == heard
    assert [alerts(client) for client in (ann, bob, cat, dan)] == [
        {0: WEAK},
        {0: WEAK},
        {},
        {0: WEAK},
    ]
    assert f"Alert from ann: {WEAK}" in bob.talk
    sequence = cat.view.sequence
    await cat.move("P")
    assert cat.view.sequence == sequence + 1


async def test_an_alert_replaces_the_robots_reading_which_is_never_given_as_an_agreement(pub):
    _, bob, cat, _ = await pub.table_of(*FOUR)
    await moves(pub, f"1nt! {WEAK}")
    await bob.do(Explain(seat=1, subject="#0"))
    await cat.do(Explain(seat=2, subject="#0"))
    assert bob.last(Explanation).text == f"Alerted: {WEAK}"
    assert cat.last(Explanation).text.startswith("To the robots: ")
    assert not [frame for frame in cat.frames if b"12-14" in frame or b"lert" in frame]


async def test_an_alert_goes_with_its_call_and_outlasts_a_restart_and_anothers_undo(pub):
    ann, bob, cat, dan = await pub.table_of(*FOUR)
    await moves(pub, "1N", "P")
    await ann.do(Alert(seat=0, text=WEAK))
    await bob.do(Alert(seat=1, text="forcing pass"))
    await undo(bob, ann, cat)
    assert alerts(ann) == {0: WEAK}
    await pub.restart()
    ann, bob, cat, dan = people = [await pub.enter(name) for name in FOUR]
    for person in people:
        await person.do(Join(table=1))
    assert alerts(bob) == {0: WEAK}
    await undo(ann, bob, dan)
    await moves(pub, "1N")
    late = await pub.enter("bob")
    await late.do(Join(table=1))
    assert not [frame for frame in late.frames if b"12-14" in frame]


async def test_a_question_reaches_the_bidder_alone_whose_next_alert_answers_it(pub):
    ann, bob, cat, dan = await pub.table_of(*FOUR)
    await moves(pub, "1C", "P", "1D", "P", "1N")
    await dan.move("ask #0", sequence=dan.view.sequence - 1)
    assert (ann.view.private[0]["asked"], "asked" in bob.view.private[1]) == ([0], False)
    await ann.do(Alert(seat=0, text="may be short"))
    assert (alerts(dan), "asked" in ann.view.private[0]) == ({0: "may be short"}, False)
    for client, text in ((cat, "ask #0"), (cat, "alert #0 strong"), (bob, "ask #9")):
        assert (await client.refused(client.a_move(text))).code == "illegal"


@pytest.mark.parametrize("text", [WEAK, 'a "b" \\ {0} @3; [Deal] 100%', "#1: 4♠ or é"])
async def test_alerts_go_into_every_export_and_come_out_again(pub, text):
    ann, bob, cat, _ = await pub.table_of(*FOUR, scoring="duplicate", boards=1)
    await moves(pub, "1N", "P")
    await ann.do(Alert(seat=0, text=text))
    await undo(bob, ann, cat)
    await moves(pub, "P", "2C!", "P", "P", "P")
    await pub.play(1)
    await moves(pub, "F0", "Y", "Y")
    expected = [{"place": 0, "text": text}, {"place": 2, "text": ""}]
    for form in ("pbn", "lin"):
        await ann.do(Export(table=1, format=form))
        [verdict] = BridgeFiles().verdicts(ann.last(Exported).text.encode())
        assert (verdict["contract"], verdict["alerts"]) == ("2C", expected)
    await ann.do(Export(table=1))
    verdict = judge(read_script(ann.last(Exported).text))
    assert (verdict["refused"], verdict["over"], verdict["alerts"]) == (None, True, expected)
    await cat.do(Review(table=1))
    assert json.dumps(text) in json.dumps(cat.last(Replay).moments)


async def test_an_alert_that_is_sent_again_after_another_is_stored_once(pub):
    await pub.table_of("ann", "bob", "cat", "dan")
    dealer = pub.actor()
    await dealer.move("1C")
    first = dealer.a_move("alert #0 strong")
    await dealer.do(first)
    await dealer.move("alert #0 could be short")
    await dealer.do(first)
    assert dealer.view.move_id == first.id
    assert [entry.move_id for entry in await pub.store.tables.journal(first.table)].count(
        first.id
    ) == 1
