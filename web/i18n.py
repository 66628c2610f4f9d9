"""English and Spanish. The catalogues are compiled in memory, so there is no build step."""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from urllib.parse import urlencode

from babel import negotiate_locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal
from flask import Flask, Response, current_app, g, request

LANGUAGES = {"en": "English", "es": "Español"}
OF_PAGE = "Page-Language"  # a header from our scripts, whose page must not come to mix two
YEAR = 365 * 24 * 3600


def install(app: Flask) -> None:
    app.jinja_env.globals.update(_=_, ngettext=ngettext, language=language, decimal=decimal)
    app.jinja_env.globals.update(LANGUAGES=LANGUAGES, language_link=language_link)
    app.after_request(_remember_choice)


def language() -> str:
    """That of the page that asks, or by the switch, its cookie, or the browser's preference."""
    chosen = request.headers.get(OF_PAGE), request.args.get("lang"), request.cookies.get("lang")
    wishes = [*filter(None, chosen), *(code for code, weight in request.accept_languages if weight)]
    return negotiate_locale(map(str.lower, wishes), LANGUAGES, sep="-") or "en"


def language_link(code: str) -> str:
    return "?" + urlencode(request.args.to_dict() | {"lang": code}, safe="/")


def _(text: str) -> str:
    return _translations().gettext(text)


def ngettext(one: str, many: str, count: int) -> str:
    return _translations().ngettext(one, many, count).format(count=count)


def decimal(number: float) -> str:
    return format_decimal(round(number, 3), locale=language())


def _translations() -> NullTranslations:
    if "translations" not in g:
        g.translations = _catalogue(language())
    translations: NullTranslations = g.translations
    return translations


@cache
def _catalogue(code: str) -> NullTranslations:
    if code == "en":
        return NullTranslations()
    compiled = BytesIO()
    with current_app.open_resource(f"translations/{code}.po") as source:
        write_mo(compiled, read_po(source))
    return GNUTranslations(BytesIO(compiled.getvalue()))


def _remember_choice(response: Response) -> Response:
    if request.endpoint != "static":
        response.vary.update(["Accept-Language", "Cookie", OF_PAGE])
        if (code := request.args.get("lang", "")) in LANGUAGES and OF_PAGE not in request.headers:
            path = request.script_root or "/"
            response.set_cookie("lang", code, YEAR, path=path, httponly=True, samesite="Lax")
    return response
