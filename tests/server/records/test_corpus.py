"""Real championship and online records."""

import csv
import json
from itertools import groupby

import pytest

from pubserver.records.registry import GAME_FILES
from tests.scripts import corpus

CAUSES = ("impossible", "unfinished", "illegal call")


def test_every_real_record_gets_its_expected_verdict():
    folder = corpus("bridge")
    rows = list(csv.DictReader((folder / "expected.tsv").read_text().splitlines(), delimiter="\t"))
    errors = 0
    for name, expected in groupby(rows, lambda row: row["file"]):
        verdicts = GAME_FILES["bridge"].verdicts((folder / name).read_bytes())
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


def test_every_awkward_file_gets_its_expected_verdicts():
    folder, files = corpus("../cases/files"), GAME_FILES["bridge"]
    if not folder.is_dir():
        pytest.skip("there are no awkward files beside the corpus")
    for name, expected in json.loads((folder / "expected.json").read_text()).items():
        data = (folder / name).read_bytes()
        assert files.prepare(data, {}).deals, name
        if expected != "dealt":
            for wanted, verdict in zip(expected, files.verdicts(data), strict=True):
                assert verdict.items() >= wanted.items(), name
