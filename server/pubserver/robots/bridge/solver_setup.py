"""Installing the solver, and finding out whether it loads."""

import logging
import subprocess
import sys
import sysconfig
from functools import cache
from importlib import invalidate_caches
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any

from pubprotocol.refusal import Refusal

log = logging.getLogger(__name__)

HOW_TO_INSTALL = "pubserver install-solver"
# As in the `solver` extra.
REQUIREMENT = "endplay>=0.5.12,<0.6"
# endplay has no wheel for a later Python. Its solver is a plain C library, which needs none.
_LAST_WHEEL = (3, 13)
_TRIAL_SECONDS = 30


def is_installed() -> bool:
    return find_spec("endplay") is not None


@cache
def loads() -> bool:
    """Tried in a process of its own, because a damaged library kills the one that loads it."""
    if not is_installed():
        return False
    try:
        trial = subprocess.run(
            [sys.executable, "-P", _bindings_file()],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_TRIAL_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        cause = str(error)
    else:
        if trial.returncode == 0:
            return True
        cause = trial.stderr.strip().rpartition("\n")[2] or f"exit status {trial.returncode}"
    log.error("The solver is installed but will not load (%s). Try: %s", cause, HOW_TO_INSTALL)
    return False


def install() -> str:
    """Into this Python's environment, over any broken copy. Returns what to tell the landlord."""
    if loads():
        return "The solver is installed."
    if find_spec("pip") is None:
        # uv leaves it out, and pipx uses uv if it can.
        subprocess.run([sys.executable, "-P", "-m", "ensurepip"], stdout=subprocess.DEVNULL)
    major, minor = min(sys.version_info[:2], _LAST_WHEEL)
    wheel = ["--only-binary", ":all:", "--python-version", f"{major}.{minor}", "--no-deps"]
    place = ["--upgrade", "--target", sysconfig.get_path("platlib")]
    pip = [sys.executable, "-P", "-m", "pip", "install", "--quiet", *wheel, *place, REQUIREMENT]
    installed = subprocess.run(pip).returncode == 0
    invalidate_caches()
    loads.cache_clear()
    if not (installed and loads()):
        reason = "The solver could not be installed. Expert bridge robots play as Intermediate."
        raise Refusal("no_solver", reason)
    return "The solver is installed. A pub that is running needs a restart."


def bindings() -> Any:
    """endplay's bindings alone: importing the package would also load its plotting libraries."""
    spec = spec_from_file_location("endplay._dds", _bindings_file())
    assert spec
    assert spec.loader
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    module.SetMaxThreads(1)
    return module


def _bindings_file() -> Path:
    package = find_spec("endplay")
    if package is None or not package.submodule_search_locations:
        raise ModuleNotFoundError(f"The solver is not installed: {HOW_TO_INSTALL}")
    return Path(next(iter(package.submodule_search_locations)), "_dds", "__init__.py")
