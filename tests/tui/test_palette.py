"""The command palette, and the looks that it can change."""

import pytest

from tui.common.words import set_language


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        (":zs⏎", "张三 · rank 7"),
        ("^pAnn⏎", "Ann · rank 2"),
        (":12⏎", "‹ Game #12 "),
        (":2026-12-11⏎", "‹ Game #47"),
        (":生日⏎", "‹ Game #43"),
        (":trend⏎", "Running total"),
        (":what if⏎800", "800 - 100 = 700"),
        ("3⏎:导出⏎", "pokerledger.xlsx"),
        (":omaha⏎", "pot-limit and high only"),
        ("6^ppot limit⏎15⏎10", "at most 35"),
        (":qqqq", "Nothing found."),
    ],
)
def test_the_palette_finds_it_even_typed_ahead(season, window, keys, shown):
    assert shown in window().send(keys).text


def test_the_action_that_is_about_the_word_comes_first(tracked, window):
    lines = [line for line in window().open_money().search("expense").text.splitlines() if "expense" in line]
    assert "Record an expense" in lines[1]  # The first of these lines is the search box.


def test_the_palette_keeps_a_draft_and_shows_names_as_text(cli, window):
    cli.save("add [/]=1 B=-1 C=0 --note [bold]")
    app = window().new_game().type_results(B=77).search("[")
    assert "[/]  Player" in app.text and "[bold]" in app.text
    assert "B 77" in app.enter().back().words


def test_a_guests_palette_offers_no_write(season, window):
    set_language("zh")
    assert "没有找到" in window(read_only=True).search("导入").text


def test_the_theme_and_the_colour_of_a_win_are_remembered(season, window):
    app = window()
    dark, green = app.style_at("+2,922").bgcolor, app.style_at("+2,922").color
    app.choose_look("red_wins")
    assert app.style_at("-6,533").color == green != app.style_at("+2,922").color
    light = app.search("light").enter().style_at("+2,922")
    assert light.bgcolor != dark and window().style_at("+2,922") == light
    assert window(theme="terminal").style_at("+2,922").bgcolor.is_default and window().app.theme == "terminal"
