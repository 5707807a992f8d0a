"""The OpenSSH recipes of docs/sharing.md, through a real OpenSSH server on loopback."""

import getpass
import os
import re
import shlex
import shutil
import socket
import subprocess
import time
from pathlib import Path

import pytest

from tests.terminal import PROGRAM, ROOT, Terminal, environment

SSHD = shutil.which("sshd", path=f"/usr/sbin:{os.defpath}")
pytestmark = pytest.mark.skipif(
    not (SSHD and shutil.which("ssh")) and not os.environ.get("POKERLEDGER_REQUIRE_SSHD"),
    reason="OpenSSH is not installed (Debian: apt-get install openssh-server)",
)


MANUAL = (ROOT / "docs/sharing.md").read_text(encoding="utf-8")
OLD_LINE = (
    'restrict,pty,command="POKERLEDGER_USER=old /opt/pokerledger/bin/pokerledger --db /srv/poker/ledger.db"'
)


def here(recipe, home):
    """With the test's own folders and group in place of the host's."""
    env = environment(home)
    settings = " ".join(f"{name}={shlex.quote(env[name])}" for name in ("HOME", "PYTHONPATH"))
    recipe = recipe.replace("/opt/pokerledger/bin/pokerledger", f"env {settings} {shlex.join(PROGRAM)}")
    recipe = re.sub(r"(-g|-R) poker", rf"\1 {os.getgid()}", recipe)
    return recipe.replace("/srv/poker", str(home)).replace("/usr/local/bin", str(home / "bin"))


def follow(marker, home, cwd):
    """Runs the manual's block that holds `marker`, less the lines that change the host's accounts."""
    (block,) = [block for block in re.findall(r"```sh\n(.*?)```", MANUAL, re.S) if marker in block]
    script = re.sub(r"^(groupadd|usermod) .*\n", "", here(block, home), flags=re.M)
    subprocess.run(["sh", "-e", "-c", script], cwd=cwd, check=True, capture_output=True)


def authorized_keys(home):
    lines = [
        *re.findall(r"^(restrict.*) ssh-ed25519 \S+ (\w+)$", MANUAL, re.M),
        (OLD_LINE, "old"),
        ("", "login"),
    ]
    for options, name in lines:
        yield f"{here(options, home)} {(home / f'{name}.pub').read_text()}"


def run(*command):
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False)


@pytest.fixture
def ssh(tmp_path):
    """Gives the ssh command for a key's name."""
    for name in ("host", "ann", "guest", "old", "login"):
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", tmp_path / name], check=True)
    (tmp_path / "keys").write_text("".join(authorized_keys(tmp_path)))
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    if os.geteuid() == 0:
        Path("/run/sshd").mkdir(exist_ok=True)
    (tmp_path / "sshd_config").write_text(
        f"ListenAddress 127.0.0.1:{port}\nHostKey {tmp_path}/host\nAuthorizedKeysFile {tmp_path}/keys\n"
        "PidFile none\nStrictModes no\nPasswordAuthentication no\nKbdInteractiveAuthentication no\n"
        f"SetEnv PATH={tmp_path}/bin:/usr/bin:/bin HOME={tmp_path}\n"
    )
    (tmp_path / "known").write_text(f"[127.0.0.1]:{port} {(tmp_path / 'host.pub').read_text()}")
    with subprocess.Popen(
        [SSHD, "-D", "-e", "-f", tmp_path / "sshd_config"], stderr=subprocess.PIPE
    ) as server:
        try:
            assert b"listening" in server.stderr.readline()
            options = [
                "-F",
                "none",
                "-p",
                str(port),
                "-o",
                f"UserKnownHostsFile={tmp_path}/known",
                "-o",
                "IdentitiesOnly=yes",
            ]
            yield lambda name: ["ssh", *options, "-i", tmp_path / name, f"{getpass.getuser()}@127.0.0.1"]
        finally:
            server.terminate()


@pytest.mark.slow
def test_a_dropped_line_loses_nothing(cli, ssh, tmp_path):
    with Terminal(ssh("ann"), environment(tmp_path)) as terminal:
        terminal.expect("? menu").send("n阿明\r300\rBo\r-100").expect("off by +200")
    # Leaving the block killed the client. The app must now exit, which frees its draft.
    deadline = time.monotonic() + 20
    while list(tmp_path.rglob("*.lock")):
        assert time.monotonic() < deadline, "the app outlived its connection"
        time.sleep(0.05)
    with Terminal(ssh("ann"), environment(tmp_path)) as terminal:
        terminal.expect("? menu").send("n").expect("unfinished game")
        terminal.send("Cy\r-200\rwater\r\r").expect("Preview").send("y").expect("Saved")
    assert cli.grosses() == [{"阿明": 300, "Bo": -100, "Cy": -200}] and cli.json("log")[0]["who"] == "ann"


@pytest.mark.slow
def test_a_guest_can_only_look(cli, ssh, tmp_path):
    cli.save("add Ann=300 Bo=-100 Cy=-200")
    with Terminal(ssh("guest"), environment(tmp_path)) as terminal:
        terminal.expect("+272").send("n").expect("只读模式")
    done = run(*ssh("guest"), "pokerledger delete 1 --yes")
    assert done.returncode == 2 and "只读" in done.stderr and len(cli.json("games")) == 1
    assert "Player" in run(*ssh("guest"), "board --lang en").stdout


@pytest.mark.parametrize("name", ["ann", "old"])
@pytest.mark.slow
def test_a_forced_command_runs_what_was_asked_and_no_more(cli, ssh, tmp_path, name):
    assert run(*ssh(name), "add Ann=300 Bo=-100 Cy=-200 --yes").returncode == 0
    assert cli.json("log")[0]["who"] == name
    for asked in (f"export {tmp_path}/out.csv", f"board --db {tmp_path}/other.db", "members", "sh"):
        assert run(*ssh(name), asked).returncode == 2
    assert not (tmp_path / "out.csv").exists()


@pytest.mark.slow
def test_an_account_each_and_a_ledger_moved_in(cli, ssh, tmp_path):
    (tmp_path / "bin").mkdir()
    cli.save("add Ann=300 Bo=-100 Cy=-200 --db private/ledger.db")
    follow("groupadd", tmp_path, cwd=tmp_path)
    follow("chgrp", tmp_path, cwd=tmp_path / "private")
    assert run(*ssh("login"), "pokerledger add Ann=1 Bo=-1 Cy=0 --yes").returncode == 0
    assert "+273" in run(*ssh("login"), "pokerledger board").stdout and len(cli.json("games")) == 2
    shared = [tmp_path / "ledger.db", tmp_path / "ledger.db.backups", *tmp_path.glob("*.backups/*")]
    assert len(shared) == 4 and all(path.stat().st_mode & 0o060 == 0o060 for path in shared)
    assert list((tmp_path / "private").iterdir()) == []
