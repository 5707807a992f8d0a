"""These tests export the ledger from the app."""


def test_export(cli, window, tmp_path):
    cli.save("add A=500 B=-300 C=-200")
    (tmp_path / "a.csv").write_text("mine")
    app = window()
    assert "already exists" in app.export("a.csv").words
    app.confirm()
    assert (tmp_path / "a.csv").read_text(encoding="utf-8-sig").startswith("game,date")


def test_the_form_is_tall_enough_for_its_whole_explanation(cli, window):
    cli.save("add Ann=300 Bo=-100 Cy=-200")
    assert "members." in window(size=(132, 36)).send("8").tap("Export").text
