"""This module shows one player's statistics, chart and past games.

It also shows how close the player is to getting a subsidy or paying a surcharge.
"""

from collections.abc import Iterable, Iterator
from itertools import starmap

from rich.console import Group, RenderableType
from rich.text import Text

from engine.game import Game
from engine.money import Account
from engine.rules import Rules
from engine.standings import Standing
from model.queries.board import Profile
from model.queries.periods import ALL_TIME, Period
from model.queries.trend import Trend
from model.roster import Roster
from tui.common.views.figures import explain_action, money, number
from tui.common.views.table import Column, Row, column
from tui.common.views.text import NOTHING, SERIES, Lines, paragraph, span, spread, tappable, wrapped
from tui.common.words import percent, t
from tui.features.board.views.board import figures_of
from tui.features.money.views.balance import balance_lines
from tui.features.money.views.settling import result_text
from tui.features.trend.views.chart import Curve, chart, thresholds_of

_STATISTICS = ("net", "gross", "tax", "games", "win_rate", "average", "best", "worst", "streak")
_GAP, _MOST_ACROSS = 3, 3


def player_title(profile: Profile) -> str:
    parts = [profile.player.name]
    if profile.standing:
        parts.append(t("player.rank", rank=profile.standing.rank))
    if profile.player.archived:
        parts.append(t("player.archived"))
    return " · ".join(parts)


def threshold_lines(rules: Rules, total: int) -> Iterator[tuple[str, str]]:
    """Yield (sentence, style) pairs that say how near a player is to a subsidy or a surcharge.

    Subsidies and surcharges begin at certain all-time totals. Such a threshold is mentioned only if the
    player's `total` has reached it, or is within `rules.cap` of it (about one big win or loss).
    """
    line, step = rules.subsidy_history, rules.surcharge_step(total)
    if total <= line:
        yield t("player.subsidised", line=line, gap=line - total), "warn"
    elif total - line <= rules.cap:
        yield t("player.above_subsidy", line=line, gap=total - line), "muted"
    if step:
        line, extra = rules.surcharges[step - 1]
        yield t("player.surcharged", line=line, gap=total - line, extra=percent(extra)), "warn"
    for line, extra in rules.surcharges[step : step + 1]:
        if line - total <= rules.cap:
            yield t("player.below", line=line, gap=line - total, extra=percent(extra)), "muted"


def latest_result(game: Game, player: int) -> RenderableType:
    """Return a line with the player's result in their latest game. Tapping the line explains the tax."""
    result = game.result_of(player)
    line = span(t("player.latest", day=game.day) + " ", "muted") + span(result_text(result) + " ")
    return wrapped(tappable(line + span(t("button.why"), "key"), explain_action(game.id, player)))


def _statistics(row: Standing) -> Lines:
    """Return the player's statistics, laid out in as many aligned columns as fit, up to three."""
    figures = {**figures_of(row), "opening": money(row.tally.opening)}
    keys = [*_STATISTICS, "opening"] if row.tally.opening else _STATISTICS
    pairs = [(span(t(f"column.{key}"), "muted"), figures[key]) for key in keys]
    pair_width = max(label.cell_len + 1 + figure.cell_len for label, figure in pairs)

    def write(width: int) -> Iterator[Text]:
        across = max(min((width + _GAP) // (pair_width + _GAP), _MOST_ACROSS), 1)
        for first in range(0, len(pairs), across):
            yield Text(" " * _GAP).join(spread(*pair, pair_width) for pair in pairs[first : first + across])

    return Lines(write)


def player_view(profile: Profile, account: Account | None, roster: Roster) -> Group:
    aliases = profile.player.aliases
    return Group(
        *([paragraph(t("player.aliases", names=aliases), "muted")] if aliases else []),
        *(starmap(paragraph, balance_lines(profile.player.id, account, roster)) if account else ()),
        *([_statistics(profile.standing)] if profile.standing else []),
        paragraph(t("player.history", total=profile.history))
        if profile.history != profile.tally.net
        else NOTHING,
        *(paragraph(*line, bullet="• ") for line in threshold_lines(profile.rules, profile.history)),
    )


def player_chart(profile: Profile, trend: Trend, height: int, period: Period) -> Lines:
    curves = [Curve(profile.player.id, "", SERIES[0])]
    thresholds = thresholds_of(profile.rules) if period == ALL_TIME else {}
    return Lines(lambda width: chart(trend, curves, thresholds, width, height).lines)


def history_columns() -> list[Column]:
    figures = [column("gross", 4), column("tax", 3), column("net"), column("total")]
    return [Column("#", 1), column("date", text=True), *figures]


def history_row(game: Game, player: int, total: int) -> Row:
    """Return the row for one game in a player's history. `total` is the player's total after that game."""
    result = game.result_of(player)
    figures = [money(result.gross), number(result.tax), money(result.net), money(total)]
    return [span(str(game.id), "muted"), span(str(game.day)), *figures]


def history_rows(profile: Profile, newest_first: Iterable[Game]) -> Iterator[Row]:
    player, total = profile.player.id, profile.tally.net
    for game in newest_first:
        yield history_row(game, player, total)
        total -= game.grosses[player] - game.taxes[player]
