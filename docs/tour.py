"""This module plays the night that tour.md describes on a phone's screen, and pictures each step."""

import time
from datetime import timedelta
from functools import partial

from docs.picture import picture
from model import clock
from model.planners import games, money
from model.storage.ledger import Ledger
from tests.terminal import ESC, PROGRAM, UP, Terminal, environment

PAUSE = 0.8  # The app ignores a key that saves unless the screen has stood for a moment.
EARLIER_GAME = [("Ann", 300), ("Bo", -100), ("阿明", -400), ("小雨", 200)]
DINNER = {"en": "dinner", "zh": "晚饭"}


def play_the_night(home, language):
    """Return the pictures of the evening, and those of the close."""
    ledger, day = Ledger(home / "ledger.db"), clock.default_day() - timedelta(days=1)
    ledger.write(partial(games.plan_add, request=games.NewGame(EARLIER_GAME, day)))
    ledger.write(partial(money.plan_start, treasurer="Ann", day=day))
    with Terminal([*PROGRAM, "--lang", language], environment(home), size=(40, 16)) as terminal:

        def after(*packets):
            for keys in packets:
                terminal.send(keys)
                time.sleep(PAUSE)
                terminal.settle()
            return picture(terminal.screen)

        terminal.expect("阿明")
        exempt = after("2")
        table = after("\r", "500\r", "\r", "\r", "\r", UP, "\r")
        dinner = after("s", "200\r", f"{DINNER[language]}\r", "Ann\r")
        preview = after("y", "f", "1100\r400\r700\r280\r20\r")
        settled = after("y")
        debts = after(ESC, "7")
    return [exempt, table, dinner], [preview, settled, debts]
