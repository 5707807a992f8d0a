"""These tests change the roster in the app."""


def test_roster_changes(cli, window):
    app = window().open_players()
    app.add_player("Ann").confirm()
    app.add_player("Annie").confirm()
    app.set_opening_total("Annie", -50).confirm()
    app.merge("Annie", into="Ann").confirm()
    app.rename("Ann", to="安").confirm()
    app.add_alias("安", "A").confirm()
    app.remove_alias("安", "Ann").confirm()
    app.archive("安").confirm()
    assert cli.json("players") == [
        {"name": "安", "aliases": ["Annie", "A"], "archived": True, "opening": -50}
    ]
    assert "archived" in app.words
