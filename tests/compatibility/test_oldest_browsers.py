"""The browser's files use nothing that Safari 15.4 lacks, by MDN's data. support.js has the oldest versions."""

import json
import subprocess
from pathlib import Path

import deno
import pytest

from gammonhall.web.rendering.assets import FOLDER, Asset

HERE = Path(__file__).parent
TOO_NEW = {
    ".js": {
        "Map.groupBy([1], String);": "Map.groupBy",
        "[2, 1].toSorted();": "Array.toSorted",
        "export const untyped = (list) => list.toReversed();": "Array.toReversed",
        "new Set([1]).union(new Set());": "Set.union",
        "new Map().keys().map(String);": "Iterator.map",
        "Promise.withResolvers();": "Promise.withResolvers",
        "AbortSignal.timeout(1);": "AbortSignal.timeout",
        'document.createElement("form").requestSubmit();': "HTMLFormElement.requestSubmit",
        "document.body.showPopover();": "HTMLElement.showPopover",
        "requestIdleCallback(String);": "requestIdleCallback",
        'new CompressionStream("gzip");': "CompressionStream",
        "/(?<!a)b/;": "lookbehind",
        "class A { static {} }": "initialization_blocks",
        "`${String(`a  b`)}`;": "minifying",
    },
    ".css": {
        "a { --ink: light-dark(red, blue); }": "light-dark",
        "a { color: color-mix(in srgb, red, blue); }": "color-mix",
        'a { d: path("M0 0"); }': "properties.d ",
        "a { grid-template-columns: subgrid; }": "subgrid",
        "a { user-select: none; }": "user-select",
        "a { width: 1cqw; }": "container_query_length_units",
        "a:popover-open { top: 0; }": "popover-open",
        "a { & b { top: 0; } }": "nest",
        "a { .b { top: 0; } }": "nest",
        "@container (min-width: 1px) { a { top: 0; } }": "at-rules.container",
        "@media not (hover: hover) { a { top: 0; } }": "or_syntax",
        "@media (width > 1px) { a { top: 0; } }": "range_syntax",
    },
}


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    folder = tmp_path_factory.mktemp("samples")
    sources = [(suffix, *sample) for suffix, each in TOO_NEW.items() for sample in each.items()]
    for number, (suffix, source, _) in enumerate(sources):
        (folder / f"{number}{suffix}").write_text(source)
    return {folder / f"{number}{suffix}": feature for number, (suffix, _, feature) in enumerate(sources)}


@pytest.fixture(scope="module")
def findings(samples):
    assets = {path: Asset(path) for path in [*FOLDER.rglob("*"), *samples] if path.suffix in TOO_NEW}
    sent = {str(path): {"source": asset.source, "served": asset.content.decode()} for path, asset in assets.items()}
    command = [deno.find_deno_bin(), "run", "--quiet", "--allow-read", "--allow-env", "--allow-sys", "check.js"]
    done = subprocess.run(command, cwd=HERE, input=json.dumps(sent), stdout=subprocess.PIPE, text=True, check=True)
    return [(Path(found["file"]), found["line"], found["feature"]) for found in json.loads(done.stdout)]


# One test, because a second would run the check again in another worker.
def test_the_check_finds_every_sample_and_nothing_in_the_sites_files(findings, samples):
    def is_found(sample, wanted):
        return any(path == sample and wanted in feature for path, _, feature in findings)

    assert [sample.read_text() for sample, wanted in samples.items() if not is_found(sample, wanted)] == []
    ours = [f"{path.relative_to(FOLDER)}:{line}: {feature}" for path, line, feature in findings if path not in samples]
    assert not ours, "\n".join(["Too new:", *ours])
