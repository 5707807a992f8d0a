"""An amount that follows a name never becomes part of the name."""

import pytest

TAB = "↓"  # The input gate reads Tab as Down.


@pytest.fixture(autouse=True)
def roster(cli):
    cli.save("players add Ann Annie 李四 Cy")


def names(cli):
    return {player["name"] for player in cli.json("players")}


@pytest.mark.parametrize(
    ("keys", "player"),
    [
        (f"Ann{TAB}300", "Ann"),
        (f"Anni{TAB}+300", "Annie"),
        (f"ls{TAB}３００", "李四"),
        (f"Zed{TAB}300", "Zed"),
        (f"An{TAB}{TAB}300", "Annie"),
        ("李四 300⏎", "李四"),
        ("ls 300⏎", "李四"),
        ("lisi +300⏎", "李四"),
        ("Anni 300⏎", "Annie"),
        (f"An 300{TAB}{TAB}⏎", "Annie"),
        ("周五 300⏎", "周五"),
        ("Zed 300⏎", "Zed"),
        (f"李四 +300{TAB}⏎", "李四"),
    ],
)
def test_the_amount_goes_to_the_player(cli, window, keys, player):
    window().new_game().send(keys).type_results(Cy=-300, Di=0).preview().confirm()
    assert cli.grosses() == [{player: 300, "Cy": -300, "Di": 0}]


def test_a_name_that_could_be_two_players_is_asked_about(window):
    app = window().new_game().send(f"An{TAB}300")
    assert "Choose with" in app.words and "300" not in app.text


def test_a_name_with_its_amount_is_not_offered_as_a_new_player(window):
    app = window().new_game().type("李四 -280")
    assert "fill in “李四 -280”" in app.words and "as a new player" not in app.words


@pytest.mark.parametrize("keys", [f"Zed{TAB}500⏎", "李四 500⏎", "Zed -500⏎"])
def test_seating_someone_takes_only_a_name(cli, window, keys):
    app = window().send("2", "a", keys)
    assert "Type only the name" in app.words and names(cli) == {"Ann", "Annie", "李四", "Cy"}
