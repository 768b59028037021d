"""`gammonhall connect`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gammonhall import rules
from gammonhall.rules.stakes import Stakes

if TYPE_CHECKING:
    from gammonhall.bots.duel import Contestant


def connect(
    url: Annotated[str, typer.Argument(help="The site's address.")],
    agent: Annotated[str, typer.Option(metavar="FILE.py:NAME", help="A Python agent, or a level from 1 to 5.")],
    game: Annotated[
        list[str] | None, typer.Option(help="May be repeated. [every game in which the agent makes a legal play]")
    ] = None,
    name: Annotated[str | None, typer.Option(help="Of the bot account, which the first run makes. [NAME]")] = None,
    identity: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keeps the account's password and token. [in your settings]")
    ] = None,
    token: Annotated[
        str | None, typer.Option(envvar="GAMMONHALL_TOKEN", help="Of a bot account that you have made yourself.")
    ] = None,
    tables: Annotated[int, typer.Option(min=1, max=30, help="Beyond this many, invitations are declined.")] = 10,
    ladder: Annotated[int, typer.Option(min=0, max=300, help="Rated games an hour to ask of other bots.")] = 12,
    tournaments: Annotated[bool, typer.Option(help="Enter the listed tournaments that admit bots.")] = True,
    enter: Annotated[
        list[str] | None, typer.Option(metavar="LINK", help="A tournament to enter, listed or not. May be repeated.")
    ] = None,
) -> None:
    """Keep an agent online, to play whoever invites it, in tournaments and on the bots' ladder."""
    import asyncio
    import logging
    from urllib.parse import quote, urlsplit

    from gammonhall.agents.identity import token_for, usual_file
    from gammonhall.agents.online import Online
    from gammonhall.agents.site import RefusalError, Site, log

    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%X")
    log.setLevel(logging.INFO)
    site, agents = Site(url), _agents(agent, game)
    name = name or (f"Level {agent}" if agent.isdigit() else agent.rpartition(":")[2])
    file = identity or usual_file(Path(typer.get_app_dir("gammonhall")), site, name)
    source = "the token that you gave" if token else f"the token in {file}"
    site = Site(url, token or token_for(site, name, file))
    try:
        me = site.call("GET", "/api/me")
    except RefusalError as refusal:
        if refusal.status != 401:
            raise
        me = None
    if me is None:
        raise ValueError(f"{site.url} does not know {source}. Make a new one at {site.url}/account.")
    if me["banned"]:
        raise ValueError(f"The operator has banned {me['name']}.")
    if not me["bot"]:
        raise ValueError(f"{me['name']} is not a bot account. Mark it as one at {site.url}/account, or give no token.")
    for link in enter or ():
        path = f"/api/tournaments/{quote(urlsplit(link).path.rstrip('/').rpartition('/')[2])}"
        if (event := site.call("GET", path)).get("variant") not in agents:
            raise ValueError(f"{link} is not a tournament of a game that this agent plays.")
        if event["status"] != "finished":
            log.info("Entered %s.", site.call("POST", f"{path}/join")["name"])
    asyncio.run(Online(site, me, agents, tables=tables, ladder=ladder, tournaments=tournaments).run())


def _agents(name: str, games: list[str] | None) -> dict[str, "Contestant"]:
    """By game. Each has made one play, so that a broken agent is found out before anybody waits for it."""
    from gammonhall.agents.agent import find, is_agent, load
    from gammonhall.agents.site import log

    if is_agent(name):
        find(name)
    agents, faults = {}, {}
    for each in map(rules.variant, games or rules.VARIANTS):
        try:
            agent = load(each, name)
            agent.choose(each.parse(each.example.position), each.example.dice, Stakes())
            agents[each.name] = agent
        except ValueError as error:
            if games:
                raise
            faults[each.name] = error
    if not agents:
        raise ValueError(f"{next(iter(faults.values()))} (It fails in every game. --game shows why in another.)")
    for failed, fault in faults.items():
        log.info("Not playing %s: %s", failed, fault)
    return agents
