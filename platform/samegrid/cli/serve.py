import gc
import os
import socket
import sys

import click

from samegrid.server.plan import CAN_FORK, TooFewConnections

_EVERYWHERE = "0.0.0.0"


def _listen(host: str, port: int) -> socket.socket:
    """Bound before anything else, so that a port in use is told at once and in plain words."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        raise click.ClickException(f"Cannot listen on {host}, port {port}: {error}") from None
    listener.setblocking(False)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Sockets inherit both.
    # Left to grow, the system's buffer would hold megabytes of stale news for a slow reader.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 128 * 1024)
    return listener


def _lan_urls(port: int) -> list[str]:
    from samegrid.cli.lan import lan_addresses

    return [f"http://{address}:{port}" for address in lan_addresses()]


def _announce_lan(urls: list[str]) -> None:
    import segno

    click.echo(f"On the same network, open {urls[0]}/ or scan this:", err=True)
    segno.make(f"{urls[0]}/", micro=False).terminal(out=sys.stderr, compact=True)
    for url in urls[1:]:
        click.echo(f"If that does not load, try {url}/", err=True)


@click.command()
@click.option("--host", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--lan", is_flag=True, help="Serve the local network, and show its address.")
@click.option(
    "--processes",
    type=click.IntRange(1, 64),
    help="How many serve pages and sockets.  [default: by the machine's cores]",
)
def command(host: str | None, port: int, lan: bool, processes: int | None) -> None:
    """Run the whole site."""
    if processes not in (None, 1) and not CAN_FORK:
        raise click.ClickException("Only on Linux can a server have several processes.")
    host = host or (_EVERYWHERE if lan else "127.0.0.1")
    listener = _listen(host, port)
    port = listener.getsockname()[1]
    is_everywhere = host == _EVERYWHERE
    lan_urls = _lan_urls(port) if is_everywhere else []
    os.environ["SAMEGRID_LAN_URL"] = lan_urls[0] if lan_urls else ""
    gc.set_threshold(200_000)  # Loading makes hardly any garbage. The server sets its own later.
    from samegrid.cli.folder_lock import be_the_only_server
    from samegrid.cli.site import migrate, set_up_django, warn_if_uncompiled

    set_up_django()
    be_the_only_server()
    warn_if_uncompiled()
    migrate()
    from samegrid.server.starting import plan, run  # It imports models, which need Django set up.

    try:
        children = plan(processes)
    except TooFewConnections as fault:
        raise click.ClickException(
            f"The server needs {fault.needed} connections to the database. "
            "Raise SAMEGRID_DATABASE_CONNECTIONS, or ask for fewer processes."
        ) from None
    shown = "127.0.0.1" if is_everywhere else f"[{host}]" if ":" in host else host
    click.echo(f"Samegrid is at http://{shown}:{port}/", err=True)
    if lan_urls:
        _announce_lan(lan_urls)
    elif lan and is_everywhere:
        click.echo("This machine is on no network. Join one, then start Samegrid again.", err=True)
    run(listener, children)
