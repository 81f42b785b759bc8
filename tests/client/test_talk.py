import pytest

from pubclient.shell.talk import Talk
from pubprotocol.messages.server import Backlog, Said, Welcome

WELCOME = Welcome(protocol=1, name="ann", games=[])


def backlog(letters):
    return Backlog(lines=[Said(name="bob", text=letter) for letter in letters])


@pytest.mark.parametrize(
    ("messages", "kept"),
    [
        ([WELCOME, backlog("")], "aba"),
        ([WELCOME, backlog("abaca")], "abaca"),
        ([WELCOME, backlog("bac")], "abac"),
        ([backlog("x")], "x"),
    ],
)
def test_talk_outlasts_a_drop_but_not_a_change_of_room(messages, kept):
    talk = Talk()
    for message in (WELCOME, backlog("aba"), *messages):
        talk.receive(message)
    assert "".join(said.text for said in talk.lines) == kept
