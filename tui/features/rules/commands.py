"""This module holds the `rules` command, its subcommands, and the `why` and `retax` commands."""

from __future__ import annotations

from datetime import date
from functools import partial
from typing import TYPE_CHECKING

import click
from rich.console import Group

from engine.amounts import read_count
from engine.errors import at, refuse
from engine.formulas.spelling import name_of
from engine.names import name_key
from engine.replay import Difference
from engine.rules import DEFAULTS
from engine.tax import reassess
from model import clock
from model.planners.rules import audit, plan_confirm, plan_retax, plan_rules
from model.queries.games import games_of
from model.queries.trial import Trial, try_settings
from model.roster import Roster
from model.storage.change import Change
from tui.common.catalog import message
from tui.common.commands.arguments import read_id
from tui.common.commands.base import command, group
from tui.common.commands.call import Call
from tui.common.commands.completers import player_names
from tui.common.commands.confirm import Confirmation, clear_manual, confirms, save, show_preview
from tui.common.commands.periods import PeriodOptions, date_options
from tui.common.commands.progress import Progress
from tui.common.commands.shapes import result_json
from tui.common.views.text import heading, paragraph
from tui.common.words import t
from tui.features.rules.views.change import RulesChangeView
from tui.features.rules.views.differences import audit_view
from tui.features.rules.views.explanation import story_text, story_view, tax_story
from tui.features.rules.views.house_rules import house_rules
from tui.features.rules.views.settings import settings_by_key
from tui.features.rules.views.trial import trial_text, trial_title, trial_view

if TYPE_CHECKING:  # Only `rules fit` needs the formula search, so it is imported there.
    from model.planners.fit import FitReport


@group("rules")
def rules(call: Call) -> None:
    with call.ledger.reading() as session:
        book = session.rules
    current = book.on(clock.today())
    call.answer(
        lambda: current.values,
        lambda: Group(house_rules(book, current), heading(t("house.settings")), settings_by_key(current)),
    )


def _print_settings_json(call: Call, change: Change, day: date | None = None) -> None:
    call.answer(lambda: change.book.on(day or clock.today()).values)


def _setting_key(name: str) -> str:
    """Return the key, such as "normal_tax", of the house-rule setting that the user called `name`.

    The user may type the key itself, or the setting's label in English or Chinese.
    """
    known = {name_key(word): key for key in DEFAULTS for word in (key, *message(f"setting.{key}"))}
    return known.get(name_key(name)) or name_of(name.strip())


def _read_settings(arguments: tuple[str, ...]) -> dict[str, str]:
    changes: dict[str, str] = {}
    for text in arguments:
        name, sign, value = text.replace("＝", "=", 1).partition("=")
        if not sign or (key := _setting_key(name)) in changes:
            raise refuse("cli.setting", text=text)
        changes[key] = value
    return changes


@command("set", rules)
@click.argument("settings", metavar="KEY=VALUE...", nargs=-1, required=True)
@click.option("--from", "starts", metavar="DATE")
@clear_manual
@confirms
def set_rules(call: Call, confirmation: Confirmation, settings: tuple[str, ...], starts: str | None) -> None:
    changes = _read_settings(settings)
    day = None if starts is None else clock.typed_day(starts)
    _print_settings_json(
        call, save(call, confirmation, partial(plan_rules, changes=changes, starts=day), RulesChangeView), day
    )


@command("try", rules)
@click.argument("settings", metavar="KEY=VALUE...", nargs=-1, required=True)
@click.option("--from", "starts", metavar="DATE")
@click.option("--chat", is_flag=True)
def try_rules(call: Call, settings: tuple[str, ...], starts: str | None, chat: bool) -> None:
    day = None if starts is None else clock.typed_day(starts)
    with call.ledger.reading() as session:
        trial = try_settings(session, _read_settings(settings), day)
    call.answer(
        lambda: _trial_json(trial),
        lambda: (
            paragraph(trial_text(trial))
            if chat
            else Group(paragraph(trial_title(trial), "title"), trial_view(trial))
        ),
    )


