"""These tests invite and revoke members in the app."""

import re

from tests.window import PHONE


def test_members_in_the_app(cli, window):
    app = window(size=PHONE).open_members().invite("Ann", other_role=True)
    assert re.search(r"ssh -p 2222 \w{20}@", app.words)
    assert "Ann scorekeeper 0 1" in app.back().words
    assert "Ann is revoked" in app.tap("revoke", "Revoke Ann").words and cli.json("members") == []


def test_inviting_a_member_again_keeps_their_role_unless_another_is_chosen(cli, window):
    def roles():
        return {member["name"]: member["role"] for member in cli.json("members")}

    cli.ok("members invite Ann --role scorekeeper")
    app = window().open_members().invite("ann").back().invite("Anna").back()
    assert roles() == {"Ann": "scorekeeper", "Anna": "guest"}
    app.invite("Ann", other_role=True)
    assert roles()["Ann"] == "guest"


def test_another_device_gets_its_own_code_and_the_same_role(cli, window):
    first = cli.json("members invite Ann --role scorekeeper")["code"]
    app = window().open_members().add_device()
    assert re.search(r"(\w{20})@", app.words)[1] != first
    assert [(member["name"], member["role"]) for member in cli.json("members")] == [("Ann", "scorekeeper")]
