"""Real tables for the card-play benchmarks, split into deals to tune on and deals to measure on."""

import os
import zlib
from pathlib import Path
from statistics import fmean, stdev

from pubprotocol.bridge.hands import write_hands
from pubserver.games.bridge.prepared import PreparedDeal
from pubserver.records.bridge.reading import read_records
from pubserver.records.bridge.table_record import TableRecord
from tests.scripts import new_match

HELD_OUT = 300
SKILLS = ("beginner", "intermediate", "expert")


def real_tables():
    """For each deal, the tables that reached a contract. The deals are in an arbitrary order."""
    deals = {}
    for path in sorted((Path(os.environ["PUB_CORPUS"]) / "bridge").iterdir()):
        if path.suffix.lower() in (".pbn", ".lin"):
            for record in read_records(path.read_bytes()):
                if isinstance(record, TableRecord) and record.contract and record.calls:
                    deals.setdefault(write_hands(record.hands), []).append(record)
    return [deals[hands] for hands in sorted(deals, key=lambda hands: zlib.crc32(hands.encode()))]


def held_out():
    return [tables[0] for tables in real_tables()[:HELD_OUT]]


def for_tuning():
    """Every deal's first table, and then the second ones."""
    deals = real_tables()[HELD_OUT:]
    return [tables[room] for room in (0, 1) for tables in deals if len(tables) > room]


def one_board(deal):
    """A match, and its chance."""
    return new_match("bridge", {"scoring": "duplicate", "boards": 1}, deals=[str(deal)])


def after_auction(record):
    deal = PreparedDeal(record.hands, dealer=record.dealer, vulnerable=record.vulnerable)
    match, chance = one_board(deal)
    for call in record.calls:
        match = match.play(match.actors[0], call, chance).match
    return match, chance


def interval(values, scale=1, places=2):
    """The mean, with its 95% interval."""
    mean, error = scale * fmean(values), scale * 1.96 * stdev(values) / len(values) ** 0.5
    return f"{mean:.{places}f} ({mean - error:.{places}f} to {mean + error:.{places}f})"
