import re

import pytest

from model.members import Members
from model.page_link import PageLink
from tests.window import PHONE


@pytest.fixture
def link(ledger, season):
    return PageLink(Members(ledger.path))


def test_the_link_is_made_on_first_use_and_then_stays(cli, link):
    url = cli.json("members link")["url"]
    assert re.fullmatch(r"http://[^/]+:8080/[0-9a-f]{32}", url)
    done = cli("members link")
    assert done.out == f"{url}\n" and "Anyone who has this link" in done.err


def test_the_link_is_replaced_and_ended(cli, link):
    first, second = cli.json("members link")["url"], cli.json("members link --new")["url"]
    assert first != second
    assert cli.json("members link --off") == cli.json("members link") == {"url": None}
    assert cli.json("members link --new")["url"] not in (first, second, None)
    assert "The old link no longer works." in cli("members link --new").err
    assert "not both" in cli.refused("members link --new --off")


def test_a_read_only_user_cannot_make_the_link(cli, link):
    assert cli("members link --read-only").status and not link.was_ever_made


def test_the_link_uses_the_remembered_web_address(cli, link):
    link.remember_address("https://poker.example.com/")
    assert cli.json("members link")["url"] == f"https://poker.example.com/{link.secret}"


@pytest.mark.parametrize("address", ["poker.example.com", "ftp://example.com", "https://a b", "https://x/?a"])
def test_a_bad_web_address_is_refused(cli, link, address):
    assert "not a web address" in cli.refused("serve --web 0 --web-address", address)


def test_no_export_or_chat_text_carries_the_secret(cli, tracked, link, ledger):
    link.renew()
    for line in ("show 1 --chat", "money --chat", "export - --format json", "export - --format html", "log"):
        assert link.secret not in cli.ok(line)
    assert link.secret.encode() not in ledger.path.read_bytes()


def test_the_app_makes_shows_and_replaces_the_link(window, link):
    app = window(size=PHONE).open_from_more("link.title")
    assert "There is no link" in app.words
    app.send("a")
    first = link.secret
    assert first in "".join(app.words.split())
    app.from_menu("do.renew_link").confirm()
    assert link.secret not in (first, None)


@pytest.mark.parametrize(("size", "has_code"), [((80, 30), True), (PHONE, False)])
def test_the_qr_code_is_shown_only_where_it_fits(window, link, size, has_code):
    link.renew()
    assert ("▀" in window(size=size).open_from_more("link.title").text) == has_code
