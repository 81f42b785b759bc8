"""Whatever is typed, a parser gives a move or a refusal that is safe to print."""

from functools import cache, partial
from typing import get_args

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from pubclient.link.addresses import url_of
from pubclient.screens.guests import read_guest, read_options
from pubprotocol import cards, dartboard, names
from pubprotocol.bridge import notation as bridge
from pubprotocol.darts import notation as darts
from pubprotocol.fortyfives import notation as fortyfives
from pubprotocol.refusal import Refusal
from pubserver.games.chance import fresh_chance
from pubserver.games.match import replay
from pubserver.games.registry import GAMES
from pubserver.records.script import Script, read_script
from pubserver.referee import judge
from tests.fuzzing import AWKWARD, HOSTILE, examples, strings_in, typed
from tests.server.records.stored import SETTINGS, random_game

MOVES = [
    *(
        partial(game.read_move, phase=phase)
        for game in (bridge, fortyfives)
        for phase in get_args(game.Phase)
    ),
    *(darts.read_throw, darts.read_chalk, darts.read_first),
]
OTHERS = [
    *(darts.read_spot, darts.read_landing, dartboard.read_bed, cards.read_card, cards.read_rank),
    *(names.check_person_name, names.likenesses, read_guest, url_of, read_script),
    lambda text: read_options([text]),
    *(game.check_deal for game in GAMES.values()),
]


def attempt(action, *arguments):
    try:
        return action(*arguments)
    except Refusal as refusal:
        assert refusal.reason.isprintable()  # noqa: PT017


@examples(500)
@given(typed)
@example("9" * 5000)
@example("first " + "9" * 5000)
def test_text_is_read_or_refused_and_a_move_reads_back_as_itself(text):
    for read in OTHERS:
        attempt(read, text)
    for read in MOVES:
        if (move := attempt(read, text)) is not None:
            assert str(read(str(move))) == str(move)


@cache
def positions():
    games = [random_game(game, settings, seed=1, moves=70)[0] for game, settings in SETTINGS]
    return [
        progress.match
        for stored in games
        for game in [GAMES[stored.game]]
        for progress in replay(game, game.options_type.read(stored.settings), stored.entries)
    ]


@examples(150)
@given(typed, st.integers(0, 19))
def test_any_text_in_any_position_is_played_or_refused(text, offset):
    for match in positions()[offset::20]:
        seat = min(match.actors, default=0)
        if progress := attempt(match.play, seat, text, fresh_chance(seed=0)):
            assert all(map(str.isprintable, (progress.entry.text, *progress.step.events)))


@pytest.mark.parametrize("game", GAMES)
@examples(80)
@given(data=st.data())
def test_a_script_with_any_options_deals_and_moves_is_judged_or_refused(game, data):
    keys = st.sampled_from(list(GAMES[game].options_type.model_fields))
    odd = st.sampled_from(AWKWARD + HOSTILE)
    values = st.one_of(st.booleans(), st.integers(-1, 8), st.integers(), st.floats(), odd)
    script = Script(
        game=game,
        seed=0,
        options=data.draw(st.just({}) | st.dictionaries(keys, values, max_size=2)),
        deals=data.draw(st.just([]) | st.lists(typed, max_size=1)),
        moves=data.draw(st.lists(typed | st.tuples(typed, typed).map("@".join), max_size=3)),
    )
    assert all(map(str.isprintable, strings_in(attempt(judge, script))))
