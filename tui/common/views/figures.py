"""These functions style amounts, names and warnings in the same way everywhere."""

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
    """Return a signed amount, styled as a win or a loss."""
    return span(signed(amount), sign_style(amount))


def number(amount: int, style: str = "") -> Text:
    """Return an amount as text such as `1,200` or `-300`, with no plus sign. A zero is dimmed."""
    return span(f"{amount:,}", style if amount else "muted")


def player_name(name: str, new: bool) -> Text:
    return span(name, "strong") + span(f" {t('board.new')}" * new, "warn")


def explain_action(game: int, player: int) -> str:
    """Return the Textual action string that opens the explanation of a player's tax in a game.

    Both arguments are ids. To make some text run the action when tapped, pass the string to `tappable`.
    """
    return f"app.explain({game}, {player})"


def labelled(key: MessageKey, value: Text) -> Text:
    return span(t(key) + " ", "muted") + value


def changed(before: Text, after: Text) -> Text:
    """Return `before → after`, or only `after` if the two read the same."""
    if before.plain == after.plain:
        return after
    return span(before.plain, "muted") + span(" → ", "warn") + after


def and_more(count: int) -> list[Text]:
    """Return a line that says how many items were left out, or no line if `count` is not positive."""
    return [span(t("list.more", count=count), "muted")] if count > 0 else []


def none_yet(key: MessageKey) -> Group:
    """Return the message `key`, dimmed, to be shown in place of an empty list."""
    return Group(BLANK, paragraph(t(key), "muted"))


def remarks(findings: Iterable[Finding], style: str = "", bullet: str = "") -> Group:
    """Return the findings' messages in the user's language, one paragraph each, with `bullet` in front."""
    return Group(*(paragraph(say(finding), style, bullet) for finding in findings))


def warnings(findings: Iterable[Finding]) -> Group:
    return remarks(findings, "warn", "! ")
