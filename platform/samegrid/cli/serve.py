import socket

import click

from samegrid.cli.site import migrate, set_up_django


def _listen(host: str, port: int) -> socket.socket:
    """Bound before anything else, so that a port in use is told at once and in plain words."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        raise click.ClickException(f"Cannot listen on {host}, port {port}: {error}") from None
    listener.setblocking(False)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Sockets inherit it.
    return listener


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets phones in.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
def command(host: str, port: int) -> None:
    """Run the whole site."""
    listener = _listen(host, port)
    set_up_django()
    migrate()
    from samegrid.server import run

    address = f"[{host}]" if ":" in host else host
    click.echo(f"Samegrid is at http://{address}:{listener.getsockname()[1]}/", err=True)
    run(listener)
