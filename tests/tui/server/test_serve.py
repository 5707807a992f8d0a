"""`serve`, through the real ssh client."""

import os
import re
import signal
import socket
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial

import pytest

from tests.serving import Server, eventually, needs_ssh, said
from tests.terminal import PROGRAM, Terminal, environment

pytestmark = [pytest.mark.slow, needs_ssh]
ADD = "add Ann=300 Bo=-100 Cy=-200 --yes"
SHEET = b"date,Ann,Bo,Cy\n2026-03-06,5,-5,0\n"


def test_enrolment_and_a_game_in_one_packet(cli, server):
    code = cli.json("members invite 阿明 --role scorekeeper")["code"]
    with server.app("phone", user=code) as app:
        app.expect("Enrolled as 阿明 (scorekeeper)")
        app.send("n阿明\r300\rBo\r-100\rCy\r-200\rwater\r\r").expect("Preview")
        app.send("y").expect("Saved").send("1q")
        eventually(lambda: app.settle() >= 0 and app.process.poll() is not None)
        assert app.process.returncode == 0
    assert cli.grosses() == [{"阿明": 300, "Bo": -100, "Cy": -200}] and cli.json("log")[0]["who"] == "阿明"
    for user in (code, "root"):
        done = server.run("phone", "board", user=user)
        assert "+272" in said(done) and not done.stderr
    again = server.run("laptop", "board", "-o", "BatchMode=yes", user=code)
    assert again.returncode == 255 and "used, expired or mistyped" in said(again)
    assert server.run("laptop", "board", user=cli.json("members invite 阿明")["code"].upper()).returncode == 0
    assert [(each["role"], each["keys"]) for each in cli.json("members")] == [("scorekeeper", 2)]


def test_what_it_prints_and_keeps(cli, tmp_path):
    cli.save("add Ann=300 Bo=-100 Cy=-200")
    with Terminal([*PROGRAM, "serve", "--port", "0"], environment(tmp_path), (120, 24)) as first:
        port, fingerprint = re.search(
            r"port (\d+).*?(SHA256:\S+)", first.expect("Ctrl+C").text, re.S
        ).groups()
        code = re.search(rf"ssh -p {port} (\w{{20}})@127.0.0.1", cli.ok("members invite Ann"))[1]
        taken = subprocess.run(
            [*PROGRAM, "serve", "--port", port], env=environment(tmp_path), capture_output=True
        )
        assert taken.returncode == 1 and "is in use" in said(taken) and "--port" in said(taken)
        first.send("\x03").expect("Stopped")
        assert first.process.wait(20) == 0
    with Server(tmp_path) as second:
        second.enrol("Bo")
        assert second.said["fingerprint"] == fingerprint
        assert fingerprint in said(
            subprocess.run(["ssh-keygen", "-lf", tmp_path / "known"], capture_output=True)
        )
    for name in ("members", "host-key", "host-key-rsa"):
        assert (tmp_path / f"ledger.db.{name}").stat().st_mode & 0o777 == 0o600
    cli.ok("backup copy.db"), cli.ok("export all.json")
    files = [path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()]
    assert not any(code.encode() in content for content in files)
    assert not any(b"SHA256:" in (tmp_path / name).read_bytes() for name in ("copy.db", "all.json"))


def test_a_members_own_row_language_and_window(season, server):
    with server.app(server.enrol("老周", "guest"), (80, 24)) as app:
        assert re.search(r"▸.*老周", app.expect("After-tax").text)
        app.send("l").expect("税后")
        app.resize(132, 30)
        app.expect("┤")  # the player's card, which only a wide window has
    with server.app("老周") as app, server.app(server.enrol("Bo")) as other:
        app.expect("税后"), other.expect("After-tax")


@pytest.mark.parametrize("mishap", ["dropped", "crashed", "stopped"])
def test_a_mishap_keeps_the_draft_and_leaves_no_process(cli, tmp_path, mishap):
    with Server(tmp_path) as server, server.app(server.enrol("Ann")) as app:
        app.expect("? menu").send("n阿明\r300\rBo\r-100").expect("off by +200")
        (child,) = server.children
        with server.app(server.enrol("Bo")) as other:
            other.expect("? menu")
            if mishap == "stopped":
                assert server.stop() == 0
                app.expect("The server has stopped")
            else:
                app.process.kill() if mishap == "dropped" else os.kill(child, signal.SIGKILL)
                eventually(lambda: child not in server.children)
                assert "unfinished" not in other.send("n").expect("New game").text
        with pytest.raises(ProcessLookupError):
            os.kill(child, 0)
    with Server(tmp_path) as server, server.app("Ann") as app:
        app.expect("? menu").send("n").expect("unfinished game")
        app.send("Cy\r-200\rwater\r\r").expect("Preview").send("y").expect("Saved")
    assert cli.grosses() == [{"阿明": 300, "Bo": -100, "Cy": -200}]


