"""This module shows how the house tax will treat each player in tonight's game.

It marks the players who are exempt, surcharged or subsidised. It also shows what an example win and an
example loss would come to after tax.
"""

from collections.abc import Iterator, Sequence

from rich.console import Group
from rich.text import Text

from engine.forecast import Forecast
from engine.limits import MIN_PLAYERS
from engine.tax import exempt_places
from model.queries.tonight import TaxOutlook
from model.roster import Roster
from tui.common.views.figures import money, number
from tui.common.views.table import Column, Row, column, listing, name_column
from tui.common.views.text import BLANK, span, wrapped
from tui.common.words import day_name, percent, t


def forecast_groups(
    outlook: TaxOutlook, forecasts: Sequence[Forecast], roster: Roster
) -> Iterator[tuple[str, str]]:
    """Yield a (label, names) pair, such as ("Exempt", "Ann"), for each group with special tax treatment.

    The groups are the exempt players, those tied for an exemption, those who pay a surcharge, and those who
    would get a subsidy on a loss. `names` is one string for the whole group. An empty group is left out.
    """
    exempt = [roster[each.player].name for each in forecasts if each.exempt]
    tied = [roster[each.player].name for each in forecasts if each.exempt is None]
    surcharged = [
        f"{roster[each.player].name} +{percent(each.surcharge)}"
        for each in forecasts
        if each.surcharge and not each.exempt
    ]
    subsidised = [roster[each.player].name for each in forecasts if each.subsidised]
    if exempt:
        yield t("forecast.exempt"), t("forecast.names", names=exempt)
    if tied:
        places = exempt_places(outlook.rules, len(forecasts)) - len(exempt)
        yield t("forecast.undecided"), t("forecast.tie", names=tied, places=places)
    if surcharged:
        yield t("forecast.surcharged"), t("forecast.names", names=surcharged)
    if subsidised:
        yield t("forecast.subsidised"), t("forecast.names", names=subsidised)


def who_is_exempt(outlook: TaxOutlook, forecasts: Sequence[Forecast], roster: Roster) -> Group:
    """Return lines that say who gets special tax treatment in the next game, such as "Exempt: Ann".

    Other lines name who is tied for an exemption, who pays a surcharge, and who would get a subsidy on a
    loss.
    """
    if len(forecasts) < MIN_PLAYERS:
        return Group(wrapped(span(t("forecast.too_few", least=MIN_PLAYERS), "muted")))
    lines = (
        span(label + t("list.colon"), "head") + span(names)
        for label, names in forecast_groups(outlook, forecasts, roster)
    )
    return Group(*(wrapped(line, hang=2) for line in lines))


def mark(forecast: Forecast) -> Text:
    """Return a short label for a player's tax tonight, such as "exempt", or "+5%" for a surcharge.

    The label is blank for a player who pays the normal tax.
    """
    if forecast.exempt:
        return span(t("forecast.exempt_mark"), "muted")
    return span(f"+{percent(forecast.surcharge)}", "muted") if forecast.surcharge else BLANK


def forecast_columns(amount: int) -> list[Column]:
    win, loss = (Column(t(key, amount=amount)) for key in ("forecast.on_win", "forecast.on_loss"))
    return [name_column(), column("history", 3), win, loss]


def forecast_row(forecast: Forecast, roster: Roster) -> Row:
    name = span(roster[forecast.player].name, "strong")
    return [name, number(forecast.history, "muted"), money(forecast.on_win), money(forecast.on_loss)]


def forecast_view(outlook: TaxOutlook, amount: int, roster: Roster) -> Group:
    """Return a view of who is exempt tonight, and of how each player would be taxed.

    A table shows each player's after-tax result in two cases: a win of `amount`, and a loss of `amount`.
    """
    forecasts = outlook.forecasts(amount)
    rows = [forecast_row(each, roster) for each in forecasts] if len(forecasts) >= MIN_PLAYERS else []
    return Group(
        who_is_exempt(outlook, forecasts, roster),
        *([listing(forecast_columns(amount), rows)] if rows else []),
    )


def forecast_title(outlook: TaxOutlook) -> str:
    return t("forecast.title", day=day_name(outlook.day), count=len(outlook.histories))


def forecast_text(outlook: TaxOutlook, amount: int, roster: Roster) -> str:
    """Return tonight's tax forecast as plain text for a chat.

    The text says who is exempt, and each player's result after tax if they win or lose `amount`.
    """
    forecasts = outlook.forecasts(amount)
    groups = [label + t("list.colon") + names for label, names in forecast_groups(outlook, forecasts, roster)]
    each = [
        t("forecast.line", name=roster[forecast.player].name, win=forecast.on_win, loss=forecast.on_loss)
        for forecast in forecasts
    ]
    return "\n".join([forecast_title(outlook), *groups, "", t("forecast.keeps", amount=amount), *each])
