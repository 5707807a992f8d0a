"""From the key to each complete screen, at 10,000 games. Each is in a fresh process, so its imports count."""

from datetime import date
from functools import partial
from pathlib import Path

from model.demo import name_seasons, open_table, track_money
from model.storage.ledger import Ledger
from tests.benchmarks.app import from_fresh_start, in_y, season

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


def run(home):
    env = season(home, games=10_000)
    ledger = Ledger(Path(env["POKERLEDGER_DB"]))
    name_seasons(ledger, last_day=date.today())
    track_money(ledger, last_day=date.today())
    open_table(ledger)
    cases = [
        (name, partial(from_fresh_start, env, key, text, after), 1.5) for name, after, key, text in SCREENS
    ]
    in_y(cases, ROUNDS)
