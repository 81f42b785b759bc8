"""What Windows needs done otherwise, as far as another system can show it."""

import subprocess
import sys
from io import StringIO
from pathlib import Path

from filelock import FileLock, Timeout
from prompt_toolkit.output.plain_text import PlainTextOutput

from pubclient.link import private_pub
from pubclient.link.home import Home
from pubclient.link.identity import Identity
from pubclient.shell import printing
from pubclient.shell.canvas import Canvas
from pubclient.shell.look import Look
from pubclient.shell.preferences import Preferences


def test_a_private_pub_is_started_apart_from_the_console(tmp_path, monkeypatch):
    with monkeypatch.context() as windows:
        windows.setattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0x200, raising=False)
        windows.setattr(subprocess, "CREATE_NO_WINDOW", 0x8000000, raising=False)
        windows.setattr(subprocess, "Popen", lambda command, **options: options)
        windows.setattr(sys, "platform", "win32")
        options = private_pub._start(tmp_path)
    assert options["creationflags"] == 0x8000200


def test_no_file_is_read_while_another_client_could_replace_it(tmp_path, monkeypatch):
    identity, settings = Identity(Home(tmp_path, tmp_path)), tmp_path / "settings.json"
    identity.remember("wss://box")
    Preferences(settings).set_flag("bell", True)
    read_bytes, guarded = Path.read_bytes, []

    def read_and_try_the_lock(path):
        try:
            with FileLock(path.with_suffix(".lock"), blocking=False):
                guarded.append(False)
        except Timeout:
            guarded.append(True)
        return read_bytes(path)

    monkeypatch.setattr(Path, "read_bytes", read_and_try_the_lock)
    monkeypatch.setattr(sys, "platform", "win32")
    assert (identity.last_pub, identity.paired_name("pub")) == ("wss://box", None)
    assert Preferences(settings).flag("bell", False)
    assert guarded == [True] * 3


def test_colour_reaches_the_console_through_the_output_that_suits_it(monkeypatch, capsys):
    console = StringIO()
    monkeypatch.setattr(printing, "create_output", lambda out: PlainTextOutput(console))
    canvas = Canvas(5, 1, Look())
    canvas.text(0, 0, "ann")
    printing.print_canvas(canvas, sys.stdout)
    assert (console.getvalue().strip(), capsys.readouterr().out) == ("ann", "")
