"""Every byte that each connection is sent through hands of 45s, searched for cards."""

import re
from random import Random

import pytest

from pubprotocol.cards import DECK
from pubprotocol.messages.client import Export, Hint, Review, Survey
from pubprotocol.messages.lobby_requests import Join, Watch
from pubserver.games.fortyfives.game import FortyFives
from tests.server.house.pub import Pub

NAMES = ("ann", "bob", "cat", "dan", "eve", "fay")
HANDS = 3
_CARD = re.compile(rb"(?<![A-Za-z0-9])[SHDC][AKQJT2-9](?![A-Za-z0-9])")
# The same words whatever was dealt.
_EXAMPLE = b"Type a card such as SJ,"
_LAST_HAND = re.compile(rb'"last":\{.*?\}')


def cards_in(frame):
    return {card.decode() for card in _CARD.findall(frame.replace(_EXAMPLE, b""))}


class Spy:
    """Works out for itself, from the packs and the moves, what each seat may see."""

    def __init__(self, packs, players, kitty):
        self.packs, self.players, self.kitty_size = packs, players, 3 * kitty
        # By hand, the present one last.
        self.played = []
        self.frames_searched = 0
        self._read = {}
        self._deal()

    def note(self, seat, phase, move):
        if phase == "naming":
            self.seen[seat] |= set(self.kitty)
        elif phase == "keeping":
            self.draws[seat] = 5 - len(move.split()[1:])
            if len(self.draws) == self.players:
                for drawer, count in self.draws.items():
                    self.seen[drawer] |= {self.stock.pop(0) for _ in range(count)}
        elif phase == "play":
            self.played[-1].add(move)
            if len(self.played[-1]) == 5 * self.players:
                self._deal()

    def check(self, client, seat):
        allowed = self.played[-1] | (set() if seat is None else self.seen[seat])
        start, self._read[client] = self._read.get(client, 0), len(client.frames)
        for frame, message in zip(client.frames[start:], client.messages[start:], strict=True):
            present = self._less_the_past(frame, message) if message.type == "view" else frame
            assert cards_in(present) <= allowed, f"a leak to seat {seat}: {frame}"
            self.frames_searched += 1

    def _deal(self):
        pack, dealt = self.packs[len(self.played)], 5 * self.players
        self.seen = [set(pack[top : top + 5]) for top in range(0, dealt, 5)]
        self.kitty = pack[dealt : dealt + self.kitty_size]
        self.stock = pack[dealt + self.kitty_size :]
        self.draws = {}
        self.played.append(set())

    def _less_the_past(self, frame, view):
        """Of a finished hand, only the cards that were played in it are ever sent."""
        for last in _LAST_HAND.findall(frame):
            assert cards_in(last) == self.played[-2], f"a leak from the last hand: {frame}"
        frame, hand = _LAST_HAND.sub(b"", frame), -1
        for event in reversed(view.events):
            if hand < -1:
                assert cards_in(event.encode()) <= self.played[hand], f"a leak in {event}"
                frame = frame.replace(event.encode(), b"", 1)
            if " deals hand " in event and -hand < len(self.played):
                hand -= 1
        return frame


def any_move(own, phase, generator):
    if phase == "keeping":
        return "keep " + " ".join(generator.sample(own["hand"], generator.randint(2, 5)))
    return generator.choice(own["legal"][:2] if phase == "bidding" else own["legal"])


async def spied_on(directory, players, kitty):
    generator = Random(players)
    packs = [generator.sample(DECK, len(DECK)) for _ in range(HANDS + 1)]
    spy, rejoins = Spy(packs, players, kitty), 0
    async with Pub(directory, deals=[" ".join(pack) for pack in packs]) as pub:
        people = await pub.table_of(
            *NAMES[:players], game="45s", open=True, players=players, kitty=kitty
        )
        number, watcher, idler = (
            people[0].table.table,
            await pub.enter("wes"),
            await pub.enter("ida"),
        )
        await watcher.do(Watch(table=number))

        def search():
            for seat, person in [*enumerate(people), (None, watcher), (None, idler)]:
                spy.check(person, seat)

        while len(spy.played) <= HANDS:
            actor = pub.actor(people)
            seat, phase = actor.acting_seats[0], actor.view.public["phase"]
            other = (seat + generator.randrange(1, players)) % players
            roll = generator.random()
            if roll < 0.15:
                await people[other].drop()
                people[other] = await pub.enter(NAMES[other])
                await people[other].do(Join(table=number))
                await watcher.do(Watch(table=number))
                rejoins += 1
            elif roll < 0.3:
                await actor.do(Hint(seat=seat))
                await people[other].refused(Hint(seat=seat))
                await watcher.refused(Hint(seat=seat))
            elif roll < 0.45:
                await actor.refused(actor.a_move("keep"))
                await people[other].refused(people[other].a_move("2", seat=seat))
                await idler.do(Survey())
            elif roll < 0.6 and len(spy.played) == 1:
                for person in (people[other], watcher):
                    await person.ask(Review(table=number, hand=1))
                    await person.ask(Export(table=number))
            search()
            move = any_move(actor.view.private[seat], phase, generator)
            await actor.move(move)
            spy.note(seat, phase, move)
            search()
        assert rejoins
        for seat, person in enumerate(people):
            assert spy.seen[seat] <= cards_in(b"".join(person.frames[-3:]))
    return spy


@pytest.mark.parametrize(("players", "kitty"), [(2, True), (4, False), (6, True)])
async def test_no_connection_is_sent_a_card_that_it_may_not_see(tmp_path, players, kitty):
    spy = await spied_on(tmp_path, players, kitty)
    assert spy.frames_searched > HANDS * 7 * players**2


@pytest.mark.parametrize(
    "secret",
    [
        pytest.param(lambda deal: deal.hands[1][:1], id="a hand"),
        pytest.param(lambda deal: deal.discards[1], id="discards"),
        pytest.param(lambda deal: deal.kitty, id="the kitty"),
        pytest.param(lambda deal: deal.stock[-1:], id="the stock"),
    ],
)
async def test_the_search_would_find_a_leak(tmp_path, monkeypatch, secret):
    public = FortyFives.public
    monkeypatch.setattr(
        FortyFives, "public", lambda game, state: {**public(game, state), "x": secret(state.deal)}
    )
    with pytest.raises(AssertionError, match="a leak to seat"):
        await spied_on(tmp_path, players=3, kitty=True)
