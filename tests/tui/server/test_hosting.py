"""What an ordinary host meets with `serve`: roles, mistakes, faults and limits, through the real client."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import date
from functools import partial

import pytest

from model.demo import plan_season
from model.planners.players import plan_new_players
from model.storage.ledger import Ledger
from tests.serving import Server, eventually, needs_ssh, said
from tests.terminal import ROOT, environment

pytestmark = [pytest.mark.slow, needs_ssh]
ADD = "add Ann=300 Bo=-100 Cy=-200 --yes"
SHEET = b"date,Ann,Bo,Cy\n2026-03-06,5,-5,0\n"


def test_the_invitations_line_works_and_the_app_opens_in_its_language(cli, season, server):
    invitation = cli.json("members invite 老周 --lang zh --address 127.0.0.1")
    assert invitation["line"] == f"ssh -p {server.port} {invitation['code']}@127.0.0.1"
    assert invitation["fingerprint"] == server.said["fingerprint"]
    done = server.run("phone", "--version", user=invitation["code"])
    assert done.stderr.decode().splitlines()[-1] == "已登记为 老周（访客）。" and "ssh-keygen" not in said(
        done
    )
    with server.app("phone", size=(40, 16)) as app:
        app.expect("当前身份：老周（访客）").expect("税后")
    eventually(lambda: "老周 disconnected" in server.log and "老周 lost the connection" in server.log)


def test_an_admin_manages_members_from_their_own_phone(cli, server):
    admin = partial(server.run, server.enrol("Ann", "admin"))
    bo = server.enrol("Bo")
    assert json.loads(admin("members role Bo guest --json").stdout)[1]["role"] == "guest"
    assert "read-only" in said(server.run(bo, ADD))
    assert "lock you out" in said(admin("members revoke ann"))
    admin("members role Bo scorekeeper")

    code = json.loads(admin("members invite Bo --replace --json").stdout)["code"]
    assert server.run(bo, "board").returncode == 255
    assert server.run("new-phone", ADD, user=code).returncode == 0

    unused = json.loads(admin("members invite Bo --json").stdout)["code"]
    admin("members cancel Bo")
    assert server.run("laptop", "board", user=unused).returncode == 255
    assert server.run("new-phone", "board").returncode == 0


def test_failures_from_one_address_do_not_stop_an_enrolled_key(tmp_path):
    with Server(tmp_path, MOST_FAILURES=2) as server:
        ann, code = server.enrol("Ann"), server.members.invite("Bo").code
        for _ in range(3):
            server.run("stranger", "board")
        assert "Try again in a minute" in said(server.run("Bo", "board", user=code))
        done = server.run(ann, "board")
        assert done.returncode == 0 and not done.stderr


# Python runs this at start-up. It makes `check` wait, with its session open, for as long as a file exists.
PAUSE_THE_CHECK = """
import pathlib, time
from model.storage import check as checking

def check(session, real_check=checking.check):
    paused = pathlib.Path(__file__).with_name("paused")
    paused.touch()
    while paused.exists():
        time.sleep(0.05)
    return real_check(session)

