"""From typing `pubclient` to the lobby, in a real terminal, at a pub with TLS."""

import sys
from statistics import median
from time import perf_counter

import psutil

from tests.end_to_end.evening import Evening, clean_environment
from tests.end_to_end.real_terminal import RealTerminal

_RUNS = 9


async def measure(directory):
    async with Evening(directory) as evening:
        environment = clean_environment(home=directory / "home", server=evening.pub.url, name="ann")
        # An installed copy has its bytecode, whatever this shell says.
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        environment["PYTHONPYCACHEPREFIX"] = str(directory / "bytecode")
        times, cpu = [], []
        # The first run registers the name, and compiles the sources.
        for _ in range(_RUNS + 1):
            began = perf_counter()
            async with RealTerminal([sys.executable, "-m", "pubclient"], environment) as terminal:
                await terminal.until(lambda terminal=terminal: b"Lobby" in terminal.raw)
                times.append(perf_counter() - began)
                cpu.append(sum(psutil.Process(terminal.process.pid).cpu_times()[:2]))
    return {
        "first_screen_seconds": round(median(times[1:]), 2),
        "first_screen_cpu_seconds": round(median(cpu[1:]), 2),
    }
