"""These tests check who is said to be able to reach the server's address."""

import pytest

from model.addresses import reach_of


@pytest.mark.parametrize(
    ("host", "reach"),
    [
        ("LocalHost", "this_machine"),
        ("Poker.LOCAL", "same_network"),
        ("poker.Tail1234.TS.NET", "vpn"),
        ("Poker.Example.com", "anyone"),
    ],
)
def test_letter_case_does_not_change_who_can_reach_a_host(host, reach):
    assert reach_of(host) == reach_of(host.lower()) == reach
