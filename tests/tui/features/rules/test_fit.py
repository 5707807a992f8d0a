"""From a sheet with recorded taxes to confirmed rules, by the commands and in the app."""

import random

import pytest

from engine.rules import Rules
from tests.hidden_rules import as_sheet, recorded_games
from tests.window import PHONE

HOUSE = {"rate": "15%", "normal_tax": "taxable * rate", "subsidy": "loss * 10%"}
GAMES, ALTERED = recorded_games(random.Random(3), Rules().with_settings(HOUSE))


@pytest.fixture
def imported(load):
    return load(as_sheet(GAMES))


def results(cli):
    return [(game["id"], result) for game in cli.json("games") for result in game["results"]]


def taxes(cli):
    return [result["tax"] for _, result in results(cli)]


def marks(cli):
    return sum(result["manual"] for _, result in results(cli))


def test_an_import_leads_to_the_fit(cli, imported):
    assert "pokerledger rules fit" in imported.err
    answer = cli.json("rules fit")
    first = answer["candidates"][0]
    assert (answer["verdict"], first["settings"]) == ("near", HOUSE)
    assert first["total"] - first["matches"] == len(first["misses"]) == len(ALTERED)
    assert "Implied rate" in cli.ok("rules fit")
    assert cli.json("rules")["rate"] != "15%"


def test_applying_changes_no_amount_and_clears_marks_only_when_asked(cli, imported):
    before, marked = taxes(cli), marks(cli)
    assert "add --clear-manual" in cli.save("rules fit --apply")
    assert (marks(cli), cli.json("rules")["rate"]) == (marked, "15%")
    assert "not yet confirmed" not in cli.ok("rules")
    cli.save("rules fit --apply --clear-manual")
    assert (taxes(cli), marks(cli)) == (before, len(cli.json("rules check")))
    assert "marked manual again" in cli.save("undo")
    assert (taxes(cli), marks(cli)) == (before, marked)
    cli.ok("check")


def test_the_log_shows_the_rule_before_the_games_that_it_unmarked(cli, imported):
    cli.save("rules fit --apply --clear-manual")
    shown = cli.ok("log --last 1")
    assert "more" in shown and shown.index("15%") < shown.index("(tax")


def test_a_period_is_fitted_and_set_from_its_first_day(cli, imported):
    whole, part = (
        cli.json(f"rules fit {period}")["candidates"][0]
        for period in ("", "--from 2020-01-20 --to 2020-02-25")
    )
    assert part["settings"]["rate"] == "15%" and part["total"] < whole["total"]
    assert "From 2020-01-20" in cli.save("rules fit --apply --from 2020-01-20")


@pytest.mark.parametrize("turn", [30, 52])
@pytest.mark.slow
def test_rules_that_changed_are_fitted_and_set_a_period_at_a_time(cli, load, turn):
    sheet = as_sheet(GAMES).splitlines()
    load("\n".join(line.rpartition(",")[0] for line in sheet))
    day = GAMES[turn].day
    cli.save("rules set rate=20%")
    cli.save(f"rules set rate=25% --from {day}")
    cli.save("retax")
    cli.save("export games.csv")
    cli.save("--db new.db import games.csv")
    assert cli.json("--db new.db rules fit")["verdict"] == "changed"
    cli.save(f"--db new.db rules fit --apply --from {day}")
    cli.save(f"--db new.db rules fit --apply --to {GAMES[turn - 1].day}")
    assert (cli.json("--db new.db rules")["rate"], cli.json("--db new.db rules check")) == ("25%", [])


def test_what_proves_nothing_cannot_be_applied(cli, season):
    cli.save("rules confirm")
    cli.save("rules set rate=5%")
    assert "Too little evidence" in cli.ok("rules fit --to 2001-01-01")
    assert "none to set" in cli.refused("rules fit --to 2001-01-01 --apply --yes")
    assert "go with --apply" in cli.refused("rules fit --clear-manual")


def test_taxes_that_we_worked_out_prove_nothing_even_once_confirmed(cli):
    cli.save("add A=500 B=-200 C=-300")
    cli.save("rules confirm")
    assert "proves nothing" in cli.ok("rules fit")


def test_the_mismatch_list_gives_the_implied_rate(cli, load):
    load("date,player,gross,tax\n2020-01-01,A,500,60\n2020-01-01,B,-200,0\n2020-01-01,C,-300,0\n")
    (found,) = cli.json("rules check --details")
    assert (found["gross"], found["history"], found["implied_rate"]) == (500, 0, "3/20")
    assert "15.0%" in cli.ok("rules check")


def test_a_tiny_subsidy_on_a_win_is_not_shown_as_minus_0_percent(cli, load):
    cli.save("rules set cap=100000")
    load("date,player,gross,tax\n2020-01-01,A,50100,-1\n2020-01-01,B,-100,0\n2020-01-01,C,-50000,0\n")
    listed = cli.ok("rules check")
    assert " 0.0%" in listed and "-0.0%" not in listed


def test_settings_go_by_either_language(cli):
    assert "rate=15%" in cli.ok("rules set rate=15 --dry-run")
    cli.save("rules set 税率＝15% 免税额=200 CAP=2000")
    assert [cli.json("rules")[key] for key in ("rate", "allowance", "cap")] == ["15%", 200, 2000]


@pytest.mark.parametrize("by", ["keys", "taps"])
@pytest.mark.slow
def test_from_import_to_confirmed_rules_on_a_phone(cli, window, tmp_path, by):
    (tmp_path / "old.csv").write_text(as_sheet(GAMES))
    phone = window(size=PHONE).switch_language().read_file("old.csv").preview_import().confirm()
    assert "与规则不符" in phone.text
    before = taxes(cli)
    if by == "keys":
        phone.confirm().adopt_fit().clear_manual_marks().confirm()
    else:
        phone.tap("从这些税额", "采用这个方案", "标为手动", "y 保存")
    assert (cli.json("rules")["rate"], taxes(cli), marks(cli)) == (
        "15%",
        before,
        len(cli.json("rules check")),
    )


def test_the_editor_counts_and_draws_as_one_types(imported, window):
    editor = window(size=(90, 32)).open_rules().edit_rules()
    assert "Tax against win" in editor.words and "× not matched" in editor.words
    editor.type_setting("rate", "15%").type_setting("subsidy", "loss*10%")
    total = int(editor.words.partition(" recorded taxes")[0].split()[-1])
    assert f"Gives {total - len(ALTERED)} of {total}" in editor.words
    assert "Subsidy against loss" in editor.words


def test_a_guest_can_fit_but_not_adopt(imported, window):
    guest = window(read_only=True).open_rules().fit_rules()
    assert "Rate: 15%" in guest.words
    assert "Preview" not in guest.adopt_fit().words


def test_a_fitted_formula_is_edited_before_it_is_saved(cli, imported, window):
    app = window().open_rules().fit_rules().edit_fit()
    app.type_setting("cap", 2000).enter().confirm()
    assert [cli.json("rules")[key] for key in ("rate", "cap")] == ["15%", 2000]
