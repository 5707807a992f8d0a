"""This module explains one player's tax in one game, step by step.

The steps run from the player's running total before the game to the final rounding.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.console import Group

from engine.game import Game, Result
from engine.outlines import outline_of
from engine.rules import RuleBook, Rules
from engine.tax import Assessment, exempt_places, reassess
from model.roster import Roster
from tui.common.views.text import BLANK, paragraph, span, wrapped
from tui.common.words import decimal, percent, t
from tui.features.rules.views.arithmetic import amount_terms, filled_in, sliced
from tui.features.rules.views.formula_words import PLACES, formula_words, variable_name


class Step(NamedTuple):
    """A Step is one stage in the explanation of a tax, such as checking whether the player is exempt.

    `lines` holds the text to show: a sentence, followed by any details.
    """

    name: str  # The step's title is the message `step.<name>`.
    lines: Sequence[str]

    @property
    def title(self) -> str:
        return t(f"step.{self.name}")


class TaxStory(NamedTuple):
    """A TaxStory holds the whole explanation of one result's tax, in the user's language."""

    title: str
    summary: Sequence[str]
    steps: Sequence[Step]


def _rule_step(rules: Rules, gross: int, history: int, due: Assessment) -> Step:
    if due.rule == "none" and gross < 0 and history <= rules.subsidy_history:
        return Step("rule", [t("explain.small_loss", loss=-gross, least=rules.subsidy_min_loss)])
    text = t(
        f"explain.rule_{due.rule}",
        gross=gross,
        loss=-gross,
        allowance=rules.allowance,
        taxable=min(gross, rules.cap) - rules.allowance,
        cap=rules.cap,
        excess=gross - rules.cap,
        line=rules.subsidy_history,
        least=rules.subsidy_min_loss,
    )
    return Step("rule", [text])


def _rate_step(rules: Rules, due: Assessment) -> Step:
    rate, outline = percent(due.base_rate, PLACES), outline_of(rules, "rate")
    if not outline:
        return Step("rate", [f"{filled_in(rules.rate, due.names)} = {rate}"])
    if not outline.variable:
        return Step("rate", [t("explain.flat_rate", rate=rate)])
    x = int(due.names[outline.variable])
    if outline.in_slices and x > outline.bands[0].last:
        here = f"({sliced(outline, x)}) ÷ {x:,} = {rate}"
    else:
        here = t("explain.rate_here", name=variable_name(outline), value=x, rate=rate)
    return Step("rate", [*formula_words(rules, "rate"), here])


def _surcharge_step(rules: Rules, history: int, due: Assessment) -> Iterator[Step]:
    assert due.rate is not None
    total, lines = due.base_rate + due.surcharge, []
    if step := rules.surcharge_step(history):
        lines.append(t("explain.surcharged", line=rules.thresholds[step - 1], extra=percent(due.surcharge)))
        lines.append(
            f"{percent(due.base_rate, PLACES)} + {percent(due.surcharge, PLACES)} = {percent(total, PLACES)}"
        )
    elif rules.surcharges:
        lines.append(t("explain.no_surcharge", line=rules.thresholds[0]))
    if total != due.rate:
        lines.append(t("explain.rate_held", rate=percent(due.rate)))
    if lines:
        yield Step("surcharge", lines)


def calculation_steps(rules: Rules, gross: int, history: int, due: Assessment) -> Iterator[Step]:
    """Yield the steps that explain how a tax was calculated, from the rule that applied to the rounding.

    The steps do not cover the player's running total or exemption. The caller explains those first.
    """
    yield _rule_step(rules, gross, history, due)
    if not due.names:
        return
    key = "subsidy" if due.rule == "subsidy" else "normal_tax"
    if key == "normal_tax" and "rate" in rules.normal_tax.names:
        yield _rate_step(rules, due)
    if key == "normal_tax" and not rules.normal_tax.names.isdisjoint({"rate", "surcharge"}):
        yield from _surcharge_step(rules, history, due)
    lines = [*formula_words(rules, key), f"{amount_terms(rules, due)} = {decimal(due.raw)}"]
    if due.raw != due.amount:
        lines.append(t("explain.amount_held", amount=decimal(due.amount)))
    yield Step(key, lines)
    if due.rule == "capped":
        yield Step("total", [f"{gross - rules.cap:,} + {decimal(due.amount)} = {decimal(due.exact)}"])
    if due.exact != due.tax:
        rounding = "explain.rounded_up" if key == "subsidy" else "explain.rounded_down"
        yield Step("rounding", [t(rounding, exact=decimal(abs(due.exact)), whole=abs(due.tax))])


def _exemption_step(rules: Rules, game: Game, result: Result, roster: Roster) -> Step:
    why, players = result.why, len(game.results)
    count = exempt_places(rules, players)
    if why.place > players or why.exempt != (why.place <= count):  # An edit changed who played.
        return Step("exemption", [t("explain.was_exempt" if why.exempt else "explain.was_not_exempt")])
    exempt = [roster[each.player].name for each in game.results if each.why.exempt]
    lines = [
        t(
            "explain.exempt" if why.exempt else "explain.not_exempt",
            place=why.place,
            players=players,
            places=t("explain.places", count=count) if count > 1 else t("explain.one_place"),
        )
    ]
    if exempt and not why.exempt:
        lines.append(t("explain.exempt_were", names=exempt))
    if why.tie:
        lines.append(t("explain.tie"))
    return Step("exemption", lines)


def tax_story(book: RuleBook, game: Game, result: Result, roster: Roster) -> TaxStory:
    """Return the step-by-step explanation of a player's tax in a game.

    The explanation uses the house rules and the running total from when the tax was calculated, even if
    either has changed since.
    """
    rules, name, history = book.version(result.why.version), roster[result.player].name, result.why.history
    due = reassess(book, game, result)
    figures = "explain.subsidised" if result.tax < 0 else "explain.figures"
    summary = [t(figures, gross=result.gross, tax=abs(result.tax), net=result.net)]
    steps = [Step("history", [t("explain.history", name=name, history=history)])]
    if result.gross > 0:
        steps.append(_exemption_step(rules, game, result, roster))
    if result.manual:
        summary.append(t("explain.manual_beside", automatic=due.tax) if due else t("explain.manual"))
    elif due is None or due.tax != result.tax:
        summary.append(t("explain.stored"))
        due = None
    if due:
        steps += calculation_steps(rules, result.gross, history, due)
        # Check the current rules for that day, not the stored version, because the group may have confirmed
        # an assumed formula since the game was saved.
        if {step.name for step in steps} & set(book.on(game.day).assumed):
            summary.append(t("explain.assumed"))
    return TaxStory(t("explain.title", name=name, id=game.id, day=game.day), summary, steps)


def steps_view(steps: Sequence[Step]) -> Group:
    parts = []
    for number, step in enumerate(steps, 1):
        first, *others = step.lines
        title = span(f"{number}. {step.title}{t('list.colon')}", "head")
        parts += [wrapped(title + span(first), hang=3), *(paragraph(line, bullet="   ") for line in others)]
    return Group(*parts)


def story_view(story: TaxStory) -> Group:
    figures, *remarks = story.summary
    return Group(
        paragraph(figures, "strong"),
        *(paragraph(each, "warn") for each in remarks),
        BLANK,
        steps_view(story.steps),
    )


def story_text(story: TaxStory) -> str:
    """Return the explanation of how a tax was calculated, as plain text for the group's chat."""
    steps = (
        f"{number}. {step.title}{t('list.colon')}" + "\n".join(step.lines)
        for number, step in enumerate(story.steps, 1)
    )
    return "\n".join([story.title, *story.summary, *steps])