def _trial_json(trial: Trial) -> dict[str, object]:
    rehearsal = trial.rehearsal
    return {
        "games_changed": rehearsal.games_changed,
        "pool": {"before": rehearsal.before.pool, "after": rehearsal.after.pool},
        "players": [each._asdict() | {"player": trial.roster[each.player].name} for each in trial.players],
    }


@command("confirm", rules)
@confirms
def confirm_rules(call: Call, confirmation: Confirmation) -> None:
    _print_settings_json(call, save(call, confirmation, plan_confirm, RulesChangeView))


def _difference_json(each: Difference, roster: Roster, details: bool = True) -> dict[str, object]:
    rate = None if each.implied_rate is None else str(each.implied_rate)
    return {
        "game": each.game,
        "player": roster[each.player].name,
        "stored": each.stored,
        "computed": each.computed,
        "manual": each.manual,
        **({"gross": each.gross, "history": each.history, "implied_rate": rate} if details else {}),
    }


@command("check", rules)
@click.option("--details", is_flag=True)
def check_rules(call: Call, details: bool) -> None:
    with call.ledger.reading() as session:
        found, roster = audit(session), session.roster
    call.answer(
        lambda: [_difference_json(each, roster, details) for each in found],
        partial(audit_view, found, roster),
    )


def _fit_json(fitted: FitReport) -> dict[str, object]:
    fit = fitted.fit
    candidates = [
        {
            "settings": dict(each.settings),
            "matches": each.matches,
            "total": each.total,
            "misses": [_difference_json(miss, fitted.roster) for miss in each.misses],
            "parts_from_first": each.disagreement and each.disagreement._asdict(),
        }
        for each in fit.candidates
    ]
    return {"verdict": fit.verdict, "confirms": fit.vouched if fit.usable else [], "candidates": candidates}


@command("fit", rules)
@date_options
@click.option("--apply", is_flag=True)
@click.option("--candidate", metavar="N")
@clear_manual
@confirms
def fit_rules(
    call: Call, confirmation: Confirmation, during: PeriodOptions, apply: bool, candidate: str | None
) -> None:
    from model.planners.fit import fit_period, plan_adoption
    from tui.features.rules.views.fit import fit_view, verdict_view

    if apply:
        call.ledger.require_writable()
    elif candidate or confirmation.take_offer:
        raise refuse("fit.needs_apply")
    with at("--candidate"):
        number = read_count(candidate or "1", least=1)
    with call.ledger.reading() as session:
        period = during.period(session)
    fitted = fit_period(call.ledger, period, partial(Progress(), "fitting"))
    if apply or call.json:
        show_preview(call, verdict_view(fitted.fit, "flag"))
    if apply:
        _print_settings_json(
            call,
            save(call, confirmation, partial(plan_adoption, fitted=fitted, number=number), RulesChangeView),
            period.first,
        )
    else:
        call.answer(lambda: _fit_json(fitted), lambda: fit_view(fitted, "flag"))


@command("retax")
@click.option("--from-game", metavar="ID")
@confirms
def retax(call: Call, confirmation: Confirmation, from_game: str | None) -> None:
    save(
        call,
        confirmation,
        partial(plan_retax, from_game=None if from_game is None else read_id(from_game)),
        RulesChangeView,
    )
    call.answer(lambda: {"saved": call.saved})


@command("why")
@click.argument("name", shell_complete=player_names)
@click.argument("id", required=False)
@click.option("--chat", is_flag=True)
def why(call: Call, name: str, id: str | None, chat: bool) -> None:
    with call.ledger.reading() as session:
        book, roster, player = session.rules, session.roster, session.roster.named(name)
        games = games_of(session, player.id, limit=1) if id is None else [session.game(read_id(id))]
    if not games:
        raise refuse("explain.no_games", name=player.name)
    game = games[0]
    result = game.result_of(player.id)
    story, due = tax_story(book, game, result, roster), reassess(book, game, result)
    facts = {
        "game": game.id,
        **result_json(result, roster),
        "place": result.why.place,
        "rate": result.why.rate_text,
        "automatic": due.tax if due else None,
    }
    call.answer(
        lambda: facts,
        lambda: (
            paragraph(story_text(story))
            if chat
            else Group(paragraph(story.title, "title"), story_view(story))
        ),
    )
