"""`scorpion play`."""

import threading
import webbrowser
from datetime import date
from typing import Annotated
from urllib.parse import urlencode

import typer

from ..catalogue.opening import open_entry
from ..reading.files import read_entry
from ..rules import OwnGame, ScorpionError
from ..web.settings import DEFAULT_HOST, DEFAULT_PORT, Settings
from .options import VariantOption, variant_of
from .serve import PortOption, PublicUrlOption


def _query(deal: str | None, daily: bool, variant: str | None) -> str:
    """The part of the link that says what to open."""
    if deal is not None and daily:
        raise ScorpionError("choose either --deal or --daily")
    fields = {} if variant is None else {"variant": variant_of(variant).name}
    if daily:
        fields["daily"] = date.today().isoformat()
    elif deal is not None:
        game, day = open_entry(read_entry(deal), variant_of(variant), insist=variant is not None)
        fields["variant"] = game.variant.name
        if day:
            fields["daily"] = day.isoformat()
        else:
            start = game.start if isinstance(game, OwnGame) else game.positions[0]
            fields |= {"position": start.layout} if game.deal is None else {"deal": str(game.deal)}
        if game.moves:
            fields["moves"] = ",".join(map(str, game.moves))
    return f"?{urlencode(fields, safe=',')}" if fields else ""


def _invite_phone(port: int, query: str) -> None:
    import segno

    from ..web.lan import lan_hosts

    links = [f"http://{host}:{port}/{query}" for host in lan_hosts()]
    if not links:
        print("This machine is on no network that a phone could share.", flush=True)
        return
    print(f"On a phone on the same network, scan this or open {' or '.join(links)}")
    segno.make(links[0], micro=False).terminal(compact=True, border=2)
    print(flush=True)


def play(
    deal: Annotated[str | None, typer.Option(metavar="N", help="Open this deal number, link or position.")] = None,
    daily: Annotated[bool, typer.Option("--daily", help="Open today's deal.")] = False,
    variant: VariantOption = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on this network play, and show a QR code.")] = False,
    port: PortOption = DEFAULT_PORT,
    public_url: PublicUrlOption = None,
) -> None:
    """Open the card table in your browser."""
    from ..web import server

    query, settings = _query(deal, daily, variant), Settings.checked(public_url, variant_of(None))
    try:
        listener = server.listen("0.0.0.0" if lan else DEFAULT_HOST, port)
    except server.AlreadyRunningError as running:
        if lan:
            raise ScorpionError(f"{running}; stop it, then start again with --lan") from None
        print(f"Scorpion is already running; opening {running.address}{query}", flush=True)
        webbrowser.open(running.address + query)
        return
    link = server.address_of(listener) + query
    print(f"Scorpion is at {link}  (Ctrl-C stops it)", flush=True)
    if lan:
        _invite_phone(listener.getsockname()[1], query)
    # The socket is listening already, so the browser can start while the server does.
    threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
    server.run(listener, settings)
