"""This module shows the list of members, an invitation, and how to reach the SSH server.

It also writes the notes that go with the web page's link, and draws that link as a QR code.
"""

from rich.text import Text

from model.addresses import Address, reach_of
from model.members import Invitation, MemberListing, Members
from model.page_link import PageLink
from tui.common.views.figures import number
from tui.common.views.table import Column, Row, column, name_column
from tui.common.views.text import span
from tui.common.words import in_language, t


def ssh_line(address: Address, user: str = "") -> str:
    return f"ssh -p {address.port} {user}{'@' * bool(user)}{address.host}"


def reach_remark(members: Members) -> str:
    """Return a note on who can reach the server's address, such as only this machine or the local network.

    If not everyone can reach it, the note also says what the host can do about that.
    """
    served_at = members.last_served_at
    if served_at and reach_of(served_at.host) == "this_machine":
        return t("reach.this_machine")
    remark = t(f"reach.{reach_of(members.address.host)}", host=members.address.host)
    return remark if served_at else f"{remark}\n{t('reach.not_served')}"


def member_columns() -> list[Column]:
    return [name_column("member"), column("role", text=True), column("devices"), column("invited", drop=1)]


def member_row(listed: MemberListing) -> Row:
    name, role = listed.member
    return [
        span(name, "strong"),
        span(t(f"choice.{role}")),
        number(len(listed.keys)),
        number(listed.invitations),
    ]


def invitation_text(invitation: Invitation, address: Address, fingerprint: str) -> str:
    """Return the invitation as a message to forward, in the invited member's language."""
    with in_language(invitation.language):
        return t(
            "members.invitation",
            name=invitation.member.name,
            role=t(f"choice.{invitation.member.role}"),
            day=f"{invitation.expires.astimezone():%Y-%m-%d %H:%M}",
            host=address.host,
            port=address.port,
            code=invitation.code,
            fingerprint=fingerprint,
            line=ssh_line(address, invitation.code),
        )


def link_remarks(link: PageLink) -> list[str]:
    """Return the notes to show with the web page's link, such as a warning to keep the link private."""
    if not link.secret:
        return [t("link.off")]
    return [t("link.private"), *([] if link.was_ever_served else [t("link.not_served")])]


def qr_code(url: str) -> list[Text]:
    """Draw the URL as a QR code, dark on light in any theme. Each line of text holds two rows of the code."""
    import segno

    rows = [list(row) for row in segno.make_qr(url, error="L").matrix_iter(border=2)]
    rows += [[0] * len(rows[0])] * (len(rows) % 2)
    pairs = zip(rows[::2], rows[1::2], strict=True)
    lines = ("".join(" ▀▄█"[top + 2 * bottom] for top, bottom in zip(*pair, strict=True)) for pair in pairs)
    return [span(line, "#000000 on #ffffff") for line in lines]
