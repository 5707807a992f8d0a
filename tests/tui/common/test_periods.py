"""These tests choose the period that a screen covers."""


def test_a_period_can_be_a_range_of_dates(season, cli, window):
    app = window().choose_dates("2026-12-18", "2026-11-01")
    assert "after it ends" in app.words
    app.up().fill_in("2026-11-01", "2026-12-04")
    board = cli.json("board --from 2026-11-01 --to 2026-12-04")
    assert "2026-11-01 ~ 2026-12-04" in app.text and f"{board['players'][0]['net']:+,}" in app.text


def test_a_period_can_be_any_number_of_latest_games(season, cli, window):
    app = window().choose_last_games(7)
    leader = cli.json("board --last 7")["players"][0]
    assert f"{leader['player']} {leader['net']:+,}" in app.words and "Last 7" in app.words
