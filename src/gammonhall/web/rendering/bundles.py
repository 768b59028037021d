"""Many modules in one file, since each alone costs a request and compresses badly.

Nothing is parsed. `deno fmt` begins every import and export on a line of its own, and only those lines are rewritten.
"""

import posixpath
import re
from collections.abc import Mapping

RUNTIME = "site/modules.js"
SUFFIX = ".bundle.js"
SHARED = ("lib", "board")
"""Folders that have a bundle of their own, which a browser keeps from page to page."""

_IMPORT = re.compile(r'^(import|export) (?:\{([^}]*)\} from )?"(\.[^"]+)";', re.MULTILINE)
_ON_DEMAND = re.compile(r'(?<=await )import\("(\.[^"]+)"\)|\bimport\("(\.[^"]+)"\)(?=\s*\.then)')
_LISTED = re.compile(r"^export \{([^}]*)\};", re.MULTILINE)
_DECLARED = re.compile(r"^export (?=(?:async )?(?:function\*?|class|const) (\w+|\[[\w, ]+\]))", re.MULTILINE)
_OTHER = re.compile(r"^(?:import|export) .*", re.MULTILINE)

Sources = Mapping[str, str]
"""By the module's path among the static files."""


def imports(name: str, sources: Sources) -> list[str]:
    """Every module that this one needs, however indirectly."""
    found = [name]
    for module in found:
        links = [link for _, _, link in _IMPORT.findall(sources[module])]
        links += map("".join, _ON_DEMAND.findall(sources[module]))
        found += (path for path in dict.fromkeys(_resolved(module, link) for link in links) if path not in found)
    return found[1:]


def bundle_of(module: str) -> str:
    return module.removesuffix(".js") + SUFFIX


def files_for(modules: list[str]) -> list[str]:
    """What a bundle that needs these modules imports."""
    return [RUNTIME, *(folder + SUFFIX for folder in SHARED if folder in map(_folder, modules))]


def bundled(name: str, sources: Sources) -> str:
    """A shared folder's modules; or a module that is run, with all that it needs from the other folders."""
    stem = name.removesuffix(SUFFIX)
    if stem in SHARED:
        own = [module for module in sources if _folder(module) == stem]
        shared, start = [], ""
    else:
        needs = [f"{stem}.js", *imports(f"{stem}.js", sources)]
        own = [module for module in needs if _folder(module) not in SHARED]
        shared, start = files_for(needs)[1:], f'$need("{stem}.js");'
    top = "../" * name.count("/") or "./"
    lines = [f'import {{ define as $define, need as $need }} from "{top}{RUNTIME}";']
    lines += (f'import "{top}{file}";' for file in shared)
    return "\n".join([*lines, *(_defined(module, sources[module]) for module in own), start])


def _defined(name: str, source: str) -> str:
    """The module as a function that awaits its imports and returns its exports."""
    exports: list[str] = []

    def need(link: str) -> str:
        return f'$need("{_resolved(name, link)}")'

    def imported(line: re.Match[str]) -> str:
        keyword, names, module = line[1], _names(line[2] or ""), f"await {need(line[3])}"
        if keyword == "export":
            exports.extend(f"{new}: ({module}).{old}" for old, new in names)
            return f"{module};"
        return f"const {{ {', '.join(_field(old, new) for old, new in names)} }} = {module};"

    def exported(line: re.Match[str]) -> str:
        exports.extend(_field(new, old) for old, new in _names(line[1].strip("[]")))
        return ""

    body = _DECLARED.sub(exported, _LISTED.sub(exported, _IMPORT.sub(imported, source)))
    if other := _OTHER.search(body):
        raise ValueError(f"{name}: only named imports, and exports that never change, can be bundled: {other[0]}")
    body = _ON_DEMAND.sub(lambda call: need(call[1] or call[2]), body)
    return f'$define("{name}", async () => {{\n{body}\nreturn {{ {", ".join(exports)} }};\n}});'


def _names(listed: str) -> list[tuple[str, str]]:
    """Each with what it is renamed to."""
    return [(old, new or old) for old, new in re.findall(r"([\w$]+)(?: as ([\w$]+))?", listed)]


def _field(key: str, variable: str) -> str:
    return key if key == variable else f"{key}: {variable}"


def _resolved(module: str, link: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(module), link))


def _folder(module: str) -> str:
    return module.partition("/")[0]
