"""`gorka serve`, and `gorka` alone: the card room."""

import sys
from contextlib import suppress
from typing import Annotated

import typer
from rich.text import Text

from gorka import InvalidRecord
from gorka.cli import flags
from gorka.cli.flags import text_option, variable
from gorka.cli.terminal.screen import Screen

HOST, PORT = "127.0.0.1", 8642


def serve(
    screen: Screen,
    host: Annotated[str | None, text_option("--host", "ADDRESS")] = None,
    port: flags.Number = None,
    lan: Annotated[bool, typer.Option("--lan")] = False,
    public_url: Annotated[str | None, text_option("--public-url", "URL")] = None,
    proxy: Annotated[str | None, text_option("--proxy", "ADDRESSES")] = None,
    db: flags.Db = None,
    no_browser: Annotated[bool, typer.Option("--no-browser")] = False,
    verbose: Annotated[bool, typer.Option("--verbose")] = False,
) -> None:
    # The web stack takes a second to load, which the other commands must not pay for.
    from gorka.room.limits import Limits
    from gorka.room.room import new_secret
    from gorka.server.logs import start_logging
    from gorka.server.site import Site
    from gorka.server.transport.listener import EVERYWHERE, Listener, bind
    from gorka.server.transport.network import Network, proxy_networks, public_origin
    from gorka.server.transport.process import prepare_process
    from gorka.store import Store, open_database

    lan = lan or _switch("GORKA_LAN")
    host = host or (EVERYWHERE if lan else variable("GORKA_HOST") or HOST)
    source, typed = ("--port", port) if port else ("GORKA_PORT", variable("GORKA_PORT"))
    number = PORT if typed is None else flags.number(source, typed, 0, 65535)
    public_url = public_url or variable("GORKA_PUBLIC_URL")
    proxies = proxy_networks(proxy or variable("GORKA_PROXY") or "")
    network = Network(public_origin(public_url) if public_url else None, proxies=proxies)
    start_logging(verbose or _switch("GORKA_VERBOSE"))
    if not (no_browser or _switch("GORKA_NO_BROWSER")):
        network.starter_token = new_secret()

    with bind(host, number) as bound:
        store = Store(open_database(flags.database(db), to_serve=True))
        listener = Listener(Site(store, network, Limits()), bound)

        def announce() -> None:
            screen.say(screen.text("serve.open", url=Text(listener.url, "bold cyan")))
            if network.public_url:
                screen.say(screen.words("serve.public", url=network.public_url))
            if network.lan_urls or lan:
                _show_lan(screen, network.lan_urls)
            elif not network.public_url:
                screen.say(screen.words("serve.local_only"), "dim")
            screen.say(screen.words("serve.how_to_stop"), "dim")
            screen.flush()
            if network.starter_token:
                _open_browser(screen, f"{listener.url}/#starter={network.starter_token}")

        listener.on_start = announce
        listener.on_lan = lambda: _show_lan(screen, network.lan_urls)
        try:
            with suppress(KeyboardInterrupt):
                prepare_process()
                listener.listen()
        finally:
            store.close()
    screen.say(screen.words("serve.stopped"))


def _switch(name: str) -> bool:
    value = (variable(name) or "0").lower()
    if value not in ("1", "true", "yes", "on", "0", "false", "no", "off"):
        raise InvalidRecord("not_true_or_false", key=name, value=value)
    return value in ("1", "true", "yes", "on")


def _show_lan(screen: Screen, urls: list[str]) -> None:
    import segno

    if not urls:
        screen.say(screen.words("error.no_network"), "yellow")
        return
    screen.say(screen.words("serve.lan", urls=screen.words.either(urls)))
    if screen.console.encoding.startswith("utf"):
        rows = list(segno.make_qr(urls[0]).matrix_iter(border=2))
        for upper, lower in zip(rows[::2], [*rows[1::2], [0] * len(rows)], strict=False):
            # The light squares are the ones drawn, as most terminals are dark.
            line = "".join("█▀▄ "[2 * a + b] for a, b in zip(upper, lower, strict=True))
            screen.say(Text(line, "#ffffff on #000000"))
    screen.flush()


def _open_browser(screen: Screen, url: str) -> None:
    import threading
    import webbrowser

    def open_or_tell() -> None:
        # With no desktop, Python would start a text browser in this very terminal.
        desktop = sys.platform != "linux" or any(
            map(variable, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
        )
        if not (desktop and webbrowser.open(url)):
            screen.say(screen.words("serve.no_browser", url=url))
            screen.flush()

    threading.Thread(target=open_or_tell, daemon=True).start()
