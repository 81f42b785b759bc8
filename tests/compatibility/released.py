"""The released programs themselves, out of the repository's history."""

import io
import subprocess
import sys
import tarfile

import pytest

from tests.deploy.requirements import ROOT

FIRST_RELEASE = "51e9cbc"
_PARTS = ("protocol", "server", "client")


def released_program(module, directory, commit=FIRST_RELEASE):
    """The command that runs `pubserver` or `pubclient` as it was released."""
    archive = subprocess.run(["git", "archive", commit, *_PARTS], cwd=ROOT, capture_output=True)
    if archive.returncode and not (ROOT / ".git").exists():
        pytest.skip("this copy of the source has no history")
    assert not archive.returncode, f"The history lacks {commit}: git fetch --unshallow"
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extraction_filter = getattr(tarfile, "data_filter", None)
        files.extractall(directory)
    return program_in(directory, module)


def program_in(directory, module):
    path = ":".join(str(directory / part) for part in _PARTS)
    return ["env", f"PYTHONPATH={path}", sys.executable, "-P", "-m", module]
