"""Random sequences of changes, against a plain replay written apart from the engine."""

import math
import random
from collections import Counter
from datetime import date, timedelta
from fractions import Fraction
from functools import partial

import pytest

from engine.errors import Refused
from model.planners.games import Edit, NewGame, plan_add, plan_delete, plan_edit
from model.planners.players import plan_opening
from model.planners.review import reviewed
from model.queries.board import read_board
from model.storage.check import check
from tui.common.commands.output import rendered
from tui.features.entry.views.change import GameChangeView
from tui.features.players.views import RosterChangeView


def plain_taxes(game, history):
    lowest = sorted(game.results, key=lambda r: (history[r.player], r.gross, r.player))
    exempt = [r.player for r in lowest[: math.ceil(len(lowest) / 3)]]
    taxes = {}
    for player, gross in game.grosses.items():
        tax = 0
        if gross < -100 and history[player] <= -3000:
            tax = Fraction(gross + 100, 5)
        elif gross > 100 and player not in exempt:
            taxable = min(gross, 1000) - 100
            points = (
                10 + Fraction(taxable, 45) + 10 * (history[player] >= 2000) + 5 * (history[player] >= 3000)
            )
            tax = max(gross - 1000, 0) + taxable * points / 100
        taxes[player] = math.floor(tax)
    return taxes


def random_planner(dice, games, by_hand):
    names = dice.sample("ABCDEFG", dice.randint(3, 6))
    water, amounts = dice.choice((0, 20)), [dice.randint(-2500, 2500) for _ in names[1:]]
    entries = list(zip(names, [-sum(amounts) - water, *amounts], strict=True))
    day, id = date(2026, 1, 1) + timedelta(dice.randrange(8)), dice.randint(1, max(games, 1))
    edit = Edit(id, entries, dice.choice((None, day)), water, whole=True)
    if by_hand:
        edit = edit._replace(
            taxes=dice.choice((None, "auto", "original")), set_taxes=entries[: dice.randrange(2)]
        )
    return dice.choice(
        [partial(plan_add, request=NewGame(entries, day, water))] * 3
        + [partial(plan_edit, request=edit), partial(plan_edit, request=Edit(id, day=day))]
        + [partial(plan_delete, id=id, deleted=deleted) for deleted in (True, False)]
        + [partial(plan_opening, name=names[0], amount=amounts[0], day=day)]
    )


def snapshot(ledger):
    with ledger.reading() as session:
        return (
            {game.id: game for game in session.all_games()},
            session.roster.openings,
            read_board(session),
        )


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.slow
def test_random_changes(ledger, seed):
    dice, always_recalculate = random.Random(seed), seed % 2 == 0
    games, ever_deleted = {}, set()
    for _ in range(45):
        planner = random_planner(dice, len(games), by_hand=not always_recalculate)
        try:
            change = ledger.plan(reviewed(planner, always_recalculate or dice.random() < 0.3))
        except Refused:
            continue
        view = RosterChangeView if change.action == "opening" else GameChangeView
        preview = " ".join(rendered(view(change, "flag").whole(), 200).split())
        ledger.commit(change)
        before = games
        games, openings, board = snapshot(ledger)
        for id, game in games.items():
            assert sum(result.net for result in game.results) + game.water + game.tax == 0
            for player, tax in game.taxes.items():
                if id in before and (old := before[id].taxes.get(player, tax)) != tax:
                    assert f"{old:,} → {tax:,}" in preview.replace("*", "")
        history = Counter(openings)
        ever_deleted |= {id for id, game in games.items() if game.deleted}
        for game in sorted(
            (game for game in games.values() if not game.deleted), key=lambda g: (g.day, g.id)
        ):
            # A restored game keeps the taxes it was deleted with.
            if always_recalculate and game.id not in ever_deleted:
                assert game.taxes == plain_taxes(game, history)
            history.update({result.player: result.net for result in game.results})
        assert {row.tally.player: row.tally.net for row in board.rows if row.tally.net} == {
            p: n for p, n in history.items() if n
        }
    with ledger.reading() as session:
        assert check(session).faults == [] and len(games) > 5
