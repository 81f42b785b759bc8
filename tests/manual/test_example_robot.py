import sys

from tests.deploy.requirements import ROOT
from tests.end_to_end.evening import clean_environment
from tests.end_to_end.line_client import line_client, play_a_bridge_hand
from tests.end_to_end.real_terminal import RealTerminal


async def test_the_example_robot_answers_a_ring_and_plays_a_hand(evening, tmp_path):
    command = [sys.executable, ROOT / "docs/example_robot.py", "127.0.0.1", evening.pub.port, "tin"]
    async with (
        RealTerminal(command, clean_environment(), tmp_path) as robot,
        line_client(evening, "ann", "invite tin COMP:beginner COMP:beginner") as ann,
    ):
        await play_a_bridge_hand(ann)
        assert robot.process.returncode is None, robot.text
    assert any(line.startswith("tin ") for line in ann.lines)
