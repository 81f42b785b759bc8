"""Every step of a stored game can be drawn and described by that game's own screen."""

from types import SimpleNamespace

import pytest

from pubclient.screens.records.extras import records_for
from pubclient.shell.canvas import Canvas
from pubclient.shell.look import Look
from pubclient.shell.preferences import Preferences
from pubprotocol.messages.answers import Replay
from pubprotocol.messages.codec import encode, read_server_message
from pubserver.house.handlers.history import jobs
from pubserver.records.review import Excerpt
from tests.server.records.stored import SETTINGS, random_game


@pytest.mark.parametrize(("game", "settings"), SETTINGS)
def test_each_step_is_shown_without_a_word_to_the_pub(game, settings):
    stored, names, _ = random_game(game, settings, 2, moves=70)
    # It cannot send, ring or set a timer.
    session = SimpleNamespace(line_by_line=False, name="player0", preferences=Preferences())
    for number in range(1, jobs.review(Excerpt(stored), None, 1)[0]["hands"] + 1):
        found = jobs.review(Excerpt(stored), number, 1)[0]
        replay = Replay(table=1, game=game, options=stored.settings, names=names, **found)
        hand = records_for(game).hand_type(session, read_server_message(encode(replay)))
        for step in range(len(hand.views)):
            hand.step = step
            canvas, screen = Canvas(80, 19, Look()), hand.screen()
            screen.draw(canvas)
            assert "".join(canvas.lines()).strip()
            assert screen.describe()
            assert "{" not in "".join(hand.events())
        assert hand.at_end
