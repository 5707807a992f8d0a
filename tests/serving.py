"""`pokerledger serve` on a loopback port, and the real ssh client to reach it."""

import json
import os
import shutil
import subprocess
import sys
import time

import pytest

from model.members import Members
from model.page_link import PageLink
from tests.terminal import Terminal, environment

needs_ssh = pytest.mark.skipif(
    not shutil.which("ssh") and not os.environ.get("POKERLEDGER_REQUIRE_SSHD"),
    reason="the OpenSSH client is not installed (Debian: apt-get install openssh-client)",
)


def said(done):
    return (done.stdout + done.stderr).decode()


def eventually(condition, seconds=20):
    """Wait until the condition gives a true value, and return that value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never came about"
        time.sleep(0.05)
    return value


def _has_no_input(process):
    return os.path.realpath(f"/proc/{process}/fd/0") == os.devnull


class Server:
    def __init__(self, home, options=(), env=None, **limits):
        self.home, self.env = home, env or environment(home)
        self.members = Members(home / self.env["POKERLEDGER_DB"])
        start = f"from tui.server import limits; vars(limits).update({limits}); import tui.__main__"
        with (home / "server.log").open("ab") as log:
            command = [sys.executable, "-c", start, "serve", "--port", "0", "--json", *options]
            # A process that is still starting has the server's input, so `children` needs that to be empty.
            self.process = subprocess.Popen(
                command, env=self.env, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=log
            )
        self.said = json.loads(self.process.stdout.readline())
        self.port = self.said["port"]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        assert "Traceback" not in self.log, self.log

    def stop(self):
        self.process.terminate()
        self.process.stdout.close()
        return self.process.wait(20)

    @property
    def processes(self):
        listed = subprocess.run(["ps", "-A", "-o", "ppid=,pid="], capture_output=True, text=True, check=True)
        pairs = [map(int, line.split()) for line in listed.stdout.splitlines()]
        return [child for parent, child in pairs if parent == self.process.pid]

    @property
    def children(self):
        """Return the processes that are serving a session. The one that is kept ready has no input yet."""
        return [child for child in self.processes if not _has_no_input(child) and child != self.web_process]

    def idle_process(self):
        """Return the process that is kept ready, if the server has no other. Otherwise return None.

        The processes are listed only once, because a session that is ending may vanish between two lists.
        """
        processes = self.processes
        return processes[0] if len(processes) == 1 and _has_no_input(processes[0]) else None

    @property
    def web_process(self):
        listed = subprocess.run(["pgrep", "-P", str(self.process.pid), "-f", "tui.web"], capture_output=True)
        return int(listed.stdout) if listed.stdout else None

    def link(self):
        """Make a new link to the members' page, and return its URL on the loopback address."""
        link = PageLink(self.members)
        link.renew()
        return f"http://127.0.0.1:{self.said['web_port']}/{link.secret}"

    @property
    def descriptors(self):
        return len(os.listdir(f"/proc/{self.process.pid}/fd"))

    @property
    def log(self):
        return (self.home / "server.log").read_text()

    def ssh(self, key, *options, user="anyone"):
        """`key` names a key, which is made on first use. With None, the client has none."""
        path = self.home / f"{key}.key"
        if key and not path.exists():
            subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path], check=True)
        settings = [
            f"UserKnownHostsFile={self.home}/known",
            "StrictHostKeyChecking=accept-new",
            "IdentitiesOnly=yes",
            f"IdentityFile={path if key else 'none'}",
        ]
        flags = [part for setting in settings for part in ("-o", setting)]
        return ["ssh", "-F", "none", "-p", str(self.port), *flags, *options, f"{user}@127.0.0.1"]

    def run(self, key, command, *options, user="anyone", stdin=b""):
        line = [*self.ssh(key, *options, user=user), "--", command]
        return subprocess.run(line, input=stdin, env=self.env, capture_output=True, timeout=60, check=False)

    def enrol(self, name, role="scorekeeper"):
        done = self.run(name, "--version", user=self.members.invite(name, role).code)
        assert done.returncode == 0, done.stderr
        return name

    def app(self, key, size=(80, 24), user="anyone"):
        return Terminal(self.ssh(key, user=user), self.env, size)