def test_a_line_dropped_in_mid_file_imports_nothing(cli, server):
    with subprocess.Popen(
        [*server.ssh(server.enrol("Ann")), "import - --yes"], stdin=subprocess.PIPE
    ) as client:
        client.stdin.write(SHEET)
        client.stdin.flush()
        eventually(lambda: server.children)
        client.kill()
    eventually(lambda: not server.children)
    assert cli.json("games") == []


def test_revoking_ends_an_open_connection(cli, server):
    with server.app(server.enrol("Ann")) as app:
        app.expect("? menu")
        unused = cli.json("members invite ann")["code"]
        cli.ok("members revoke ANN")
        app.expect("Your access has changed")
        assert app.process.wait(20) == 1 and server.children == []
    assert server.run("Ann", "board").returncode == server.run("Ann", "board", user=unused).returncode == 255
    assert cli.json("members") == [] and "not a member" in cli.refused("members revoke Ann")


def test_two_clients_race_for_one_code(server):
    for turn in range(3):
        code, keys = server.members.invite("Ann").code, [f"a{turn}", f"b{turn}"]
        list(map(server.ssh, keys))
        with ThreadPoolExecutor() as pool:
            won, lost = sorted(
                pool.map(partial(server.run, command="board", user=code), keys), key=lambda d: d.returncode
            )
        assert won.returncode == 0 and lost.returncode and "used, expired" in said(lost)
        assert len(server.members.by_key()) == turn + 1


def test_offering_a_key_without_its_signature_uses_up_nothing(server, tmp_path):
    code = server.members.invite("Ann").code
    server.ssh("half")
    (tmp_path / "half.key").write_bytes((tmp_path / "half.key.pub").read_bytes())  # the private half is lost
    assert server.run("half", "board", user=code).returncode == 255
    assert server.members.by_key() == {} and server.members.is_invited(code)


def test_commands_with_their_own_statuses(cli, server, tmp_path):
    run = partial(server.run, server.enrol("Ann"))
    assert (
        run(f"pokerledger {ADD} --note '阿明 家'").returncode
        == run("import - --yes", stdin=SHEET).returncode
        == 0
    )
    assert [game["note"] for game in cli.json("games")] == ["", "阿明 家"]
    assert run("add Ann=1 Bo=1 Cy=1 --yes").returncode == run("delete 1").returncode == 2
    (tmp_path / "out.xlsx").write_bytes(run("export - --format xlsx").stdout)
    cli.save("import out.xlsx --db copy.db")
    assert cli.json("board --db copy.db")["players"] == cli.json("board")["players"]
    with Terminal([*server.ssh("Ann", "-t"), "delete 1"], server.env) as asking:
        asking.expect("[y/N]").send("y\r").expect("Saved")
    assert len(cli.json("games")) == 1


@pytest.mark.parametrize("role", ["scorekeeper", "admin"])
def test_a_member_reaches_this_ledger_and_nothing_else(cli, server, tmp_path, role):
    cli.save(ADD)
    (tmp_path / "sheet.csv").write_bytes(SHEET)
    key, before = server.enrol("Ann", role), set(tmp_path.iterdir())
    refusals = {
        "There is no command": ["sh", "board; touch made", "$(touch made)"],
        "no files on the host": [
            "import {}/sheet.csv --yes",
            "import {} --yes",
            "export {}/a.csv",
            "backup {}/a.db",
        ],
        "cannot be used over": ["--db {}/a.db board", "board --db={}/a.db", "--member Bo undo --yes"],
        "Ask the ledger's host": ["serve", "recover ledger.db --yes", "demo"]
        + ["members"] * (role != "admin"),
        "quotation mark": ["board '"],
    }
    for message, commands in refusals.items():
        for command in commands:
            done = server.run(key, command.format(tmp_path))
            assert done.returncode == 2 and message in said(done), command
    settings = f"SetEnv=POKERLEDGER_DB={tmp_path}/a.db POKERLEDGER_USER=Bo"
    assert server.run(key, ADD, "-o", settings).returncode == 0 and cli.json("log")[-1]["who"] == "Ann"
    assert set(tmp_path.iterdir()) == before and len(cli.json("games")) == 2
    with server.app(key) as app:
        more = app.expect("After-tax").send("8").expect("Seasons").text
        assert "Backups" not in more and ("Members" in more) == (role == "admin")
        assert "sheet.csv" not in app.send(":import\r").expect("Paste").text
        app.send("\x1b").expect("Seasons").send(":export\r").expect("no files on the host")


