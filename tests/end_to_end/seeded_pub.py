"""`pubserver`, with the same shuffles, scatter and robots' choices in every run.

`TEST_SEED` picks others. Worker processes import this file too.
"""

import os
from functools import partial
from random import Random

from pubserver.games.chance import fresh_chance
from pubserver.robots import jobs

SEED = os.environ.get("TEST_SEED", "0")

jobs.Random = partial(Random, SEED)

if __name__ == "__main__":
    from pubserver.cli import main
    from pubserver.house.tables.loaded import Tables

    Tables.chance = lambda _, record: fresh_chance(record.deals, f"{SEED}/{record.id}")
    main()
