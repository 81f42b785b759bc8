"""Every byte that each connection is sent through whole games, searched for cards."""

import re
from random import Random

import pytest

from pubprotocol.messages.client import Hint, Propose, Survey
from pubprotocol.messages.lobby_requests import Join, Watch
from tests.server.house.pub import Pub

NAMES = ("ann", "bob", "cat", "dan")
PACK = [suit + rank for suit in "SHDC" for rank in "AKQJT98765432"]
_HAND = "[AKQJT2-9]*"
_PBN_HAND = re.compile(rf"({_HAND})\.({_HAND})\.({_HAND})\.({_HAND})")


def shuffled(generator):
    pack = generator.sample(PACK, 52)
    return [set(pack[seat::4]) for seat in range(4)]


def as_pbn(hands):
    def suit_of(hand, suit):
        return "".join(card[1] for card in PACK if card in hand and card[0] == suit)

    return "N:" + " ".join(".".join(suit_of(hand, suit) for suit in "SHDC") for hand in hands)


def cards_in(frame):
    text = frame.decode()
    named = set(re.findall(r"(?<![A-Za-z0-9])[SHDC][AKQJT2-9](?![A-Za-z0-9])", text))
    for suits in _PBN_HAND.findall(text):
        named |= {suit + rank for suit, ranks in zip("SHDC", suits, strict=True) for rank in ranks}
    return named


class Spy:
    """Works out for itself, from the deals and the moves, what each seat may see."""

    def __init__(self, deals):
        self.deals = deals
        self.frames_searched = 0
        self._read = {}

    def check(self, client, seat):
        for frame, message in self._unread(client):
            allowed = set()
            if message.type == "view":
                frame, allowed = self._less_the_past(frame, message), self._open_to(message, seat)
            elif message.type == "advice":
                allowed = self._open_to(client.view, seat)
            assert cards_in(frame) <= allowed, frame
            self.frames_searched += 1

    def _unread(self, client):
        start, self._read[client] = self._read.get(client, 0), len(client.frames)
        return list(zip(client.frames, client.messages, strict=True))[start:]

    def _open_to(self, view, seat):
        public = view.public
        hands, declarer = self.deals[public["deal"] - 1], public["declarer"]
        defending = seat is not None and declarer is not None and seat % 2 != declarer % 2
        if public["phase"] == "over" or (public["phase"] == "claim" and defending):
            return set(PACK)
        dummy = hands[(declarer + 2) % 4] if public["plays"] else set()
        return set(public["plays"]) | dummy | (set() if seat is None else hands[seat])

    def _less_the_past(self, frame, view):
        """The deal before is shown whole, and its cards are told in the play-by-play."""
        last = view.public["last"]
        if last is None:
            return frame
        assert last["deal"] < view.public["deal"] or not view.actors
        assert cards_in(last["hands"].encode()) == set(PACK)
        assert last["hands"] == as_pbn(self.deals[last["deal"] - 1])
        frame = frame.replace(last["hands"].encode(), b"")
        frame = re.sub(rb'"last_trick":\[.*?\]', b"", frame)
        dealt = [n for n, event in enumerate(view.events) if "deals" in event]
        for event in view.events[: max(dealt, default=0)]:
            frame = frame.replace(event.encode(), b"", 1)
        return frame


@pytest.mark.parametrize("seed", range(2))
async def test_no_connection_is_sent_a_card_that_it_may_not_see(tmp_path, seed):
    generator = Random(seed)
    deals = [shuffled(generator) for _ in range(4)]
    spy, claims = Spy(deals), 0
    async with Pub(tmp_path, deals=[as_pbn(hands) for hands in deals]) as pub:
        people = await pub.table_of(*NAMES, open=True, scoring="duplicate", boards=4)
        number, watcher = people[0].table.table, await pub.enter("eve")
        await watcher.do(Watch(table=number))
        while people[0].view.actors:
            actor = pub.actor(people)
            public, legal = actor.view.public, actor.view.private[actor.acting_seats[0]]["legal"]
            declaring = public["plays"] and actor.table.mine == [public["declarer"]]
            if public["phase"] == "play" and declaring and generator.random() < 0.06:
                claims += 1
                await actor.ask(actor.a_move("F"))
            elif public["phase"] == "claim":
                await actor.move(generator.choice("YNN"))
            else:
                await actor.move(generator.choice(legal[:4]))
            seat = generator.randrange(4)
            if generator.random() < 0.1:
                spy.check(people[seat], seat)
                await people[seat].drop()
                people[seat] = await pub.enter(NAMES[seat])
                await people[seat].do(Join(table=number))
                await watcher.do(Watch(table=number))
            elif generator.random() < 0.1:
                await people[seat].ask(generator.choice([Survey(), Propose(motion="undo")]))
            elif generator.random() < 0.1 and len(people[seat].view.public["plays"]) > 40:
                await people[seat].ask(Hint(seat=seat))
            for seat, person in [*enumerate(people), (None, watcher)]:
                spy.check(person, seat)
    assert claims
    assert spy.frames_searched > 500


def test_the_search_finds_cards_in_either_notation():
    assert cards_in(b'["SA","1H"] led HT. N:K..32.') == {"SA", "HT", "SK", "D3", "D2"}
