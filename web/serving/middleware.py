"""What surrounds every view: limits, the proxy's prefix, security headers and error pages."""

from collections.abc import Iterable
from functools import cached_property
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Request, Response, jsonify, make_response, render_template, request
from werkzeug.datastructures import ImmutableMultiDict, MultiDict
from werkzeug.exceptions import HTTPException
from werkzeug.middleware.proxy_fix import ProxyFix

from ...solver import PuzzleError
from ...solver.formats import MAX_BYTES, parse_query
from ...solver.json_api import write_error
from ...solver.messages import ERRORS
from ...solver.puzzle import MAX_SIDE
from ..i18n import _
from ..messages import WEB_ERRORS, http_status
from ..settings import Settings
from .spooling import NO_ROOM_ERRORS, refusal_of_upload

RETRY_AFTER_SECONDS = 5
MAX_BODY = 32 * MAX_BYTES  # past the limit for a picture, so that a refused form keeps its board
LIMITS = {
    "MAX_CONTENT_LENGTH": MAX_BODY,
    "MAX_FORM_MEMORY_SIZE": MAX_BYTES,
    "MAX_FORM_PARTS": MAX_SIDE**2 + 100,
}
SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:;"
        " connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}


class LinkRequest(Request):
    """Reads its query as the importer reads a pasted link, so the two always agree."""

    @cached_property
    def args(self) -> MultiDict[str, str]:
        return ImmutableMultiDict(parse_query(self.query_string.decode(errors="replace")))


def install(app: Flask, settings: Settings) -> None:
    """Wrap the application, and register its error pages and its hooks."""
    app.request_class = LinkRequest
    wsgi: WSGIApplication = app.wsgi_app
    prefix = urlsplit(settings.public_url).path
    if prefix:
        wsgi = _under_prefix(wsgi, prefix)
    if settings.behind_proxy:
        wsgi = ProxyFix(wsgi, x_host=1, x_prefix=1)
    app.wsgi_app = wsgi  # type: ignore[assignment, method-assign]
    app.register_error_handler(HTTPException, _error_page)
    app.register_error_handler(PuzzleError, _puzzle_error_page)
    app.register_error_handler(OSError, _no_room_page)
    app.before_request(_limit_plain_forms)
    app.after_request(_add_headers)


def _under_prefix(wsgi: WSGIApplication, prefix: str) -> WSGIApplication:
    """Serve `wsgi` under a path like /kaeru, whether or not the proxy takes that off."""

    def mounted(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ["SCRIPT_NAME"] = prefix
        if f"{environ['PATH_INFO']}/".startswith(f"{prefix}/"):
            environ["PATH_INFO"] = environ["PATH_INFO"].removeprefix(prefix) or "/"
        return wsgi(environ, start_response)

    return mounted


def _limit_plain_forms() -> None:
    """Lower the limit on the body of a request that cannot hold a file."""
    if request.blueprint != "api" and request.mimetype != "multipart/form-data":
        request.max_content_length = MAX_BYTES


def _add_headers(response: Response) -> Response:
    response.headers.update(SECURITY_HEADERS)
    if response.status_code == 503:
        response.headers["Retry-After"] = str(RETRY_AFTER_SECONDS)
    return response


def _puzzle_error_page(error: PuzzleError) -> tuple[str, int]:
    """Return the error page for a PuzzleError that no view caught."""
    status = http_status(error.code)
    return render_template("error.html", status=status, message=error.sentence(_)), status


def _no_room_page(error: OSError) -> Response:
    """Return status 503 if a file in a form could not be stored. Raise any other error again."""
    if error.errno not in NO_ROOM_ERRORS:
        raise error
    return _error_page(refusal_of_upload(error))


def _error_page(error: HTTPException) -> Response:
    """Return an HTTP error as JSON under /api/, and as a page elsewhere."""
    status = error.code or 500
    known_errors = {
        404: ("not_found", _("There is nothing at this address.")),
        405: ("bad_method", _("This address does not take that kind of request.")),
        413: ("too_large", _(ERRORS["too_large"])),
        500: ("server_error", _("Something went wrong on the server. Your board is not at fault.")),
        503: ("busy", _(WEB_ERRORS["busy"])),
    }
    other_error = ("bad_request", _("The request could not be read."))
    code, message = known_errors.get(status, other_error)
    if f"{request.path}/".startswith("/api/"):
        response = jsonify(write_error(code, message))
    else:
        response = make_response(render_template("error.html", status=status, message=message))
    response.status_code = status
    for name, value in error.get_headers():
        if name == "Allow":
            response.headers[name] = value
    return response
