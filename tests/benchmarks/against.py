"""Time this checkout side by side with another: python -m tests.benchmarks.against CHECKOUT [WORD]...

The words pick the cases whose names hold one of them. POKERLEDGER_ROUNDS sets how often each is timed.
"""

import os
import sys
import tempfile
from functools import partial
from pathlib import Path

from tests.benchmarks import app, previews, screens
from tests.benchmarks.measuring import report, side_by_side, wall_time
from tests.terminal import PROGRAM, ROOT

ROUNDS = int(os.environ.get("POKERLEDGER_ROUNDS", "7"))
FIRST_FRAME, MOST_SLOWER = 1.1, 1.2


def cases(home, checkout):
    """Return each case's timing function and its limit, by its name. Each checkout writes its own ledgers."""
    home.mkdir()
    env = app.season(home / "plain", games=10_000, checkout=checkout)
    found = {
        "The first frame": (partial(app.start_up, env), FIRST_FRAME),
        "The board command": (partial(wall_time, [*PROGRAM, "board"], env), MOST_SLOWER),
        "A game in one packet": (partial(app.from_fresh_start, env, app.GAME, "Preview"), MOST_SLOWER),
    }
    for part in (screens, previews):
        own = part.cases(home / part.__name__, checkout)
        found |= {name: (measure, MOST_SLOWER) for name, measure, _ in own}
    return found


def compare(ours, theirs, words, rounds=ROUNDS):
    for name, (measure, most) in ours.items():
        if name in theirs and (not words or any(word in name for word in words)):
            new, old, ratio = side_by_side(measure, theirs[name][0], rounds)
            report(f"{name}: {new * 1000:.0f} ms against {old * 1000:.0f}", ratio, "×", most)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        other = cases(Path(folder, "theirs"), Path(sys.argv[1]).absolute())
        compare(cases(Path(folder, "ours"), ROOT), other, words=sys.argv[2:])
