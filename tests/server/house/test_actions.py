"""Moves that are sent as models."""

import json

import pytest

from pubprotocol.messages.codec import read_client_message
from pubprotocol.messages.server import Refused, Welcome
from pubprotocol.refusal import Refusal

CHALK = {"game": "darts", "variant": "501", "throw": "chalk"}


async def act(client, **fields):
    """The refusal, if any, of a move with these fields, as the network would hand it on."""
    frame = json.dumps(client.a_move("").model_dump(exclude={"text", "action"}) | fields)
    try:
        answers = await client.ask(read_client_message(frame))
    except Refusal as refusal:
        client.visitor.refuse(refusal)
        answers = client.messages[-1:]
    return next((answer for answer in answers if isinstance(answer, Refused)), None)


async def test_a_deal_is_played_by_actions_and_journalled_as_text(pub):
    ann, *_ = await pub.table_of("ann", "bob", "cat", "dan")
    assert "action" in ann.last(Welcome).understands
    for call in ("1N", "P", "P", "P"):
        assert not await act(pub.actor(), action={"kind": "call", "call": call})
    lead = pub.actor().view.private[1]["hand"][0]
    assert not await act(pub.actor(), action={"kind": "play", "card": lead})
    assert not await act(pub.actor(), action={"kind": "claim", "tricks": 3})
    assert not await act(pub.actor(), action={"kind": "answer", "accepts": False})
    journal = await pub.store.tables.journal(ann.table.table)
    assert [entry.text for entry in journal[1:]] == ["1N", "P", "P", "P", lead, "F3", "N"]
    assert ann.view.game == "bridge"


@pytest.mark.parametrize(
    ("action", "field"),
    [
        ({"kind": "play", "card": "9Z banana"}, "card"),
        ({"kind": "call", "call": "8N"}, "call"),
        ({"kind": "call", "call": "1N", "wink": True}, "wink"),
        ({"kind": "claim", "tricks": 14}, "tricks"),
        ({"kind": "claim", "tricks": "3"}, "tricks"),
        ({"kind": "answer"}, "accepts"),
        ({"kind": "keep", "cards": ["S5", "S1"]}, "cards"),
        ({"kind": "throw", "aim": "T21"}, "aim"),
        ({"kind": "throw", "aim": [0, 1001]}, "aim"),
        ({"kind": "throw", "aim": [0, float("nan")]}, "aim"),
        ({"kind": "throw", "aim": "T20", "release": [0, 33]}, "release"),
        ({"kind": "chalk", "darts": []}, "darts"),
        ({"kind": "shuffle"}, "kind"),
        ({"call": "1N"}, "kind"),
        ("1N", "action"),
        (None, "action"),
    ],
)
async def test_a_malformed_action_is_refused_by_its_field_and_changes_nothing(pub, action, field):
    [ann] = await pub.table_of("ann")
    before = pub.match(ann)
    refusal = await act(ann, action=action, id="mine")
    assert (refusal.code, refusal.request, refusal.move_id) == ("malformed", "move", "mine")
    assert field in refusal.reason
    assert pub.match(ann) is before


async def test_a_move_has_one_form_only(pub):
    [ann] = await pub.table_of("ann")
    assert (await act(ann, text="1N", action={"kind": "call", "call": "1N"})).code == "malformed"


@pytest.mark.parametrize(
    ("table", "action"),
    [
        ({}, {"kind": "claim"}),
        ({}, {"kind": "answer", "accepts": True}),
        ({}, {"kind": "bid", "bid": "15"}),
        ({"game": "darts"}, {"kind": "chalk", "darts": ["S1", "S2", "S3"]}),
        ({"game": "darts"}, {"kind": "first", "seat": 0}),
        (CHALK, {"kind": "throw", "aim": "T20"}),
        ({"game": "45s"}, {"kind": "trumps", "suit": "H"}),
    ],
)
async def test_an_action_of_another_phase_or_game_is_illegal(pub, table, action):
    [ann] = await pub.table_of("ann", **table)
    before = pub.match(ann)
    refusal = await act(ann, action=action)
    assert (refusal.code, "action.kind" in refusal.reason) == ("illegal", True)
    assert pub.match(ann) is before


async def test_real_darts_are_beds_or_points_and_are_rubbed_out_of_turn(pub):
    ann, _ = await pub.table_of("ann", "bob", **CHALK)
    assert not await act(ann, action={"kind": "chalk", "darts": ["T20", [-0.0, 103], "MISS"]})
    assert ann.view.public["scores"] == [381, 501]
    assert not await act(ann, action={"kind": "undo"})
    journal = await pub.store.tables.journal(ann.table.table)
    assert [entry.text for entry in journal[1:]] == ["T20 0,103 MISS", "undo"]
