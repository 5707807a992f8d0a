"""These tests cover the chart of running totals."""

from tests.window import PHONE


def test_the_trend_toggles_players(season, window):
    app = window().open_trend()
    assert app.text.count("●") == 5 and any("\u2800" < character <= "\u28ff" for character in app.text)
    assert app.toggle_player("D").text.count("●") == 6 and app.show_only_selected().text.count("●") == 1


def test_the_trends_cursor_reads_out_a_game(season, cli, window):
    totals = {point["game"]: point["total"] for point in cli.json("trend 阿明")["阿明"]}
    app = window().open_trend().left(3)
    assert "Game #45 · 2026-11-27" in app.text and f"阿明 {totals[45]:+,}" in app.text
    assert f"阿明 {totals[45]:+,}" in app.right().text and 46 not in totals  # level while away
    assert "Who pays whom" in app.open_game_at_cursor().text


def test_the_trend_marks_thresholds_only_on_histories(season, window):
    app = window(size=(140, 40)).open_trend()
    assert all(name in app.text for name in ("tax +10%", "tax +15%", "subsidy"))
    assert "subsidy" not in app.switch_tax().text


def test_the_legend_hides_nobody(season, cli, window):
    app = window(size=PHONE).open_trend()
    assert all(name in app.text for name in cli.nets())
    cli.save("add", *(f"Guest{number}=0" for number in range(40)))
    assert "Guest39" not in app.poll().text and "老周" in app.up().text and "Guest39" in app.up(5).text


def test_the_legend_and_the_chart(season, window):
    app = window().open_trend().tap("Dee")
    assert "● Dee" in app.text and "○ Dee" in app.tap("● Dee").text
    assert "Game #1 " in app.tap("-4,000").text
