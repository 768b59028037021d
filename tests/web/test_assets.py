from gammonhall.web.rendering.assets import Asset, assets


def test_a_script_loses_its_comments_but_keeps_its_code_on_the_same_lines(tmp_path):
    path = tmp_path / "a.js"
    path.write_text('/**\n * Doc.\n */\nif (a) {\n  // Why.\n  /* b */ go("//c", "/* d */");\n}\n')
    assert Asset(path).content == b'\n\n\nif (a) {\n\n/* b */ go("//c", "/* d */");\n}\n'


def test_a_sheet_is_sent_with_those_that_it_imports(tmp_path):
    (tmp_path / "a.css").write_text('@import "b.css";\np {}\n')
    (tmp_path / "b.css").write_text("/* Why. */\nq {}")
    assert Asset(tmp_path / "a.css").content == b"\nq {}\np {}\n"


def test_no_script_has_a_string_that_spans_lines_and_would_be_changed():
    lines = [line for name, asset in assets().items() if name.endswith(".js") for line in asset.content.splitlines()]
    assert len(lines) > 1000
    assert [line for line in lines if line.count(b"`") % 2] == []
