from io import BytesIO, TextIOWrapper

import pytest

from pubclient.commands.files import format_for, print_export
from pubprotocol.refusal import Refusal


@pytest.mark.parametrize(
    ("name", "form"),
    [
        ("m.PBN", "pbn"),
        ("m.pbn.txt", "pbn"),
        ("25.12.lin", "lin"),
        ("m.json", "script"),
        ("m.txt", "script"),
        ("lin", "script"),
        ("old.pbn/m", "script"),
    ],
)
def test_the_name_chooses_the_format(name, form):
    assert format_for(name) == form


@pytest.mark.parametrize("name", ["m.tsv", "M.XLSX", "m.pdf", "m.pbn.gz"])
def test_a_name_that_promises_another_format_is_refused(name):
    with pytest.raises(Refusal, match="cannot be written as"):
        format_for(name)


def test_what_is_printed_keeps_its_encoding_and_line_ends_even_on_windows():
    out = TextIOWrapper(BytesIO(), "cp1252", newline="\r\n", write_through=True)
    print_export("Łucja\x1b\r\na\rb\n", out)
    assert out.buffer.getvalue() == "Łucja\r\na b\n".encode()
