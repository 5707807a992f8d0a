"""This module explains the house rules in words, with example taxes.

The text is built from the ledger's settings, so it always describes the rules that the app really applies.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from rich.console import Group, RenderableType

from engine.examples import TABLE_SIZE, example_cases, example_grosses, example_histories
from engine.limits import MIN_PLAYERS
from engine.rules import FORMULAS, RuleBook, Rules
from tui.common.views.figures import money, number
from tui.common.views.table import Column, column, glossary, table
from tui.common.views.text import BLANK, bullet_list, heading, paragraph, span, wrapped
from tui.common.words import capitalised, percent, t
from tui.features.rules.views.formula_words import formula_words, setting_text
from tui.features.rules.views.settings import assumed_notice, example_tax, setting_name, settings_change


def _priorities(text: str) -> RenderableType:
    """Return the tax rules as a numbered list, in which the first matching rule applies.

    Each line of `text` is one rule, written as `name: what it says`.
    """
    rules = [re.split(": |：", line, maxsplit=1) for line in text.split("\n")]
    return glossary(
        [
            (span(f"{place}. ", "head") + span(name, "strong"), span(capitalised(rule)))
            for place, (name, rule) in enumerate(rules, 1)
        ]
    )


def _surcharges(rules: Rules) -> Iterator[RenderableType]:
    rows = [[number(history), span(f"+{percent(extra)}")] for history, extra in rules.surcharges]
    if rows:
        yield table([column("history_from"), column("surcharge")], rows)
    yield paragraph(t("house.one_step" if rows else "house.no_steps"), "muted")


def _formula(rules: Rules, key: str) -> Iterator[RenderableType]:
    """Yield a formula's name and what it does in words, with the formula itself beneath."""
    mark = f" ({t('house.assumed_mark')})" if key in rules.assumed else ""
    name = span(setting_name(key), "strong") + span(mark, "warn") + span(t("list.colon"))
    lead, *rows = formula_words(rules, key) or [""]
    yield wrapped(name + span(lead), hang=2)
    yield from (paragraph(row, bullet="  • ") for row in rows)
    yield paragraph(setting_text(key, rules.values[key]), "muted" if lead else "", bullet="  = ")


def _examples(rules: Rules) -> Iterator[RenderableType]:
    histories = example_histories(rules)
    columns = [column("gross"), *(Column(f"{history:,}", index) for index, history in enumerate(histories))]
    rows = [
        [money(gross), *(example_tax(rules, gross, history) for history in histories)]
        for gross in example_grosses(rules)
    ]
    yield paragraph(t("house.examples_key", players=TABLE_SIZE), "muted")
    yield table(columns, rows)
    for gross, history in example_cases(rules)[-2:]:
        case = span(t("house.example_loss", gross=gross, history=history))
        yield wrapped(case + example_tax(rules, gross, history))


def _periods(book: RuleBook) -> Iterator[RenderableType]:
    yield heading(t("house.periods"))
    for earlier, later in pairwise(book.periods):
        yield paragraph(t("rules.from", day=later.starts), "strong")
        yield from settings_change(earlier.values, later.values)


def house_rules(book: RuleBook, rules: Rules) -> Group:
    def text(section: str) -> str:
        return t(f"house.{section}.text", **rules.values, least=MIN_PLAYERS)

    days = [period.starts for period in book.periods[1:]]
    notices = [*([paragraph(t("house.dated", days=days), "head")] if days else []), *assumed_notice(rules)]
    return Group(
        *notices,
        heading(t("house.settlement"), first=not notices),
        bullet_list(text("settlement")),
        heading(t("house.priorities")),
        _priorities(text("priorities")),
        heading(t("house.exemption")),
        bullet_list(text("exemption")),
        heading(t("house.surcharges")),
        *_surcharges(rules),
        heading(t("house.formulas")),
        *(line for key in FORMULAS for line in _formula(rules, key)),
        BLANK,
        paragraph(t("house.variables"), "muted"),
        heading(t("house.examples")),
        *_examples(rules),
        heading(t("house.entry")),
        bullet_list(text("entry")),
        heading(t("house.assumed")),
        bullet_list(text("assumed")),
        *(_periods(book) if days else ()),
    )
