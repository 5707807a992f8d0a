"""These tests type and paste into a form's fields."""

TOO_LONG = "too long to go here"


def test_a_paste_is_measured_without_the_text_that_it_replaces(season, window):
    app = window().choose_dates("2026-12-18", "2026-11-01")
    app.up().paste("1" * 1995)  # The field's ten characters are selected, so the paste replaces them.
    assert TOO_LONG not in app.words and app.app.focused.value == "1" * 1995
    app.paste("2" * 10)
    assert TOO_LONG in app.words and app.app.focused.value == "1" * 1995
