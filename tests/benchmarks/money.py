"""The Money screen on 10,000 games and 10,000 payments, with 40 people owing or owed."""

import random
from datetime import date
from functools import partial

from engine.money import MoneyEntry
from model.planners.money import plan_start
from model.planners.players import plan_new_players
from model.queries.money import require_account
from model.storage.change import Change
from model.storage.kinds import MONEY_ENTRIES
from model.storage.ledger import Ledger
from model.storage.log import Action
from model.storage.steps import additions
from tests.benchmarks.app import from_fresh_start, in_y, season

ROUNDS = 7
PEOPLE, PAYMENTS = 40, 10_000


def plan_payments(session):
    """Off the list, so that the screen must work out the fewest transfers."""
    dice, players = random.Random(1), [player.id for player in session.roster]
    payments = [
        MoneyEntry(id, date.today(), *dice.sample(players, 2), amount=dice.randint(1, 900))
        for id in range(1, PAYMENTS + 1)
    ]
    return Change.of(session, Action.SETTLE, additions(MONEY_ENTRIES, payments))


def run(home):
    env = season(home, games=10_000)
    ledger = Ledger(env["POKERLEDGER_DB"])
    ledger.write(partial(plan_new_players, names=[f"Guest {number}" for number in range(PEOPLE - 9)]))
    ledger.write(partial(plan_start, treasurer="Ann", day=date.today(), from_game=9_000))
    ledger.write(plan_payments)
    with ledger.reading() as session:
        assert len(require_account(session).balances) == PEOPLE
    cases = [
        ("Opening Money", partial(from_fresh_start, env, "7", "[paid?]"), 1),
        (
            "Marking a transfer paid, to its preview",
            partial(from_fresh_start, env, "\r", "Preview", ["7"]),
            2,
        ),
        ("The kitty's statement", partial(from_fresh_start, env, "\r", "Statement", ["7", "k"]), 2),
        ("The game list", partial(from_fresh_start, env, "3", "To pool"), 0.5),
    ]
    in_y(cases, ROUNDS)
