"""A proposed rule is tried on the stored games, and nothing is saved."""

import random
import shutil
from datetime import date
from functools import partial

import pytest

from model.demo import plan_season
from tests.tui.features.rules.formulas import random_settings
from tests.window import PHONE
from tui.common.words import set_language


def recalculated(cli, ledger, name, settings, starts):
    """Save the rule on a copy, make each tax from `starts` automatic, and return the taxes and board."""
    shutil.copyfile(ledger.path, name)
    if settings:
        cli.save(f"rules set --db {name}", *settings, *(["--from", starts] if starts else []))
    for game in cli.json(f"games --db {name} --from {starts or '2000-01-01'}"):
        cli.save(f"edit {game['id']} --tax auto --db {name}")
    taxes = [[result["tax"] for result in game["results"]] for game in cli.json(f"games --db {name}")]
    return taxes, cli.json(f"board --db {name}")


@pytest.mark.parametrize("seed", range(6))
def test_a_trial_equals_saving_the_rule_on_a_copy_and_recalculating(cli, ledger, seed):
    chance = random.Random(seed)
    ledger.write(partial(plan_season, last_day=date(2026, 12, 18), games=10))
    games = cli.json("games")
    for game in chance.sample(games, 3):
        cli.save(f"edit {game['id']} --set-tax {game['results'][0]['player']}={chance.randint(-50, 99)}")
    cli.save("players opening Ann 1800"), cli.save(f"delete {chance.choice(games)['id']}")
    cli.save(f"rules set allowance=150 --from {games[7]['date']}")
    settings = [f"{key}={value}" for key, value in random_settings(chance).items()]
    starts = games[4]["date"] if seed % 2 else None
    stored = ledger.path.read_bytes()

    trial = cli.json("rules try --read-only", *settings, *(["--from", starts] if starts else []))

    assert ledger.path.read_bytes() == stored
    old_taxes, old = recalculated(cli, ledger, "old.db", [], starts)
    new_taxes, new = recalculated(cli, ledger, "new.db", settings, starts)
    assert trial["games_changed"] == sum(a != b for a, b in zip(old_taxes, new_taxes, strict=True)) > 0
    assert trial["pool"] == {"before": old["pool"], "after": new["pool"]}
    for side, board in (("before", old), ("after", new)):
        found = {row["player"]: (row[side], row[f"rank_{side}"]) for row in trial["players"]}
        assert found == {row["player"]: (row["net"], row["rank"]) for row in board["players"]}


def test_it_says_when_the_stored_taxes_are_not_the_automatic_ones(cli):
    cli.save("add Ann=599 Bo=-299 Cy=-300")
    assert "stored taxes differ" not in cli.ok("rules try rate=20%")
    cli.save("edit 1 --set-tax Ann=30")
    assert "stored taxes differ from those in 1 game" in cli.ok("rules try rate=20% --chat")


def test_bad_input_names_its_cause(cli):
    assert "nothing to replay" in cli.refused("rules try rate=20%")
    cli.save("add Ann=599 Bo=-299 Cy=-300 --date 2026-03-06")
    assert "nothing to replay" in cli.refused("rules try rate=20% --from 2026-03-07")
    assert "Game #1 (2026-03-06), Ann" in cli.refused("rules try rate=1/(gross-599)")
    assert "no setting called" in cli.refused("rules try rat=1")


def test_a_guest_tries_a_rule_and_copies_it_but_cannot_adopt_it(cli, ledger, season, window):
    set_language("zh")
    stored = ledger.path.read_bytes()
    app = window(size=PHONE, read_only=True).tap("规则", "试新规则").type("15%").tap("⏎ 试算")
    assert "税池从 3,740 变为" in app.words and "采用" not in app.text and "预览" not in app.enter().text
    assert app.copy().clipboard == cli.ok("rules try rate=15% --chat --lang zh").strip()
    assert ledger.path.read_bytes() == stored


def test_a_scorekeeper_goes_on_to_adopt_it_and_the_preview_leads_back(cli, season, window):
    app = window().open_rules().enter().fill_in("15%").enter()
    assert "Preview" in app.text and "of 48 games would change" in app.tap("see what this rule").words
    app.back().confirm()
    assert cli.json("rules")["rate"] == "15%"


def test_the_what_if_form_starts_from_a_player(season, window):
    app = window().open_rules().what_if().enter().fill_in("am")
    assert "What if · 阿明" in app.text and "History 4463" in app.words and "adds 15%" in app.words


def test_the_preview_says_how_it_reads_what_excel_would_not(cli):
    assert "is read as AND(100 < gross, gross < 500)" in cli.ok(
        "rules set --dry-run", "rate=IF(100<gross<500, 5%, 9%)"
    )


def test_a_formula_that_the_search_does_not_try_gets_plots(cli, season):
    cli.save("rules set rate=place*3%+taxable/9000+history/70000"), cli.save("retax")
    cli.save("rules set rate=10%")  # The rule in force is always a candidate, so it must be another one.
    report = cli.ok("rules fit")
    assert "a kind that the search does not try" in report and "allowance" not in report
    assert all(f"against {measure}" in report for measure in ("the win", "history", "place"))
