"""Claims, hints, the clock and undo, as a table's options have them."""

import pytest

from pubprotocol.messages.client import Guest, Hint, Invite, Propose, Substitute
from pubprotocol.messages.lobby_requests import Join
from pubprotocol.messages.server import Countdown
from tests.server.house.pub import until

FOUR = ("ann", "bob", "cat", "dan")


async def three_no_trump(pub, *names, **options):
    """By North, with East to lead."""
    people = await pub.table_of(*names, **options)
    for text in ("3N", "P", "P", "P"):
        await pub.actor().move(text)
    return people


async def test_a_defenders_claim_shows_the_hands_to_declarer_alone_and_its_result_to_all(pub):
    ann, bob, cat, dan = people = await three_no_trump(pub, *FOUR, claims="anyone")
    await bob.move("F5")
    assert {person.view.public["claim_result"] for person in people} == {"3NT down 1"}
    assert (ann.view.actors, ann.view.public["claim"], ann.view.public["claimant"]) == (
        [0, 3],
        8,
        1,
    )
    assert ["hands" in own for person in people for own in person.view.private.values()] == [
        True,
        False,
        False,
        False,
    ]
    await dan.move("Y")
    await ann.move("N")
    assert (ann.view.actors, "hands" in ann.view.private[0]) == ([1], False)
    for client, text in ((bob, "F0"), (ann, "Y"), (dan, "Y")):
        await client.move(text)
    assert cat.view.public["last"]["tricks"] == 13


@pytest.mark.parametrize(("options", "cards"), [({}, 0), ({"claims": "none"}, 1)])
async def test_a_claim_that_the_table_does_not_allow_is_refused(pub, options, cards):
    await three_no_trump(pub, *FOUR, **options)
    await pub.play(cards)
    assert (await pub.actor().refused(pub.actor().a_move("F"))).code == "illegal"


async def test_a_person_answers_a_claim_before_their_robot_partner(pub):
    ann, bob, _, dan = await three_no_trump(pub, *FOUR)
    await pub.play(1)
    await bob.do(Substitute(seat=1))
    await ann.move("F")
    assert (dan.view.public["phase"], dan.view.actors) == ("claim", [1, 3])
    await dan.move("Y")
    assert dan.view.public["claim_refused"]


async def test_the_terminals_defaults_refuse_hints_only_against_people(pub):
    defaults = {"claims": "anyone", "hints_against_people": False}
    for host, guests, code in (("ann", ["bob"], None), ("cat", ["dan", "COMP"], "no_hints")):
        me, friend = await pub.enter(host), await pub.enter(guests[0])
        await me.do(Invite(guests=[Guest(name=n) for n in guests], defaults=defaults, robots=True))
        await friend.do(Join(table=me.table.table))
        assert me.table.options["claims"] == "anyone"
        answers = await me.ask(Hint(seat=0))
        assert getattr(answers[-1], "code", None) == code
        assert (f"{host} has taken a hint." in friend.talk) == (code is None)


@pytest.mark.parametrize(("game", "text"), [("bridge", "1C"), ("45s", "15")])
async def test_undo_can_be_turned_off(pub, game, text):
    ann, *_ = await pub.table_of(*FOUR, game=game, undo=False)
    await ann.move(text)
    assert (await ann.refused(Propose(motion="undo"))).reason == "This table plays without undo."


async def test_a_real_dart_stays_in_the_board_without_undo(pub):
    ann, _ = await pub.table_of("ann", "bob", game="darts", throw="chalk", undo=False)
    await ann.move("T20")
    assert (await ann.refused(ann.a_move("undo"))).code == "no_undo"


@pytest.mark.parametrize("game", ["bridge", "darts", "45s"])
async def test_the_clock_warns_and_then_a_robot_stands_in_until_its_owner_is_back(pub, game):
    ann, bob, *_ = await pub.table_of(*FOUR, game=game, players=4, clock=600)
    table = pub.house.tables.loaded[1]
    assert bob.last(Countdown).seats == [0]
    warn, run_out = table.clock.timers
    assert run_out.when() - warn.when() == pytest.approx(10)
    warn._run()
    assert "The clock: 10 seconds left for ann." in bob.talk
    run_out._run()
    await until(lambda: bob.view.actors == [1])
    assert (bob.table.seats[0].robot, bob.last(Countdown).seats) == (True, [1])
    await ann.do(Join(table=1))
    assert not bob.table.seats[0].robot


async def test_the_clock_stops_for_an_undo_and_an_empty_table_but_not_for_an_alert(pub):
    ann, *_ = people = await pub.table_of(*FOUR, clock=600)
    await ann.move("1C")
    table = pub.house.tables.loaded[1]
    running = table.clock
    await ann.move("alert #0 short")
    assert table.clock.deadline == running.deadline
    await ann.do(Propose(motion="undo"))
    assert (ann.last(Countdown).seats, running.timers[1].cancelled()) == ([], True)
    for person in people:
        await person.drop()
    assert table.clock is None
