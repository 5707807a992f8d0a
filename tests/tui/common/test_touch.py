"""These tests cover taps and the wheel on the parts that screens share."""

from tests.window import PHONE, tap_at


def test_tabs_answer_a_tap_and_scroll_on_a_phone(season, window):
    app = window(size=PHONE)
    assert "2026-12-11" in app.tap("3 Games").text and "8 Log" not in app.text
    assert "Import" in app.tap("›", "›", "8 Log").text
    assert "New game" in app.tap("‹", "‹", "2 Entry").text
    assert "Import" in app.tap("‹ New game").text


def test_the_wheel_scrolls_and_moves_no_cursor(season, window):
    app = window().open_games().wheel("2026-12-11", 10)
    assert "2026-12-11" not in app.text and "Winner" in app.text and "Game #48" in app.open_row().text
    assert "Settling a game" not in app.open_rules().wheel("Water is", 6).text


def test_forms_answer_taps(window):
    app = window(size=PHONE).open_rules().tap("? help", "what if", "History  0").type(3000)
    assert "+15% for history 3,000" in app.words and "exempt, so no tax" in app.tap("‹ no ›").words


def test_a_tap_on_a_side_panel_leaves_the_keys_where_they_were(season, window):
    app = window(size=(140, 40)).tap("Win%  ").tap("No subsidy").open_games().tap("Who pays whom").down()
    assert "Game #47" in app.text


def test_a_tap_beside_a_key_does_nothing(season, window):
    app = window(size=(140, 40))
    assert app.feed(tap_at(119, 39)).app.is_running
    before = app.open_games().edit().fill_in(500).fill_remainder().preview().text
    x, y = app.place("original tax")
    assert app.feed(tap_at(x + 20, y)).text == before
