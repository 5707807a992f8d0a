import pytest

from tests.window import PHONE
from tui.common.words import set_language

DOUBTFUL = "date,who,a,b\n2025-05-02,Eve,620,310\n2025-05-02,Max,-140,-70\n2025-05-02,Ida,-480,-240\n"
GAME = {"Eve": 310, "Max": -70, "Ida": -240}


def test_an_option_that_a_fault_names_gets_a_key(cli, window, tmp_path):
    (tmp_path / "a.csv").write_text("date,A,B,C\n2025-01-01,500,-300,-220\n")
    app = window().read_file("a.csv")
    assert "--shortfall-as-water" in app.words
    assert "A +500 B -300 C -220 water 20" in app.take_suggestion(1).words
    app.preview_import().import_without_tax().confirm()
    assert cli.nets() == {"A": 500, "B": -300, "C": -220} and "Leaderboard" in app.text


def test_a_role_is_changed_by_keys_and_the_games_follow(cli, window, tmp_path):
    (tmp_path / "a.csv").write_text(DOUBTFUL)
    app = window().read_file("a.csv")
    assert "More than one column fits" in app.words
    assert "Eve +310" in app.right(3).change_role().tap("amount").words and "D amount" in app.words
    app.preview_import().confirm()
    assert cli.grosses() == [GAME]


def test_a_file_is_picked_and_mapped_by_taps_on_a_phone(cli, window, tmp_path):
    (tmp_path / "牌局.csv").write_text(DOUBTFUL)
    set_language("zh")
    app = window(size=PHONE).open_import().tap("牌局.csv", "310")
    app.tap("输赢", "预览", "y 保存")
    assert cli.grosses() == [GAME]


@pytest.mark.parametrize("step", ["open_import", "open_paste_box"])
def test_pasted_text(cli, window, step):
    app = window(size=PHONE).follow(step).paste("2025-05-02\nEve +310\nMax -70\nIda -240")
    assert not app.app.notices
    if step == "open_paste_box":
        app.down().enter()
    app.preview_import().confirm()
    assert cli.grosses() == [GAME]


def test_a_whole_folder(cli, window, tmp_path):
    for day in ("2025-05-02", "2025-05-09"):
        (tmp_path / f"{day}.txt").write_text("Eve +310\nMax -70\nIda -240")
    app = window().browse_files().read_whole_folder()
    assert "2 games read" in app.words
    app.preview_import().confirm()
    assert cli.grosses() == [GAME, GAME]


def test_the_options_form_imports_a_game_with_no_tax(cli, window, tmp_path):
    (tmp_path / "a.csv").write_text("date,A,B,C\n2025-01-01,500,-300,-200\n")
    app = window().read_file("a.csv").open_import_options()
    assert "with no tax" in app.right(2).words
    app.enter().preview_import().confirm()
    assert cli.nets() == {"A": 500, "B": -300, "C": -200}
