import json
import shutil
from pathlib import Path

import pytest

from pubprotocol.messages.client import AskStats
from pubserver.records.script import read_script
from pubserver.referee import judge
from pubserver.settings import load_settings
from tests.compatibility.transcript import keeps, play_back, stage
from tests.end_to_end.evening import Evening


@pytest.fixture(params=sorted(Path(__file__).parent.glob("version_*")), ids=lambda path: path.name)
def version(request, tmp_path):
    """A copy of that released version's files."""
    return shutil.copytree(request.param, tmp_path / "version")


async def test_the_pub_still_speaks_as_it_did(version, tmp_path):
    async with stage(tmp_path) as pub:
        await play_back(pub, version / "evening.jsonl")


async def test_an_old_database_opens_with_its_games_results_and_manners(version):
    async with stage(version / "pub") as pub:
        await play_back(pub, version / "morning.jsonl")
        assert "Ann ignores me" not in [
            line for client in pub.clients if client.name == "ann" for line in client.talk
        ]


async def test_an_old_databases_private_games_are_counted_only_for_their_players(version):
    async with stage(version / "pub") as pub:
        for name, games in (("eve", {"bridge"}), ("bob", {"bridge", "darts", "45s"})):
            [board] = await (await pub.enter(name)).do(AskStats(everyone=True))
            assert {line["game"] for line in board.lines} == games


async def test_an_old_identity_still_owns_its_name_and_its_seat(version):
    shutil.copytree(version / "home", version / "homes" / "ann")
    async with Evening(version) as evening:
        ann = evening.run("ann")
        await ann.sees("F3 sheet", "Ada (bot)")
        assert ann.session.preferences.flag("bell", True) is False
        assert "Someone else is called ann" in await evening.run("ann", device="other").ends()


def test_an_old_script_gets_its_old_verdict(version):
    games = [json.loads(line) for line in (version / "scripts.jsonl").read_text().splitlines()]
    assert {game["script"]["game"] for game in games} == {"bridge", "darts", "45s"}
    for game in games:
        verdict = json.loads(json.dumps(judge(read_script(json.dumps(game["script"])))))
        assert verdict["refused"] is None
        assert keeps(game["verdict"], verdict), game["script"]["options"]


def test_an_old_settings_file_is_still_read(version):
    assert load_settings({}, version / "pub.toml").data == version / "pub"


@pytest.mark.parametrize(
    ("new", "kept"),
    [
        ({"hand": ["SA"], "reason": "Reworded.", "extra": 1}, True),
        ({"cards": ["SA"], "reason": "No."}, False),
        ({"hand": ["SK"], "reason": "No."}, False),
        ({"hand": ["SA", "SK"], "reason": "No."}, False),
        ({"hand": ["SA"], "reason": ["No."]}, False),
    ],
)
def test_a_message_may_gain_fields_and_be_reworded_and_nothing_more(new, kept):
    assert keeps({"hand": ["SA"], "reason": "No."}, new) == kept
