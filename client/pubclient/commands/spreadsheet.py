"""Statistics as CSV."""

import csv
from collections.abc import Sequence
from typing import TextIO

from pubprotocol.records import StatsLine
from pubprotocol.spreadsheet import as_text


def write_csv(lines: Sequence[StatsLine], out: TextIO) -> None:
    keys = list(dict.fromkeys(figure["key"] for line in lines for figure in line["figures"]))
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(
        ["name", "game", "kind", "games", "wins", *map(as_text, keys), "owes", "debts", "variant"]
    )
    for line in lines:
        values = {figure["key"]: figure["value"] for figure in line["figures"]}
        owes = line["owes"]
        writer.writerow(
            [
                as_text(line["name"]),
                # `45s` begins with a digit, yet is text to every spreadsheet.
                line["game"] if line["game"].isalnum() else as_text(line["game"]),
                as_text(line["kind"]),
                line["games"],
                line["wins"],
                *(values.get(key, "") for key in keys),
                sum(owes.values()) if owes else "",
                as_text("; ".join(f"{name}: {amount}" for name, amount in owes.items())),
                as_text(line.get("variant", "")),
            ]
        )
