"""From the key to each complete screen, at 10,000 games. Each is in a fresh process, so its imports count."""

from functools import partial

from tests.benchmarks.app import copy_after, from_fresh_start, has_released_keys, in_y, run_script, season
from tests.terminal import DOWN, ROOT

ROUNDS = 5
ENTER = "\r"
# Name, the keys that lead up to it, its key, and a text that only the complete screen has.
SCREENS = [
    ("Entry", [], "n", "History"),
    ("Tonight", [], "2", "[+500]"),
    ("Games", [], "3", "To pool"),
    ("A game", ["3"], ENTER, "‹ Game"),
    ("Trend", [], "4", "┤"),
    ("Rules", [], "5", "Settling"),
    ("The rules editor", ["5"], "e", "Gives"),
    ("Hands", [], "6", "Hand checker"),
    ("The card picker", ["6"], "\x0f", "Pick cards"),
    ("Money", [], "7", "[paid?]"),
    ("Players", ["8"], ENTER, "Aliases"),
    ("Seasons", ["8", DOWN], ENTER, "S1"),
    ("A season's standings", ["8", DOWN, ENTER], ENTER, "After-tax"),
    ("Log", ["8", DOWN * 2], ENTER, "Buy-in"),
    ("Import", ["8", DOWN * 3], ENTER, "Paste"),
    ("Export", ["8", DOWN * 4], ENTER, "pokerledger.xlsx"),
    ("Members", ["8", DOWN * 6], ENTER, "They can connect"),
    ("A player", [], ENTER, "┤"),
    ("Rivals", ["?", DOWN * 5], ENTER, "together"),
    ("Records", [], "r", "Biggest win"),
    ("Periods", [], "p", "Last 5"),
    ("Help", [], "?", "undo the last"),
    ("The palette", [], ":", "Records  r"),
]
# These are the keys of commit c340e9a, where they differ.
RELEASED_KEYS = {
    "Tonight": ([], "t"),
    "Money": ([], "9"),
    "Players": ([], "7"),
    "Seasons": ([], "e"),
    "A season's standings": (["e"], ENTER),
    "Log": ([], "8"),
    "Import": ([], "i"),
    "Export": ([], "x"),
    "Members": (["7"], "i"),
    "Rivals": ([], "v"),
}


def cases(home, checkout=ROOT):
    env = season(home, games=10_000, checkout=checkout)
    run_script(env, "demo.name_seasons(ledger, date.today()); demo.track_money(ledger, date.today())")
    before_the_game = copy_after(env, "before")
    run_script(env, "demo.open_table(ledger)")
    other_keys, found = RELEASED_KEYS if has_released_keys(checkout) else {}, []
    for name, after, key, text in SCREENS:
        after, key = other_keys.get(name, (after, key))
        found.append(
            (name, partial(from_fresh_start, env, key, text, after), 1 if name == "Tonight" else 1.5)
        )
    if not other_keys:
        found.append(
            ("Tonight, before the game", partial(from_fresh_start, before_the_game, "2", "Exempt"), 1)
        )
    return found


def run(home):
    in_y(cases(home), ROUNDS)
