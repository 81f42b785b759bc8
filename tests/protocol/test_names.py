import pytest

from pubprotocol.names import check_person_name, likenesses
from pubprotocol.refusal import Refusal


@pytest.mark.parametrize(
    "name",
    [
        "ann",
        "José",
        "Иван",
        "太郎",
        "राजेश",
        "น้ำ",
        "முருகன்",
        "Jose\u0301",
        "j.smith-2_",
        "compton",
        "Comp1",
        "x" * 32,
    ],
)
def test_real_names_are_allowed_and_have_a_likeness(name):
    check_person_name(name)
    assert all(likenesses(name))


@pytest.mark.parametrize(
    "mark", list("\u200b\u200d\u202e\u00ad\u034f\ufe0f\u3164\u115f\u1160\uffa0\u2800 \n\x1b/@:")
)
def test_a_name_holds_nothing_invisible_and_no_separator(mark):
    with pytest.raises(Refusal, match="will not do as a name"):
        check_person_name(f"ann{mark}")


@pytest.mark.parametrize("name", ["COMP", "COMPTON", "C0MP2", "СОМР", "CΟMP1", "ＣＯＭＰ", "𝐂OMP"])
def test_nobody_can_pass_for_a_robot(name):
    with pytest.raises(Refusal, match="are for robots"):
        check_person_name(name)


def test_ordinary_names_that_are_merely_close_are_kept_apart():
    names = ["ali", "all", "ian", "lan", "amie", "arnie", "jose", "josé", "p1", "p10", "p01"]
    assert len(frozenset().union(*map(likenesses, names))) == len(names)


@pytest.mark.parametrize(
    "name", ["i\u0307an", "ann\u093e", "राज\u0947\u0947", "ក\u17b4", "\u093eर"]
)
def test_a_mark_that_is_hidden_doubled_or_foreign_to_its_letter_is_refused(name):
    with pytest.raises(Refusal, match="will not do as a name"):
        check_person_name(name)
