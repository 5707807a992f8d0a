"""These tests change the roster in the app."""


def test_roster_changes(cli, window):
    app = window().send("7aAnn⏎y", "aAnnie⏎y", "↓o-50⏎y", "m⏎", "y", "r安⏎y", "sA⏎y", "u⏎", "y", "x", "y")
    assert cli.json("players") == [
        {"name": "安", "aliases": ["Annie", "A"], "archived": True, "opening": -50}
    ]
    assert "archived" in app.words