checking.check = check
"""


def test_a_guests_check_does_not_hold_up_a_save(cli, ledger, tmp_path):
    cli.save("add Ann=300 Bo=-100 Cy=-200")
    (tmp_path / "sitecustomize.py").write_text(PAUSE_THE_CHECK)
    env, paused = environment(tmp_path, PYTHONPATH=f"{ROOT}:{tmp_path}"), tmp_path / "paused"
    with Server(tmp_path, env=env) as server, ThreadPoolExecutor() as pool:
        checked = pool.submit(server.run, server.enrol("Di", "guest"), "check --json")
        eventually(paused.exists)
        try:
            Ledger(ledger.path, wait=10).write(partial(plan_new_players, names=["Ed"]))
        finally:
            paused.unlink()
        assert json.loads(checked.result().stdout) == {"ok": True, "games": 1, "players": 3}
    assert len(cli.json("players")) == 4


KILLED_IN_MID_SAVE = """
import os, sqlite3, sys
connection = sqlite3.connect(sys.argv[1])
connection.executescript("PRAGMA cache_size = 1; PRAGMA foreign_keys = 0")
connection.executescript("BEGIN; DELETE FROM result; DELETE FROM log_item")
os._exit(1)
"""


def test_the_server_rolls_back_a_save_that_was_killed(ledger, season, server):
    guest = server.enrol("Di", "guest")
    subprocess.run([sys.executable, "-c", KILLED_IN_MID_SAVE, ledger.path], check=False)
    assert json.loads(server.run(guest, "board --json").stdout)["players"][0]["net"] == 4463


def test_a_killed_server_leaves_no_orphan_that_saves_half_a_file(cli, server):
    with subprocess.Popen(
        [*server.ssh(server.enrol("Ann")), "import - --yes"], stdin=subprocess.PIPE
    ) as client:
        client.stdin.write(SHEET)
        client.stdin.flush()
        eventually(lambda: server.children)
        time.sleep(0.5)
        orphans = server.processes
        server.process.kill()
        eventually(lambda: not any(os.path.exists(f"/proc/{pid}/fd/0") for pid in orphans))
    assert cli.json("games") == []


def test_a_damaged_members_file_is_named_with_its_own_remedy(cli, server):
    ann = server.enrol("Ann")
    server.members.path.write_bytes(b"not a database" * 100)
    assert "cannot read its list of members" in said(server.run(ann, "board"))
    for text in (server.log, cli("members").err):
        assert "The members file is damaged" in text and "pokerledger recover" not in text


def test_a_file_piped_to_a_forced_terminal_is_imported(cli, tmp_path):
    with Server(tmp_path, SECONDS_AFTER_LAST_KEY=1) as server:
        ann = server.enrol("Ann")
        assert server.run(ann, "import - --yes", "-tt", stdin=SHEET.decode().encode("utf-16")).returncode == 0
        assert server.run(ann, "delete 1", "-tt").returncode == 1  # Nobody can answer its question.
    assert cli.grosses() == [{"Ann": 5, "Bo": -5, "Cy": 0}]


def test_likely_mistakes_are_explained_to_the_member_and_in_the_log(server, tmp_path):
    code = server.members.invite("Ann").code
    for user in (f"{code} ", f"{code}@example.org"):
        line = server.ssh("phone", "-l", user)
        done = subprocess.run([*line[:-1], "127.0.0.1", "board"], env=server.env, capture_output=True)
        assert "the invitation's code alone" in said(done)

    (askpass := tmp_path / "askpass").write_text(f"#!/bin/sh\necho {code}\n")
    askpass.chmod(0o755)
    server.env |= {"SSH_ASKPASS": str(askpass), "SSH_ASKPASS_REQUIRE": "force"}
    assert "not the password" in said(server.run(None, "board", "-o", "PreferredAuthentications=password"))

    subprocess.run(
        ["ssh-keygen", "-q", "-t", "rsa", "-b", "2048", "-N", "", "-f", tmp_path / "old.key"], check=True
    )
    assert "SHA-1" in said(server.run("old", "board", "-o", "PubkeyAcceptedAlgorithms=ssh-rsa", user=code))

    reasons = ("more than the code", "typed as the password", "signs with SHA-1")
    eventually(lambda: all(reason in server.log for reason in reasons))
    assert server.members.is_invited(code) and code not in server.log


def test_a_client_without_ed25519_gets_the_other_host_key(server, tmp_path):
    code = server.members.invite("Ann").code
    assert server.run("Ann", "board", "-o", "HostKeyAlgorithms=rsa-sha2-256", user=code).returncode == 0
    assert "ssh-rsa" in (tmp_path / "known").read_text()


def test_each_session_has_a_process_that_was_ready_and_served_nobody_else(server):
    ann, served = server.enrol("Ann"), []
    for _ in range(2):
        ready = eventually(server.idle_process)
        with server.app(ann) as app:
            app.expect("? menu")
            assert server.children == [ready] and ready not in served
        served.append(ready)
    os.kill(eventually(server.idle_process), signal.SIGKILL)
    eventually(lambda: not server.processes)
    assert server.run(ann, "board").returncode == 0


def test_connections_that_are_dropped_leave_nothing_behind(ledger, tmp_path):
    """POKERLEDGER_CONNECTIONS sets how many connect. Half are killed, some of them with output pending."""
    ledger.write(partial(plan_season, last_day=date(2026, 12, 18), games=400))
    with Server(tmp_path) as server:
        ann = server.enrol("Ann")

        def connect(number):
            options = ["-tt"] * (number % 4 == 1)
            command = {1: [], 3: ["export - --format json"]}.get(number % 4, ["--version"])
            line = [*server.ssh(ann, *options), "--", *command]
            with subprocess.Popen(line, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as client:
                assert client.stdout.read(5)
                if number % 2:
                    client.kill()

        eventually(server.idle_process)
        before = server.descriptors
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(connect, range(int(os.environ.get("POKERLEDGER_CONNECTIONS", "12")))))
        eventually(lambda: server.idle_process() and server.descriptors <= before)


def test_the_limits_on_logging_in(tmp_path):
    with Server(tmp_path, MOST_KEYS_TRIED=2, MOST_LOGGING_IN_FROM_ONE=2) as server, ExitStack() as held:
        ann = server.enrol("Ann")
        wrong = [f"IdentityFile={tmp_path}/{name}.key" for name in ("a", "b") if server.ssh(name)]
        third_key = [
            *server.ssh("c")[:-1],
            "-o",
            wrong[0],
            "-o",
            wrong[1],
            "-i",
            tmp_path / "Ann.key",
            "127.0.0.1",
        ]
        assert subprocess.run([*third_key, "board"], env=server.env, capture_output=True).returncode == 255
        for _ in range(2):
            held.enter_context(socket.create_connection(("127.0.0.1", server.port))).recv(7)
        assert server.run(ann, "board").returncode == 255


def test_the_limit_on_all_who_are_logging_in(tmp_path):
    with Server(tmp_path, MOST_LOGGING_IN=1) as server:
        ann = server.enrol("Ann")
        with socket.create_connection(("127.0.0.1", server.port)) as held:
            held.recv(7)
            assert server.run(ann, "board").returncode == 255
        eventually(lambda: server.run(ann, "board").returncode == 0)


def test_the_limit_on_sessions_and_a_line_that_goes_silent(tmp_path):
    with Server(tmp_path, MOST_SESSIONS=1, KEEPALIVE_SECONDS=1) as server:
        ann, shared = server.enrol("Ann"), ["-S", "control"]
        master = [*server.ssh(ann, "-M", *shared), "import - --yes"]
        with subprocess.Popen(master, stdin=subprocess.PIPE, env=server.env) as client:
            eventually(lambda: server.children)
            assert "Session open refused" in said(server.run(ann, "board", *shared))
            client.send_signal(signal.SIGSTOP)
            eventually(lambda: not server.children and "lost the connection" in server.log)
            client.kill()
