"""This module shows the settings of the house rules, changes to those settings, and example taxes."""

from collections.abc import Mapping
from typing import Any

from rich.console import Group, RenderableType
from rich.text import Text

from engine.errors import Refused
from engine.examples import TABLE_SIZE, example_cases, what_if
from engine.rules import DEFAULTS, Rules
from model.storage.log import Item
from tui.common.views.figures import changed, labelled, money, number
from tui.common.views.table import column, glossary, listing
from tui.common.views.text import flow, paragraph, span, wrapped
from tui.common.words import capitalised, t
from tui.features.rules.views.explanation import calculation_steps, steps_view
from tui.features.rules.views.formula_words import setting_text


def setting_name(key: str) -> str:
    return capitalised(t(f"setting.{key}"))


def assumed_notice(rules: Rules) -> list[RenderableType]:
    """Return a list with one warning that names the assumed settings, or an empty list if there are none.

    A setting is assumed if it is still the program's own guess, which the group has not confirmed.
    """
    names = [t(f"setting.{key}") for key in rules.assumed]
    return [paragraph(t("rules.assumed", names=names), "warn")] if names else []


def scope(starts: object) -> str:
    """Return a label for when a version of the rules applies, such as "From 2026-03-01".

    If there is no start date, the label is "For all time".
    """
    return t("rules.from", day=starts) if starts else t("rules.always")


def settings_view(rules: Rules) -> RenderableType:
    return glossary(
        [
            (span(setting_name(key), "head"), span(setting_text(key, value)))
            for key, value in rules.values.items()
        ]
    )


def settings_by_key(rules: Rules) -> Group:
    """Return the settings as `key = value` lines, with the keys that `rules set` takes."""
    return Group(
        *(
            wrapped(span(f"{key} = ", "head") + span(setting_text(key, value)), 2)
            for key, value in rules.values.items()
        )
    )


def settings_change(before: Mapping[str, Any], after: Mapping[str, Any]) -> list[RenderableType]:
    def change(key: str) -> Text:
        name = span(setting_name(key) + t("list.colon"), "head")
        return name + changed(span(setting_text(key, before[key])), span(setting_text(key, after[key])))

    return [wrapped(change(key), hang=2) for key in DEFAULTS if before[key] != after[key]]


def example_tax(rules: Rules, gross: int, history: int) -> Text:
    try:
        return number(what_if(rules, gross, history).tax)
    except Refused:
        return span("?", "error")


def examples_change(before: Rules, after: Rules) -> RenderableType:
    """Return a table of example taxes under the old rules and the new rules."""

    def tax(gross: int, history: int) -> Text:
        return changed(example_tax(before, gross, history), example_tax(after, gross, history))

    rows = [[money(gross), number(history), tax(gross, history)] for gross, history in example_cases(after)]
    return listing([column("gross"), column("history"), column("tax")], rows)


def what_if_view(rules: Rules, gross: int, history: int, exempt: bool) -> Group:
    due = what_if(rules, gross, history, exempt)
    totals = [
        labelled("column.tax", number(due.tax, "strong")),
        labelled("column.net", money(gross - due.tax)),
    ]
    parts: list[RenderableType] = [
        flow(totals),
        steps_view(list(calculation_steps(rules, gross, history, due))),
    ]
    if rules.uses_game_context:
        parts.append(paragraph(t("house.table_of", players=TABLE_SIZE), "muted"))
    return Group(*parts)


def rules_item(item: Item) -> RenderableType:
    """Return the log's lines for a change to the house rules: when it applies, and what was changed."""
    before, after = item.before or {}, item.after or {}
    # The later date is used, because an undo swaps `before` and `after`.
    starts = max(before["from"] or "", after["from"] or "")
    lines = [wrapped(span(scope(starts))), *settings_change(before, after)]
    for key, was, now in (("log.confirmed", before, after), ("log.assumed", after, before)):
        if names := [setting_name(name) for name in was["assumed"] if name not in now["assumed"]]:
            lines.append(wrapped(span(t(key, names=names), "muted"), hang=2))
    return Group(*lines)
