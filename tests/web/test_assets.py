import re

from gammonhall.web.rendering.assets import Asset, imports_of
from gammonhall.web.rendering.phrases import phrases_for


def test_a_script_loses_its_comments_but_keeps_its_strings(tmp_path):
    path = tmp_path / "a.js"
    path.write_text('/**\n * Doc.\n */\nif (a) {\n  // Why.\n  go("//c", `/* ${d} */  é\n  e`);\n}\n', "utf-8")
    assert Asset(path).content.decode() == 'if(a){go("//c",`/* ${d} */  é\n  e`);}'


def test_a_sheet_is_sent_with_those_that_it_imports(tmp_path):
    (tmp_path / "a.css").write_text('@import "b.css";\np {\n  top: calc(1px + 2em);\n}\n')
    (tmp_path / "b.css").write_text("/* Why. */\nq :is(a) { top: 0; }")
    assert Asset(tmp_path / "a.css").content == b"q :is(a){top:0}p{top:calc(1px + 2em)}"


def test_imports_and_phrases_are_found_whatever_minifying_makes_of_them():
    assert "lib/words.js" in imports_of("lib/site.js")
    assert re.search('"The server cannot be reached[^"]*":"Le serveur', phrases_for("lib/site.js", "fr"))
