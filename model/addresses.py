"""This module deals with the network address at which members connect to the server.

It parses a typed address, and finds this machine's own. It also says who can reach an address, such as only
the local network.
"""

import ipaddress
import re
from typing import Literal, NamedTuple

from engine.errors import refuse

LAST_PORT = 65_535
ALL_INTERFACES = ("0.0.0.0", "::", "")
Reach = Literal["this_machine", "same_network", "vpn", "anyone"]
_ADDRESS = re.compile(
    r"(?:\[(?P<v6>[0-9a-f:.]+)\]|(?P<name>[a-z0-9][a-z0-9._-]*))(?::(?P<port>[0-9]{1,5}))?", re.I
)
_VPN = ipaddress.ip_network("100.64.0.0/10")  # Tailscale gives out addresses in this range.
# Only containers and virtual machines can reach the network interfaces whose names start this way.
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "bridge",
)


class Address(NamedTuple):
    host: str
    port: int


def read_address(text: str, default_port: int) -> Address:
    """Read `HOST` or `HOST:PORT`. An IPv6 address goes in brackets."""
    match = _ADDRESS.fullmatch(text.strip().replace("：", ":"))
    if not match or match["name"] in ALL_INTERFACES or not 0 < int(match["port"] or 1) <= LAST_PORT:
        raise refuse("serve.bad_address", text=text)
    return Address(match["v6"] or match["name"], int(match["port"] or default_port))


def network_host() -> str:
    """Return this machine's IPv4 address on its network, or `127.0.0.1` if it has none.

    An address in the range that the Tailscale VPN uses is returned only if there is no other.
    """
    import ifaddr

    adapters = [each for each in ifaddr.get_adapters() if not each.name.startswith(_VIRTUAL)]
    found = [ipaddress.ip_address(ip.ip) for each in adapters for ip in each.ips if isinstance(ip.ip, str)]
    usable = [address for address in found if not (address.is_loopback or address.is_link_local)]
    return str(min(usable, key=lambda address: address in _VPN, default="127.0.0.1"))


def reach_of(host: str) -> Reach:
    """Return who can reach `host`, such as "same_network" or "anyone".

    A host name counts as public unless it has no dot, or ends in `.local`, `.lan` or `.ts.net` (Tailscale).
    """
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        host = host.lower()
        if host == "localhost":
            return "this_machine"
        is_local = "." not in host or host.endswith((".local", ".lan"))
        return "vpn" if host.endswith(".ts.net") else "same_network" if is_local else "anyone"
    if address.is_loopback:
        return "this_machine"
    return "vpn" if address in _VPN else "anyone" if address.is_global else "same_network"
