"""The house rules, written out from the ledger's own settings so that they cannot drift."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.errors import Refused
from engine.examples import TABLE_SIZE, example_cases, example_grosses, example_histories, what_if
from engine.limits import MIN_PLAYERS
from engine.replay import Difference
from engine.rules import DEFAULTS, FORMULAS, RuleBook, Rules
from model.roster import Roster
from tui.table import Column, table
from tui.text import Line, heading, paragraph, points, span, wrap
from tui.views.arithmetic import filled_in, reason
from tui.views.figures import changed, column, labelled, money, number, player_column
from tui.words import percent, t


def assumed_notice(rules: Rules, width: int) -> list[Line]:
    if not rules.assumed:
        return []
    return paragraph(t("rules.assumed", names=[t(f"setting.{key}") for key in rules.assumed]), width, "warn")


def _tax(rules: Rules, gross: int, history: int) -> Line:
    try:
        return number(what_if(rules, gross, history).tax)
    except Refused:
        return span("?", "error")


def _examples(rules: Rules, width: int) -> list[Line]:
    histories = example_histories(rules)
    columns = [column("gross"), *(Column(f"{history:,}", index) for index, history in enumerate(histories))]
    rows = [[money(g), *(_tax(rules, g, history) for history in histories)] for g in example_grosses(rules)]
    lines = paragraph(t("house.examples_key", players=TABLE_SIZE), width, "dim") + table(columns, rows, width)
    for gross, history in example_cases(rules)[-2:]:
        lines += wrap(
            span(t("house.example_loss", gross=gross, history=history)) + _tax(rules, gross, history), width
        )
    return lines


def scope(starts: object) -> str:
    return t("rules.from", day=starts) if starts else t("rules.always")


def house_rules(book: RuleBook, rules: Rules, width: int) -> list[Line]:
    facts = {**rules.values, "least": MIN_PLAYERS}

    def section(key: str, numbered: bool = False) -> list[Line]:
        return heading(t(f"house.{key}")) + points(
            t(f"house.{key}.text", **facts).split("\n"), width, numbered
        )

    lines = (
        assumed_notice(rules, width)
        + section("settlement")
        + section("priorities", True)
        + section("exemption")
    )
    steps = [
        t("house.surcharge", history=history, extra=percent(extra)) for history, extra in rules.surcharges
    ]
    lines += heading(t("house.surcharges")) + points(
        [*steps, t("house.one_step" if steps else "house.no_steps")], width
    )
    lines += heading(t("house.formulas"))
    for key in FORMULAS:
        mark = span(f"  ({t('house.assumed_mark')})" if key in rules.assumed else "", "warn")
        lines += wrap(span(f"{key} = ", "head") + span(str(rules.values[key])) + mark, width, 2)
    lines += paragraph(t("house.names"), width, "dim")
    lines += heading(t("house.examples")) + _examples(rules, width) + section("entry") + section("assumed")
    if len(book.periods) > 1:
        days = [period.starts for period in book.periods[1:]]
        lines = paragraph(t("house.dated", days=days), width, "head") + lines
        lines += heading(t("house.periods"))
        for earlier, later in zip(book.periods, book.periods[1:], strict=False):
            lines += paragraph(t("rules.from", day=later.starts), width, "bold")
            lines += settings_change(earlier.values, later.values, width)
    return lines if lines[0] else lines[1:]


def settings_view(rules: Rules, width: int) -> list[Line]:
    return [
        line
        for key, value in rules.values.items()
        for line in wrap(span(f"{key} = ", "head") + span(str(value)), width, 2)
    ]


def settings_change(before: Mapping[str, Any], after: Mapping[str, Any], width: int) -> list[Line]:
    lines = []
    for key in DEFAULTS:
        if before[key] != after[key]:
            lines += wrap(
                span(f"{key}: ", "head") + changed(span(str(before[key])), span(str(after[key]))), width, 2
            )
    return lines


def examples_change(before: Rules, after: Rules, width: int) -> list[Line]:
    rows = [
        [money(gross), number(history), changed(_tax(before, gross, history), _tax(after, gross, history))]
        for gross, history in example_cases(after)
    ]
    return table([column("gross"), column("history"), column("tax")], rows, width)


def what_if_view(rules: Rules, gross: int, history: int, exempt: bool, width: int) -> list[Line]:
    due = what_if(rules, gross, history, exempt)
    total = (
        labelled("column.tax", number(due.tax, "bold"))
        + span("   ")
        + labelled("column.net", money(gross - due.tax))
    )
    lines = wrap(total, width) + paragraph(reason(rules, gross, history, due), width)
    if due.rate is not None:
        terms = filled_in(rules.rate, due.names) + (f" + {percent(due.surcharge)}" if due.surcharge else "")
        lines += paragraph(t("why.rate", terms=terms, rate=percent(due.rate)), width, "dim")
    return lines + (
        paragraph(t("house.table_of", players=TABLE_SIZE), width, "dim") if rules.reads_table else []
    )


def audit_view(
    found: Sequence[Difference], roster: Roster, width: int, most: int | None = None
) -> list[Line]:
    if not found:
        return paragraph(t("audit.clean"), width, "ok")
    rows = [
        [
            span(str(game), "dim"),
            span(roster[player].name),
            number(stored) + span("*" * manual, "warn"),
            span("?", "error") if computed is None else number(computed),
        ]
        for game, player, stored, computed, manual in found[:most]
    ]
    lines = paragraph(t("audit.found", count=len(found), manual=sum(d.manual for d in found)), width)
    lines += table([Column("#"), player_column(), column("stored"), column("computed")], rows, width)
    return lines + (
        [span(t("list.more", count=len(found) - len(rows)), "dim")] if len(found) > len(rows) else []
    )
