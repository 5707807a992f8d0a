"""This module keeps the secret link to the members' web page. It is stored in the members file."""

import re
import secrets

from engine.errors import refuse
from model.members import Members

DEFAULT_PORT = 8080  # The link uses this port until the web page has been served for the first time.
_OFF = ""  # This is stored in place of a secret once the link has been turned off.
_SECRET_BYTES = 16  # The secret has 128 bits. It is written in hex, so that no chat app cuts the link short.
_WEB_ADDRESS = re.compile(r"https?://[a-z0-9\[][a-z0-9.:\[\]-]*(?:/[\w.~-]+)*/?", re.I | re.A)


class PageLink:
    def __init__(self, members: Members) -> None:
        self._members = members

    @property
    def secret(self) -> str | None:
        """Return the random part of the link to the members' web page, or None if there is no link."""
        return self._members.setting("link") or None

    @property
    def was_ever_made(self) -> bool:
        return self._members.setting("link") is not None

    @property
    def was_ever_served(self) -> bool:
        return self._members.setting("web_port") is not None

    @property
    def url(self) -> str | None:
        if not (secret := self.secret):
            return None
        if base := self._members.setting("web_address"):
            return f"{base}/{secret}"
        host, port = self._members.address.host, self._members.setting("web_port") or DEFAULT_PORT
        return f"http://{f'[{host}]' if ':' in host else host}:{port}/{secret}"

    def renew(self) -> None:
        """Make a new secret link to the members' web page. The old link stops working at once."""
        self._members.set_setting("link", secrets.token_hex(_SECRET_BYTES))

    def end(self) -> None:
        self._members.set_setting("link", _OFF)

    def serving_on(self, port: int) -> None:
        self._members.set_setting("web_port", str(port))

    def remember_address(self, url: str) -> None:
        """Store the URL at which members reach the web page. Empty text removes the stored URL."""
        if url and not _WEB_ADDRESS.fullmatch(url):
            raise refuse("link.bad_address", text=url)
        self._members.set_setting("web_address", url.rstrip("/") or None)
