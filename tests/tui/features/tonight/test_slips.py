"""A write at the live table acts on what was on the screen, and can be taken back."""

from datetime import timedelta

import pytest

from model import clock
from tests.window import PHONE
from tui.common.words import set_language

CROWD = [f"P{letter}" for letter in "abcdefghijklmn"]


def entries(cli, after=3):
    return [(each["player"], each["amount"], each["void"]) for each in cli.json("table")["entries"][after:]]


def test_a_double_tap_records_once_and_a_deliberate_second_tap_counts(cli, table, window):
    app = window(size=PHONE).open_table()
    spot = app.button("Bo")
    app.tap_at(spot).tap_at(spot, after=0.15).tap_at(spot, after=0.4)
    assert entries(cli) == [("Bo", 500, False)]
    assert "#4 Bo buys in for 500" in app.text and "count only once" in app.text
    app.tap_at(spot, after=0.55).tap_at(spot, after=0.55)
    assert entries(cli) == [("Bo", 500, False)] * 3


def test_a_double_tap_that_drifts_by_a_row_charges_one_player(cli, table, window):
    app = window(size=PHONE).open_table()
    app.tap_button("Bo").tap_button("Cy", after=0.12)
    assert entries(cli) == [("Bo", 500, False)]


def test_enter_buys_in_nobody_who_is_scrolled_out_of_sight(cli, window):
    for name in CROWD:
        cli.ok(f"table buy {name} 500")
    app = window(size=PHONE).open_table().wheel("Pa", 3).buy_in()
    assert entries(cli, after=len(CROWD)) == [] and "off the screen" in app.words and "▸ Pa" in app.text
    assert "#15 Pa buys in" in app.buy_in().text


@pytest.mark.parametrize("words", ["good⏎⏎", "hi⏎", "hmm⏎"])
def test_stray_words_at_the_table_record_nothing(cli, table, window, words):
    app = window().open_table().send(words)
    assert app.app.notices and entries(cli) == []


def test_a_close_that_went_stale_says_that_nothing_was_saved(cli, table, window):
    app = window().open_table().close_table(700, 800, 0)
    cli.ok("table buy Bo")
    assert "nothing was saved" in app.confirm().words and cli.json("games") == []


def test_quick_taps_on_different_players_all_count(cli, table, window):
    app = window(size=(140, 40)).open_table()
    app.tap_button("Ann").tap_button("Bo", after=0.3).tap_button("Cy", after=0.3)
    assert [name for name, _, _ in entries(cli)] == ["Ann", "Bo", "Cy"]


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("scrolled", [0, 1, 2])
def test_no_row_moves_under_a_finger(cli, window, language, scrolled):
    set_language(language)
    for name in CROWD:
        cli.ok(f"table buy {name} 500")
    app = window(size=PHONE).open_table().wheel("Pa", scrolled)
    places = {name: app.button(name) for name in CROWD if f" {name} " in app.text.partition("Entries")[0]}
    ends = [next(iter(places)), next(reversed(places))]
    for name in ends:
        for after in (1, 0.1, 1):
            app.tap_at(places[name], after=after)
            assert {name: app.button(name) for name in places} == places
    assert [name for name, _, _ in entries(cli, after=len(CROWD))] == [name for name in ends for _ in "12"]


def test_a_tap_is_ignored_when_another_row_has_just_slid_under_it(cli, window):
    for name in CROWD:
        cli.ok(f"table buy {name} 500")
    app = window(size=PHONE).open_table()
    spot = app.button("Pd")
    app.wheel("Pa", 1).tap_at(spot, after=0.4)
    assert entries(cli, after=len(CROWD)) == [] and "just changed" in app.text


def test_a_removed_player_leaves_the_rows_below_where_they_were(cli, table, window):
    cli.ok("table buy Zed")
    app = window(size=PHONE).open_table()
    cli.save("undo"), cli.ok("table buy Yan")
    zed = app.button("Zed")
    assert app.poll().button("Yan")[1] == zed[1] + 1
    assert entries(cli) == [("Yan", 500, False)]
    app.tap_at(zed).buy_in().start_buy_in().start_cash_out()
    assert entries(cli) == [("Yan", 500, False)]


@pytest.mark.parametrize("after", [0, 0.15])
def test_a_double_tap_in_the_void_menu_only_voids(cli, table, window, after):
    cli.ok("table buy Cy")
    app = window(size=PHONE).open_table()
    spot = app.button("Ann")  # The menu will have Ann's own entry here.
    app.start_void().tap_at(spot).tap_at(spot, after=after)
    assert [void for _, _, void in entries(cli, after=0)] == [True, False, False, False]
    assert "Void: #1 Ann" in app.text and "count only once" in app.text


def test_a_void_is_refused_when_its_entry_has_gone(cli, table, window):
    cli.ok("table buy Bo 5000")
    app = window().open_table().start_void()
    cli.save("undo"), cli.ok("table buy Cy")
    assert "Entry #4 is no longer on the table" in app.enter().text
    assert entries(cli) == [("Cy", 500, False)] and cli.json("table")["entries"][3]["id"] == 5


