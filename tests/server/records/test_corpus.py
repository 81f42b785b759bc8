"""Real championship and online records."""

import csv
from itertools import groupby

from pubserver.records.registry import files_with_suffix
from tests.scripts import corpus

CAUSES = ("impossible", "unfinished", "illegal call")


def test_every_real_record_gets_its_expected_verdict():
    folder = corpus("bridge")
    rows = list(csv.DictReader((folder / "expected.tsv").read_text().splitlines(), delimiter="\t"))
    errors = 0
    for name, expected in groupby(rows, lambda row: row["file"]):
        verdicts = files_with_suffix(name).verdicts((folder / name).read_bytes())
        for row, verdict in zip(expected, verdicts, strict=True):
            if row["error"]:
                (cause,) = (cause for cause in CAUSES if cause in row["error"])
                assert cause in verdict["error"], row
                assert f"(record {row['record']})" in verdict["error"]
                errors += 1
                continue
            assert "error" not in verdict, row
            for key in ("contract", "declarer", "tricks", "score"):
                assert ("" if verdict[key] is None else str(verdict[key])) == row[key], row
    assert (len(rows), errors) == (1317, 11)
