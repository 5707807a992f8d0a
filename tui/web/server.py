"""This module is the process that serves the members' page. `serve` starts it on a listening socket.

It is a process of its own, at a low priority, so that a flood of requests delays no save and no SSH session.
"""

import asyncio
import hmac
import logging
import os
import socket
import sys
import time
from pathlib import Path

from aiohttp import web

from engine.errors import Failed
from model.members import Members
from model.page_link import PageLink
from model.storage.files import status_of
from model.storage.ledger import BRIEF, Ledger
from tui.common.words import set_language
from tui.features.page.render import content_policy
from tui.web.pages import PageCache

# docs/page.md lists these limits.
MOST_CONNECTIONS = 200  # Beyond this many, the oldest are closed.
CONNECTION_SECONDS = 20  # A client has this long to send its request and to read the answer.
_SWEEP_SECONDS = 0.25
_LOW_PRIORITY = 15


class _Secret:
    """A _Secret checks a request's path against the secret in the web page's link.

    The secret is read again whenever the members file changes.
    """

    def __init__(self, members: Members) -> None:
        self._members = members
        self._secret: str | None = None
        self._read_from: object = None

    def opens(self, path: str) -> bool:
        status = status_of(self._members.path)
        # Two quick changes can leave the file with the same timestamp, so the secret is also reread once a
        # second.
        version = status and (status.st_ino, status.st_size, status.st_mtime_ns, int(time.monotonic()))
        if version != self._read_from:
            try:
                self._secret = PageLink(self._members).secret
            except Failed:
                self._secret = None  # The SSH server logs what is wrong with the file.
            self._read_from = version
        wanted = f"/{self._secret}".encode()
        return bool(self._secret) and hmac.compare_digest(path.encode(errors="replace"), wanted)


class _Site:
    def __init__(self, ledger: Ledger) -> None:
        self._secret, self._pages = _Secret(Members(ledger.path)), PageCache(ledger)
        self._headers = {
            "Content-Security-Policy": f"{content_policy()}; frame-ancestors 'none'",
            "Referrer-Policy": "no-referrer",
            "X-Robots-Tag": "noindex, nofollow",
            "X-Content-Type-Options": "nosniff",
            "Cache-Control": "no-store",
            "Server": "pokerledger",
        }

    async def answer(self, request: web.BaseRequest) -> web.Response:
        response = self._response(request)
        response.force_close()
        return response

    def _response(self, request: web.BaseRequest) -> web.Response:
        if request.method not in ("GET", "HEAD"):
            return web.Response(status=405, headers={**self._headers, "Allow": "GET, HEAD"})
        if not self._secret.opens(request.path):
            return web.Response(status=404, headers=self._headers)
        page = self._pages.current()
        headers = {**self._headers, "ETag": page.version, "Vary": "Accept-Encoding"}
        # Look for the ETag as a substring, because a proxy that recompresses the page may add `W/` before it.
        if page.status == 200 and page.version in request.headers.get("If-None-Match", ""):
            return web.Response(status=304, headers=headers)
        takes_gzip = "gzip" in request.headers.get("Accept-Encoding", "")
        return web.Response(
            status=page.status,
            body=page.gzipped if takes_gzip else page.body,
            headers=headers | ({"Content-Encoding": "gzip"} if takes_gzip else {}),
            content_type="text/html",
            charset="utf-8",
        )


async def _close_slow_connections(server: web.Server) -> None:
    """Keep closing web connections that have been open too long. This loop runs until it is cancelled.

    It also closes the oldest connections whenever more than `MOST_CONNECTIONS` are open.
    """
    first_seen: dict[web.RequestHandler, float] = {}
    while True:
        now = time.monotonic()
        first_seen = {each: first_seen.get(each, now) for each in server.connections}
        surplus = len(first_seen) - MOST_CONNECTIONS
        for place, connection in enumerate(sorted(first_seen, key=first_seen.__getitem__)):
            is_slow = now - first_seen[connection] > CONNECTION_SECONDS
            if connection.transport and (is_slow or place < surplus):
                connection.transport.abort()
        await asyncio.sleep(_SWEEP_SECONDS)


async def serve_page(ledger: Ledger, listener: socket.socket) -> None:
    """Serve the members' web page until the SSH server, which started this process, has gone.

    The sign that it has gone is the end of standard input. That works even if the SSH server was killed.
    """
    # aiohttp would log the path of a malformed request, and a path may hold the secret.
    silent = logging.getLogger("pokerledger.web")
    silent.disabled = True
    server = web.Server(_Site(ledger).answer, logger=silent, access_log=None)
    loop = asyncio.get_running_loop()
    await loop.create_server(server, sock=listener)
    sweeping, parent_gone = asyncio.create_task(_close_slow_connections(server)), asyncio.Event()
    loop.add_reader(sys.stdin, parent_gone.set)
    await parent_gone.wait()
    sweeping.cancel()


if __name__ == "__main__":
    path, descriptor, code = sys.argv[1:]
    os.nice(_LOW_PRIORITY)
    set_language(code)
    asyncio.run(
        serve_page(Ledger(Path(path), read_only=True, wait=BRIEF), socket.socket(fileno=int(descriptor)))
    )
