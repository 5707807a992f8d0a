from datetime import date, datetime
from fractions import Fraction

import pytest

from engine.amounts import read_amount, read_cell_amount
from engine.dates import game_night, read_date
from engine.errors import Refused
from engine.names import name_key, read_name, read_note

TODAY = date(2026, 3, 10)


def refusal(read, *arguments):
    with pytest.raises(Refused) as caught:
        read(*arguments)
    return caught.value.findings[0].code


@pytest.mark.parametrize(
    ("text", "amount"),
    {
        "300": 300,
        "+300": 300,
        "-50": -50,
        "−50": -50,
        "－５０": -50,
        "1,200": 1200,
        "300.0": 300,
        "850-500-500": -150,
        " 1，200 + 5 ": 1205,
        "0": 0,
        "-1000000000": -(10**9),
    }.items(),
)
def test_typed_amounts(text, amount):
    assert read_amount(text) == amount


@pytest.mark.parametrize(
    "text", ["", "abc", "1,20", "12,34,567", "5-", "--5", "1e3", "1_000", "5²", "½", "3 0", "9" * 5000]
)
def test_what_is_no_amount(text):
    assert refusal(read_amount, text) == "amount.unreadable"


def test_fractions_and_excess_are_refused():
    assert {refusal(read_amount, text) for text in ("1.5", "0.5+0.5", "1.0000000000000000001")} == {
        "amount.fraction"
    }
    assert {refusal(read_amount, text) for text in ("1000000001", "999999999+2")} == {"amount.too_large"}


@pytest.mark.parametrize(
    ("text", "amount"),
    {
        "(320)": -320,
        "320-": -320,
        "¥1,200": 1200,
        "-$50": -50,
        "50元": 50,
        "1\u00a0200": 1200,
        "1.2E+03": 1200,
    }.items(),
)
def test_amounts_as_spreadsheets_write_them(text, amount):
    assert read_cell_amount(text) == amount


def test_a_cell_is_never_guessed_at():
    assert {refusal(read_cell_amount, text) for text in ("1.000", "1,50")} == {"amount.ambiguous"}
    assert refusal(read_cell_amount, "3-6") == "amount.unreadable"
    assert read_cell_amount("1.000", decimal_mark="comma") == 1000
    assert read_cell_amount("0.07", Fraction(100)) == 7


def test_names():
    assert name_key(" ＡＮＮ\u200b ") == name_key("ann")
    assert read_name("  Ann   Lee ") == "Ann Lee"
    assert refusal(read_name, "Ｗater") == "name.reserved"
    assert {refusal(read_name, text) for text in ("a\x1b[31m", "a\nb", "a\u202e", "\udcff")} == {
        "name.control"
    }
    assert refusal(read_name, " \u200b") == "name.empty"
    assert (read_name("x" * 40), refusal(read_name, "x" * 41)) == ("x" * 40, "name.too_long")
    assert refusal(read_note, "x" * 501) == "note.too_long"


@pytest.mark.parametrize(
    "text", ["2026-03-06", "2026/3/6", "2026.3.6", "20260306", "2026年3月6日", "3-6", "３月６日"]
)
def test_dates(text):
    assert read_date(text, TODAY) == date(2026, 3, 6)


def test_relative_and_impossible_dates():
    assert [read_date(text, TODAY).day for text in ("Today", "今天", "yesterday", "昨天")] == [10, 10, 9, 9]
    assert read_date("12-31", date(2027, 1, 1)) == date(2026, 12, 31)
    assert {refusal(read_date, text, TODAY) for text in ("2026-02-30", "13-1", "0001-01-01")} == {
        "date.impossible"
    }
    assert refusal(read_date, "soon", TODAY) == "date.unreadable"


def test_the_small_hours_belong_to_the_night_before():
    assert game_night(datetime(2026, 3, 7, 5, 59)) == date(2026, 3, 6)
    assert game_night(datetime(2026, 3, 7, 6, 0)) == date(2026, 3, 7)
