"""`serve --web`, reached on a loopback port."""

import gzip
import os
import signal
import socket
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from threading import Event
from urllib.parse import urlsplit

import pytest

from model.storage.ledger import Ledger
from tests.serving import Server, eventually, needs_ssh
from tui.web import pages, server

pytestmark = pytest.mark.slow


def fetch(url, method="GET", **headers):
    address = urlsplit(url)
    with closing(HTTPConnection(address.netloc, timeout=30)) as connection:
        connection.request(method, address.path, headers={k.replace("_", "-"): v for k, v in headers.items()})
        response = connection.getresponse()
        response.body = response.read()
        return response


def connect(site):
    return socket.create_connection(("127.0.0.1", site.said["web_port"]), timeout=40)


def is_closed(connection):
    try:
        return connection.recv(1) == b""
    except ConnectionResetError:
        return True


def test_the_page_is_off_unless_asked_for(tmp_path, season):
    with Server(tmp_path) as plain:
        assert "web_port" not in plain.said and plain.web_process is None


def test_only_the_secret_path_answers_and_only_to_get_and_head(site):
    root = f"http://127.0.0.1:{site.said['web_port']}"
    assert [fetch(root + path).status for path in ("/", "/None")] == [404, 404]
    url = site.link()
    assert (fetch(url).status, fetch(url, "HEAD").status, fetch(url, "HEAD").body) == (200, 200, b"")
    for wrong in (f"{root}/", f"{root}/ledger.db", f"{url}/", f"{url}x", url[:-1], f"{root}/%ff%00"):
        assert (fetch(wrong).status, fetch(wrong).body) == (404, b"")
    assert {fetch(url, method).status for method in ("POST", "PUT", "DELETE", "OPTIONS")} == {405}


def test_the_headers_keep_the_page_private(site):
    url = site.link()
    page = fetch(url)
    assert page.getheader("Content-Security-Policy").startswith("default-src 'none';")
    assert "unsafe" not in page.getheader("Content-Security-Policy")
    assert page.getheader("Referrer-Policy") == "no-referrer"
    assert "noindex" in page.getheader("X-Robots-Tag")
    assert gzip.decompress(fetch(url, Accept_Encoding="gzip").body) == page.body
    assert fetch(url, If_None_Match=page.getheader("ETag")).status == 304


def test_the_secret_reaches_no_log_even_in_a_malformed_request(site):
    url = site.link()
    secret = url.rpartition("/")[2]
    fetch(url)
    for request in (f"GET /{secret} HTTP/9\r\n\r\n", f"GET /{secret} HTTP/1.1\r\nbad header\r\n\r\n"):
        with connect(site) as connection:
            connection.sendall(request.encode())
            connection.recv(1000)
    assert secret not in site.log + str(site.said)


def test_a_replaced_or_ended_link_stops_at_once(site, cli):
    old = site.link()
    assert fetch(old).status == 200
    new = site.link()
    assert (fetch(old).status, fetch(new).status) == (404, 200)
    cli.ok("members link --off")
    assert fetch(new).status == 404


def test_the_printed_link_has_the_served_port(site, cli):
    assert urlsplit(cli.json("members link")["url"]).port == site.said["web_port"]


def test_a_ledger_that_cannot_be_read_gives_a_plain_page_until_it_can(site, ledger):
    url, good = site.link(), ledger.path.read_bytes()

    def says(words):
        eventually(lambda: words.encode() in fetch(url).body)
        return fetch(url)

    says("Leaderboard")
    with closing(sqlite3.connect(ledger.path, isolation_level=None)) as writer:
        writer.execute("BEGIN EXCLUSIVE")
        assert says("The ledger is busy").status == 503
    says("Leaderboard")
    ledger.path.write_bytes(good[:5000] + bytes(len(good) - 5000))
    assert b"Leaderboard" not in says("may be damaged").body
    ledger.path.unlink()
    assert says("is missing").status == 503
    assert not ledger.path.exists()
    ledger.path.write_bytes(good)
    assert says("Leaderboard").status == 200


def test_the_page_is_built_once_for_each_save(ledger, season, cli, monkeypatch):
    builds, render = [], pages.render_page
    monkeypatch.setattr(pages, "_CHECK_SECONDS", 0)
    monkeypatch.setattr(
        pages, "render_page", lambda *given, **named: builds.append(1) or render(*given, **named)
    )
    cache = pages.PageCache(Ledger(ledger.path, read_only=True))
    first = {cache.current().version for _ in range(5)}
    cli.save("add Ann=10 Bo=-10 Cy=0")
    second = {cache.current().version for _ in range(5)}
    assert len(builds) == len(first | second) == 2


def test_a_slow_client_is_dropped(site):
    with connect(site) as connection:
        connection.sendall(b"GET /")
        assert is_closed(connection)


def test_idle_connections_beyond_the_limit_make_room_for_a_member(site):
    url = site.link()
    fetch(url)
    with ExitStack() as stack:
        oldest = stack.enter_context(connect(site))
        time.sleep(0.6)
        for _ in range(server.MOST_CONNECTIONS + 20):
            stack.enter_context(connect(site))
        oldest.settimeout(server.CONNECTION_SECONDS / 2)
        assert is_closed(oldest) and fetch(url).status == 200


@needs_ssh
def test_a_scorekeeper_saves_during_a_flood(site, cli):
    url, stop, key = site.link(), Event(), site.enrol("Ann")

    def flood():
        while not stop.is_set():
            assert fetch(url).status == 200

    with ThreadPoolExecutor(8) as pool:
        floods = [pool.submit(flood) for _ in range(8)]
        saved = site.run(key, "add Ann=10 Bo=-10 Cy=0 --note flood --yes")
        stop.set()
    assert saved.returncode == 0 and cli.json("games")[-1]["note"] == "flood"
    assert not any(each.exception() for each in floods)
    assert os.getpriority(os.PRIO_PROCESS, site.web_process) > os.getpriority(os.PRIO_PROCESS, 0)


def test_the_page_comes_back_if_its_process_dies(site):
    url = site.link()
    fetch(url)
    os.kill(site.web_process, signal.SIGKILL)
    assert fetch(url).status == 200


def test_the_page_ends_with_a_killed_server(site):
    fetch(site.link())
    site.process.kill()

    def is_refused():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", site.said["web_port"])) != 0

    eventually(is_refused)
