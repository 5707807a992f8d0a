"""These tests cover the list of games and a game's page."""


def test_deleting_and_restoring(season, cli, window):
    app = window().open_games().go_to_game(7).delete()
    assert "Delete game #7" in app.words and "later games would get" in app.words
    app.retax_later_games().confirm()
    assert cli.json("rules check") == [] and len(cli.json("games")) == 47
    app.show_deleted_games().restore().confirm()
    assert len(cli.json("games")) == 48


def test_anothers_save_moves_no_game_under_the_cursor(season, cli, window):
    app = window().open_games().down(2)
    cli.save("add A=1 B=-1 C=0 --date 2026-12-19")
    assert "Delete game #46" in app.poll().delete().words


def test_chat_text_is_copied_and_shown(cli, window):
    cli.save("add A=500 B=-300 C=-220 --water 20 --date 2026-03-06")
    app = window().open_games().copy()
    assert app.clipboard.splitlines()[1] == "A +425 (pre-tax +500, tax 75)" and "B → A 300" in app.text


def test_the_game_beside_the_list_follows_the_cursor_the_width_and_the_account(tracked, cli, window):
    newest = cli.json("games")[-1]["id"]
    app = window().open_games().down().resize((120, 40))
    assert f"Game #{newest - 1}" in app.words and "Everyone is square" not in app.words
    cli.save("money settle")
    assert f"Game #{newest}" in app.poll().up().words and "Everyone is square" in app.words


def test_going_to_a_date_selects_that_days_game(season, window):
    assert "Game #45" in window().open_games().go_to_game("2026-11-27").open_row().text
