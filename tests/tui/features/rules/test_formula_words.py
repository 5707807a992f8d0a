"""The words for a formula are read back as a person would, and compared with the formula's own values."""

import random
import re
from fractions import Fraction

import pytest

from engine.outlines import ENDLESS, outline_of
from engine.rules import FORMULAS, Rules
from tests.tui.features.rules.formulas import random_settings
from tui.common.words import set_language
from tui.features.rules.views.formula_words import formula_words

RATE = Fraction(1, 4)
# In a phrase, each # stands for a number and each @ for the name of a variable.
PHRASES = {
    "#": lambda x, value: value,
    "from # when @ is #, evenly to # when it is #": lambda x, a, x0, b, x1: (
        a + (b - a) * (x - x0) / (x1 - x0)
    ),
    "# when @ is #, and # more for each # higher": lambda x, a, x0, change, step: (
        a + change * (x - x0) / step
    ),
    "#, until that comes to #": lambda x, share, most: min(share * x, most) / x,
    "@ times the rate": lambda x: x * RATE,
    "# of @": lambda x, share: share * x,
    "# of @ above #": lambda x, share, bound: share * (x - bound),
    "# of @, plus #": lambda x, share, amount: share * x + amount,
}
RANGES = {
    "#": lambda x, only: x == only,
    "up to #": lambda x, last: x <= last,
    "over #": lambda x, bound: x > bound,
    "# to #": lambda x, first, last: first <= x <= last,
}


def number(text):
    return Fraction(re.sub("[,…%]", "", text)) / (100 if "%" in text else 1)


def numbers_in(phrase, text):
    pattern = phrase.replace("#", r"(-?[0-9][0-9,]*(?:\.[0-9]+)?…?%?)").replace("@", "the [a-z -]+?")
    match = re.fullmatch(pattern, text)
    return match and [number(each) for each in match.groups()]


def read(text, x, meanings):
    (meaning,) = (
        how(x, *found) for phrase, how in meanings.items() if (found := numbers_in(phrase, text)) is not None
    )
    return meaning


def read_phrase(text, x):
    for limit, hold in ((", at most ", min), (", at least ", max)):
        if limit in text:
            text, bound = text.rsplit(limit, 1)
            return hold(read_phrase(text, x), number(bound))
    return read(text, x, PHRASES)


def read_words(words, x, is_rate):
    lead, *rows = words
    if lead.startswith("each slice"):
        slices = [numbers_in("# of the slice from # to #", row) for row in rows[:-1]]
        slices.append([*numbers_in("# of the slice above #", rows[-1]), x])
        amount = sum(share * max(min(x, last) - first, 0) for share, first, last in slices)
        return amount / x if is_rate else amount
    if rows:
        (lead,) = (value for scope, value in (row.split(": ") for row in rows) if read(scope, x, RANGES))
    return read_phrase(lead, x)


@pytest.mark.parametrize("seed", range(80))
def test_the_words_agree_with_the_formula_at_each_boundary(seed):
    rules = Rules().with_settings(random_settings(random.Random(seed)))
    for key in FORMULAS:
        if not (outline := outline_of(rules, key)):
            assert re.search("sqrt|round|surcharge", rules.values[key])
            continue
        words, first, last = formula_words(rules, key), outline.bands[0].first, outline.bands[-1].last
        named = [int(number(each)) for each in re.findall(r"-?[0-9][0-9,]*", " ".join(words))]
        edges = [edge for band in outline.bands for edge in (band.first, band.last) if abs(edge) < ENDLESS]
        points = {edge + step for edge in (*edges, *named, 777, 5000) for step in (-1, 0, 1)}
        for x in (x for x in points if first < x <= last):
            actual = getattr(rules, key)({outline.variable: x, "rate": RATE})
            tolerance = Fraction(1, 10**5) if key == "rate" else Fraction(1, 100)
            assert abs(read_words(words, x, key == "rate") - actual) <= tolerance, (
                rules.values[key],
                words,
                x,
            )


@pytest.mark.parametrize(
    ("key", "formula", "english", "chinese"),
    [
        (
            "normal_tax",
            "brackets(taxable, 800, 15%, 0%)",
            "15% of the taxable part, at most 120",
            "应税额的 15%，最多 120",
        ),
        ("normal_tax", "taxable * rate", "the taxable part times the rate", "应税额乘以税率"),
        ("subsidy", "(loss - 100) * 0.20", "20% of the loss above 100", "亏损超过 100 的部分的 20%"),
        (
            "rate",
            "brackets(taxable, 800, 15%, 0%) / taxable",
            "15%, until that comes to 120",
            "15%，算到 120 为止",
        ),
        ("rate", "0.15", "15%", "15%"),
    ],
)
def test_a_common_formula_is_one_phrase(key, formula, english, chinese):
    rules = Rules().with_settings({key: formula})
    assert formula_words(rules, key) == [english]
    set_language("zh")
    assert formula_words(rules, key) == [chinese]


def test_the_chinese_rules_page_has_no_english_variable(cli):
    page = cli.ok("rules --lang zh")
    assert "应税额 * 税率" in page and not re.search("taxable|gross|loss\\b(?! =)", page)
