from pubprotocol.messages.client import Propose, Rematch, Vote
from pubprotocol.messages.lobby_requests import Join, Return
from pubprotocol.messages.server import Departed

FOUR = ("ann", "bob", "cat", "dan")


async def carry(motion, proposer, *voters):
    await proposer.do(Propose(motion=motion))
    for voter in voters:
        await voter.do(Vote(motion=motion, agree=True))


async def test_an_undo_needs_both_opponents_and_not_partner(pub):
    ann, bob, cat, dan = await pub.table_of(*FOUR)
    await ann.move("7N")
    await carry("undo", ann, bob)
    assert (cat.table.proposal.awaiting, cat.view.public["calls"]) == (["dan"], ["7N"])
    assert (await cat.refused(Vote(motion="undo", agree=True))).code == "not_asked"
    await dan.do(Vote(motion="undo", agree=True))
    assert (cat.view.public["calls"], cat.view.actors) == ([], [0])


async def test_one_opponent_can_refuse_an_undo(pub):
    ann, bob, *_ = await pub.table_of(*FOUR)
    await ann.move("7N")
    await carry("undo", ann)
    await bob.do(Vote(motion="undo", agree=False))
    assert (ann.table.proposal, ann.view.public["calls"]) == (None, ["7N"])


async def test_an_undo_lapses_with_a_word_when_play_goes_on(pub):
    ann, bob, *_ = await pub.table_of(*FOUR)
    await ann.move("7N")
    await carry("undo", ann)
    await bob.move("P")
    assert ann.table.proposal is None
    assert ann.talk[-1] == "Play has gone on, so the move is not taken back."


async def test_robots_agree_to_an_undo_and_it_outlasts_a_restart(pub):
    [ann] = await pub.table_of("ann")
    await ann.move("1C")
    assert len(ann.view.public["calls"]) > 1
    await carry("undo", ann)
    await pub.restart()
    ann = await pub.enter("ann")
    await ann.do(Return())
    assert ann.view.public["calls"] == []


async def test_a_lead_that_has_shown_dummy_cannot_be_taken_back(pub):
    _, bob, *_ = await pub.table_of(*FOUR)
    for call in ("1N", "P", "P", "P"):
        await pub.actor().move(call)
    await pub.play()
    await bob.refused(Propose(motion="undo"))
    assert (bob.table.proposal, len(bob.view.public["plays"])) == (None, 1)


async def test_an_adjourned_table_is_resumed_as_it_stood(pub):
    ann, bob = await pub.table_of("ann", "bob")
    await ann.move("1C")
    number, before = ann.table.table, bob.view
    await carry("adjourn", ann, bob)
    assert bob.last(Departed).code == "adjourned"
    await pub.restart()
    bob = await pub.enter("bob")
    assert (await bob.refused(Return())).code == "no_seat"
    assert (await bob.refused(Join(table=number, resume=True))).code == "seat_gone"
    await bob.do(Join(table=number))
    assert (bob.view.public, bob.view.private) == (before.public, before.private)


async def test_ending_early_scores_the_unfinished_rubber_and_a_rematch_follows(pub):
    ann, bob, cat, dan = people = await pub.table_of(*FOUR, honours=False)
    for call in ("3N", "P", "P", "P"):
        await pub.actor().move(call)
    await pub.play()
    await ann.move("F9")
    await bob.move("Y")
    await dan.move("Y")
    await carry("end", cat, ann, bob, dan)
    # 100 for the tricks, and 300 for the only game of an unfinished rubber.
    assert (ann.table.status, ann.view.public["total"]) == ("over", [400, 0])

    finished = ann.table.table
    for person in people:
        assert ann.table.table == finished
        await person.do(Rematch())
    assert (dan.table.status, dan.table.mine, dan.view.public["total"]) == ("playing", [3], [0, 0])