@pytest.mark.parametrize("polled", [False, True])
@pytest.mark.parametrize("step", ["start_buy_in", "start_cash_out"])
def test_an_amount_typed_while_the_table_closes_opens_no_new_table(cli, table, window, step, polled):
    app = window(size=PHONE).open_table().follow(step).type(730)
    cli.save("table close Ann=700 Bo=800 Cy=0")
    (app.poll() if polled else app).enter().enter()
    assert "closed as game #1" in app.words and "730" in app.text and not cli.json("table")["open"]


def test_a_rebuy_at_a_table_that_has_closed_opens_no_new_one(cli, table, window):
    late, watching = window().open_table(), window().open_table()
    cli.save("table close Ann=700 Bo=800 Cy=0")
    assert "closed as game #1" in late.buy_in().words and "closed as game #1" in watching.poll().words
    assert not cli.json("table")["open"]


@pytest.mark.parametrize(
    ("meanwhile", "said"),
    [("table out Cy 5", "just cashed Cy out"), ("table void 3", "taken back"), ("undo", "removed or merged")],
)
def test_a_rebuy_is_refused_when_the_seat_is_not_as_shown(cli, table, window, meanwhile, said):
    app = window().open_table().select("Cy")
    cli.save(meanwhile)
    revision = cli.json("log --last 1")
    assert said in app.buy_in().words and cli.json("log --last 1") == revision


def test_two_phones_seat_a_player_once(cli, table, window):
    cli.save("players add Di")
    one, other = (window().open_table().start_seating("Di") for _ in range(2))
    one.enter()
    assert "just seated Di" in other.enter().words and entries(cli) == [("Di", 500, False)]


def test_enter_is_ignored_when_anothers_save_has_just_changed_the_amount(cli, table, window):
    cli.ok("table buy Di 2000")
    app = window().open_table().select("Di")
    for id in (1, 2, 3):
        cli.ok(f"table void {id}")
    assert "too soon" in app.poll().send("⏎", after=0.1).words and len(entries(cli)) == 1


def test_one_players_stack_is_never_offered_to_another(cli, table, window):
    cli.ok("table buy Zed")
    app = window().open_table().count_stacks(100, 200, 300).type(1400).back()
    cli.save("undo"), cli.ok("table buy Yan")
    assert "Yan" in app.poll().start_closing().text and "1400" not in app.text and "Counted 600" in app.text


def test_an_open_table_does_not_hide_an_unfinished_game(table, window):
    app = window(size=PHONE).new_game().type_results(Ann=300).back().new_game()
    assert "This is your unfinished game" in app.words and "A table is open" in app.words


def test_undoing_a_close_keeps_the_stacks_on_every_phone(cli, table, window):
    window().open_table().count_stacks(700, 500, 280).type(20).down(2).fill_in("生日").confirm()
    (game,) = cli.json("games")
    cli.save("undo")
    app = window().open_table().start_closing()
    assert "close that was undone" in app.words and "balanced" in app.text and "changed" not in app.words
    app.preview().confirm()
    assert cli.json("games") == [game | {"id": 2}]
    cli.save("undo"), cli.ok("table buy Bo")
    assert "Counted 1,500 of 2,000" in window().open_table().start_closing().text


@pytest.mark.parametrize("since", [[], ["void 4"], ["void 4", "out Cy 1001"], ["out Bo 2001"]])
def test_the_water_of_an_undone_close_is_the_water_that_was_typed(cli, since):
    cli.save("table rate 10 1")
    for line in ("buy Ann 200", "buy Bo", "buy Cy", "out Cy 1008"):
        cli.ok(f"table {line}")
    cli.save("table close Ann=2786 Bo=2006 --water 20")
    assert cli.json("show 1")["water"] == 22
    cli.save("undo")
    for line in since:
        cli.ok(f"table {line}")
    assert "--water 20 " in " ".join(cli("table").err.split())


def test_the_minute_is_a_minute_even_if_the_clock_was_set_back(cli, table, monkeypatch):
    now = clock.now()
    monkeypatch.setenv("POKERLEDGER_USER", "other")
    monkeypatch.setattr(clock, "now", lambda: now - timedelta(hours=3))
    assert "within the minute" not in cli("table buy Ann").err
    monkeypatch.setattr(clock, "now", lambda: now)
    assert "within the minute" in cli("table buy Bo").err


@pytest.mark.parametrize("stack", [0, 30])
def test_an_edit_of_a_tables_game_is_remarked_on(cli, table, stack):
    cli.save(f"table close Ann=700 Bo=800 Cy={stack} --spread winners")
    cli.save("edit 1 --note late")
    assert "edited after" not in cli.ok("show 1")
    ann, bo = (cli.grosses()[0][name] for name in ("Ann", "Bo"))
    assert "stay as they were recorded" in cli.save(f"edit 1 Ann={ann + 50} Bo={bo - 50}")
    assert "no longer give the result for Ann, Bo." in cli.ok("show 1")
