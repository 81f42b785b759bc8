"""The import contracts must be able to fail."""

import os
import shutil
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

from tests.deploy.requirements import ROOT

PACKAGES = ("protocol/pubprotocol", "server/pubserver", "client/pubclient")
HOUSE = "pubserver/house/tables/seating.py"


@pytest.mark.parametrize(
    ("file", "line", "contract"),
    [
        (HOUSE, "import pubserver.games.bridge.game", "know no single game"),
        (HOUSE, "import pubprotocol.darts.views", "know no single game"),
        (HOUSE, "import sqlite3", "no socket and no SQL"),
        (HOUSE, "from websockets import connect", "no socket and no SQL"),
        (HOUSE, "import pubserver.house.house", "The house's layers"),
        ("pubserver/robots/bridge/robot.py", "import pubserver.robots.darts.x01", "no other game"),
        (
            "pubclient/screens/darts/slate.py",
            "import pubclient.screens.bridge.felt",
            "no other game",
        ),
        ("pubclient/link/home.py", "import pubclient.screens.cards", "The client's layers"),
        ("pubserver/games/game.py", "def f(): import pubserver.games.match", "No circles"),
        (
            "pubclient/link/home.py",
            "if TYPE_CHECKING: import pubclient.link.identity",
            "No circles",
        ),
    ],
)
def test_a_stray_import_breaks_a_contract(tmp_path, file, line, contract):
    for package in PACKAGES:
        unwanted = shutil.ignore_patterns("__pycache__")
        shutil.copytree(ROOT / package, tmp_path / Path(package).name, ignore=unwanted)
    with (tmp_path / file).open("a") as source:
        source.write(line + "\n")
    linter = shutil.which("lint-imports", path=Path(sys.executable).parent)
    linted = subprocess.run(
        [linter, "--no-cache", "--config", ROOT / "pyproject.toml"],
        cwd=tmp_path,
        env=os.environ | {"COLUMNS": "200"},
        capture_output=True,
        text=True,
    )
    assert linted.returncode == 1
    assert f"{contract} BROKEN" in linted.stdout


def test_no_module_is_in_a_circle_even_with_its_own_package():
    graph = grimp.build_graph(*(Path(package).name for package in PACKAGES), cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert set(TopologicalSorter(imports).static_order()) == graph.modules
