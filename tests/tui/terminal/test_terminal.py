"""The real program on a real pty."""

import signal
import subprocess
import sys
import time

import pytest

from tests.terminal import DOWN, ESC, PROGRAM, Terminal, environment

pytestmark = pytest.mark.slow

GAME = "nAnn\r300\rBo\r-100\rCy\r-200\rwater\r\ry"
MORE = "nCy\r19\x7f00\rBo\r-55\x7f0\rAnn\r-50\rwater\r\rynDee\r7\x7f\x7f80\rAnn\r-40\rBo\r-50\rwater\r10\ry"
SAVED = {"Ann": 300, "Bo": -100, "Cy": -200}


@pytest.fixture
def app(tmp_path):
    def start(*arguments, size=(80, 24), ready="? menu", **env):
        return Terminal([*PROGRAM, *arguments], environment(tmp_path, **env), size).expect(ready)

    return start


def test_games_in_one_packet(cli, app):
    with app() as terminal:
        terminal.send(GAME + MORE).expect("Saved: game #3")
        terminal.send("q").settle()
        assert terminal.process.wait(10) == 0
    assert cli.grosses() == [SAVED, {"Cy": 100, "Bo": -50, "Ann": -50}, {"Dee": 80, "Ann": -40, "Bo": -50}]


def test_nothing_is_saved_after_an_unbalanced_game(cli, app):
    with app() as terminal:
        terminal.send(GAME.replace("300", "301") + MORE * 60).expect("Off by +1").settle(0.5)
        assert cli.grosses() == []
        terminal.send("Ann\r300\x13y").expect("Saved")
    assert cli.grosses() == [SAVED]


def test_keys_typed_before_start_up(cli, tmp_path):
    with Terminal(PROGRAM, environment(tmp_path)) as terminal:
        terminal.send(GAME).expect("Saved")
    assert cli.grosses() == [SAVED]


@pytest.mark.parametrize("end", ["hang-up", signal.SIGHUP, signal.SIGTERM, signal.SIGKILL])
def test_the_draft_outlives_the_process(cli, app, end):
    with app() as terminal:
        terminal.send(GAME[:16]).expect("-100")
        terminal.hang_up() if end == "hang-up" else terminal.process.send_signal(end)
        terminal.process.wait(10)
    with app() as terminal:
        terminal.send("n").expect("unfinished").send(GAME[17:]).expect("Saved")
    assert cli.grosses() == [SAVED]


def test_awkward_input(cli, app):
    with app(size=(40, 16), LANG="C", NO_COLOR="1") as terminal:
        terminal.send("n").expect("New game").send("张三".encode("gbk") + b"\r").expect("Set its encoding")
        terminal.send("欧阳小明同学甲\r").expect("欧阳小明")
        terminal.send("\x1b[200~欧阳小明同学甲 +30\rBo -10\rCy -5\x1b[201~").expect("off by +15")
        terminal.send(f"zz{ESC}Bo\r\x1b[")
        time.sleep(0.3)  # the rest of the arrow key is late
        terminal.send(DOWN[2:] + "-20").expect("balanced")
        terminal.resize(100, 30)
        terminal.expect("History").send("\x13y").expect("Saved")
        assert b"38;5" not in terminal.received
    assert cli.grosses() == [{"欧阳小明同学甲": 30, "Bo": -10, "Cy": -20}]


def test_an_open_app_follows_other_saves_and_is_otherwise_silent(cli, app):
    with app("--read-only") as terminal:
        cli.save("add Ann=300 Bo=-100 Cy=-200")
        terminal.expect("+272").send("c").expect("Copied").settle()
        assert b"\x1b]52;c;" in terminal.received and terminal.settle(1.1) == 0


def test_the_cursor_sits_at_the_caret(app):
    with app() as terminal:
        terminal.send("nAn").expect("Name An")
        cursor = terminal.screen.cursor
        assert not cursor.hidden and terminal.text.splitlines()[cursor.y][: cursor.x] == " Name An"


def test_the_demo_leaves_nothing_behind(app, tmp_path):
    with app("demo", ready="阿明", TMPDIR=str(tmp_path)) as terminal:
        terminal.send("q").settle()
        assert terminal.process.wait(10) == 0 and list(tmp_path.iterdir()) == []


def test_a_command_asks_again_when_its_preview_went_stale(cli, app):
    with app("add", "Ann=300", "Bo=-100", "Cy=-200", ready="Save?") as terminal:
        cli.save("players opening Ann 3000")
        terminal.send("y\ry\r").expect("3,000").settle(0.3)
        assert cli.grosses() == []
        terminal.send("y\r").expect("Saved")
    assert cli.column(1, "tax")["Ann"] == 58


def test_a_paste_that_never_ends_frees_the_keys(cli, app):
    with app() as terminal:
        terminal.send("n\x1b[200~abc").expect("did not arrive whole")
        terminal.send(GAME[1:]).expect("Saved").send("\x1b[200~abc").send("\x11").settle()
        assert terminal.process.wait(10) == 0
    assert cli.grosses() == [SAVED]


def test_an_unknown_key_stops_the_digits_after_it(cli, app):
    with app() as terminal:
        terminal.send("nAnn\r-300\rBo\r\x1bOS100\rCy\r200\rwater\r\ry").expect("not understood").settle()
        assert "100" not in terminal.text and cli.grosses() == []


def test_taps_are_asked_for_and_can_be_given_back(cli, app):
    cli.save("add Ann=300 Bo=-100 Cy=-200")
    with app() as terminal:
        assert b"\x1b[?1000h" in terminal.received and b"?1003h" not in terminal.received
        terminal.send("\x1b[<0;30;1M\x1b[<0;30;1m").expect("To pool").send("c").expect("Copied")
        assert b"\x1b[?1000l" in terminal.send("m").expect("selects text").received
    with app("--no-mouse") as terminal:
        assert b"\x1b[?1000h" not in terminal.received


def test_start_up_imports_nothing_heavy(tmp_path):
    code = "import sys, tui.cli.launch, tui.app, tui.features.board.commands; print(*sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", code], env=environment(tmp_path), capture_output=True, check=True
    )
    heavy = {
        "aiohttp",
        "asyncssh",
        "ifaddr",
        "jinja2",
        "segno",
        "numpy",
        "plotext",
        "pypinyin",
        "python_calamine",
        "xlsxwriter",
        "tui.common.screens.preview",
        "tui.features.hands.pane",
    }
    assert heavy.isdisjoint(done.stdout.decode().split())


@pytest.mark.parametrize(
    "exported", [{"COLUMNS": "80"}, {"COLUMNS": "200", "LINES": "60"}, {"COLUMNS": "20"}]
)
def test_the_app_follows_the_real_size_of_the_terminal(cli, app, exported):
    cli.save("add Ann=300 Bo=-100 Cy=-200")
    with app(size=(44, 16)) as plain, app(size=(44, 16), **exported) as misled:
        for terminal in (plain, misled):
            terminal.expect("-200").settle()
        assert misled.text == plain.text


def test_option_keys_move_and_delete_by_a_word_and_keep_the_form(cli, app):
    with app() as terminal:
        terminal.send("8\r").expect("add").send("a").expect("Name")
        terminal.send("Ann Old Lee\x1bb\x1b\x7fMay \x1bf Jr").expect("Ann May Lee Jr")
