"""These tests read and change the house rules in the app."""

import re

from tui.common.words import set_language


def test_the_rules_page_follows_the_settings(cli, window):
    app = window().open_rules().edit_rules().type_setting("allowance", 250).enter()
    assert "Allowance: 100 → 250" in app.words
    assert "A win of up to 250" in app.confirm().down(3).words
    app.what_if().type(800).down().type(2000)
    assert "550 × 32.2222…% = 177.22…" in app.words and "a tax of 177" in app.words


def test_the_chinese_rules_form_shows_no_raw_key(cli, window):
    cli.save("players add 阿明")
    set_language("zh")
    app = window(size=(140, 40))
    for step in (
        app.open_rules,
        app.edit_rules,
        lambda: app.type_setting("exempt_divisor", 0),
        lambda: app.fill_in(4),
        lambda: app.confirm().open_log(),
    ):
        assert not re.search("[a-z]+_[a-z]+|allowance|surcharges", step().text), app.text
    assert "几人免一人：3 → 4" in app.text


def test_confirming_the_rules_ends_the_warning(cli, window):
    assert "not yet confirmed" in cli.ok("rules")
    window().open_rules().confirm_rules().confirm()
    assert "not yet confirmed" not in cli.ok("rules")


def test_stored_taxes_are_recalculated_under_new_rules(cli, window):
    cli.save("add Ann=300 Bo=-100 Cy=-200")
    cli.save("rules set rate=50%")
    app = window().open_rules().recalculate_all_taxes()
    assert cli.column(1, "tax")["Ann"] == 28
    app.confirm()
    assert cli.column(1, "tax")["Ann"] == 100
