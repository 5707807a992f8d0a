"""Amounts and remarks, the same way everywhere."""

from collections.abc import Iterable

from engine.errors import Finding
from tui.table import Column, name_column
from tui.text import Line, paragraph, span
from tui.words import say, signed, t

_SIGN_STYLES = {1: "win", 0: "", -1: "loss"}


def sign_style(amount: int) -> str:
    return _SIGN_STYLES[(amount > 0) - (amount < 0)]


def money(amount: int) -> Line:
    """A win or a loss."""
    return [(signed(amount), sign_style(amount))]


def number(amount: int, style: str = "") -> Line:
    return [(f"{amount:,}", style if amount else "dim")]


def column(key: str, drop: int = 0, text: bool = False, least: int = 0) -> Column:
    return Column(t(f"column.{key}"), drop, text, least=least)


def player_column() -> Column:
    return name_column(t("column.player"))


def labelled(key: str, value: Line) -> Line:
    return span(t(key) + " ", "dim") + value


def changed(before: Line, after: Line) -> Line:
    if before == after:
        return after
    return [*((text, "dim") for text, _ in before), (" → ", "warn"), *after]


def remarks(findings: Iterable[Finding], width: int, style: str = "", bullet: str = "") -> list[Line]:
    return [line for finding in findings for line in paragraph(say(finding), width, style, bullet)]


def warnings(findings: Iterable[Finding], width: int) -> list[Line]:
    return remarks(findings, width, "warn", "! ")
