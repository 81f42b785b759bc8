"""Runs game scripts through the same notation, rules and robots as a table, with no network."""

import json
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from itertools import chain
from pathlib import Path
from random import Random
from typing import Any

from pubprotocol.refusal import Refusal, illegal
from pubprotocol.text import clean
from pubserver.games.chance import Chance, fresh_chance
from pubserver.games.game import View
from pubserver.games.match import Match
from pubserver.games.registry import rules_of
from pubserver.records.decoding import lines_of, whole_file
from pubserver.records.registry import files_for
from pubserver.records.script import END, Script, StandIn, read_script
from pubserver.robots.registry import robot_for, seat_view

Verdict = dict[str, Any]


def run(paths: Sequence[Path]) -> int:
    """Print a verdict a line. The exit status is 1 if any of them is an error."""
    status = 0
    for verdict in _verdicts(paths):
        print(json.dumps(verdict), flush=True)
        if "error" in verdict:
            status = 1
    return status


def judge(script: Script) -> Verdict:
    """Raises a Refusal if the script cannot be set up; a refused move is part of the verdict."""
    game = rules_of(script.game, script.rules_version)
    options = game.options_type.read(script.options, len(script.seats))
    for deal in script.deals:
        game.check_deal(deal)
    chance = fresh_chance(script.deals, script.seed)
    match = Match.start(game, options, script.players(options), chance).match
    refused = None
    for index, text in enumerate(script.moves):
        try:
            match = _after(match, text, chance)
        except Refusal as refusal:
            refused = {"move": index, "reason": refusal.reason, "code": refusal.code}
            break
    turn = min(match.actors, default=None)
    outcome = match.outcome
    verdict: Verdict = {
        "refused": refused,
        "over": outcome.over,
        "winners": list(outcome.winners),
        "turn": turn,
        "legal": [] if turn is None else list(game.legal(match.state, turn)),
        "scores": list(outcome.scores),
    }
    if script.advise:
        seed = None if script.seed is None else f"{script.seed}/robot/{match.sequence}"
        robot, generator = robot_for(game.name), Random(seed)
        verdict["advice"] = (
            None if turn is None else robot.advise(seat_view(match, turn), script.advise, generator)
        )
    return verdict | dict(game.verdict(match.state))


def _after(match: Match, text: str, chance: Chance) -> Match:
    if text.strip().lower() == END:
        return match.end().match
    if change := StandIn.read(text):
        players = list(match.players)
        if change.seat >= len(players):
            raise illegal(f"The seats are numbered from 0 to {len(players) - 1}.")
        players[change.seat] = players[change.seat]._replace(robot=change.robot)
        return match.reseat(players).match
    if aside := match.aside(text):
        return match.play(match.game.scripted_seat(match.state, aside) or 0, aside, chance).match
    # Only here can a move say what chance did: a table hands the whole text to the rules.
    # After a `!` come a player's own words.
    move, marked, outcome = text.partition("@") if "!" not in text else (text, "", "")
    if marked:
        chance = fresh_chance([""] * match.draws + [outcome.strip()])
    progress = match.play(min(match.actors, default=0), move, chance)
    if marked and not progress.entry.chances:
        raise illegal("Chance has no part in this move, so it takes no '@'.")
    return progress.match


def _verdicts(paths: Sequence[Path]) -> Iterator[View]:
    sources: Sequence[Path | None] = paths or [None]
    for path in sources:
        name = clean(str(path or "standard input"))
        try:
            with path.open("rb") if path else nullcontext(sys.stdin) as file:
                yield from _judge_file(path.name if path else "", file.fileno())
        except OSError as error:
            yield {"error": f"Cannot read {name}: {error.strerror}."}
        except Refusal as refusal:
            yield {"error": f"Cannot read {name}. {refusal.reason}"}


def _judge_file(name: str, descriptor: int) -> Iterator[View]:
    # Whatever has arrived is read at once, because the sender may be waiting for its verdict.
    rest = iter(lambda: os.read(descriptor, 1 << 16), b"")
    start = next(rest, b"")
    chunks = chain([start], rest)
    if files := files_for(name, start):
        yield from files.verdicts(whole_file(chunks))
        return
    for line in lines_of(chunks):
        try:
            yield judge(read_script(line))
        except Refusal as refusal:
            yield {"error": refusal.reason}
