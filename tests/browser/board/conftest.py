"""A page with nothing but a board, served with the site's own styles and modules."""

import pytest
from playwright.sync_api import expect

import gammonhall
from gammonhall.rules.graph import step_graph
from gammonhall.rules.roll import Roll
from gammonhall.web import games
from tests.browser.driving import SMALL_WINDOW

SHEETS = ("site/all.css", *games.files("seats.css"))
PAGE = (
    '<!doctype html><html lang="en" data-theme="light"><title>Board</title>'
    '<meta name="viewport" content="width=device-width">'
    '<link rel="icon" href="data:,">'
    + "".join(
        f'<link rel="stylesheet" href="/static/any/{sheet}">' for sheet in ("site/all.css", *games.files("seats.css"))
    )
    + str(games.descriptions())
    + "".join(f'<script type="module" src="/static/any/{drawing}"></script>' for drawing in games.files("drawing.js"))
    + '<body class="fill"><main></main>'
)
SET_UP = """async ([options, dice, graph, suggest]) => {
  window.boards = await import("/static/any/board/index.js");
  window.settings = await import("/static/any/lib/settings.js");
  window.board?.destroy();
  window.board = new boards.Board(document.querySelector("main"), options);
  window.events = [];
  for (const name of ["change", "complete", "step", "refuse", "marks", "place", "carry", "idle", "cube", "confirm"]) {
    board.on(name, (detail) => events.push([name, detail]));
  }
  board.setDice(dice);
  if (graph) board.offer(graph, { suggest });
}"""


class Bench:
    def __init__(self, page):
        self.page = page
        self.run = page.evaluate
        self.find = page.locator

    def show(self, position, dice=None, *, variant=None, team=None, suggest=False):
        """A new board, which offers the roll if there is one."""
        rules = gammonhall.variant(variant or ("team-gammon" if position.count("/") == 3 else "tourne-case"))
        graph = dice and step_graph(Roll(rules, rules.parse(position), dice))
        if graph:
            # As a table sends it, without its refusals.
            nodes = [{key: node[key] for key in ("position", "dice", "steps")} for node in graph["nodes"]]
            graph = {"seat": graph["seat"], "nodes": nodes}
        self.run(SET_UP, [{"variant": rules.name, "position": position, "team": team}, dice, graph, suggest])
        return self.page

    @property
    def play(self):
        return self.run("board.draft.play")

    def events(self, name):
        return [detail for kind, detail in self.run("events") if kind == name]

    def each(self, selector, *attributes):
        """For each element, its data- attributes, joined by spaces."""
        script = "(all, names) => all.map((it) => names.map((name) => it.dataset[name]).join(' '))"
        return self.find(selector).evaluate_all(script, attributes)

    def places(self, state):
        return set(self.each(f'.place[data-state="{state}"]', "place"))

    def says(self, words):
        expect(self.find(".board-message")).to_contain_text(words)
        expect(self.find("#announcements > :last-child")).to_contain_text(words)


@pytest.fixture
def new_bench(shared_site, new_page):
    def open_bench(**options):
        page = new_page(**options)
        page.route(f"{shared_site.url}/bench", lambda route: route.fulfill(content_type="text/html", body=PAGE))
        page.goto(f"{shared_site.url}/bench")
        return Bench(page)

    return open_bench


@pytest.fixture
def bench(new_bench):
    return new_bench(**SMALL_WINDOW)
