"""Installing with no extras and no network: only the declared dependencies are lent."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from pubserver.net.web import pages
from tests.deploy.requirements import ROOT, closure, declared
from tests.end_to_end.evening import Evening
from tests.end_to_end.line_client import line_client, play_a_bridge_hand
from tests.server.net.sockets import get


def run(*words, **options):
    done = subprocess.run(list(map(str, words)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def lend(requirements, directory):
    directory.mkdir(exist_ok=True)
    for installed in closure(requirements).values():
        for top in {file.parts[0] for file in installed.files} - {"..", "__pycache__"}:
            if not (directory / top).exists():
                (directory / top).symlink_to(installed.locate_file(top))


def as_wheel(source):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", cwd=source)
    [wheel] = (source / "dist").glob("*.whl")
    return wheel


def as_git_url(source):
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@example.org")
    for words in ("init -q", "add .", "commit -q --no-gpg-sign -m test"):
        run(*git, *words.split(), cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [as_wheel, as_git_url])
async def test_a_plain_install_plays_a_hand(tmp_path, package):
    source, target, builder = (tmp_path / name for name in ("source", "venv", "builder"))
    for name in ("protocol", "server", "client"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    venv.create(target, symlinks=True)
    lend(declared(), Path(sysconfig.get_path("purelib", "venv", {"base": target})))
    lend(["hatchling"], builder)
    run(
        *(sys.executable, "-m", "pip", "--python", target / "bin/python", "install"),
        *("--no-index", "--no-build-isolation", "--no-compile", package(source)),
        env=os.environ | {"PYTHONPATH": str(builder)},
    )
    shutil.rmtree(source)

    for command in ("pubserver", "pubclient"):
        assert run(target / "bin" / command, "--version").startswith(f"{command} ")
        assert "examples:" in run(target / "bin" / command, "--help")
    evening = Evening(tmp_path, web=1, web_port=0)
    evening.pub.program = [target / "bin/pubserver"]
    playing = "play bridge --with COMP:expert"
    async with evening, line_client(evening, "ann", playing, [target / "bin/pubclient"]) as ann:
        await play_a_bridge_hand(ann)
        port = int(re.search(r"http://\S+:(\d+)", evening.pub.said)[1])
        for path, page in pages().items():
            assert (await get(port, path)).body == page.body
    assert sum("solver" in line for line in ann.lines) == 1
