"""Pages, from Jinja templates."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from babel import Locale
from babel.numbers import format_decimal, format_percent
from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined, pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from gammonhall.i18n.languages import LANGUAGES, translated, translations
from gammonhall.rules import VARIANTS
from gammonhall.rules.records.files import other_formats
from gammonhall.rules.stakes import MAX_MATCH
from gammonhall.runtime.settings import Settings
from gammonhall.web import games
from gammonhall.web.http.language import language, language_headers
from gammonhall.web.rendering.assets import asset_path, imports_of
from gammonhall.web.rendering.bundles import bundle_of, files_for
from gammonhall.web.rendering.phrases import phrases_for


def templates(settings: Settings) -> dict[str, Environment]:
    """By language, each with its own catalogue."""
    return {code: _environment(code, settings.root, settings.local_only) for code in LANGUAGES}


@cache
def _environment(code: str, root: str, local_only: bool) -> Environment:
    def static(name: str) -> str:
        return root + asset_path(name)

    def tags(name: str) -> Iterator[Markup]:
        """A module's bundle, after all that it needs."""
        needs = imports_of(name)
        yield from (Markup('<link rel="modulepreload" href="{}">').format(static(file)) for file in files_for(needs))
        if games.DESCRIBED_BY in needs:
            yield games.descriptions()
            sheets = map(static, games.files("seats.css"))
            yield from (Markup('<link rel="stylesheet" href="{}">').format(sheet) for sheet in sheets)
        if games.DRAWN_BY in needs and not name.startswith("games/"):
            for drawing in games.files("drawing.js"):
                yield from tags(drawing)
        yield phrases_for(name, code)
        yield Markup('<script type="module" src="{}"></script>').format(static(bundle_of(name)))

    @pass_context
    def script(page: Context, name: str) -> Markup:
        new = [tag for tag in dict.fromkeys(tags(name)) if tag not in page["tags_written"]]
        page["tags_written"].update(new)
        return Markup("\n").join(new)

    loader = FileSystemLoader(Path(__file__).parents[1] / "templates")
    environment = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, auto_reload=False, extensions=["jinja2.ext.i18n"]
    )
    environment.policies["ext.i18n.trimmed"] = True
    environment.install_gettext_callables(  # type: ignore[attr-defined]
        lambda message: translations(code).gettext(message),
        lambda one, many, count: translations(code).ngettext(one, many, count),
        newstyle=True,
        pgettext=lambda context, message: translations(code).pgettext(context, message),
    )
    environment.globals |= {
        "language": code,
        "languages": LANGUAGES,
        "root": root,
        "static": static,
        "script": script,
        "max_match": MAX_MATCH,
        "variants": VARIANTS,
        "other_formats": other_formats,
        "local_only": local_only,
    }
    environment.filters |= {
        "translated": lambda text: translated(text, code),
        "number": lambda number: format_decimal(number, locale=code),
        "percent": lambda share: format_percent(
            share, Locale(code).percent_formats[None].pattern.replace("0", "0.0"), code
        ),
    }
    return environment


def render(request: Request, template: str, **context: object) -> HTMLResponse:
    environment: Environment = request.app.state.templates[language.get()]
    page = environment.get_template(template).render(request=request, tags_written=set(), **context)
    return HTMLResponse(page, headers=language_headers())
