"""These tests read and change the house rules in the app."""

import re

from tui.common.words import set_language


def test_the_rules_page_follows_the_settings(cli, window):
    app = window().send("5e↓↓↓250⏎")
    assert "Allowance: 100 → 250" in app.words
    assert "A win of up to 250" in app.send("y", "↓↓↓").words
    assert "(800 - 250) × (22.22…% + 10%) = 177.22… → 177" in app.send("w800↓2000").words


def test_the_chinese_rules_form_shows_no_raw_key(cli, window):
    cli.save("players add 阿明")
    set_language("zh")
    app = window(size=(140, 40))
    for keys in ("5", "e", "↓↓↓↓↓0", "4⏎", "y8"):
        assert not re.search("[a-z]+_[a-z]+|allowance|surcharges", app.send(keys).text), keys
    assert "几人免一人：3 → 4" in app.text
