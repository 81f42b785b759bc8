"""Collecting garbage in pauses too short to notice. Every table waits while the collector runs."""

import asyncio
import gc

_SECONDS_BETWEEN_SWEEPS = 0.25
# A full collection visits every connection's objects. This is about 15,000 connections' worth.
_GROWTH_BEFORE_A_FULL_ONE = 1_500_000


async def collect_little_and_often() -> None:
    """By the clock, because Python's own collector waits for the number of objects to grow.

    A full pub replaces its objects without adding to them, so the young ones would pile up.
    """
    gc.freeze()
    gc.disable()
    growth = 0
    try:
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_SWEEPS)
            growth += gc.get_count()[0]
            if growth < _GROWTH_BEFORE_A_FULL_ONE:
                growth -= gc.collect(1)
            else:
                gc.collect()
                growth = 0
    finally:
        gc.enable()
