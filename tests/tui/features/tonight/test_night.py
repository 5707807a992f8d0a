"""The Tonight tab, from the forecast to the one message at the close."""

import pytest

from tests.window import PHONE
from tui.common.words import set_language


def test_a_night_with_chips_dinner_and_cash_by_taps_in_chinese(cli, window):
    for line in ("players add Ann", "money start Ann", "add Bo=50 Cy=-50 Di=0"):
        cli.save(line)
    set_language("zh")
    app = (
        window(size=PHONE)
        .tap("今晚", "[筹码比例]")
        .type(1000)
        .tap("⏎ 继续")
        .type(100)
        .tap("⏎ 继续", "y 保存")
    )
    assert "500 可换 5,000 筹码" in app.tap_button("Ann", "[入座]").type(500).text
    app.tap("⏎ 记下", *["[入座]"] * 3).tap_button("Cy", "[+500]")
    app.tap("Di", "[AA 费用]").type(250).tap("⏎ 继续").type("晚饭").tap("⏎ 继续")
    assert "‹ Di ›" in app.text
    app.tap("⏎ 继续", "y 保存")
    app.tap("Cy", "[现金]")
    assert "‹ Cy ›" in app.text
    app.tap("‹ Di", "Bo", "金额").type(100).tap("⏎ 预览", "y 保存", "f 收桌")
    for name, chips in {"Ann": 4005, "Bo": 10995, "Cy": 7000, "Di": 3000}.items():
        assert f"{chips:,} 筹码，折合 {chips // 10:,}" in app.tap(name).type(chips).text
    app.tap("water", "⏎ 预览", "y 保存", "c 复制")
    assert app.clipboard.splitlines()[1:] == [
        "Bo 应收 382：本场 +494（税前 +599，税 105），AA -62，已收 -100，旧账 +50",
        "Di 应付 14：本场 -200，垫付 +186",
        "Ann 应付 56：本场 -100，AA -62，代管公账 +106",
        "Cy 应付 312：本场 -300，AA -62，已付 +100，旧账 -50",
        "water 1 · 入税池 +105",
        "AA：晚饭 250，Di 垫付，4 人各 62，零头 2 由 Di 承担",
        "",
        "全部待转账",
        "Ann → Bo 56",
        "Cy → Bo 312",
        "Di → Bo 14",
    ]


def test_before_the_game_it_shows_who_is_exempt_and_copies_it(cli, season, window):
    app = window(size=PHONE).open_table()
    assert "Exempt: Cy, 张三" in app.text and "阿明 +365 -500" in app.words
    assert app.copy().clipboard == cli.ok("tonight --chat").strip()


def test_the_forecast_follows_who_is_ticked(cli, season, window):
    app = window(size=PHONE).open_table().tap("[change]").type(800).tap("[ ] 老周", "[x] Cy", "⏎ show")
    assert app.copy().clipboard == cli.ok("tonight 小雨 Dee 阿明 张三 大伟 老周 --amount 800 --chat").strip()


def test_a_guest_sees_the_forecast_and_no_button_that_writes(season, window):
    app = window(size=PHONE, read_only=True).open_table()
    assert "Exempt:" in app.text and "[seat]" not in app.text and "[chip rate]" not in app.text


def test_someone_who_leaves_sees_a_provisional_result(table, window):
    app = window(size=PHONE).open_table().start_cash_out().fill_in(1000)
    assert "Ann left on +500, which is +425 after tax (provisional)" in app.words


def test_a_cost_offers_to_start_tracking_and_asks_about_the_latest_game(cli, window):
    cli.save("add Ann=90 Bo=-60 Cy=-30")
    app = window().open_table().split_cost().fill_in("Ann", 0)
    assert "#1" in app.text
    app.down().enter().confirm().fill_in(30, "tea", "Bo").enter().confirm()
    assert cli.json("money")["balances"] == {"Ann": 80, "Bo": -40, "Cy": -40}


def test_a_sharer_is_unticked_by_a_tap_or_by_space(cli, table, window):
    cli.save("money start Ann")
    app = window(size=PHONE).open_money().split_cost().type(90).tap("[x] Cy")
    assert "45" in app.text
    app.down(3).left().send(" ").right().send(" ").enter().confirm()
    assert cli.json("money entries")[0]["shares"] == {"Ann": 45, "Cy": 45}


@pytest.mark.parametrize("word", ["AA", "平摊", "split"])
@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_palette_finds_shared_costs(cli, table, window, word, language):
    cli.save("money start Ann")
    set_language(language)
    assert "[x] Ann" in window().search(word).enter().text


def test_the_menu_says_why_the_rate_cannot_change(cli, table, window):
    cli.ok("table out Bo 5")
    assert (
        "set the chip rate · The chip rate cannot change"
        in window().open_table().open_help().to_end().up(16).words
    )


def test_the_rate_that_was_shown_is_the_rate_that_is_used(cli, table, window):
    app = window().open_table().start_cash_out().type(700)
    cli.save("table rate 1000 100")
    assert "chip rate has just changed" in app.enter().words and len(cli.json("table")["entries"]) == 3


def test_a_tap_on_more_in_the_footer_scrolls_down(table, window):
    app = window(size=PHONE).open_table()
    assert "-500" not in app.text and "-500" in app.tap("↓more").text


def test_a_tap_on_a_persons_line_for_the_night_explains_their_tax(cli, window):
    for line in ("players add Ann", "money start Ann", "add Ann=600 Bo=-100 Cy=-500"):
        cli.save(line)
    assert "Pre-tax +600, tax 105" in window(size=PHONE).send("3").enter().tap("gets 600").words
