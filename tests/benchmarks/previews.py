"""From the key to the complete preview, for the changes that reach all of 10,000 games."""

from functools import partial

from tests.benchmarks.app import copy_after, from_fresh_start, has_released_keys, in_y, season
from tests.terminal import ROOT

ROUNDS = 5
END = "\x1b[F"


def cases(home, checkout=ROOT):
    plain = season(home, games=10_000, checkout=checkout)
    new_rules = copy_after(plain, "rules", "rules set rate=0.25")
    recalculated = copy_after(new_rules, "retaxed", "retax")
    retax, retax_key, opening = ["5", ":recalculate all"], "\r", ["8", "\r", ":set the opening", "\r"]
    if has_released_keys(checkout):
        retax, retax_key, opening = ["5"], "t", ["7", "o"]
    previews = [
        ("New rules, with their count", plain, ["5", "e", "0.25"], "\r", "would not give"),
        ("Recalculating every tax", new_rules, retax, retax_key, "Preview"),
        ("Recalculating, when nothing changes", plain, retax, retax_key, "Preview"),
        ("Deleting game 1, with its later games", plain, ["3", END], "d", "later games would"),
        ("An opening total, with its later games", plain, [*opening, "-9000"], "\r", "later game"),
        ("Undoing the recalculation", recalculated, [], "z", "Preview"),
        ("Undoing the import of every game", plain, [], "z", "Preview"),
    ]
    found = [
        (label, partial(from_fresh_start, env, key, text, after), 2)
        for label, env, after, key, text in previews
    ]
    if not has_released_keys(checkout):
        for label, rate in (
            ("Trying a rule", "0.25"),
            ("Trying a rule that reads history", "15%+history/10^7"),
        ):
            found.append(
                (label, partial(from_fresh_start, plain, "\r", "would change", ["5", "\r", rate]), 3)
            )
    return found


def run(home):
    in_y(cases(home), ROUNDS)
