"""This module caches the members' web page, and renders it again only when the ledger or the date changes."""

import gzip
import hashlib
import time
from collections.abc import Hashable
from typing import NamedTuple

from engine.errors import LedgerError
from model import clock
from model.errors import Locked
from model.queries.overview import read_overview
from model.storage.ledger import Ledger
from tui.common.catalog import MessageKey
from tui.features.page.render import render_page, render_trouble

_CHECK_SECONDS = 0.5  # However many requests arrive, the ledger is looked at no more often than this.
_LOCK_SECONDS = 3.0  # A save locks the file briefly, so a lock is reported only once it has lasted this long.


class Page(NamedTuple):
    status: int
    body: bytes
    gzipped: bytes
    version: str  # This is the page's ETag.

    @classmethod
    def of(cls, status: int, body: bytes) -> "Page":
        return cls(status, body, gzip.compress(body, 6), f'"{hashlib.sha256(body).hexdigest()[:20]}"')


def _trouble(why: MessageKey) -> Page:
    return Page.of(503, render_trouble(why))


class PageCache:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._page: Page | None = None
        self._built_from: Hashable = None
        self._next_check = 0.0

    def current(self) -> Page:
        """Return the page for the ledger as it is now, or a plain page that says why it cannot be read."""
        if not self._page or time.monotonic() >= self._next_check:
            try:
                self._page = self._up_to_date()
            except LedgerError as error:
                self._page = _trouble("page.locked" if isinstance(error, Locked) else "page.damaged")
                self._built_from = None
            self._next_check = time.monotonic() + _CHECK_SECONDS
        return self._page

    def _up_to_date(self) -> Page:
        # The date counts too, because a season or a rule may begin at midnight.
        state = self._ledger.state(wait=_LOCK_SECONDS), clock.today()
        if self._page and state == self._built_from:
            return self._page
        if not self._ledger.exists:
            page = _trouble("page.missing")
        else:
            with self._ledger.reading() as session:
                overview = read_overview(session)
            page = Page.of(200, render_page(overview, is_live=True))
        self._built_from = state
        return page
