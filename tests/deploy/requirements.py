"""What the project depends on, as it is installed here. Run it to print the constraints."""

import tomllib
from importlib.metadata import distribution
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]


def declared(*extras):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    optional = [line for extra in extras for line in project["optional-dependencies"][extra]]
    return project["dependencies"] + optional


def closure(lines):
    """The installed distributions that these requirements lead to, by name."""
    found, waiting = {}, list(lines)
    while waiting:
        wanted = Requirement(waiting.pop())
        name = canonicalize_name(wanted.name)
        if name not in found and (not wanted.marker or wanted.marker.evaluate({"extra": ""})):
            found[name] = distribution(name)
            waiting += found[name].requires or []
    return found


if __name__ == "__main__":
    print("# The versions that the tests passed with. `make constraints` writes this file.")
    for name, installed in sorted(closure(declared("solver")).items()):
        print(f"{name}=={installed.version}")
