import sys
from functools import cache

import pytest

from pubprotocol.messages.server import Backlog
from pubprotocol.refusal import Refusal
from pubserver.robots.bridge import solver, solver_setup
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
    assert "pubserver install-solver" in told[0]


@pytest.fixture
def broken_solver(request, tmp_path, monkeypatch):
    """An endplay whose bindings are this code, here and in any process that is started."""
    bindings = tmp_path / "site/endplay/_dds/__init__.py"
    bindings.parent.mkdir(parents=True)
    bindings.write_text(request.param)
    (tmp_path / "site/endplay/__init__.py").touch()
    monkeypatch.syspath_prepend(tmp_path / "site")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    monkeypatch.delitem(sys.modules, "endplay", raising=False)
    solver_setup.loads.cache_clear()
    yield
    solver_setup.loads.cache_clear()


@pytest.mark.parametrize(
    ("broken_solver", "cause"),
    [
        ("import ctypes; ctypes.CDLL('./libdds.so')", "libdds.so"),
        ("import os; os._exit(7)", "exit status 7"),
    ],
    indirect=["broken_solver"],
)
async def test_a_solver_that_will_not_load_is_told_to_the_table_and_the_log(
    broken_solver, cause, tmp_path, caplog
):
    async with Pub(tmp_path) as pub:
        (ann,) = await pub.table_of("ann", "COMP", "COMP2", skill="expert")
        await pub.play(8)
    heard = [said.text for said in ann.last(Backlog).lines] + ann.talk
    assert sum("as Intermediate" in line and "will not load" in line for line in heard) == 1
    [logged] = caplog.messages
    assert cause in logged
    assert ROBOT.default_skill() == "intermediate"
    caplog.clear()


def test_an_install_that_fails_says_so(monkeypatch):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setattr(solver_setup, "REQUIREMENT", "endplay<0")
    monkeypatch.setattr(solver_setup, "loads", cache(lambda: False))
    with pytest.raises(Refusal, match="could not be installed"):
        solver_setup.install()


@needs_solver
def test_with_the_solver_the_default_robot_is_expert():
    assert ROBOT.default_skill() == "expert"
    assert ROBOT.limitation("expert") is None
