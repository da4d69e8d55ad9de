"""`scorpion serve`."""

from typing import Annotated

import typer

from ..web.settings import DEFAULT_HOST, DEFAULT_PORT, Settings
from .options import VariantOption, variant_of

PortOption = Annotated[int, typer.Option(min=0, max=65535, help="Saved games belong to one address, port included.")]
PublicUrlOption = Annotated[
    str | None,
    typer.Option(metavar="URL", help="Where players reach this copy: for shared links, and any path prefix."),
]


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = DEFAULT_HOST,
    port: PortOption = DEFAULT_PORT,
    public_url: PublicUrlOption = None,
    workers: Annotated[int, typer.Option(min=1, help="Server processes.")] = 1,
    variant: VariantOption = None,
) -> None:
    """Serve the card table without opening a browser."""
    from ..web import server

    settings = Settings.checked(public_url, variant_of(variant))
    listener = server.listen(host, port)
    print(f"Scorpion is at {server.address_of(listener)}  (Ctrl-C stops it)", flush=True)
    server.run(listener, settings, workers)
