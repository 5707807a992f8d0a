"""The `authorized_keys` recipes of docs/sharing.md, through a real OpenSSH server on loopback."""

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


def authorized_keys(home):
    env = environment(home)
    settings = " ".join(f"{name}={shlex.quote(env[name])}" for name in ("HOME", "PYTHONPATH"))
    manual = (ROOT / "docs/sharing.md").read_text(encoding="utf-8")
    for options, name in re.findall(r"^(restrict.*) ssh-ed25519 \S+ (\w+)$", manual, re.M):
        options = options.replace("/opt/pokerledger/bin/pokerledger", f"{settings} {shlex.join(PROGRAM)}")
        yield f"{options.replace('/srv/poker', str(home))} {(home / f'{name}.pub').read_text()}"


@pytest.fixture
def ssh(tmp_path):
    """Gives the ssh command for a key's name."""
    for name in ("host", "ann", "guest"):
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", tmp_path / name], check=True)
    (tmp_path / "keys").write_text("".join(authorized_keys(tmp_path)))
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    if os.geteuid() == 0:
        Path("/run/sshd").mkdir(exist_ok=True)
    (tmp_path / "sshd_config").write_text(
        f"ListenAddress 127.0.0.1:{port}\nHostKey {tmp_path}/host\nAuthorizedKeysFile {tmp_path}/keys\n"
        "PidFile none\nStrictModes no\nPasswordAuthentication no\nKbdInteractiveAuthentication no\n"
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


def test_a_dropped_line_loses_nothing(cli, ssh, tmp_path):
    with Terminal(ssh("ann"), environment(tmp_path)) as terminal:
        terminal.expect("? help").send("n阿明\r300\rBo\r-100").expect("off by +200")
    # Leaving the block killed the client. The app must now exit, which frees its draft.
    deadline = time.monotonic() + 20
    while list(tmp_path.rglob("*.lock")):
        assert time.monotonic() < deadline, "the app outlived its connection"
        time.sleep(0.05)
    with Terminal(ssh("ann"), environment(tmp_path)) as terminal:
        terminal.expect("? help").send("n").expect("unfinished game")
        terminal.send("Cy\r-200\rwater\r\r").expect("Preview").send("y").expect("Saved")
    assert cli.grosses() == [{"阿明": 300, "Bo": -100, "Cy": -200}] and cli.json("log")[0]["who"] == "ann"


def test_a_guest_can_only_look(cli, ssh, tmp_path):
    cli.save("add Ann=300 Bo=-100 Cy=-200")
    with Terminal(ssh("guest"), environment(tmp_path)) as terminal:
        terminal.expect("+272").send("n").expect("只读模式")
    done = subprocess.run(
        [*ssh("guest"), "pokerledger delete 1 --yes"],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        check=True,
    )
    assert b"+272" in done.stdout and b"ssh -t" in done.stderr and len(cli.json("games")) == 1
