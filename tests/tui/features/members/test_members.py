"""These tests invite and revoke members in the app."""

import re

import ifaddr
import pytest

from model.members import Members
from tests.window import PHONE


def test_members_in_the_app(cli, window):
    app = window(size=PHONE).open_members().invite("Ann", other_role=True)
    assert re.search(r"ssh -p 2222 \w{20}@", app.clipboard)
    assert "Ann scorekeeper 0 1" in app.back().words
    assert (
        "Ann is revoked" in app.tap_in_menu("do.revoke").tap("Revoke Ann").words and cli.json("members") == []
    )


def test_inviting_a_member_again_keeps_their_role_unless_another_is_chosen(cli, window):
    def roles():
        return {member["name"]: member["role"] for member in cli.json("members")}

    cli.ok("members invite Ann --role scorekeeper")
    app = window().open_members().invite("ann").back().invite("Anna").back()
    assert roles() == {"Ann": "scorekeeper", "Anna": "guest"}
    app.invite("Ann", other_role=True)
    assert roles()["Ann"] == "admin"


def test_another_device_gets_its_own_code_and_the_same_role(cli, window):
    first = cli.json("members invite Ann --role scorekeeper")["code"]
    app = window().open_members().add_device()
    assert re.search(r"(\w{20})@", app.clipboard)[1] != first
    assert [(member["name"], member["role"]) for member in cli.json("members")] == [("Ann", "scorekeeper")]


def test_a_role_is_changed_and_a_lost_phone_replaced_in_the_app(cli, ledger, window):
    members = Members(ledger.path)
    members.redeem(members.invite("Ann", "scorekeeper").code, "SHA256:lost")
    app = window(size=PHONE).open_members().tap("e role", "admin")
    app.tap_in_menu("do.replace_device").tap("⏎ invite")
    assert [(each["role"], each["keys"], each["invitations"]) for each in cli.json("members")] == [
        ("admin", 0, 1)
    ]
    assert "no unused invitation" in app.back().tap_in_menu("do.cancel_invitations").words
    assert cli.json("members")[0]["invitations"] == 0


@pytest.mark.parametrize(
    ("addresses", "host", "who"),
    [
        (
            {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.20"},
            "192.168.1.20",
            "the same Wi-Fi",
        ),
        ({"tailscale0": "100.101.1.2", "eth0": "10.0.0.5"}, "10.0.0.5", "the same Wi-Fi"),
        ({"lo": "127.0.0.1", "tailscale0": "100.101.1.2"}, "100.101.1.2", "on your VPN"),
    ],
)
def test_an_invitation_offers_the_network_address_and_says_who_can_reach_it(
    cli, monkeypatch, addresses, host, who
):
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    outcome = cli("members invite Ann")
    assert f"Host: {host}\nPort: 2222" in outcome.out and "SHA256:" in outcome.out
    assert who in outcome.err and "There is no ledger at" in outcome.err


def test_the_address_and_a_members_language_are_remembered(cli):
    cli.ok("members invite Ann --lang zh --address poker.example.com:4022")
    assert "主机：poker.example.com\n端口：4022" in cli.ok("members invite Ann")
    assert cli.json("members invite Bo --address [2001:db8::1]")["line"].endswith("@2001:db8::1")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("invite Bo --address a;b", "is not an address"),
        ("invite Bo --address 0.0.0.0", "is not an address"),
        ("invite Bo --address host:99999", "is not an address"),
        ("invite Anne --replace", "is not a member"),
        ("role Anne admin", "is not a member"),
        ("role Ann boss", "guest, scorekeeper, admin"),
        ("cancel Anne", "is not a member"),
    ],
)
def test_bad_input_changes_no_member(cli, line, cause):
    cli.ok("members invite Ann")
    before = cli.json("members")
    assert cause in cli.refused(f"members {line}") and cli.json("members") == before
