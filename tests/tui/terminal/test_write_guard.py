"""A key or tap saves only what the person had time to see."""

import pytest

from tests.window import PHONE, keys_of, tap_at

ADD = "add Ann=300 Bo=-100 Cy=-200 --date 2026-03-06"


@pytest.mark.parametrize(
    "keys", ["zy", "lazy", "7⏎y", "3dy", ":undo⏎y", "n5?zy", "2⏎", "2v⏎", ":discard the⏎y", "n5^o⏎"]
)
@pytest.mark.parametrize("pace", [None, 0.12])
def test_keys_typed_ahead_write_nothing_unseen(cli, window, keys, pace):
    for line in (ADD, "money start Ann --from-game 1", "table buy Ann 500"):
        cli.save(line)
    app, log = window().open_board(), cli.json("log")
    if pace:
        app.feed([], after=1)
        for key in app.ask(lambda: list(keys_of(keys))):
            app.feed([key], after=pace)
    else:
        app.send(keys)
    assert cli.json("log") == log


def test_a_y_that_came_too_soon_says_so_and_the_next_one_counts(cli, window):
    cli.save(ADD)
    app = window().send("zy")
    assert "too soon" in app.words and "Undo · New game" in app.words
    assert "Undone" in app.confirm().text and cli.json("games") == []


def test_a_y_typed_ahead_confirms_a_form_that_was_just_filled_in(cli, window):
    cli.save(ADD), cli.save("money start Ann")
    window().open_money().new_expense().send("60⏎snacks⏎y")
    assert [entry["note"] for entry in cli.json("money entries")] == ["snacks"]


def test_a_tap_on_a_preview_that_has_only_just_appeared_does_not_save(cli, window):
    cli.save(ADD)
    app = window(size=PHONE).undo()
    app.tap_at(app.place("y Undo"), after=0.4)
    assert len(cli.json("games")) == 1 and "just changed" in app.text
    assert "Undone" in app.tap("y Undo").text


def test_a_tap_sent_before_the_preview_was_seen_does_not_save(cli, window):
    app = window().enter_game(Ann=300, Bo=-100, Cy=-200)
    save = app.place("y Save")
    app.decline().feed(event for part in (keys_of("^s"), tap_at(*save)) for event in part)
    assert "Preview" in app.text and cli.grosses() == []
