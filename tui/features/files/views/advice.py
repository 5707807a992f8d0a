"""This module builds the text of the advice that is shown after an import is refused."""

from engine.errors import Finding, finding
from model.sheets.advice import Advice, Fix
from model.sheets.grouping import grouped
from tui.common.words import language, say


def fix_text(fix: Fix) -> str:
    """Return the sentences that tell the user what a suggested fix to a refused import would do.

    For example: "This imports 12 games. It leaves out 1 game, in which 500 changed hands."
    """
    return ("" if language() == "zh" else " ").join(map(say, fix.effects))


def closing_remarks(advice: Advice) -> list[Finding]:
    """Return the messages to show last when an import is refused.

    The messages list any errors that will appear only after the current ones are fixed. If no import option
    can help, a final message tells the user to edit the file.
    """
    hidden = [finding("advice.hidden"), *grouped(advice.hidden_faults)] if advice.hidden_faults else []
    return hidden if advice.fixes else [*hidden, finding("advice.none")]
