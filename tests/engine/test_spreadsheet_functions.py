"""The functions give what Excel documents, and the forms that Excel reads otherwise are pointed out."""

from fractions import Fraction

import pytest

from engine.errors import Refused
from engine.formulas.excel import excel_differences
from engine.formulas.formula import Formula
from engine.formulas.spelling import in_language
from engine.rules import NAMES


def value(text):
    return Formula(text, NAMES)({"gross": 6, "history": 7})


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("IFS(gross > 9, 1 / 0, gross > 5, 2, TRUE, 3)", "2"),
        ("ifs(FALSE, 1, True(), 3)", "3"),
        ("TRUE + true + FALSE()", "2"),
        ("MOD(7, 3)", "1"),
        ("MOD(-7, 3)", "2"),
        ("MOD(7, -3)", "-2"),
        ("MOD(5.5, 2)", "1.5"),
        ("TRUNC(-8.9)", "-8"),
        ("TRUNC(1.239, 2)", "1.23"),
        ("TRUNC(129, -1)", "120"),
        ("FLOOR(3.7, 2)", "2"),
        ("FLOOR(-2.5, 2)", "-4"),
        ("FLOOR(-2.5, -2)", "-2"),
        ("FLOOR(1.58, 0.1)", "1.5"),
        ("FLOOR(0, 0)", "0"),
        ("CEILING(2.5, 1)", "3"),
        ("CEILING(-2.5, 2)", "-2"),
        ("CEILING(-2.5, -2)", "-4"),
        ("CEILING(0.234, 0.01)", "0.24"),
        ("CEILING(gross, 0)", "0"),
    ],
)
def test_a_function_gives_what_excel_documents(text, expected):
    assert value(text) == Fraction(expected)


@pytest.mark.parametrize(
    "text",
    [
        "IFS(gross > 9, 1)",
        "IFS(TRUE, 1, 2)",
        "MOD(gross, 0)",
        "FLOOR(gross, 0)",
        "FLOOR(gross, -2)",
        "CEILING(2, -1)",
    ],
)
def test_what_is_an_error_in_excel_is_refused(text):
    with pytest.raises(Refused):
        value(text)


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("-2^2", ["-(2^2)"]),
        ("1 + -(gross)^2 * 3", ["-((gross)^2)"]),
        ("2^3^2", ["2^(3^2)"]),
        ("2 ** 税前 ** (1/2)", ["2 ** (税前 ** (1/2))"]),
        ("IF(100 < gross <= 500, 1, 2)", ["AND(100 < gross, gross <= 500)"]),
        ("-(2^2) + (-2)^2 + 2^(3^2) + (2^3)^2 + 1 - 2^2", []),
    ],
)
def test_a_form_that_excel_reads_otherwise_is_noted_with_our_reading(text, readings):
    assert [note.facts["ours"] for note in excel_differences(Formula(text, NAMES))] == readings


@pytest.mark.parametrize("text", ["税前if 历史else 2", "MAX(Gross, 历史总计) * 2", "gross if history else 3"])
@pytest.mark.parametrize("chinese", [False, True])
def test_a_formula_means_the_same_under_the_names_of_either_language(text, chinese):
    renamed = in_language(text, chinese)
    assert value(renamed) == value(text) and ("gross" in renamed) != chinese
