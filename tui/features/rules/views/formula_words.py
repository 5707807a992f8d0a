"""This module puts a house formula into words, such as "15% of the taxable part, at most 120".

It can also show the formula itself, with the variable names in the user's language.
"""

from fractions import Fraction

from engine.formulas.bands import Band, Line
from engine.formulas.spelling import in_language
from engine.outlines import ENDLESS, Outline, outline_of
from engine.rules import FORMULAS, Rules
from tui.common.words import decimal, language, percent, t

PLACES = 4  # A rate is shown with this many decimals, so that a reader can check a tax with a calculator.


def local_names(formula: str) -> str:
    """Return a formula's text with its variables named in the user's language."""
    return in_language(formula, chinese=language() == "zh")


def setting_text(key: str, value: object) -> str:
    """Return the value of a house-rule setting as text, in the user's language.

    Only a formula's variable names need translating. For example, `loss` is `亏损` in Chinese.
    """
    return local_names(str(value)) if key in FORMULAS else str(value)


def variable_name(outline: Outline) -> str:
    return t(f"variable.{outline.variable}")


def _share(value: Fraction) -> str:
    return percent(value, PLACES)


def _range(band: Band, outline: Outline) -> str:
    if band.first == band.last:
        return f"{band.first:,}"
    if band is outline.bands[0]:
        return t("words.up_to", last=band.last)
    if band is outline.bands[-1]:
        return t("words.over", bound=band.first - 1)
    return t("words.between", first=band.first, last=band.last)


def _rate(band: Band, outline: Outline) -> str:
    """Describe in words the tax rate for one range of inputs (`band`), such as wins of 501 to 1,000.

    A flat rate gives text such as "20%". Otherwise the text says how the rate rises or falls.
    """
    line = band.line
    if not line.slope or band.first == band.last:
        return _share(line.at(band.first))
    # Start from the value just below the band, such as 500 for 501–1,000, because that is the round number
    # that the group chose.
    start = band.first if band is outline.bands[0] else band.first - 1
    name = variable_name(outline)
    if start > -ENDLESS and band.last < ENDLESS:
        ends = {"low": _share(line.at(start)), "high": _share(line.at(band.last))}
        return t("words.evenly", name=name, first=start, last=band.last, **ends)
    if start <= -ENDLESS:
        start = 0 if band.last >= ENDLESS else band.last
    step = 1 if outline.variable in ("place", "players") else 1000
    facts = {"rate": _share(line.at(start)), "change": _share(abs(line.slope) * step)}
    return t(
        "words.rising" if line.slope > 0 else "words.falling", name=name, start=start, step=step, **facts
    )


def _amount(line: Line, outline: Outline) -> str:
    """Put one straight-line piece of a tax or subsidy formula into words, such as "20% of the loss"."""
    if not line.slope:
        return decimal(line.intercept)
    name, share = variable_name(outline), _share(line.slope)
    if outline.times_rate:
        return t("words.times_rate", name=name)
    if not line.intercept:
        return t("words.share", share=share, name=name)
    if line.intercept < 0 < line.slope:
        return t("words.share_above", share=share, name=name, bound=decimal(-line.intercept / line.slope))
    key = "words.share_plus" if line.intercept > 0 else "words.share_minus"
    return t(key, share=share, name=name, amount=decimal(abs(line.intercept)))


def with_limits(text: str, outline: Outline) -> str:
    """Append the formula's minimum and maximum, if it has any, to `text`, as in "15%, at most 120"."""
    if outline.least is not None:
        text = t("words.at_least", text=text, amount=decimal(outline.least))
    if outline.most is not None:
        text = t("words.at_most", text=text, amount=decimal(outline.most))
    return text


def _slices(outline: Outline) -> list[str]:
    *inner, (top, _, top_rate) = outline.slices()
    rows = [t("words.slice", first=decimal(low), last=high, share=_share(rate)) for low, high, rate in inner]
    rows.append(t("words.top_slice", first=decimal(top), share=_share(top_rate)))
    return [t("words.slices", name=variable_name(outline)), *rows]


def formula_words(rules: Rules, key: str) -> list[str]:
    """Return lines of text that describe a house formula, such as "15% of the taxable part".

    `key` names the formula: "rate", "normal_tax" or "subsidy". The list is empty if the formula is too
    complex to put into words.
    """
    if not (outline := outline_of(rules, key)):
        return []
    if (
        outline.in_slices
        and key == "rate"
        and [bool(band.line.slope) for band in outline.bands] == [True, False]
    ):
        rising, level = (band.line for band in outline.bands)
        return [t("words.rate_until", share=_share(rising.slope), amount=decimal(level.intercept))]
    if outline.in_slices:
        return _slices(outline)
    values = [
        _rate(band, outline) if key == "rate" else _amount(band.line, outline) for band in outline.bands
    ]
    if len(values) == 1:
        return [with_limits(values[0], outline)]
    rows = [
        _range(band, outline) + t("list.colon") + value
        for band, value in zip(outline.bands, values, strict=True)
    ]
    return [t("words.depends", name=variable_name(outline)), *rows]
