"""`scorpion site`."""

from pathlib import Path
from typing import Annotated

import typer

from ..web.settings import Settings
from .options import VariantOption, variant_of


def site(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="An empty folder, or an earlier site.")],
    variant: VariantOption = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Where it will be hosted: for shared links and chat previews.")
    ] = None,
) -> None:
    """Write the whole game as static files, for any web host. Example: scorpion site out"""
    from ..site.build import site_files
    from ..site.folder import write_site
    from ..site.pages import Hosting

    settings = Settings.checked(public_url, variant_of(variant))
    write_site(folder, site_files(Hosting(settings.variant, settings.public_url)))
    print(f"Wrote the site to {folder}. Any file server can serve it, such as: python -m http.server -d {folder}")
