"""Choosing the period that the leaderboard or the trend covers."""

from calendar import monthrange
from collections.abc import Callable
from datetime import date
from functools import partial

from engine.amounts import read_count
from model import queries
from model.queries import ALL_TIME, Period
from tui.screens.form import Input, Prompt
from tui.screens.menu import Menu
from tui.shell.desk import Desk
from tui.shell.page import Action
from tui.views.board import period_name
from tui.words import t


def choose_period(desk: Desk, current: Period, chosen: Callable[[Period], None]) -> None:
    with desk.ledger.reading() as session:
        months = [(int(month[:4]), int(month[5:])) for month in queries.months_played(session)]
    periods = [ALL_TIME, Period(games=5), Period(games=10)]
    periods += [Period(date(year, 1, 1), date(year, 12, 31)) for year in dict(months)]
    periods += [Period(date(y, m, 1), date(y, m, monthrange(y, m)[1])) for y, m in months]

    def last_games(text: str) -> None:
        chosen(Period(games=read_count(text, 1)))
        desk.pop()

    choices = [Action("", period_name(period), partial(chosen, period)) for period in periods]
    ask = Prompt(desk, t("period.ask"), Input("column.games"), last_games)
    choices.insert(3, Action("", t("period.ask"), partial(desk.push, ask)))
    start = next((index for index, choice in enumerate(choices) if choice.label == period_name(current)), 3)
    desk.push(Menu(desk, t("do.period"), choices, start))
