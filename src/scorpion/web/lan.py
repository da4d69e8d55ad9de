"""This machine's addresses on the home network, found without sending anything."""

import socket
import subprocess
import sys
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path

import psutil

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "vethernet")


def _announced_name() -> str | None:
    """The `.local` name, if the machine announces one: macOS and Windows do, and Linux with Avahi."""
    if sys.platform == "darwin":  # There the host name may be another, handed out by the router.
        with suppress(OSError, subprocess.SubprocessError):
            return (
                subprocess.check_output(["scutil", "--get", "LocalHostName"], text=True, timeout=5).strip().lower()
                + ".local"
            )
    elif sys.platform == "win32" or Path("/run/avahi-daemon/pid").exists():
        return socket.gethostname().split(".")[0].lower() + ".local"
    return None


def lan_hosts() -> list[str]:
    """The name first, since a phone's saved games belong to the address and a name outlasts a new IP."""
    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = sorted(
        (name.lower().startswith(_VIRTUAL), not entry.address.startswith("192.168."), entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in working and entry.family == socket.AF_INET
        if not (ip_address(entry.address).is_loopback or ip_address(entry.address).is_link_local)
    )
    if not found:
        return []
    return [host for host in (_announced_name(), found[0][-1]) if host]
