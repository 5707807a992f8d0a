"""Two apps and the commands work one table, with double taps, stray letters and stale screens.

Each record that an app writes is checked against the text that was on its screen when the person aimed.
POKERLEDGER_SEEDS sets how many seeds are run.
"""

import os
import random
import re
from collections import Counter

import pytest
from rich.cells import cell_len

NAMES = ["Ann", "Bo", "Cy", "Di", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu"]
STRAY = ["zy", "hazy", "okay", "v⏎", "dy", "^ry", "⎋t⏎", "⎋9okay", "y", "k", "j", "hi⏎", "sorry⏎⏎"]
TITLES = {
    "undo": "Undo",
    "redo": "Redo",
    "discard": "Discard the table",
    "settle": "Settle",
    "pay": "Payment",
}
FIELD = re.compile(r"─ ?(Buy-in|Cash-out) · ")  # This is the title of a form that asks for an amount.
TAPPABLE = re.compile(r"\[\+\d+\]|\[seat\]|(?<=:\d\d )#\d+|⏎ (rebuy|seat|record)|y (Undo|Redo|Save|Discard)")


def targets(lines):
    return [
        (cell_len(line[: hit.start()]), y) for y, line in enumerate(lines) for hit in TAPPABLE.finditer(line)
    ]


def assert_shown(entry, lines, tap):
    """`lines` were on screen when the person aimed, and `tap` is where they tapped, if they did."""
    screen = "\n".join(lines)
    words = " ".join(screen.split())
    cursor = re.compile(r"▸ \d\d:" if "Void which" in words else "▸")
    row = lines[tap[1]] if tap and "⏎" not in lines[tap[1]] else next(filter(cursor.search, lines), "")
    if entry["action"] in TITLES:
        assert f"Preview · {TITLES[entry['action']]}" in words, screen
        for item in entry["items"]:
            assert item["kind"] != "chips" or "↓" in lines[-1] or f"#{item['subject']} " in words, screen
        return
    (item,) = (item for item in entry["items"] if item["kind"] == "chips")
    name, amount = item["after"]["player"], item["after"]["amount"]
    if entry["action"] == "void_chips":
        assert re.search(rf"#{item['subject']} {name} \D+ {amount:,}\b", row), screen
    elif FIELD.search(screen):
        verb = "Buy-in" if entry["action"] == "buy_in" else "Cash-out"
        assert f"{verb} · {name}" in words and re.search(f"(Amount|Chips) {amount} ", words), screen
    else:
        assert entry["action"] == "buy_in" and f" {name} " in row and "left" not in row, screen
        assert f"[+{amount}]" in row or ("[seat]" in row and re.search(rf"(buy-in |\+){amount}\b", screen)), (
            screen
        )
    opened = any(item["kind"] == "night" and not item["before"] for item in entry["items"])
    assert not opened or "Later buy-ins" in words, screen


def other_phone(cli, dice):
    table = cli.json("table")
    stacks = " ".join(f"{seat['player']}=500" for seat in table["seats"] if seat["seated"])
    first = next((entry["id"] for entry in table["entries"] if not entry["void"]), 1)
    commands = [
        *[f"table buy {dice.choice(NAMES)} {dice.choice((200, 300, 500))}"] * 4,
        *[f"table void {first}"] * 2,
        f"table out {dice.choice(NAMES)} 100",
        f"table close {stacks} --spread everyone",
        *["undo"] * 3,
    ]
    cli(f"{dice.choice(commands)} --yes")


def next_move(app, dice):
    """Return a tap's place, or else keys, that a scorekeeper at this screen might send next."""
    in_form = FIELD.search(app.text)
    if not in_form and not re.search(r"Preview|Void which|\[seat\]|\[\+\d+\]", app.text):
        return None, "⎋⎋⎋2"
    if "Nothing was recorded" in app.words and in_form:
        return None, "⎋"
    if re.search(r"(Amount|Chips)\W*$", app.text, re.M):
        return None, dice.choice(("250", "500"))
    if dice.random() < 0.45 and (spots := targets(app.lines)):
        return dice.choice(spots), ""
    if dice.random() < 0.2:
        return None, dice.choice(STRAY)
    if "Preview" in app.text:
        return None, dice.choice("yyn")
    if "Void which" in app.text or in_form:
        return None, dice.choice("⏎⏎⏎⎋")
    return None, dice.choice(["⏎", "⏎", "↓", "↓↓↓↓", "v", "v", "z", "^r", "a250", "o40"])


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(int(os.environ.get("POKERLEDGER_SEEDS", "2"))))
def test_every_record_written_was_shown(cli, window, seed):
    dice, written = random.Random(seed), Counter()
    cli.save("add Ann=300 Bo=-100 Cy=-200"), cli.save("money start Ann --from-game 1")
    cli.save("players add", *NAMES[3:])
    for name in NAMES[:4]:
        cli.ok(f"table buy {name} 500")
    apps = [window(size=size).open_table() for size in ((40, 16), (80, 24))]
    for _ in range(110):
        app = dice.choice(apps)
        if dice.random() < 0.5:
            app.poll()
        lines, (tap, keys), after = app.lines, next_move(app, dice), 1.0
        if dice.random() < 0.3:
            other_phone(cli, dice)
            if dice.random() < 0.5:  # The screen changes while the finger is on its way.
                app.poll()
                after = 0.1
        last = cli.json("log --last 1")[0]["revision"]
        app.tap_at(tap, after=after) if tap else app.send(keys, after=after)
        if tap and dice.random() < 0.5:
            app.tap_at(tap, after=dice.choice((0, 0.15, 0.3)))
        saved = [entry for entry in cli.json("log --last 3") if entry["revision"] > last]
        assert len(saved) <= 1, "\n".join(lines)
        for entry in saved:
            assert_shown(entry, lines, tap)
            written["tap" if tap else "key"] += 1
    assert written["tap"] >= 3 and written["key"] >= 3 and cli.json("check")["ok"]
