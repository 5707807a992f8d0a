"""These tests find the players whom a mistyped name may mean."""

from model.roster import Player, Roster


def test_the_closest_names_are_suggested_first():
    names = ["Annabelle", "Annemarie", "Annelise", "Anne", "Bo"]
    roster = Roster(Player(id, name) for id, name in enumerate(names, 1))
    assert roster.similar("Ann") == ["Anne", "Annelise", "Annabelle"]
