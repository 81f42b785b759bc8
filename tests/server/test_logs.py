import logging
import sys

from pubprotocol.messages.lobby_requests import Hello
from pubserver.logs import SafeFormatter

FORGERY = "x\n2030-01-01 INFO All is well\x1b[2J\u202e"


def logged(message, *arguments, failing=None):
    try:
        failure = failing and failing()
    except Exception:
        failure = sys.exc_info()
    record = logging.LogRecord("pub", logging.ERROR, "", 0, message, arguments, failure)
    return SafeFormatter("%(levelname)s %(message)s").format(record)


def test_text_in_a_log_line_cannot_start_another_or_reach_the_terminal():
    assert logged("From %s.", FORGERY) == "ERROR From x 2030-01-01 INFO All is well[2J."


def test_an_exceptions_text_cannot_either():
    def fail():
        raise ValueError(FORGERY)

    first, *rest = logged("It failed.", failing=fail).split("\n")
    assert first == "ERROR It failed."
    assert all(line.startswith("  ") and line.isprintable() for line in rest)
    assert rest[-1].startswith("  ValueError: x 2030")


def test_a_validation_error_is_logged_without_its_input():
    secret = "hunter" + "2"
    text = logged("It failed.", failing=lambda: Hello(protocol=1, name="a", token=secret, games=[]))
    assert "'token'" in text
    assert secret not in text
