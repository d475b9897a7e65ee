"""Finding the address by which phones on the same network can reach this machine."""

import re
from ipaddress import IPv4Address

import ifaddr

_VIRTUAL = re.compile(
    r"""
      ^(?:br-|bridge\d|cni|docker|flannel|ham\d|lx[cd]br|incusbr|mpqemubr|podman|vbox|veth|virbr)
    | ^(?:vmnet|vnic|ipsec|ppp|tap|tun|utun|wg|zt)
    | vpn | tailscale | zerotier | wireguard | wintun | hamachi | anyconnect | pangp | fortinet
    | virtualbox | vmware\ (?:virtual|network) | hyper-v\ virtual | wi-fi\ direct | loopback
    """,
    re.IGNORECASE | re.VERBOSE,
)
_SWITCH_TO_THE_NETWORK = re.compile(r"^vEthernet \((?!WSL|Default Switch|Docker|nat\))", re.I)
"""A Hyper-V switch that someone has made may have taken over the real adapter's address."""


def _remoteness(adapter: ifaddr.Adapter, ip: ifaddr.IP) -> int:
    """Windows puts the driver's name on the adapter, and "vEthernet (WSL)" on the address."""
    if _SWITCH_TO_THE_NETWORK.match(ip.nice_name):
        return 1
    return 2 if _VIRTUAL.search(adapter.nice_name) or _VIRTUAL.search(ip.nice_name) else 0


def lan_addresses() -> list[str]:
    """The likeliest first. It asks the adapters and not a route, since there may be no internet."""
    found = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if ip.is_IPv4 and not (address := IPv4Address(ip.ip)).is_loopback:
                # An unplugged adapter gives itself a link-local address, as does a Mac's Touch Bar.
                doubts = (address.is_link_local, _remoteness(adapter, ip), not address.is_private)
                found.append((doubts, str(address)))
    return [address for _, address in sorted(found)]