def test_no_forwarding_and_no_file_transfer(server):
    key = server.enrol("Ann")
    with socket.create_server(("127.0.0.1", 0)) as own:
        target = f"127.0.0.1:{own.getsockname()[1]}"
        tunnel = subprocess.run(server.ssh(key, "-W", target), stdin=subprocess.DEVNULL, capture_output=True)
        assert tunnel.returncode == 255 and "open failed" in said(tunnel)
        back = server.run(key, "board", "-o", "ExitOnForwardFailure=yes", "-R", f"0:{target}")
        assert back.returncode == 255 and "forwarding failed" in said(back)
    assert "subsystem request failed" in said(server.run(key, "sftp", "-s"))
    assert server.run(key, "board", "-s").returncode and server.run(key, "scp -f ledger.db").returncode == 2


def test_a_guest_writes_nothing(cli, server, ledger):
    cli.save(ADD)
    key, before = server.enrol("Bo", role=None), ledger.path.read_bytes()
    for command in (ADD, "undo --yes", "table buy Bo 500", "import - --yes", "backup"):
        done = server.run(key, command, stdin=SHEET)
        assert done.returncode == 2 and "read-only" in said(done).lower(), command
    with server.app(key) as app:
        app.expect("+272").send("n").expect("ead-only")
    assert ledger.path.read_bytes() == before


def test_strangers_are_told_what_to_do(server):
    code = server.members.invite("Ann").code
    for key, user, message in [
        ("stranger", "anyone", "not enrolled"),
        (None, "anyone", "no passwords here"),
        (None, code, "ssh-keygen"),
    ]:
        done = server.run(key, "board", user=user)
        assert done.returncode == 255 and message in said(done) and "password)" not in said(done)
    with sqlite3.connect(server.members.path) as stored:
        stored.execute("UPDATE invitation SET expires = expires - 7 * 24 * 3600")
    assert "expired" in said(server.run("late", "board", user=code))


def test_limits(tmp_path):
    limits = {"MOST_APPS": 2, "PLACES_KEPT": 1, "MOST_CONNECTIONS_EACH": 1, "MOST_FAILURES": 2}
    with Server(tmp_path, **limits) as server, ExitStack() as apps:
        ann, bo, cy = map(server.enrol, ("Ann", "Bo", "Cy"))
        guest = server.enrol("Di", "guest")
        apps.enter_context(server.app(ann)).expect("? menu")
        assert "too many connections" in said(server.run(ann, "board"))
        assert "The server is full" in said(server.run(guest, "board"))
        apps.enter_context(server.app(bo)).expect("? menu")
        assert "The server is full" in said(server.run(cy, "board"))
        answers = [said(server.run("stranger", "board")) for _ in range(3)]
        assert ["Try again in a minute" in answer for answer in answers] == [False, False, True]


def test_a_client_that_never_logs_in_is_dropped(tmp_path):
    with (
        Server(tmp_path, LOGIN_SECONDS=1) as server,
        socket.create_connection(("127.0.0.1", server.port), timeout=20) as idle,
    ):
        assert idle.makefile("rb").read().startswith(b"SSH-2.0")  # The read ends when the server closes.


def test_trying_anothers_invitation_changes_nothing(server):
    key, code = server.enrol("Ann"), server.members.invite("Cy").code
    assert "for someone else" in said(server.run(key, "board", user=code))
    assert server.members.is_invited(code) and list(server.members.by_key().values()) == [
        ("Ann", "scorekeeper")
    ]


def test_a_server_that_ignores_signals_has_children_that_obey_them(cli, tmp_path):
    usual = {number: signal.signal(number, signal.SIG_IGN) for number in (signal.SIGHUP, signal.SIGINT)}
    try:
        server = Server(tmp_path, EXITING_SECONDS=600)  # A child that ignored SIGHUP would not be killed.
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler)
    with server:
        command = [*server.ssh(server.enrol("Ann"), "-t"), ADD.removesuffix(" --yes")]
        with Terminal(command, server.env) as asking:
            asking.expect("[y/N]").send("\x03").expect("Interrupted")
        with Terminal(command, server.env) as asking:
            asking.expect("[y/N]")
            cli.ok("members revoke Ann")
            assert asking.expect("Your access").text.index("Your access") > asking.text.index("[y/N]")
    assert cli.json("games") == []
