import pytest

from tui.common.words import set_language

DOUBTFUL = "date,who,a,b\n2025-05-02,Eve,620,310\n2025-05-02,Max,-140,-70\n2025-05-02,Ida,-480,-240\n"
GAME = {"Eve": 310, "Max": -70, "Ida": -240}


def test_an_option_that_a_fault_names_gets_a_key(cli, window, tmp_path):
    (tmp_path / "a.csv").write_text("date,A,B,C\n2025-01-01,500,-300,-220\n")
    app = window().send("ia.csv⏎")
    assert "--shortfall-as-water" in app.words
    assert "A +500 B -300 C -220 water 20" in app.send("1").words
    app.send("⏎", "u", "y")
    assert cli.nets() == {"A": 500, "B": -300, "C": -220} and "Leaderboard" in app.text


def test_a_role_is_changed_by_keys_and_the_games_follow(cli, window, tmp_path):
    (tmp_path / "a.csv").write_text(DOUBTFUL)
    app = window().send("ia.csv⏎")
    assert "More than one column fits" in app.words
    assert "Eve +310" in app.send("→→→r").tap("amount").words and "D amount" in app.words
    app.send("⏎", "y")
    assert cli.grosses() == [GAME]


def test_a_file_is_picked_and_mapped_by_taps_on_a_phone(cli, window, tmp_path):
    (tmp_path / "牌局.csv").write_text(DOUBTFUL)
    set_language("zh")
    app = window(size=(40, 16)).send("i").tap("牌局.csv", "310")
    app.tap("输赢", "预览", "y 保存")
    assert cli.grosses() == [GAME]


@pytest.mark.parametrize("keys", ["i", "i↓⏎"])
def test_pasted_text(cli, window, keys):
    app = window(size=(40, 16)).send(keys).paste("2025-05-02\nEve +310\nMax -70\nIda -240")
    assert not app.app.notices
    app.send("↓⏎" if keys != "i" else "", "⏎", "y")
    assert cli.grosses() == [GAME]


def test_a_whole_folder(cli, window, tmp_path):
    for day in ("2025-05-02", "2025-05-09"):
        (tmp_path / f"{day}.txt").write_text("Eve +310\nMax -70\nIda -240")
    app = window().send("i↓↓", "f")
    assert "2 games read" in app.words
    app.send("⏎", "y")
    assert cli.grosses() == [GAME, GAME]
