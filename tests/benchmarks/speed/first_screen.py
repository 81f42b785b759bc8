"""From typing `pubclient` to the lobby, in a real terminal, at a pub with TLS."""

from statistics import median
from time import perf_counter

import psutil

from tests.compatibility.released import program_in, released_program
from tests.deploy.requirements import ROOT
from tests.end_to_end.evening import Evening, clean_environment
from tests.end_to_end.real_terminal import RealTerminal

_RUNS = 41


class _Stopwatch(RealTerminal):
    """The clock stops as the lobby's bytes arrive, before any emulator reads them."""

    drawn = None

    def take(self, data):
        self.raw += data
        if not self.drawn and b"Lobby" in self.raw:
            self.drawn = perf_counter()


async def _start(program, environment):
    """The seconds, and those of CPU."""
    began = perf_counter()
    async with _Stopwatch(program, environment) as terminal:
        await terminal.until(lambda: terminal.drawn)
        return terminal.drawn - began, sum(psutil.Process(terminal.process.pid).cpu_times()[:2])


async def measure(directory):
    """Today's terminal and the first release's take turns at today's pub."""
    programs = (program_in(ROOT, "pubclient"), released_program("pubclient", directory / "source"))
    async with Evening(directory) as evening:
        environment = clean_environment(home=directory / "home", server=evening.pub.url, name="ann")
        # An installed copy has its bytecode, whatever this shell says.
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        environment["PYTHONPYCACHEPREFIX"] = str(directory / "bytecode")
        # The first run registers the name, and compiles the sources.
        _, *runs = [
            [await _start(program, environment) for program in programs] for _ in range(_RUNS + 1)
        ]
    return {
        "first_screen_ratio": round(median(new[0] / old[0] for new, old in runs), 2),
        "first_screen_cpu_ratio": round(median(new[1] / old[1] for new, old in runs), 2),
        "first_screen_seconds": round(median(new[0] for new, _ in runs), 2),
        "released_first_screen_seconds": round(median(old[0] for _, old in runs), 2),
    }
