"""Random keys, taps, pastes and resizes. POKERLEDGER_MONKEYS sets how many seeds are run."""

import os
import random

import pytest
from textual import events

from tests.window import keys_of, mouse, tap_at

KEYS = [
    *"122345677889???nnyyeedrvgpsamotuwclzhffi:,=/- 0.阿[]D",
    *"⏎⏎⏎⏎⏎⎋⎋⎋⎋↑↓↓←→⌫⇞⇟⇱⇲",
    "^s",
    "^d",
    "^z",
    "^r",
    "^n",
    "^g",
]
PASTES = ["", "[/]", "Ann +5\nBo -5\nCy 0", "1\n2\n3", "AsKs\nQdQc\nJh", "李四 输了200", "\x1b[A\0", "9" * 30]
SIZES = [(40, 16), (80, 24), (80, 24), (140, 40), (110, 12), (24, 8), (5, 3)]


def burst(dice, size):
    for _ in range(dice.randint(1, 6)):
        kind, where = dice.random(), [dice.randrange(side) for side in size]
        if kind < 0.7:
            yield from keys_of(dice.choice(KEYS))
        elif kind < 0.88:
            yield from tap_at(*where)
        elif kind < 0.94:
            yield mouse(dice.choice((events.MouseScrollDown, events.MouseScrollUp)), *where)
        else:
            yield events.Paste(dice.choice(PASTES))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(int(os.environ.get("POKERLEDGER_MONKEYS", "3"))))
def test_a_monkey_breaks_nothing(request, cli, window, seed):
    if seed % 3:
        request.getfixturevalue("tracked" if seed % 2 else "playing")
    dice, app = random.Random(seed), window()
    for _ in range(70):
        if not app.app.is_running:  # it found the way to quit
            app.close()
            app = window()
        if (chance := dice.random()) < 0.1:
            app.resize(dice.choice(SIZES))
        elif chance < 0.15:
            cli(
                dice.choice(
                    (f"add Ann={seed} Zed=-{seed} 阿明=0 --yes", "table buy Zed 50", "table out Bo 5")
                )
            )
            app.poll()
        app.feed(burst(dice, app.app.size))
        assert not app.app.is_running or app.app.focused, f"the keys have nowhere to go:\n{app.text}"
    assert cli.json("check")["ok"]
