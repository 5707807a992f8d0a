"""These tests export the ledger from the app."""


def test_export(cli, window, tmp_path):
    cli.save("add A=500 B=-300 C=-200")
    (tmp_path / "a.csv").write_text("mine")
    app = window()
    assert "already exists" in app.export("a.csv").words
    app.confirm()
    assert (tmp_path / "a.csv").read_text(encoding="utf-8-sig").startswith("game,date")
