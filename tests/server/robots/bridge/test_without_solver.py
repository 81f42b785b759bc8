import pytest

from pubprotocol.messages.server import Backlog
from pubserver.robots.bridge import solver
from pubserver.robots.bridge.robot import ROBOT
from tests.server.house.pub import Pub
from tests.server.robots.bridge.tables import needs_solver, random_table


@pytest.fixture
def no_solver(monkeypatch):
    monkeypatch.setattr(solver, "available", lambda: False)
    monkeypatch.delattr(solver, "_library")


def test_expert_plays_as_intermediate(no_solver):
    table = random_table(1)
    while not table.match.over:
        assert table.choice("expert") == table.choice("intermediate")
        table.play(table.choice("expert"))


def test_the_default_robot_is_intermediate(no_solver):
    assert ROBOT.default_skill() == "intermediate"
    assert ROBOT.limitation("intermediate") is None


async def test_the_table_is_told_once_how_to_install_the_solver(no_solver, tmp_path):
    async with Pub(tmp_path) as pub:
        (ann,) = await pub.table_of("ann", "COMP", "COMP2", skill="expert")
        await pub.play(8)
    heard = [said.text for said in ann.last(Backlog).lines] + ann.talk
    told = [line for line in heard if "playing as Intermediate" in line]
    assert len(told) == 1
    assert "pip install '.[solver]'" in told[0]


@needs_solver
def test_with_the_solver_the_default_robot_is_expert():
    assert ROBOT.default_skill() == "expert"
    assert ROBOT.limitation("expert") is None
