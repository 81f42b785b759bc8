"""The overlays that fetch what they show, against a real house with no sockets."""

from types import SimpleNamespace

import pytest

from pubclient.screens.navigation import follow
from pubclient.shell import commands
from pubclient.shell.preferences import Preferences
from pubclient.shell.session import Session
from pubprotocol.messages.client import Guest, Invite, Propose, Rematch
from pubprotocol.messages.lobby_requests import EnterLobby
from pubprotocol.messages.server import Welcome
from pubserver.robots.bridge import solver
from tests.server.house.pub import Pub

PRACTICE = Invite(game="darts", options={"variant": "practice"})


class Visit:
    def __init__(self, client):
        self.client, self.sent = client, []
        link = SimpleNamespace(name=client.name, online=True, send=self.sent.append)
        self.session = Session(link, follow, commands.run, Preferences())

    async def settle(self):
        while self.sent:
            for message in await self.client.ask(self.sent.pop(0)):
                self.session.receive(message)

    async def type(self, line):
        self.session.submit(line)
        await self.settle()
        return self.session.top.describe()

    async def to_lobby(self):
        self.sent.append(EnterLobby())
        await self.settle()


@pytest.fixture
async def ann(tmp_path):
    async with Pub(tmp_path) as pub:
        yield Visit(await pub.enter("ann"))


async def test_a_long_leg_is_fetched_to_its_end(ann):
    await ann.client.do(PRACTICE)
    for _ in range(130):
        await ann.client.move("T20")
    await ann.client.do(Propose(motion="end"))
    await ann.to_lobby()
    await ann.type("/review 1")
    assert (await ann.type("/last"))[1].startswith("Leg 1/1, step 132/132.")
    assert (await ann.type("/previous"))[1].startswith("Leg 1/1, step 131/132. ann ")
    assert (await ann.type("/first"))[1].startswith("Leg 1/1, step 1/132.")


async def test_older_games_are_listed_on_request(ann):
    await ann.client.do(PRACTICE)
    for _ in range(51):
        await ann.client.do(Propose(motion="end"))
        await ann.client.do(Rematch())
    await ann.to_lobby()
    assert len((await ann.type("/history"))[1:-1]) == 50
    listed = (await ann.type("/more"))[1:-1]
    assert [int(line.split()[0]) for line in listed] == list(range(52, 0, -1))
    await ann.type("/more")
    assert ann.session.note.text == "There are no older games."


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("/review 7", "There is no game 7"),
        ("/review seven", "not the number of a game"),
        ("/review 0", "not the number of a game"),
        ("/review " + "9" * 30, "not the number of a game"),
        ("/stats " + "a" * 99, "will not do as a name"),
    ],
)
async def test_what_cannot_be_shown_leaves_a_reason_and_no_empty_page(ann, typed, reason):
    await ann.to_lobby()
    await ann.type(typed)
    assert reason in ann.session.note.text
    assert ann.session.overlays == []


async def test_a_question_that_was_lost_with_the_connection_is_asked_again(ann):
    await ann.to_lobby()
    ann.session.submit("/stats")
    ann.sent.clear()
    ann.session.receive(ann.client.last(Welcome))
    await ann.settle()
    assert ann.session.top.describe() == ["No game is finished here yet."]


async def test_a_missing_solver_is_mentioned_only_to_someone_who_asks_for_it(ann, monkeypatch):
    monkeypatch.setattr(solver, "available", lambda: False)
    await ann.client.do(Invite(guests=[Guest(name=name, local=True) for name in "bcd"]))
    await ann.client.pub.play(4)
    await ann.to_lobby()
    await ann.type("/review 1")
    assert (await ann.type(""))[1] == "Deal 1/1, step 2/5. ann passes."
    assert ann.session.note is None
    await ann.type("/postmortem")
    assert "needs the solver" in ann.session.note.text
