"""Jobs for a worker process. They are apart from their tests, so that it imports little."""

import os
import threading


def crash():
    os._exit(1)


def hang(marker):
    marker.touch()
    threading.Event().wait()
