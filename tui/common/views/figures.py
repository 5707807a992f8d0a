"""Amounts and remarks, the same way everywhere."""

from collections.abc import Iterable

from rich.console import Group
from rich.text import Text

from engine.errors import Finding
from tui.common.catalog import MessageKey
from tui.common.views.text import BLANK, paragraph, span
from tui.common.words import say, signed, t

_SIGN_STYLES = {1: "win", 0: "", -1: "loss"}


def sign_style(amount: int) -> str:
    return _SIGN_STYLES[(amount > 0) - (amount < 0)]


def money(amount: int) -> Text:
    """A win or a loss."""
    return span(signed(amount), sign_style(amount))


def number(amount: int, style: str = "") -> Text:
    return span(f"{amount:,}", style if amount else "muted")


def player_name(name: str, new: bool) -> Text:
    return span(name, "strong") + span(f" {t('board.new')}" * new, "warn")


def labelled(key: MessageKey, value: Text) -> Text:
    return span(t(key) + " ", "muted") + value


def changed(before: Text, after: Text) -> Text:
    if before.plain == after.plain:
        return after
    return span(before.plain, "muted") + span(" → ", "warn") + after


def and_more(count: int) -> list[Text]:
    return [span(t("list.more", count=count), "muted")] if count > 0 else []


def none_yet(key: MessageKey) -> Group:
    """What stands in place of an empty list."""
    return Group(BLANK, paragraph(t(key), "muted"))


def remarks(findings: Iterable[Finding], style: str = "", bullet: str = "") -> Group:
    return Group(*(paragraph(say(finding), style, bullet) for finding in findings))


def warnings(findings: Iterable[Finding]) -> Group:
    return remarks(findings, "warn", "! ")
