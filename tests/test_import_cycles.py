"""No module needs itself, however far round."""

from graphlib import TopologicalSorter

import grimp

from gammonhall.web.rendering.assets import assets, imports_of


def test_python_modules_have_no_cycle_even_for_types_or_inside_functions():
    graph = grimp.build_graph("gammonhall", cache_dir=None)
    needs = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(needs).static_order())
    assert order.index("gammonhall.rules.roll") < order.index("gammonhall.rules.base")


def test_scripts_have_no_cycle():
    needs = {name: imports_of(name) for name in assets() if name.endswith(".js")}
    order = list(TopologicalSorter(needs).static_order())
    assert order.index("board/games.js") < order.index("board/index.js")
