"""Taps and the wheel."""

from tests.window import keys_of, tap_at

GAME = "nAnn⏎300⏎Bo⏎-100⏎Cy⏎-200^s"


def test_tabs_answer_a_tap_and_scroll_on_a_phone(season, window):
    app = window(size=(40, 16))
    assert "2026-12-11" in app.tap("3 Games").text and "8 Log" not in app.text
    assert "Import" in app.tap("›", "›", "8 Log").text
    assert "New game" in app.tap("‹", "‹", "2 Entry").text
    assert "Import" in app.tap("‹ New game").text


def test_a_row_opens_at_a_tap_or_is_selected_first_when_wide(season, window):
    assert "Ann · rank 2" in window().tap("Ann").text
    app = window(size=(140, 40)).send("3").tap("2026-11-27")
    assert "Game #45" in app.text and "Games, newest first" in app.text
    assert "‹ Game #45" in app.tap("45  2026-11-27").text


def test_history_rows_and_latest_games_open_their_game(season, window):
    assert "Game #47" in window().tap("2026-12-11").text
    assert "Game #47" in window().tap("阿明", "2026-12-11").text


def test_a_heading_sorts(season, window):
    app = window().tap("Win%")
    assert (
        "Win%▾" in app.text
        and app.place("小雨")[1] < app.place("大伟")[1] < app.place("张三")[1] < app.place("Dee")[1]
    )
    app.tap("7 Players", "Total")
    assert app.place("Ann")[1] < app.place("Bo")[1]


def test_the_legend_and_the_chart(season, window):
    app = window().send("4").tap("Dee")
    assert "● Dee" in app.text and "○ Dee" in app.tap("● Dee").text
    assert "Game #1 " in app.tap("-4,000").text


def test_a_game_is_entered_with_taps_between_its_amounts(season, cli, window):
    app = window(size=(40, 16)).tap("n new game")
    app.tap("Cy").send("50").tap("Dee").send("-20").tap("type one").send("z").tap(
        "张三", "? help", "remainder"
    )
    assert "Preview" not in app.tap("^s preview", "n Back").text and len(cli.grosses()) == 48
    app.tap("^s preview", "y Save")
    assert cli.grosses()[-1] == {"Cy": 50, "Dee": -20, "张三": -30}


def test_a_tap_sent_before_the_preview_was_seen_does_not_save(cli, window):
    app = window().send(GAME)
    save = app.place("y Save")
    app.send("n").feed(event for part in (keys_of("^s"), tap_at(*save)) for event in part)
    assert "Preview" in app.text and cli.grosses() == []


def test_the_wheel_scrolls_and_moves_no_cursor(season, window):
    app = window().send("3").wheel("2026-12-11", 10)
    assert "2026-12-11" not in app.text and "Winner" in app.text and "Game #48" in app.send("⏎").text
    assert "Settling a game" not in app.send("5").wheel("Water is", 6).text


def test_forms_answer_taps(window):
    app = window(size=(40, 16)).send("5").tap("? help", "what if", "History  0").send("3000")
    assert "+15% for history 3,000" in app.words and "exempt, so no tax" in app.tap("‹ no ›").words


def test_a_tap_on_a_side_panel_leaves_the_keys_where_they_were(season, window):
    app = window(size=(140, 40)).tap("Win%  ").tap("No subsidy").send("3").tap("Who pays whom").send("↓")
    assert "Game #47" in app.text


def test_a_tap_beside_a_key_does_nothing(season, window):
    app = window(size=(140, 40))
    assert app.feed(tap_at(119, 39)).app.is_running
    before = app.send("3e500⏎=^s").text
    x, y = app.place("original tax")
    assert app.feed(tap_at(x + 20, y)).text == before
