"""This module words the advice that follows a refused import."""

from engine.errors import Finding, finding
from model.sheets.advice import Advice, Remedy
from model.sheets.grouping import grouped
from tui.common.words import language, say


def remedy_text(remedy: Remedy) -> str:
    """Return what a remedy imports, what it leaves out or moves, and what the user should check."""
    return ("" if language() == "zh" else " ").join(map(say, remedy.effects))


def closing_remarks(advice: Advice) -> list[Finding]:
    """Return the faults that lay behind the first ones, and what to do if no option mends the file."""
    hidden = [finding("advice.hidden"), *grouped(advice.hidden_faults)] if advice.hidden_faults else []
    return hidden if advice.remedies else [*hidden, finding("advice.none")]
