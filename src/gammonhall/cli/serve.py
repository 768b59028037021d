"""`gammonhall serve`."""

from typing import Annotated

import typer

from gammonhall.cli.options import Data, Database, settings_from


def serve(
    host: Annotated[str | None, typer.Option(help="0.0.0.0 opens the site to the network. [127.0.0.1]")] = None,
    port: Annotated[int | None, typer.Option(help="0 takes any free one. [8000]")] = None,
    open_browser: Annotated[bool, typer.Option("--open", help="Show the site in this machine's browser.")] = False,
    data: Data = None,
    database: Database = None,
    workers: Annotated[int | None, typer.Option(help="Server processes; more than one needs --database. [1]")] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address, path included, that links and QR codes carry.")
    ] = None,
    trusted_proxies: Annotated[
        str | None, typer.Option(metavar="LIST", help="Addresses or networks whose X-Forwarded-For is believed.")
    ] = None,
    trusted_networks: Annotated[
        str | None,
        typer.Option(metavar="LIST", help="Networks, such as your club's, free of limits by address."),
    ] = None,
    bot_pause: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="How long a bot waits before it plays. [1]")
    ] = None,
    analysis_backlog: Annotated[
        int | None, typer.Option(metavar="GAMES", help="How many may wait to be analysed unasked; 0 for none. [1000]")
    ] = None,
    no_rate_limits: Annotated[bool, typer.Option("--no-rate-limits", help="For scripts and load runs.")] = False,
    push_contact: Annotated[
        str | None, typer.Option(metavar="EMAIL", help="Where push services can reach the operator.")
    ] = None,
    push_services: Annotated[
        str | None, typer.Option(metavar="LIST", help="Push services of your own, as host:port, that may be private.")
    ] = None,
) -> None:
    """Run the site. Every option is also a variable, such as GAMMONHALL_PUBLIC_URL."""
    settings = settings_from(
        host=host,
        port=port,
        open=open_browser or None,
        data=data,
        database=database,
        workers=workers,
        public_url=public_url,
        trusted_proxies=trusted_proxies,
        trusted_networks=trusted_networks,
        bot_pause=bot_pause,
        analysis_backlog=analysis_backlog,
        push_contact=push_contact,
        push_services=push_services,
        no_rate_limits=no_rate_limits or None,
    )
    from gammonhall.app import server

    server.serve(settings)
