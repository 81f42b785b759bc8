"""Seeded random games, for every game, player count and option."""

import json
from collections.abc import Callable
from random import Random
from typing import NamedTuple

import pytest

from pubprotocol.cards import DECK
from pubprotocol.dartboard import read_bed
from pubprotocol.messages.client import Move
from pubprotocol.messages.codec import encode, read_client_message, view_type
from pubprotocol.players import Player
from pubprotocol.refusal import Refusal
from pubserver.games.chance import fresh_chance
from pubserver.games.match import Match, replay
from pubserver.games.registry import GAMES
from tests.server.games.random_moves import bridge_move, darts_move, fortyfives_move

# Games between random players seldom end, so one is stopped after this many moves.
MOST_MOVES = 250
NONSENSE = ("", "17", "8N", "S1", "keep", "keep S5 S5", "T21", "F99", "HOLD", "XX", "9" * 99, "\0")


def check_bridge(match):
    deal = match.state.deal
    assert sorted(sum(deal.hands, deal.plays)) == sorted(DECK)
    assert sum(deal.tricks) == len(deal.plays) // 4


def check_fortyfives(match):
    state, deal = match.state, match.state.deal
    elsewhere = deal.plays + deal.stock + (() if deal.trumps else deal.kitty)
    assert sorted(sum(deal.hands + deal.discards, elsewhere)) == sorted(DECK)
    assert sum(deal.tricks_won) == len(deal.plays) // match.options.players
    for side, score in enumerate(state.scores):
        assert score == sum(row.points[side] for row in state.sheet)
    if state.last:
        assert sum(state.last["took"]) == (30 if state.last["high_card"] else 25)
    if state.out is not None:
        assert state.scores[state.out] >= 120


def check_darts(match):
    public, options = match.game.public(match.state), match.options
    assert 1 <= public["in_hand"] <= 3 or match.over
    assert all(read_bed(text) for text in public["hint"])
    assert all(0 <= marks <= 3 for side in public["marks"] for marks in side)
    assert max(public["legs"]) <= options.legs
    assert max(public["sets"]) <= options.sets
    if options.variant == "x01":
        assert all(0 <= score <= options.start for score in public["scores"])
        assert not (options.double_out and 1 in public["scores"])
    elif options.variant in ("clock", "slider"):
        assert all(0 <= point <= 20 for point in public["scores"])
    if not options.diddle:
        assert sum(seat["darts"] for seat in public["figures"]) == public["thrown"]


class Playout(NamedTuple):
    # Given the match, the listed legal moves and a generator: something to type.
    move: Callable
    check: Callable
    # Settings for options that are typed, and so are not among the offered choices.
    typed: tuple = ()
    always_won: bool = True


PLAYOUTS = {
    "bridge": Playout(bridge_move, check_bridge),
    "darts": Playout(
        darts_move,
        check_darts,
        typed=(
            {"variant": "x01", "start": 61, "players": 3, "legs": 2, "sets": 2, "wobble": 4},
            {"variant": "x01", "start": 41, "teams": True, "legs": 3, "throw": "chalk"},
        ),
        always_won=False,
    ),
    "45s": Playout(
        fortyfives_move,
        check_fortyfives,
    ),
}


def variations(options_type):
    """Settings that between them make every offered choice at every player count."""
    random, found = Random(0), []
    for players, _ in options_type.read({}).choices("players"):
        covered = set()
        for _ in range(200):
            settings = {"players": players}
            for field in options_type.model_fields:
                options = options_type.read(settings)
                if field not in settings and field in options.applicable():
                    settings |= any_choice(options, settings, field, random)
            if not covered >= set(settings.items()):
                covered |= set(settings.items())
                found.append(settings)
    return found


def any_choice(options, settings, field, random):
    choices = options.choices(field)
    choice = {field: random.choice(choices)[0]} if choices else {}
    try:
        type(options).read(settings | choice)
    except Refusal:
        return {}
    return choice


TABLES = [
    pytest.param(name, settings, id=f"{name}-{'-'.join(map(str, settings.values()))}")
    for name, game in GAMES.items()
    if name in PLAYOUTS
    for settings in (*variations(game.options_type), *PLAYOUTS[name].typed)
]


def views(match):
    """Everything that anyone is shown, as it would travel."""
    game, state = match.game, match.state
    private = [game.private(state, seat) for seat in range(match.options.players)]
    return json.dumps([game.public(state), *private])


def check_step(progress, playout):
    match = progress.match
    game, state, outcome = match.game, match.state, match.outcome
    playout.check(match)
    parts = {"public": game.public(state), "private": dict(enumerate(game.privates(state)))}
    parts |= {"face_up": game.face_up(state) or None, "game": game.name, "actors": match.actors}
    view = {"table": 1, "sequence": 1, "events": [], **parts}
    view_type(game.name).model_validate_json(json.dumps(view), extra="forbid")
    assert outcome.over == (not match.actors)
    assert outcome.over if outcome.winners else not (outcome.over and playout.always_won)
    assert list(match.actors) == sorted(match.actors)
    assert not game.awaits_chance(state)
    names = ["ann"] * match.options.players
    assert all("{" not in event.format(*names) for event in progress.step.events)


def try_something_wrong(match, chance, random):
    """Whether a stray move was refused. Refused or not, the match is as it was."""
    before, refused = views(match), False
    seat = random.randrange(match.options.players)
    try:
        match.play(seat, random.choice(random.choice((NONSENSE, DECK))), chance)
    except Refusal as refusal:
        refused = bool(refusal.code and refusal.reason)
    assert views(match) == before
    return refused


def as_sent(match, text):
    """The action that a terminal makes of the text, after its trip through JSON."""
    move = Move(table=1, seat=0, sequence=1, id="a", action=match.game.read(match.state, text))
    return read_client_message(encode(move)).action


def next_step(match, playout, chance, random):
    if match.options.undo and match.undo_points and random.random() < 0.02:
        return match.undo(random.choice(list(match.undo_points)))
    seat = random.choice(match.actors)
    legal = match.game.legal(match.state, seat)
    text = playout.move(match, legal, random)
    try:
        return match.play(seat, as_sent(match, text) if random.random() < 0.5 else text, chance)
    except Refusal:
        if text in legal or not legal:
            raise
        return match.play(seat, random.choice(legal), chance)


@pytest.mark.parametrize(("name", "settings"), TABLES)
def test_a_random_game_keeps_its_invariants_and_replays_from_its_journal(name, settings):
    game, playout, seed = GAMES[name], PLAYOUTS[name], f"{name}/{settings}"
    options, chance, random = (
        game.options_type.read(settings),
        fresh_chance(seed=seed),
        Random(seed),
    )
    history = [Match.start(game, options, [Player()] * options.players, chance)]
    refusals = 0
    while not (match := history[-1].match).over:
        if len(history) % 4 == 1:
            refusals += try_something_wrong(match, chance, random)
        stop = len(history) > MOST_MOVES
        history.append(match.end() if stop else next_step(match, playout, chance, random))
        check_step(history[-1], playout)
    assert refusals

    replayed = replay(game, options, [progress.entry for progress in history])
    for played, again in zip(history, replayed, strict=True):
        assert (again.entry, again.step.events) == (played.entry, played.step.events)
        assert views(again.match) == views(played.match)
