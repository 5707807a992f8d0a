import pytest

from tests.window import PHONE
from tui.common.words import set_language

DOUBTFUL = "date,who,a,b\n2025-05-02,Eve,620,310\n2025-05-02,Max,-140,-70\n2025-05-02,Ida,-480,-240\n"
GAME = {"Eve": 310, "Max": -70, "Ida": -240}


def test_each_fix_gets_a_key(cli, window, tmp_path):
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


def test_one_tap_takes_advice_that_combines_options(cli, window, tmp_path):
    (tmp_path / "a.csv").write_text("date,A,B,C,D\n2025-01-01,1.5,-1,-0.5,away\n")
    app = window(size=PHONE).read_file("a.csv").to_end().tap("This imports 1 game")
    app.preview_import().confirm()
    assert cli.grosses() == [{"A": 150, "B": -100, "C": -50}]


def test_a_warning_offers_its_other_reading(cli, window, tmp_path):
    rows = ["1,2,-3", "2,-3,1", "4,0,-4", "7,-1,-6"]
    (tmp_path / "a.csv").write_text(
        "date,A,B,C\n" + "".join(f"2025-01-0{n},{row}\n" for n, row in enumerate(rows, 1))
    )
    app = window().read_file("a.csv")
    assert "3 games read" in app.words and "4 games read" in app.take_suggestion(1).words


def test_a_conflict_is_settled_by_a_key(cli, load, window, tmp_path):
    load("date,A,B,C\n2025-01-01,500,-300,-200\n")
    (tmp_path / "a.csv").write_text("date,A,B,C\n2025-01-01,400,-200,-200\n")
    app = window().read_file("a.csv").preview_import()
    assert "--on-conflict replace" in app.words
    app.take_suggestion(2).preview_import().confirm()
    assert cli.grosses() == [{"A": 400, "B": -200, "C": -200}]
