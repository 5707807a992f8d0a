"""Slips whose outcome depends on real time, with the real program on a pty."""

import time

import pytest
from rich.cells import cell_len

from tests.terminal import PROGRAM, Terminal, environment

pytestmark = pytest.mark.slow
READING = 0.7  # This is how many seconds a person takes to see a screen and aim at it.


@pytest.fixture
def phone(tmp_path):
    return lambda: Terminal(PROGRAM, environment(tmp_path), size=(40, 16)).expect("? menu")


def aim(terminal, name, label):
    """Return the bytes of a tap on the label in this player's row."""
    terminal.settle(READING)
    y, row = next(
        (y, row) for y, row in enumerate(terminal.text.splitlines()) if name in row and label in row
    )
    x = cell_len(row.partition(label)[0]) + 2
    return f"\x1b[<0;{x};{y + 1}M\x1b[<0;{x};{y + 1}m"


def double_tap(terminal, tap):
    terminal.send(tap)
    time.sleep(0.15)
    terminal.send(tap).expect("count only once")


def bought(cli):
    return {seat["player"]: seat["bought"] for seat in cli.json("table")["seats"]}


def test_a_double_tap_on_seat_records_one_buy_in(cli, phone):
    cli.save("add Ann=300 Bo=-100 Cy=-200")
    cli.ok("table buy Ann 500")
    with phone() as terminal:
        double_tap(terminal, tap := aim(terminal.send("2").expect("[seat]"), "Bo", "[seat]"))
        assert bought(cli) == {"Ann": 500, "Bo": 500}
        terminal.settle(READING)
        terminal.send(tap).expect("1,500 in play")
    assert bought(cli) == {"Ann": 500, "Bo": 1000}


def test_a_second_tap_on_a_scrolled_table_charges_the_same_player(cli, phone):
    names = [f"P{letter}" for letter in "abcdefghijklmn"]
    for name in names:
        cli.ok(f"table buy {name} 500")
    with phone() as terminal:
        terminal.send("2").expect("[+500]").send("\x1b[F").expect("Pn").settle()
        top = terminal.text.splitlines()[4].split()[0]
        tap = aim(terminal, top, "[+500]")
        terminal.send(tap).expect("7,500 in play").settle(READING)
        terminal.send(tap).expect("8,000 in play")
    assert bought(cli) == dict.fromkeys(names, 500) | {top: 1500}


def test_a_double_tap_in_the_void_menu_buys_nobody_in(cli, phone):
    for line in ("buy Ann 500", "buy Bo", "buy Cy", "buy Cy"):
        cli.ok(f"table {line}")
    with phone() as terminal:
        tap = aim(terminal.send("2").expect("[+500]"), "Ann", "[+500]")
        terminal.send("v").expect("Void which").settle(READING)
        double_tap(terminal, tap)
    assert bought(cli) == {"Bo": 500, "Cy": 1000}


@pytest.mark.parametrize(("word", "preview"), [("zy", "Undo"), ("lazy", "撤销"), ("3dy", "Delete")])
def test_a_word_that_ends_in_y_saves_nothing(cli, phone, word, preview):
    cli.save("add Ann=300 Bo=-100 Cy=-200")
    cli.save("money start Ann --from-game 1")
    log = cli.json("log")
    with phone() as terminal:
        terminal.send(word).expect(preview).settle(READING)
        assert cli.json("log") == log
        terminal.send("y").settle(READING)
        while len(cli.json("log")) == len(log):
            assert terminal.settle(5), terminal.text
