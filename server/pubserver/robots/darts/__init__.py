"""Darts robots. They choose only an aim: the rules scatter the dart."""

import os

# Read as numpy loads. On a busy machine its threads spin, and Expert thinks ten times as long.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
