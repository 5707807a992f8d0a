"""These tests cover what every list and menu does."""

import pytest

from tests.window import PHONE


def test_help_runs_the_action_picked(season, window):
    assert "Last 5 games" in window().send("？↓⏎").words


@pytest.mark.parametrize("size", [(80, 24), (5, 3)])
def test_paging_a_list_before_it_is_drawn(season, window, size):
    app = window(size=size).send("? ⇞⎋:⇞⇟⎋?↓↓↓↓⏎ ⏎")
    assert "▾" in app.resize((80, 24)).text and "After-tax▾" not in app.text


def test_a_list_marks_its_cursor_without_colour(season, window):
    assert "▸ 小雨" in window(size=PHONE, theme="terminal").open_players().start_merge().down().text
