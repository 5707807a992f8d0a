"""This module generates the sample games, seasons, debts and live table for `pokerledger demo`.

The screenshots and the benchmarks use them too.
"""

import random
from datetime import date, timedelta
from functools import partial

from engine.game import Game
from engine.replay import GameMoney, Histories
from engine.tax import assess_game
from model.planners import live_table, money
from model.planners.games import Edit, plan_edit
from model.planners.seasons import plan_season_start
from model.queries.games import page_of_games
from model.queries.money import require_account
from model.storage.change import Change
from model.storage.kinds import GAMES
from model.storage.ledger import Ledger
from model.storage.log import Action
from model.storage.session import Session
from model.storage.steps import additions

# Each number is a player's average win or loss per game. The numbers are chosen so that the running totals
# get low enough for the subsidy, and high enough for both surcharges.
_EDGES = {
    "阿明": 190,
    "Bo": -150,
    "小雨": 110,
    "Cy": 30,
    "老周": -130,
    "Ann": 70,
    "大伟": 0,
    "张三": -20,
    "Dee": 10,
}
_NOTES = ("", "", "", "", "老周家", "Omaha", "生日局")


def plan_season(
    session: Session, last_day: date, games: int = 48, seats: tuple[int, int] = (5, 8), days_apart: int = 7
) -> Change:
    """Plan an import of made-up games that end on `last_day`.

    The results are the same on every run. `seats` gives the fewest and the most players in a game.
    """
    rng = random.Random(11)
    roster = session.roster.with_players()
    edges = {roster.enrol(name).id: edge for name, edge in _EDGES.items()}
    histories = Histories()
    season = []
    for id in range(1, games + 1):
        table = rng.sample(sorted(edges), rng.randint(*seats))
        swings = {player: edges[player] + rng.randint(-450, 450) + rng.randint(-450, 450) for player in table}
        grosses = {player: swing - sum(swings.values()) // len(table) for player, swing in swings.items()}
        water = rng.choice((0, 20, 20, 40, 60))
        grosses[table[0]] -= sum(grosses.values()) + water
        day = last_day - timedelta(days=(games - id) * days_apart)
        results = assess_game(session.rules.on(day), grosses, histories)
        season.append(Game(id, day, water, rng.choice(_NOTES), False, results))
        histories.add_game(GameMoney.of(season[-1]))
    return Change.of(session, Action.IMPORT, additions(GAMES, season), roster=roster)


def name_seasons(ledger: Ledger, last_day: date) -> None:
    """Split the sample games into two seasons, named S1 and S2."""
    for name, weeks_ago in (("S1", 47), ("S2", 23)):
        ledger.write(partial(plan_season_start, name=name, day=last_day - timedelta(weeks=weeks_ago)))


def track_money(ledger: Ledger, last_day: date) -> None:
    """Fill the demo ledger with sample debts and payments, for the Money tab to show.

    The last two games end up partly paid for. The ledger also gets expenses, a corrected game and a change of
    treasurer. `last_day` is the date of the last sample game.
    """
    with ledger.reading() as session:
        _, earlier, corrected_game = page_of_games(session, limit=3)
        one, other = (
            (session.roster[result.player].name, result.gross) for result in corrected_game.results[:2]
        )
    day = earlier.day
    ledger.write(partial(money.plan_start, treasurer="老周", day=day, cash=600, from_game=earlier.id))
    ledger.write(partial(money.plan_expense, amount=86, note="零食 snacks", day=day, by="Cy"))
    ledger.write(partial(money.plan_expense, amount=400, note="筹码 chips", day=day))
    ledger.write(partial(money.plan_void, id=2))
    ledger.write(partial(money.plan_expense, amount=240, note="筹码 chips", day=day))
    corrected = [(one[0], one[1] + 100), (other[0], other[1] - 100)]
    ledger.write(partial(plan_edit, request=Edit(corrected_game.id, corrected)))
    ledger.write(partial(money.plan_handover, name="Ann", day=last_day))
    with ledger.reading() as session:
        roster, listed = session.roster, require_account(session).transfers
    for (payer, payee, amount), divisor in zip(
        sorted(listed, key=lambda line: -line.amount), (1, 1, 2), strict=False
    ):
        assert payer and payee
        payment = money.Payment(roster[payer].name, roster[payee].name, last_day, amount // divisor)
        ledger.write(partial(money.plan_payment, request=payment))


def open_table(ledger: Ledger) -> None:
    """Open a live table in the demo ledger, with some sample buy-ins and one cash-out."""
    for name in ("阿明", "Bo", "小雨", "Cy", "老周", "Ann", "Bo", "老周", "Bo"):
        ledger.write(partial(live_table.plan_buy_in, name=name, amount=500))
    ledger.write(partial(live_table.plan_cash_out, name="Cy", amount=820))
