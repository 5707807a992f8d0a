"""This module shows what a proposed rule would have done to each player's total and to the tax pool."""

from collections.abc import Iterator

from rich.console import Group, RenderableType

from engine.rules import DEFAULTS, FORMULAS, Rules
from model.queries.trial import TotalChange, Trial
from tui.common.views.figures import changed, money, warnings
from tui.common.views.table import Row, column, listing, name_column
from tui.common.views.text import BLANK, heading, paragraph, span
from tui.common.words import t
from tui.features.rules.views.formula_words import formula_words, setting_text
from tui.features.rules.views.settings import example_tax, setting_name
from tui.features.rules.views.tax_chart import comparison_chart

_CHART_ROWS = 9
_SUBSIDY_SETTINGS = {"subsidy", "subsidy_history", "subsidy_min_loss"}


def _changed_settings(trial: Trial) -> list[str]:
    return [key for key in DEFAULTS if trial.present.values[key] != trial.proposed.values[key]]


def _in_a_line(rules: Rules, key: str) -> str:
    """Return a setting's value on one line. A formula is put into words if it is simple enough."""
    if key in FORMULAS and (words := formula_words(rules, key)):
        lead, *rows = words
        return (
            t("trial.with_rows", lead=lead.rstrip(".。"), rows=t("list.semicolon").join(rows))
            if rows
            else lead
        )
    return setting_text(key, rules.values[key])


def _proposal(trial: Trial) -> Iterator[str]:
    for key in _changed_settings(trial):
        old, new = _in_a_line(trial.present, key), _in_a_line(trial.proposed, key)
        yield t("trial.setting", setting=setting_name(key), old=old, new=new)


def trial_title(trial: Trial) -> str:
    return t("trial.title_from", day=trial.starts) if trial.starts else t("trial.title")


def _outcome(trial: Trial) -> str:
    rehearsal = trial.rehearsal
    return t(
        "trial.outcome",
        changed=rehearsal.games_changed,
        games=rehearsal.games,
        before=rehearsal.before.pool,
        after=rehearsal.after.pool,
    )


def _caveats(trial: Trial) -> list[str]:
    count = trial.rehearsal.games_stored_otherwise
    return [t("trial.stored_otherwise", count=count)] if count else []


def _row(each: TotalChange, trial: Trial) -> Row:
    return [
        changed(span(str(each.rank_before), "muted"), span(str(each.rank_after), "muted")),
        span(trial.roster[each.player].name, "strong"),
        span(money(each.before).plain),
        span(money(each.after).plain),
        money(each.after - each.before),
    ]


def _charts(trial: Trial) -> Iterator[RenderableType]:
    keys = set(_changed_settings(trial))
    if keys - _SUBSIDY_SETTINGS or not keys:
        yield from (BLANK, comparison_chart(trial.present, trial.proposed, _CHART_ROWS, losses=False))
    if keys & _SUBSIDY_SETTINGS:
        yield from (BLANK, comparison_chart(trial.present, trial.proposed, _CHART_ROWS, losses=True))


def trial_view(trial: Trial) -> Group:
    columns = [
        column("trial_rank"),
        name_column(),
        column("now"),
        column("proposed"),
        column("trial_gain", drop=1),
    ]
    return Group(
        paragraph(_outcome(trial), "strong"),
        listing(columns, [_row(each, trial) for each in trial.players]),
        *(paragraph(caveat, "muted") for caveat in _caveats(trial)),
        warnings(trial.warnings),
        heading(t("trial.proposal")),
        *(paragraph(line, bullet="• ") for line in _proposal(trial)),
        *_charts(trial),
        BLANK,
        paragraph(t("trial.nothing_saved"), "muted"),
    )


def _examples(trial: Trial) -> Iterator[str]:
    """Yield lines that show how the proposed rules would change the tax on a few sample results.

    One sample is a win of 500. A sample whose tax would stay the same is left out.
    """
    for gross, history in ((500, 0), (trial.proposed.cap, 0), (-500, trial.proposed.subsidy_history)):
        old, new = (example_tax(rules, gross, history).plain for rules in (trial.present, trial.proposed))
        if old != new:
            yield t("trial.example", gross=gross, history=history, old=old, new=new)


def trial_text(trial: Trial) -> str:
    """Return what the proposed rules would have done to past games, as plain text for the group's chat."""
    players = (
        t(
            "trial.player" if each.rank_before == each.rank_after else "trial.player_moves",
            name=trial.roster[each.player].name,
            gain=each.after - each.before,
            **each._asdict(),
        )
        for each in trial.players
    )
    return "\n".join(
        [
            trial_title(trial),
            *_proposal(trial),
            *_examples(trial),
            _outcome(trial),
            "",
            *players,
            *_caveats(trial),
        ]
    )
