"""Prints exported games, each with the referee's verdict on it, for a version's scripts.jsonl."""

import json

from pubserver.records.export import export
from pubserver.records.script import read_script
from pubserver.referee import judge
from tests.server.records.stored import SETTINGS, random_game


def judged_scripts():
    for game, settings in SETTINGS:
        stored, names, _ = random_game(game, settings, seed=2)
        text = export(stored, names)
        yield json.dumps({"script": json.loads(text), "verdict": judge(read_script(text))})


if __name__ == "__main__":
    print("\n".join(judged_scripts()))
