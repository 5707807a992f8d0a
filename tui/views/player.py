"""Where one player stands."""

from engine.rules import Rules
from engine.standings import Standing
from model.queries import Profile
from tui.table import Column, table
from tui.text import Line, flow, heading, paragraph, span
from tui.views.board import figures_of
from tui.views.chart import chart, series_style
from tui.views.figures import column, labelled, money, number
from tui.words import percent, t

_CHART_HEIGHT, _CHART_WIDTH = 11, 100


def _thresholds(rules: Rules, total: int, width: int) -> list[Line]:
    line = rules.subsidy_history
    key = "player.subsidised" if total <= line else "player.above_subsidy"
    lines = paragraph(t(key, line=line, gap=abs(total - line)), width, "warn" if total <= line else "", "· ")
    step = rules.surcharge_step(total)
    for reached, (line, extra) in enumerate(rules.surcharges, 1):
        key = "player.surcharged" if reached == step else "player.past" if total >= line else "player.below"
        text = t(key, line=line, gap=abs(total - line), extra=percent(extra))
        lines += paragraph(text, width, "warn" if reached == step else "", "· ")
    return lines


def _statistics(row: Standing, width: int) -> list[Line]:
    figures = figures_of(row)
    keys = ("net", "gross", "tax", "games", "win_rate", "average", "best", "worst", "streak")
    items = [labelled(f"column.{key}", figures[key]) for key in keys]
    if row.tally.opening:
        items.insert(1, labelled("column.opening", money(row.tally.opening)))
    return flow(items, width)


def player_view(profile: Profile, width: int, curve: bool = True) -> list[Line]:
    player, row = profile.player, profile.standing
    title = [player.name, *([t("player.rank", rank=row.rank)] if row else [])]
    lines = paragraph(" · ".join(title + [t("player.archived")] * player.archived), width, "title")
    if player.aliases:
        lines += paragraph(t("player.aliases", names=player.aliases), width, "dim")
    total = row.tally.net if row else 0
    lines += _statistics(row, width) if row else []
    lines += _thresholds(profile.rules, total, width)
    if not profile.games:
        return [*lines, [], span(t("player.no_games"), "dim")]
    if curve:
        lines += chart(
            profile.trend, [(player.id, "", series_style(0))], min(width, _CHART_WIDTH), _CHART_HEIGHT
        )
    rows = []
    for game in profile.games:
        result = next(result for result in game.results if result.player == player.id)
        figures = [money(result.gross), number(result.tax), money(result.net), money(total)]
        rows.append([span(str(game.id), "dim"), span(str(game.day)), *figures])
        total -= result.net
    columns = [Column("#", 1), column("date", text=True), column("gross", 4), column("tax", 3), column("net")]
    return lines + heading(t("player.games")) + table([*columns, column("total")], rows, width)
