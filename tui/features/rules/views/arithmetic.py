"""This module writes out the arithmetic behind a tax, and explains a tax in one line."""

import re
from collections.abc import Mapping
from fractions import Fraction

from engine.formulas.formula import Formula
from engine.formulas.spelling import WORD, name_of
from engine.game import Game, Result
from engine.outlines import Outline, outline_of
from engine.rules import RuleBook, Rules
from engine.tax import Assessment, reassess
from tui.common.words import decimal, percent, t
from tui.features.rules.views.formula_words import PLACES, with_limits


def _operand(amount: int | Fraction) -> str:
    return f"({decimal(amount)})" if amount < 0 else decimal(amount)


def filled_in(formula: Formula, names: Mapping[str, int | Fraction]) -> str:
    """Return a formula as text for display, with the values from `names` in place of its variables.

    For example, `taxable * rate` may become `200 × 15%`.
    """

    def value(match: re.Match[str]) -> str:
        if (name := name_of(match[0])) not in names:
            return match[0]
        return (
            percent(Fraction(names[name]), PLACES) if name in ("rate", "surcharge") else _operand(names[name])
        )

    terms = WORD.sub(value, formula.text.removeprefix("=").strip())
    return terms.replace("**", "^").replace("*", "×").replace("/", "÷")


def sliced(outline: Outline, x: int) -> str:
    """Return the arithmetic for `x` under a formula that works like income-tax brackets.

    For example, with 5% up to 300 and 12% above that, 500 gives "300 × 5% + 200 × 12%".
    """
    sizes = [(min(x, upper) - lower, rate) for lower, upper, rate in outline.slices() if x > lower]
    return " + ".join(f"{decimal(size)} × {percent(rate, PLACES)}" for size, rate in sizes) or "0"


def amount_terms(rules: Rules, due: Assessment) -> str:
    """Return the arithmetic behind a player's tax or subsidy, such as "400 × 15%".

    The text covers only the formula. It leaves out the part of a win above `rules.cap`, which is taxed at
    100%.
    """
    key = "subsidy" if due.rule == "subsidy" else "normal_tax"
    if not (outline := outline_of(rules, key)):
        return filled_in(getattr(rules, key), due.names)
    x = int(due.names.get(outline.variable, 0))
    if outline.in_slices:
        return sliced(outline, x)
    slope, intercept = outline.band_at(x).line
    share = percent(due.rate or Fraction(0), PLACES) if outline.times_rate else percent(slope, PLACES)
    if not slope:
        terms = decimal(intercept)
    elif intercept < 0 < slope:
        terms = f"({x:,} - {decimal(-intercept / slope)}) × {share}"
    else:
        terms = f"{_operand(x)} × {share}" + (f" + {_operand(intercept)}" if intercept else "")
    return terms if outline.least is None and outline.most is None else f"[{with_limits(terms, outline)}]"


def _calculation(rules: Rules, gross: int, due: Assessment) -> str:
    """Return the arithmetic behind a tax or subsidy, such as "400 × 15% = 60".

    An arrow shows rounding, as in "405 × 10% = 40.5 → 40".
    """
    terms = amount_terms(rules, due)
    if due.raw != due.amount:
        terms = t("why.held", terms=terms)
    if due.rule == "capped":
        terms = f"{gross - rules.cap:,} + {terms}"
    rounded = f" → {abs(due.tax):,}" if due.exact != due.tax else ""
    return f"{terms} = {decimal(abs(due.exact))}{rounded}"


def tax_in_a_line(book: RuleBook, game: Game, result: Result) -> str:
    """Return one line that explains a player's tax in a game.

    The line includes the arithmetic only if recalculating the tax gives the stored amount.
    """
    rules, history = book.version(result.why.version), result.why.history
    if result.manual:
        return t("why.manual", tax=result.tax)
    if result.why.rule == "exempt":
        return t("why.exempt", history=history)
    due = reassess(book, game, result)
    if due is None or (due.rule, due.tax) != (result.why.rule, result.tax):
        return t("why.stored", rule=t(f"rule.{result.why.rule}"), tax=result.tax)
    if not due.names:
        return t(f"why.{due.rule}", allowance=rules.allowance)
    text = t(f"why.{due.rule}", sum=_calculation(rules, result.gross, due), cap=rules.cap, history=history)
    return text + (t("why.surcharge", extra=percent(due.surcharge), history=history) if due.surcharge else "")
