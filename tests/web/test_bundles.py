import posixpath
import re
import subprocess
from pathlib import Path

import deno
import pytest

import gammonhall.web
from gammonhall.web.rendering.assets import assets
from gammonhall.web.rendering.bundles import RUNTIME, SHARED, SUFFIX, bundle_of, bundled, imports

SOURCES = {
    "lib/count.js": """console.log("count");
let counted = 0;
export function next() {
  return ++counted;
}
export const [A, B] = ["a", "b"];
""",
    "lib/unused.js": 'console.log("unused");',
    "page/first.js": 'import { next } from "../lib/count.js";\nconsole.log("first", next());',
    "page/index.js": """export { A, B as BEE } from "../lib/count.js";
const A = "own";
export class Thing {}
export async function* each() {}
export { A as own };
""",
    "page/late.js": 'console.log("late");\nexport const word = "word";',
    "page/deep/main.js": """/** @type {import("./types.js").Type} */
import "../first.js";
import {
  next as following,
} from "../../lib/count.js";
import { A, BEE, each, own, Thing } from "../index.js";
console.log("main", following(), A, BEE, own, Thing.name, each.name);
console.log((await import("../late.js")).word);
import("../late.js").then(({ word }) => console.log(word));
""",
}


def test_bundles_do_what_their_modules_do_even_if_two_hold_the_same_one(tmp_path):
    def printed(*scripts):
        (tmp_path / "page.js").write_text("".join(f'import "./{script}";' for script in scripts))
        return subprocess.check_output([deno.find_deno_bin(), "run", "page.js"], cwd=tmp_path, text=True).splitlines()

    scripts = ["page/first.js", "page/deep/main.js"]
    made = {name: bundled(name, SOURCES) for name in ["lib" + SUFFIX, *map(bundle_of, scripts)]}
    for name, text in {**SOURCES, **made, RUNTIME: assets()[RUNTIME].source}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    expected = ["count", "first 1", "main 2 a b own Thing each", "late", "word", "word"]
    assert printed(*map(bundle_of, scripts)) == printed(*scripts) == expected


@pytest.mark.parametrize("line", ["export let a = 1;", "export default 1;", 'import * as a from "./b.js";'])
def test_what_cannot_be_bundled_is_refused_by_name(line):
    with pytest.raises(ValueError, match=r"page/a\.js: only named imports"):
        bundled(bundle_of("page/a.js"), {"page/a.js": line})


def test_every_script_can_be_bundled_and_shared_folders_need_no_others():
    sources = {name: asset.source for name, asset in assets().items() if name.endswith(".js")}
    for name in sources:
        assert f'$need("{name}");' in bundled(bundle_of(name), sources)
        if name.partition("/")[0] in SHARED:
            assert {need.partition("/")[0] for need in imports(name, sources)} <= {*SHARED}


def test_only_a_script_or_a_shared_folder_has_a_bundle(site):
    names = ["lib", "table/main", "table", "table/nothing", "site/all.css"]
    answers = [site.http.get(f"{site.url}/static/any/{name}{SUFFIX}") for name in names]
    assert [answer.status_code for answer in answers] == [200, 200, 404, 404, 404]


def test_every_name_that_a_module_imports_comes_out_of_its_bundle():
    """One that the bundler overlooks, as the second in `export const A = 1, B = 2`, would quietly be undefined."""
    folder = Path(gammonhall.web.__file__).with_name("static")
    sources = {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in folder.rglob("*.js")}
    wanted = {
        (posixpath.normpath(posixpath.join(posixpath.dirname(module), link)), name)
        for module, source in sources.items()
        for names, link in re.findall(r'^(?:import|export) \{([^}]*)\} from "(\.[^"]+)";', source, re.MULTILINE)
        for name in re.findall(r"(\w+)(?: as \w+)?", names)
    }
    exports = {
        module: re.findall(r"\w+", bundled("lib" + SUFFIX, {"lib/one.js": sources[module]}).rpartition("return {")[2])
        for module in {module for module, _ in wanted}
    }
    assert wanted
    assert [(module, name) for module, name in wanted if name not in exports[module]] == []
