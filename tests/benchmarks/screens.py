"""From the key to each complete screen, at 10,000 games. Each is in a fresh process, so its imports count."""

from functools import partial

from tests.benchmarks.app import from_fresh_start, in_y, run_script, season
from tests.terminal import ROOT

ROUNDS = 5
# Name, the keys that lead up to it, its key, and a text that only the complete screen has.
SCREENS = [
    ("Entry", [], "n", "History"),
    ("Games", [], "3", "To pool"),
    ("A game", ["3"], "\r", "‹ Game"),
    ("Trend", [], "4", "┤"),
    ("Rules", [], "5", "Settling"),
    ("The rules editor", ["5"], "e", "Gives"),
    ("Hands", [], "6", "Hand checker"),
    ("The card picker", ["6"], "\x0f", "Pick cards"),
    ("Players", [], "7", "Aliases"),
    ("Members", ["7"], "i", "They can connect"),
    ("Log", [], "8", "Buy-in"),
    ("Money", [], "9", "settle all"),
    ("A player", [], "\r", "┤"),
    ("Rivals", [], "v", "together"),
    ("Records", [], "r", "Biggest win"),
    ("Seasons", [], "e", "S1"),
    ("A season's standings", ["e"], "\r", "After-tax"),
    ("Periods", [], "p", "Last 5"),
    ("The live table", [], "t", "close"),
    ("Import", [], "i", "Paste"),
    ("Export", [], "x", "pokerledger.xlsx"),
    ("Help", [], "?", "Keys on this screen"),
    ("The palette", [], ":", "Seasons  e"),
]


def cases(home, checkout=ROOT):
    env = season(home, games=10_000, checkout=checkout)
    run_script(env, "demo.name_seasons(ledger, date.today()); demo.track_money(ledger, date.today())")
    run_script(env, "demo.open_table(ledger)")
    return [
        (name, partial(from_fresh_start, env, key, text, after), 1.5) for name, after, key, text in SCREENS
    ]


def run(home):
    in_y(cases(home), ROUNDS)
