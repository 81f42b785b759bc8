"""Today's pub and the first release's, for measuring one beside the other."""

from contextlib import asynccontextmanager
from statistics import quantiles

from tests.compatibility.released import released_program
from tests.load.crowd import busy_pub
from tests.load.regular import UNHURRIED


@asynccontextmanager
async def empty_pub(directory, released=False, **settings):
    program = released_program("pubserver", directory / "source") if released else None
    async with busy_pub(directory, (), None, program, **UNHURRIED | settings) as (pub, _):
        yield pub


async def beside_the_release(measure, directory):
    today, released = [await measure(directory / str(old), old) for old in (False, True)]
    return today | {f"released_{key}": figure for key, figure in released.items()}


def p90(seconds):
    return round(quantiles(seconds, n=10)[-1], 2)
