"""These tests cover taps and the wheel on the parts that screens share."""

import pytest

from tests.window import PHONE, tap_at
from tui.common.words import set_language
from tui.home import TABS


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_tab_is_in_sight_and_answers_a_tap_on_a_phone(season, window, language):
    set_language(language)
    app = window(size=PHONE)
    for tab in reversed(TABS):
        assert app.tap_tab(tab).app.home.pane.id == f"{tab}-pane"


def test_the_wheel_scrolls_and_moves_no_cursor(season, window):
    app = window().open_games().wheel("2026-12-11", 10)
    assert "2026-12-11" not in app.text and "Winner" in app.text and "Game #48" in app.open_row().text
    assert "Settling a game" not in app.open_rules().wheel("Water is", 6).text


def test_forms_answer_taps(window):
    app = window(size=PHONE).open_rules().tap("? menu", "what if", "History  0").type(3000)
    assert "Tax 135" in app.words and "exempt winner pays no tax" in app.tap("‹ no ›").words


def test_a_tap_on_a_side_panel_leaves_the_keys_where_they_were(season, window):
    app = window(size=(140, 40)).tap("Win%  ").tap("Best").open_games().tap("Who pays whom").down()
    assert "Game #47" in app.text


def test_a_tap_beside_a_key_does_nothing(season, window):
    app = window(size=(140, 40))
    assert app.feed(tap_at(119, 39)).app.is_running
    before = app.open_games().edit().fill_in(500).fill_remainder().preview().text
    x, y = app.place("original tax")
    assert app.feed(tap_at(x + 20, y)).text == before
