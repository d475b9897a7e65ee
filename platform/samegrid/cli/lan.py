"""Finding the address by which phones on the same network can reach this machine."""

from ipaddress import IPv4Address

import ifaddr

_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "vethernet", "tun", "utun")


def lan_addresses() -> list[str]:
    """The likeliest first. It asks the adapters and not a route, since there may be no internet."""
    found = []
    for adapter in ifaddr.get_adapters():
        is_virtual = adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not address.is_loopback:
                found.append(
                    (is_virtual, address.is_link_local, not address.is_private, str(address))
                )
    return [address for *_, address in sorted(found)]
