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
# Our scripts send this header, so that what they fetch is in the language of the open page.
PAGE_LANGUAGE_HEADER = "Page-Language"
COOKIE_SECONDS = 365 * 24 * 3600


def install(app: Flask) -> None:
    """Give the templates the functions below, and remember a choice of language in a cookie."""
    app.jinja_env.globals.update(
        _=_,
        ngettext=ngettext,
        decimal=decimal,
        language=language,
        language_link=language_link,
        LANGUAGES=LANGUAGES,
    )
    app.after_request(_remember_choice)


def language() -> str:
    """Return the code of the request's language: the first that we have of these, or "en"."""
    candidates = [
        request.headers.get(PAGE_LANGUAGE_HEADER),
        request.args.get("lang"),
        request.cookies.get("lang"),
        *(code for code, quality in request.accept_languages if quality > 0),
    ]
    preferred = [code.lower() for code in candidates if code]
    return negotiate_locale(preferred, LANGUAGES, sep="-") or "en"


def language_link(code: str) -> str:
    """Return a relative link to the current page in another language."""
    query = request.args.to_dict() | {"lang": code}
    return "?" + urlencode(query, safe="/")


def _(text: str) -> str:
    """Translate English text into the request's language."""
    return _translations().gettext(text)


def ngettext(one: str, many: str, count: int) -> str:
    """Translate the singular or the plural, and fill in its {count}."""
    return _translations().ngettext(one, many, count).format(count=count)


def decimal(number: float) -> str:
    """Write a number as the request's language does, to three decimal places at most."""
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
    """Tell caches what the language depends on, and set the cookie if the user chose one."""
    if request.endpoint == "static":
        return response
    response.vary.update(["Accept-Language", "Cookie", PAGE_LANGUAGE_HEADER])
    code = request.args.get("lang", "")
    from_script = PAGE_LANGUAGE_HEADER in request.headers
    if code in LANGUAGES and not from_script:
        path = request.script_root or "/"
        response.set_cookie(
            "lang", code, max_age=COOKIE_SECONDS, path=path, httponly=True, samesite="Lax"
        )
    return response
