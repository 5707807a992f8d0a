"""This module explains a tax by giving its rule in words, with the arithmetic."""

import re
from collections.abc import Mapping
from fractions import Fraction

from engine.errors import Refused
from engine.formulas.formula import Formula
from engine.formulas.spelling import WORD, name_of
from engine.game import Game, Result
from engine.rules import DEFAULTS, RuleBook, Rules
from engine.tax import Assessment, assess
from tui.common.words import decimal, percent, t


def filled_in(formula: Formula, names: Mapping[str, int | Fraction]) -> str:
    """Return a formula's text with its variables replaced by their values in `names`."""

    def value(match: re.Match[str]) -> str:
        if (name := name_of(match[0])) not in names:
            return match[0]
        amount = names[name]
        text = percent(Fraction(amount)) if name in ("rate", "surcharge") else decimal(amount)
        return f"({text})" if amount < 0 else text

    terms = WORD.sub(value, formula.text.removeprefix("=").strip())
    return terms.replace("**", "^").replace("*", "×").replace("/", "÷")


def calculation(rules: Rules, gross: int, due: Assessment) -> str:
    """Return the arithmetic behind one player's tax or subsidy, such as "(500 - 100) × 10% = 40".

    `gross` is their result before tax, and `due` holds the calculated tax and the figures that produced it.
    """
    if due.rule == "subsidy":
        terms = filled_in(rules.subsidy, due.names)
    elif rules.normal_tax.text == DEFAULTS["normal_tax"] and due.rate is not None:
        rate = percent(due.rate - due.surcharge)
        rate = f"({rate} + {percent(due.surcharge)})" if due.surcharge else rate
        terms = f"({min(gross, rules.cap):,} - {rules.allowance:,}) × {rate}"
    else:
        terms = filled_in(rules.normal_tax, due.names)
    if due.held:
        terms = t("why.held", terms=terms)
    if due.rule == "capped":
        terms = f"{gross - rules.cap:,} + {terms}"
    rounded = f" → {abs(due.tax):,}" if due.exact != due.tax else ""
    return f"{terms} = {decimal(abs(due.exact))}{rounded}"


def reason(rules: Rules, gross: int, history: int, due: Assessment) -> str:
    """Return the words that say which house rule gave a player's tax, with its arithmetic if it has any.

    `gross` is their result before tax, `history` their all-time total before the game, and `due` the tax as
    it was calculated.
    """
    if not due.names:
        return t(f"why.{due.rule}", allowance=rules.allowance)
    text = t(f"why.{due.rule}", sum=calculation(rules, gross, due), cap=rules.cap, history=history)
    return text + (t("why.surcharge", extra=percent(due.surcharge), history=history) if due.surcharge else "")


def explain(book: RuleBook, game: Game, result: Result) -> str:
    """Return the explanation of a saved result's tax.

    The tax is recalculated from the inputs that were stored with it. The arithmetic is shown only if it gives
    the stored tax.
    """
    rules, players = book.version(result.why.version), len(game.results)
    if result.manual:
        return t("why.manual", tax=result.tax)
    if result.why.rule == "exempt":
        return t("why.exempt_place", history=result.why.history)
    winnings = sum(other.gross for other in game.results if other.gross > 0)
    try:
        due = assess(
            rules,
            gross=result.gross,
            history=result.why.history,
            exempt=result.why.exempt,
            players=players,
            place=result.why.place,
            winnings=winnings,
        )
    except Refused:
        due = None
    if due is None or (due.rule, due.tax) != (result.why.rule, result.tax):
        return t("why.stored", rule=t(f"rule.{result.why.rule}"), tax=result.tax)
    return reason(rules, result.gross, result.why.history, due)
