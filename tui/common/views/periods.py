"""These functions turn a period, such as a season or a month, into a name for titles and menus.

For example, March 2026 is shown as `2026-03`.
"""

from datetime import date, timedelta

from model.queries.periods import Period
from tui.common.words import t


def period_name(period: Period) -> str:
    first, last, games, season = period
    parts = []
    if season:
        parts.append(season.name)
    elif first and last and (first, last) == (date(first.year, 1, 1), date(first.year, 12, 31)):
        parts.append(t("period.year", year=first.year))
    elif first and last and first == last.replace(day=1) and (last + timedelta(1)).day == 1:
        parts.append(f"{first:%Y-%m}")
    elif first or last:
        parts.append(f"{first or '…'} ~ {last or '…'}")
    if games:
        parts.append(t("period.last", count=games))
    return " · ".join(parts) or t("period.all")


def titled(title: str, period: Period) -> str:
    return f"{title} · {period_name(period)}"
