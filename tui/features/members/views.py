"""This module shows the list of members, an invitation, and the `ssh` command that reaches the server."""

import socket

from model.members import Address, Invitation, Listed
from tui.common.views.figures import number
from tui.common.views.table import Column, Row, column, name_column
from tui.common.views.text import span
from tui.common.words import t

_ALL_INTERFACES = ("0.0.0.0", "::", "")


def is_local(address: Address) -> bool:
    """Return whether the server's address can be reached only from this machine."""
    return address.host in ("localhost", "::1") or address.host.startswith("127.")


def ssh_line(address: Address, user: str = "") -> str:
    host = socket.gethostname() if address.host in _ALL_INTERFACES else address.host
    return f"ssh -p {address.port} {user}{'@' * bool(user)}{host}"


def member_columns() -> list[Column]:
    return [name_column("member"), column("role", text=True), column("devices"), column("invited", drop=1)]


def member_row(listed: Listed) -> Row:
    name, role = listed.member
    return [
        span(name, "strong"),
        span(t(f"choice.{role}")),
        number(len(listed.keys)),
        number(listed.invitations),
    ]


def invitation_text(invitation: Invitation, address: Address) -> str:
    """Return the invitation as text to send to the invited member."""
    return t(
        "members.invitation",
        name=invitation.member.name,
        role=t(f"choice.{invitation.member.role}"),
        day=f"{invitation.expires.astimezone():%Y-%m-%d %H:%M}",
        line=ssh_line(address, invitation.code),
    )
